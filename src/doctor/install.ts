import { rm } from 'node:fs/promises';
import type { Ambience, Cue } from '../engine/index.js';
import { boxPicture } from '../features/tools/spirit-box/picture/index.js';
import { openPackRegistry } from '../packs/registry.js';
import { createPainter } from '../pictures/painter.js';
import { type Picture, specOf } from '../pictures/picture.js';
import { silentLog } from '../system/log.js';
import { REINSTALL } from '../system/operator-error.js';
import { scratchFolder } from '../system/scratch-folder.js';
import { count } from '../text/format.js';
import type { Soundscape } from '../voice/sound/soundscape.js';
import { explained, type Say } from './findings.js';

export const CALM: Ambience = { bed: 'house', tension: 0, dialogue: false, muted: false };
export const WHISPER = { kind: 'whisper', word: 'Here' } satisfies Cue;
/** It is animated, like most of what a panel shows. */
export const SPIRIT_BOX = specOf(boxPicture({ state: 'word', word: WHISPER.word }), { motion: true });
const PACKETS_A_SECOND = 50;

export async function checkPacks(contentDir: string | undefined, say: Say): Promise<void> {
  const packs = await openPackRegistry({ contentDir, log: silentLog });
  const { ghosts, sites } = packs.current().pack;
  await packs.close();
  say.ok(`The packs hold ${count(ghosts.length, 'ghost')} and ${count(sites.length, 'site')}.`);
}

export function drawSpiritBox(): Promise<Picture> {
  return explained('No picture can be drawn', REINSTALL, async () => {
    const painter = createPainter({ log: silentLog });
    const picture = await painter.paint(SPIRIT_BOX).finally(() => painter.close());
    if (!picture) throw new Error('the worker gave nothing back');
    return picture;
  });
}

/** Loaded here, so that a native package that does not suit this machine is a finding and not a crash. */
export async function withSoundscape(use: (soundscape: Soundscape) => Promise<void>): Promise<void> {
  const { openAudioEngine } = await import('../voice/sound/audio-engine.js');
  const cacheDir = await scratchFolder('doctor');
  try {
    const audio = await openAudioEngine({ cacheDir, log: silentLog });
    await use(audio.soundscape({ seed: 'doctor' })).finally(() => audio.close());
  } finally {
    await rm(cacheDir, { recursive: true, force: true });
  }
}

export function checkSound(say: Say): Promise<void> {
  return explained('Voice cannot work on this machine', REINSTALL, async () => {
    const [{ DAVESession, DAVE_PROTOCOL_VERSION }] = await Promise.all([
      import('@snazzah/davey'),
      import('@discordjs/voice'),
      import('@noble/ciphers/chacha.js'),
    ]);
    new DAVESession(DAVE_PROTOCOL_VERSION, '1', '1').getSerializedKeyPackage();
    await withSoundscape(async (soundscape) => {
      soundscape.setAmbience(CALM);
      soundscape.play(WHISPER);
      const packets = Array.from({ length: PACKETS_A_SECOND }, () => soundscape.nextPacket());
      soundscape.close();
      if (packets.every(({ length }) => length <= 3)) throw new Error('a whisper came out as silence');
    });
    say.ok(`A whisper can be mixed and encoded, and DAVE version ${DAVE_PROTOCOL_VERSION} is installed.`);
  });
}
