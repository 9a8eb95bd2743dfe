import type { Dice } from '../../engine/dice.js';
import { silence } from '../sound/scratch.js';
import { SPEECH_RATE } from './flite.js';

const ORDER = 20;
const WINDOW = 0.025 * SPEECH_RATE;
const HOP = 0.005 * SPEECH_RATE;
const PRE_EMPHASIS = 0.95;
/** Undoes only part of the pre-emphasis: a whisper is brighter than speech. */
const DE_EMPHASIS = 0.55;
/** Widens each resonance, as an open glottis does. A narrow one would ring like a note. */
const DAMPING = 0.989;
/** Below 1 brings consonants up towards vowels, as in a real whisper. */
const DYNAMICS = 0.8;

const TAPER = Float64Array.from({ length: WINDOW }, (_, i) => Math.sin((Math.PI * i) / WINDOW) ** 2);

interface VocalTract {
  /** Linear prediction coefficients, nearest sample first. */
  coefficients: Float64Array;
  gain: number;
}

const frame = new Float64Array(WINDOW);

function autocorrelation(speech: Float32Array, centre: number): Float64Array {
  for (let i = 0; i < WINDOW; i++) {
    const at = centre - WINDOW / 2 + i;
    frame[i] = ((speech[at] ?? 0) - PRE_EMPHASIS * (speech[at - 1] ?? 0)) * (TAPER[i] ?? 0);
  }
  const correlation = new Float64Array(ORDER + 1);
  for (let lag = 0; lag <= ORDER; lag++) {
    let sum = 0;
    for (let i = lag; i < WINDOW; i++) sum += (frame[i] ?? 0) * (frame[i - lag] ?? 0);
    correlation[lag] = sum;
  }
  return correlation;
}

function levinsonDurbin(correlation: Float64Array): VocalTract {
  const energy = (correlation[0] ?? 0) * 1.0001 + 1e-12;
  const [coefficients, before] = [new Float64Array(ORDER), new Float64Array(ORDER)];
  let error = energy;
  for (let order = 0; order < ORDER; order++) {
    let residue = correlation[order + 1] ?? 0;
    for (let i = 0; i < order; i++) residue -= (coefficients[i] ?? 0) * (correlation[order - i] ?? 0);
    const reflection = residue / error;
    before.set(coefficients);
    for (let i = 0; i < order; i++) coefficients[i] = (before[i] ?? 0) - reflection * (before[order - 1 - i] ?? 0);
    coefficients[order] = reflection;
    error *= 1 - reflection ** 2;
  }
  return {
    coefficients: coefficients.map((value, i) => value * DAMPING ** (i + 1)),
    gain: Math.sqrt(error) * energy ** ((DYNAMICS - 1) / 2),
  };
}

/** Models the vocal tract by linear prediction, frame by frame, and drives it with noise, so that no pitch is left. */
export function unvoice(speech: Float32Array, dice: Dice): Float32Array {
  const whisper = silence(speech.length);
  let gainBefore = 0;
  for (let start = 0; start < speech.length; start += HOP) {
    const { coefficients, gain } = levinsonDurbin(autocorrelation(speech, start + HOP / 2));
    for (let at = start; at < Math.min(start + HOP, speech.length); at++) {
      let sample = dice.spread(1) * (gainBefore + ((gain - gainBefore) * (at - start)) / HOP);
      for (let i = 0; i < ORDER && i < at; i++) sample += (coefficients[i] ?? 0) * (whisper[at - 1 - i] ?? 0);
      whisper[at] = sample;
    }
    gainBefore = gain;
  }
  for (let at = 1; at < whisper.length; at++) whisper[at] = (whisper[at] ?? 0) + DE_EMPHASIS * (whisper[at - 1] ?? 0);
  return whisper;
}
