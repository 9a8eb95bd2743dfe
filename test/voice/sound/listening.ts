import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Ambience, Cue } from '../../../src/engine/cues.js';
import { silentLog } from '../../../src/system/log.js';
import { openAudioEngine } from '../../../src/voice/sound/audio-engine.js';
import type { Soundscape } from '../../../src/voice/sound/soundscape.js';
import { decodePackets } from '../../support/acoustics.js';

export const CALM: Ambience = { bed: 'house', tension: 0, dialogue: false, muted: false };

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sound-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function openAudio(cacheDir = scratchFolder(), log = silentLog) {
  const audio = await openAudioEngine({ cacheDir, log });
  onTestFinished(() => audio.close());
  return audio;
}

/** Drives a soundscape and keeps what it sends. */
export class Tape {
  readonly packets: Buffer[] = [];

  constructor(readonly soundscape: Soundscape) {}

  get seconds() {
    return this.packets.length / 50;
  }

  set(change: Partial<Ambience> = {}) {
    this.soundscape.setAmbience({ ...CALM, ...change });
    return this;
  }

  play(...cues: Cue[]) {
    for (const cue of cues) this.soundscape.play(cue);
    return this;
  }

  whisper(...words: string[]) {
    return this.play(...words.map((word): Cue => ({ kind: 'whisper', word })));
  }

  run(seconds: number) {
    for (let count = Math.round(seconds * 50); count > 0; count--) this.packets.push(this.soundscape.nextPacket());
    return this;
  }

  pcm() {
    return decodePackets(this.packets);
  }
}
