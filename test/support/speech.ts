// Voices, noises and coughs to put to the recogniser, all at 48 kHz. None is a person's.
import { Dice } from '../../src/engine/dice.js';
import { SAMPLE_RATE } from '../../src/voice/sound/opus.js';
import {
  bandPass,
  highPass,
  lowPass,
  noise,
  padded,
  render,
  resampled,
  rms,
  samplesIn,
  shaped,
  sum,
  trimmed,
} from '../../src/voice/sound/signal.js';
import { loadFlite, SPEECH_RATE } from '../../src/voice/speech/flite.js';

/** A Scottish man and an American woman. No threshold was tuned on these: keep it so, and tune on `rms` and `kal16`. */
export const UNTUNED_VOICES = ['awb', 'slt'] as const;
const SPEECH_LEVEL = 0.08;

let flite: ReturnType<typeof loadFlite>;

const atLevel = (sound, level) => shaped(sound, level / rms(sound));
export const asSpeech = (sound, rate) => atLevel(trimmed(resampled(sound, SAMPLE_RATE / rate)), SPEECH_LEVEL);

export async function said(text: string, voice: (typeof UNTUNED_VOICES)[number] | 'rms' | 'kal16', stretch = 1) {
  flite ??= loadFlite();
  return asSpeech((await flite)(text, stretch, voice), SPEECH_RATE);
}

/** A fan and a hiss, this many decibels under a voice. */
export function roomNoise(seconds: number, under: number, seed = 'room') {
  const dice = Dice.seeded(seed);
  const [fan, hiss] = [500, 6000].map((top) => atLevel(lowPass(noise(samplesIn(seconds), dice), top), 1));
  return atLevel(highPass(sum(fan, shaped(hiss, 0.5)), 80), SPEECH_LEVEL * 10 ** (-under / 20));
}

/** The sound over a room's noise, which begins `before` it and goes on `after`, in seconds. */
export function inRoom(sound: Float32Array, { under = 15, before = 0.3, after = 0.7, seed = 'room' } = {}) {
  const whole = padded(sound, samplesIn(before), samplesIn(after));
  return sum(whole, roomNoise(whole.length / SAMPLE_RATE, under, seed));
}

/** One to three barks. Each is a burst of breath through the throat's resonances, and ends with some voice in it. */
export function cough(seed: string) {
  const dice = Dice.seeded(seed);
  const pitch = dice.between(110, 280);
  const barks = Array.from({ length: dice.between(1, 3) }, (_, bark) => {
    const seconds = dice.uniform(0.25, 0.4);
    const buzz = render(samplesIn(seconds), (i) => ((((pitch * i) / SAMPLE_RATE) * (1 - i / samplesIn(4))) % 1) - 0.5);
    const breath = shaped(noise(buzz.length, dice), (at) => Math.exp(-at * 12));
    const source = sum(
      breath,
      shaped(buzz, (at) => Math.min(1, at * 12) * (1 - at / seconds)),
    );
    const formants = [dice.between(450, 800), dice.between(1100, 1600), dice.between(2200, 2900)];
    return padded(sum(...formants.map((hertz) => bandPass(source, hertz, 4))), samplesIn(bark * 0.42), 0);
  });
  return atLevel(sum(...barks), 2 * SPEECH_LEVEL);
}
