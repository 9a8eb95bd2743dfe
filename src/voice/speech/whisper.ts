import { TAKES_PER_WORD, withMargins } from '../sound/bank.js';
import { bandPass, highPass, lowPass } from '../sound/filters.js';
import { encodeClip, SAMPLE_RATE, type Stereo } from '../sound/opus.js';
import { inRoom } from '../sound/reverb.js';
import { both, fadeEdges, levelled, noise, resampled, sum, synthesisDice, trimmed } from '../sound/signal.js';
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
export function asWord(speech: Float32Array): Float32Array {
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

export function whisperTakes(flite: Flite, text: string): Buffer[][] {
  return Array.from({ length: TAKES_PER_WORD }, (_, take) => encodeClip(whisper(flite, text, take)));
}
