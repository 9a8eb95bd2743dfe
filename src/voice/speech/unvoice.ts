import type { Dice } from '../../engine/dice.js';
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

interface VocalTract {
  /** Linear prediction coefficients, nearest sample first. */
  coefficients: Float64Array;
  gain: number;
}

function autocorrelation(speech: Float32Array, centre: number): Float64Array {
  const frame = new Float64Array(WINDOW);
  for (let i = 0; i < WINDOW; i++) {
    const at = centre - WINDOW / 2 + i;
    frame[i] = ((speech[at] ?? 0) - PRE_EMPHASIS * (speech[at - 1] ?? 0)) * Math.sin((Math.PI * i) / WINDOW) ** 2;
  }
  return Float64Array.from({ length: ORDER + 1 }, (_, lag) => {
    let sum = 0;
    for (let i = lag; i < WINDOW; i++) sum += (frame[i] ?? 0) * (frame[i - lag] ?? 0);
    return sum;
  });
}

function levinsonDurbin(correlation: Float64Array): VocalTract {
  const energy = (correlation[0] ?? 0) * 1.0001 + 1e-12;
  let coefficients = new Float64Array(ORDER);
  let error = energy;
  for (let order = 0; order < ORDER; order++) {
    let residue = correlation[order + 1] ?? 0;
    for (let i = 0; i < order; i++) residue -= (coefficients[i] ?? 0) * (correlation[order - i] ?? 0);
    const reflection = residue / error;
    coefficients = coefficients.map((value, i, before) =>
      i < order ? value - reflection * (before[order - 1 - i] ?? 0) : value,
    );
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
  const whisper = new Float32Array(speech.length);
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
