import { SAMPLE_RATE } from '../../dist/src/voice/sound/opus.js';
import {
  bandPass,
  ease,
  fadeEdges,
  lowPass,
  noise,
  padded,
  peak,
  render,
  samplesIn,
  shaped,
  sum,
  valueAt,
} from '../../dist/src/voice/sound/signal.js';

// Overtones: each is a frequency, as a multiple of the note's, and a strength.

export const BELL = [
  [0.5, 0.5],
  [1, 1],
  [1.19, 0.6],
  [1.5, 0.3],
  [2, 0.5],
  [2.66, 0.15],
];
export const GLASS = [
  [1, 1],
  [2.01, 0.2],
  [3.02, 0.06],
];
export const WOOD = [
  [1, 1],
  [1.63, 0.8],
  [2.41, 0.6],
  [3.52, 0.45],
  [5.1, 0.25],
];

export const later = (seconds, sound) => padded(sound, samplesIn(seconds), 0);
export const peaking = (sound, height = 1) => shaped(sound, height / peak(sound));
export const hiss = (seconds, dice) => noise(samplesIn(seconds), dice);

/** Rises for this share of its length, then falls. */
export function swell(sound, rise = 0.5) {
  const seconds = sound.length / SAMPLE_RATE;
  return fadeEdges(sound, seconds * rise, seconds * (1 - rise));
}

/** A held note, with the strengths of its harmonics. */
export function tone(seconds, hertz, harmonics = [1]) {
  let phase = 0;
  return render(samplesIn(seconds), (i) => {
    phase += (2 * Math.PI * valueAt(hertz, i)) / SAMPLE_RATE;
    let sample = 0;
    for (let n = 0; n < harmonics.length; n++) sample += (harmonics[n] ?? 0) * Math.sin(phase * (n + 1));
    return sample;
  });
}

/** Something struck softly. Its higher overtones die first. */
export function struck(seconds, hertz, overtones) {
  const rings = overtones.map(([ratio, strength]) =>
    shaped(tone(seconds, hertz * ratio), (t) => strength * Math.exp((-5 * t * Math.sqrt(ratio)) / seconds)),
  );
  return peaking(fadeEdges(sum(...rings), 0.005, seconds / 4));
}

/** A soft, low blow that sags in pitch. Its harmonics carry it on small speakers. */
export function thud(seconds, hertz) {
  const body = tone(seconds, (t) => hertz * (1 + 0.5 * Math.exp(-t / 0.03)), [1, 0.5, 0.3, 0.14, 0.06]);
  return shaped(fadeEdges(body, 0.012, seconds / 2), (t) => Math.exp((-4 * t) / seconds));
}

/** Timber or rope under strain: it sticks and slips at a drifting rate, and each slip rings the body. */
export function creak(seconds, bodyHertz, dice) {
  const [first, last] = [dice.uniform(18, 40), dice.uniform(35, 85)];
  const slips = new Float32Array(samplesIn(seconds));
  for (let t = 0; t < seconds; t += dice.uniform(0.85, 1.15) / (first + (last - first) * ease(t / seconds))) {
    slips[samplesIn(t)] = dice.uniform(0.5, 1);
  }
  const body = sum(...WOOD.map(([ratio, strength]) => shaped(bandPass(slips, bodyHertz * ratio, 14), strength)));
  return peaking(swell(lowPass(lowPass(body, 2200), 2200), 0.6));
}

/** A drop falling into water: a bubble whose note rises as it dies. */
export function drip(hertz) {
  const bubble = tone(0.12, (t) => hertz * (1 + 5 * t));
  return shaped(fadeEdges(bubble, 0.004, 0.04), (t) => Math.exp(-t / 0.025));
}

/** Cloth or paper: a band of noise that catches as it moves. */
export function rustle(seconds, hertz, dice) {
  const catches = peaking(lowPass(hiss(seconds, dice), 35));
  const band = lowPass(bandPass(hiss(seconds, dice), hertz, 1.2), 5000);
  return peaking(
    swell(
      render(band.length, (i) => (band[i] ?? 0) * (0.35 + Math.abs(catches[i] ?? 0))),
      0.4,
    ),
  );
}

/** Air through an open mouth, with no voice in it. */
export function breath(seconds, mouth, rise, dice) {
  const air = hiss(seconds, dice);
  const upper = bandPass(air, (t) => valueAt(mouth, t * SAMPLE_RATE) * 1.9, 5);
  return peaking(swell(lowPass(sum(bandPass(air, mouth, 4), shaped(upper, 0.5)), 3000), rise));
}
