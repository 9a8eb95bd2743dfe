import { readFileSync } from 'node:fs';
import { open, readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { Ambience, Cue } from '../../engine/cues.js';
import type { Bed } from '../../engine/pack.js';
import { OperatorError } from '../../system/operator-error.js';
import { spokenForm } from '../speech/speakable.js';
import { packetsOf } from './ogg.js';
import { PACKET_SAMPLES, packetsIn, type Track } from './opus.js';
import { gainOf, padded } from './signal.js';
import { whileUsed } from './while-used.js';

export type Tension = Ambience['tension'];
export type Effect = Exclude<Cue['kind'], 'whisper' | 'question-coming' | 'verdict'> | 'won' | 'lost';

export const TENSIONS: readonly Tension[] = [0, 1, 2, 'stalk'];
/** Nobody talks during a stalk, so only these are also stored as they sound under dialogue. */
export const TALKING_TENSIONS: readonly Tension[] = [0, 1, 2];
export const UNDER_DIALOGUE = gainOf(-7);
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
export const dippedFolder = (bed: Bed, tension: Tension): string => `${bedFolder(bed, tension)}-dipped`;
export const effectFolder = (effect: Effect): string => `cues/${effect}`;
export const whisperFolder = (word: string): string => `whispers/${spokenForm(word)}`;

/** The shipped sounds: a folder a sound, holding its takes. Each is read when it is first played, and stays encoded. */
export interface Bank {
  takes(folder: string): readonly Track[];
  /** The beds are nearly all of the bank, so one is kept only while a hunt plays it. */
  loop(folder: string): Track | undefined;
}

/** Enough for a file's first page of sound. */
const OPENING_BYTES = 16_384;

/** It takes about a millisecond, and the sound is wanted for the next packet. */
const readTrack = (path: string): Track => packetsOf(path, readFileSync(path));

async function checkOpening(path: string, buffer: Buffer): Promise<void> {
  const file = await open(path);
  const { bytesRead } = await file.read(buffer).finally(() => file.close());
  packetsOf(path, buffer.subarray(0, bytesRead));
}

async function checkedFiles(root: string, required: readonly string[]): Promise<Map<string, string[]>> {
  const paths = new Map<string, string[]>();
  const buffer = Buffer.alloc(OPENING_BYTES);
  try {
    const files = (await readdir(root, { recursive: true })).filter((file) => file.endsWith('.opus')).sort();
    for (const file of files) {
      const folder = file.split(sep).slice(0, -1).join('/');
      await checkOpening(join(root, file), buffer);
      paths.set(folder, [...(paths.get(folder) ?? []), join(root, file)]);
    }
    const missing = required.find((folder) => !paths.has(folder));
    if (missing) throw new Error(`${missing} is missing`);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new OperatorError(`The sound bank in ${root} is damaged (${cause}): run \`npm run audio\` or reinstall.`);
  }
  return paths;
}

export async function readBank(root: string, required: readonly string[]): Promise<Bank> {
  const paths = await checkedFiles(root, required);
  const clips = new Map<string, Track[]>();
  const loops = new Map([...paths].map(([folder, [path = '']]) => [folder, whileUsed(() => readTrack(path))]));
  return {
    takes(folder): readonly Track[] {
      const files = paths.get(folder);
      if (files && !clips.has(folder)) clips.set(folder, files.map(readTrack));
      return clips.get(folder) ?? [];
    },
    loop: (folder) => loops.get(folder)?.(),
  };
}
