import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { Ambience, Cue } from '../../engine/cues.js';
import type { Bed } from '../../engine/pack.js';
import { OperatorError } from '../../system/operator-error.js';
import { spokenForm } from '../speech/speakable.js';
import { readOgg } from './ogg.js';
import { PACKET_SAMPLES, packetsIn, type Track } from './opus.js';
import { padded } from './signal.js';

export type Tension = Ambience['tension'];
export type Effect = Exclude<Cue['kind'], 'whisper' | 'question-coming' | 'verdict'> | 'won' | 'lost';

export const TENSIONS: readonly Tension[] = [0, 1, 2, 'stalk'];
export const TAKES_PER_WORD = 3;
/** Every clip ends with this much dying echo, which the next clip or the returning bed may overlap. */
export const TAIL_PACKETS = packetsIn(300);

/**
 * A sound with a clip's margins. The packet of silence in front lets the bed start falling, and holds the codec's
 * pre-echo, which would otherwise begin with a step.
 */
export const withMargins = (sound: Float32Array): Float32Array =>
  padded(sound, PACKET_SAMPLES, TAIL_PACKETS * PACKET_SAMPLES);

export const bedFolder = (bed: Bed, tension: Tension): string => `beds/${bed}-${tension}`;
export const effectFolder = (effect: Effect): string => `cues/${effect}`;
export const whisperFolder = (word: string): string => `whispers/${spokenForm(word)}`;

/** The shipped sounds: a folder a sound, holding its takes. They stay encoded, so the bank costs its size on disk. */
export interface Bank {
  takes(folder: string): readonly Track[];
}

export async function readBank(root: string, required: readonly string[]): Promise<Bank> {
  const takes = new Map<string, Track[]>();
  try {
    const files = (await readdir(root, { recursive: true })).filter((file) => file.endsWith('.opus')).sort();
    for (const file of files) {
      const folder = file.split(sep).slice(0, -1).join('/');
      takes.set(folder, [...(takes.get(folder) ?? []), await readOgg(join(root, file))]);
    }
    const missing = required.find((folder) => !takes.has(folder));
    if (missing) throw new Error(`${missing} is missing`);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new OperatorError(`The sound bank in ${root} is damaged (${cause}): run \`npm run audio\` or reinstall.`);
  }
  return { takes: (folder) => takes.get(folder) ?? [] };
}
