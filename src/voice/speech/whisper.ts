import { stat } from 'node:fs/promises';
import { TAKES_PER_WORD, withMargins } from '../sound/bank.js';
import { readOgg } from '../sound/ogg.js';
import { clipPackets, clipSamples, FULL_SCALE, PacketDecoder, SAMPLE_RATE, type Stereo } from '../sound/opus.js';
import { inRoom } from '../sound/reverb.js';
import { inScratch } from '../sound/scratch.js';
import {
  bandPass,
  both,
  fadeEdges,
  highPass,
  levelled,
  lowPass,
  noise,
  resampled,
  sum,
  synthesisDice,
  trimmed,
} from '../sound/signal.js';
import { type Flite, SPEECH_RATE } from './flite.js';
import { unvoice } from './unvoice.js';

/** Decibels below full scale, over the word itself. */
const WHISPER_LEVEL = -23;
const CARRIER_LEVEL = -56;

/** One speaker, a little slower or faster and with a slightly larger or smaller mouth. No take belongs to a ghost. */
const DELIVERIES = [
  { stretch: 1.04, mouth: 1 },
  { stretch: 1.2, mouth: 1.04 },
  { stretch: 1.12, mouth: 0.98 },
] as const;

/** At the loudness of every other word, with soft edges. */
function asWord(speech: Float32Array): Float32Array {
  return withMargins(levelled(fadeEdges(speech, 0.01, 0.03), WHISPER_LEVEL));
}

function whisper(flite: Flite, text: string, take: number): Stereo {
  const { stretch, mouth } = DELIVERIES[take % DELIVERIES.length] ?? DELIVERIES[0];
  const dice = synthesisDice(`${text} ${take}`);
  const speech = flite(text, stretch);
  const breath = resampled(unvoice(speech, dice), SAMPLE_RATE / SPEECH_RATE / mouth);
  const word = trimmed(highPass(lowPass(breath, 4200), 170));
  if (word.length === 0) throw new Error(`The synthesiser said nothing for "${text}"`);

  const dry = asWord(word);
  const carrier = levelled(bandPass(noise(dry.length, dice), 1500, 0.4), CARRIER_LEVEL);
  const heard = inRoom(dry, { seconds: 0.8, brightness: 4000, wet: -25 });
  return both(heard, (side) => fadeEdges(sum(side, carrier), 0.015, 0.25));
}

export function whisperSamples(flite: Flite, text: string): Int16Array[] {
  return Array.from({ length: TAKES_PER_WORD }, (_, take) => inScratch(() => clipSamples(whisper(flite, text, take))));
}

export function whisperTakes(flite: Flite, text: string): Buffer[][] {
  return whisperSamples(flite, text).map((samples) => [...clipPackets(samples)]);
}

const LARGEST_BYTES = 2 ** 20;
const LONGEST_SECONDS = 3;
const LONGEST_FILE_SECONDS = 20;

/** A pack's recording may have any frame size, mode and loudness, so it is remade as a clip like the bank's own. */
export async function convertRecording(path: string): Promise<Int16Array> {
  const file = await stat(path);
  if (!file.isFile() || file.size > LARGEST_BYTES) throw new Error(`${path} is not a file of 1 MB or less`);

  const decoder = new PacketDecoder();
  const mono: number[] = [];
  for (const packet of await readOgg(path)) {
    if (mono.length > LONGEST_FILE_SECONDS * SAMPLE_RATE) break;
    const samples = decoder.decode(packet);
    for (let i = 0; i < samples.length; i += 2) mono.push(((samples[i] ?? 0) + (samples[i + 1] ?? 0)) / 2 / FULL_SCALE);
  }
  const speech = trimmed(Float32Array.from(mono)).slice(0, LONGEST_SECONDS * SAMPLE_RATE);
  if (speech.length === 0) throw new Error(`${path} is silent`);

  const clip = asWord(speech);
  return clipSamples([clip, clip]);
}
