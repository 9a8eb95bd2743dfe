import { interleave, PACKET_SAMPLES, PacketEncoder } from '../../dist/src/voice/sound/opus.js';
import { inRoom } from '../../dist/src/voice/sound/reverb.js';
import { both, gainOf, noise, padded, render, rms, samplesIn, shaped, sum } from '../../dist/src/voice/sound/signal.js';
import { tone } from './instruments.mjs';

export const LOOP_SECONDS = 40;
const LENGTH = samplesIn(LOOP_SECONDS);
const RUN_UP = samplesIn(2);
const RUN_UP_PACKETS = 50;

/** Wanders between two values, and comes back to where it began once a loop. `cycles` are whole numbers. */
export function drift(low, high, cycles, dice) {
  const phases = cycles.map(() => dice.uniform());
  const steps = 4000;
  const path = render(steps + 1, (step) => {
    const waves = cycles.map((count, i) => Math.sin(2 * Math.PI * ((count * step) / steps + (phases[i] ?? 0))));
    return low + (high - low) * (0.5 + waves.reduce((a, b) => a + b) / (2 * cycles.length));
  });
  return (seconds) => {
    const position = ((seconds / LOOP_SECONDS) % 1) * steps;
    const step = Math.floor(position);
    return (path[step] ?? 0) + ((path[step + 1] ?? 0) - (path[step] ?? 0)) * (position - step);
  };
}

function atLevel(layer, decibels) {
  const gain = gainOf(decibels) / rms(layer[0]);
  return both(layer, (side) => shaped(side, gain));
}

/** Noise, different in each ear, through filters. They run past the end, so that they meet the start already settled. */
export function air(decibels, dice, colour) {
  const side = () => {
    const white = noise(LENGTH, dice);
    const coloured = colour(render(LENGTH + RUN_UP, (i) => white[i % LENGTH] ?? 0));
    coloured.copyWithin(0, LENGTH);
    return coloured.slice(0, LENGTH);
  };
  return atLevel([side(), side()], decibels);
}

/** Held notes, each tuned to a whole number of cycles a loop, that fade in and out separately in each ear. */
export function drone(decibels, notes, harmonics, depth, dice) {
  const tones = notes.map((hertz) => tone(LOOP_SECONDS, Math.round(hertz * LOOP_SECONDS) / LOOP_SECONDS, harmonics));
  const side = () => sum(...tones.map((note) => shaped(note, drift(1 - depth, 1, [2, 3, 7], dice))));
  return atLevel([side(), side()], decibels);
}

/** Sounds in a room, each peaking near this level. What rings past the loop's end carries on at its start. */
export function happenings(decibels, room, events) {
  const layer = [new Float32Array(LENGTH), new Float32Array(LENGTH)];
  for (const { at, sound, pan } of events) {
    const heard = inRoom(padded(shaped(sound, gainOf(decibels)), 0, samplesIn(room.seconds * 1.2)), room, pan);
    const start = samplesIn(at);
    for (const side of [0, 1]) {
      for (let i = 0; i < heard[side].length; i++) {
        const place = (start + i) % LENGTH;
        layer[side][place] = (layer[side][place] ?? 0) + (heard[side][i] ?? 0);
      }
    }
  }
  return layer;
}

/** At uneven times and places, but never bunched. */
export function scattered(count, dice, make) {
  return Array.from({ length: count }, (_, index) => ({
    at: ((index + dice.uniform() * 0.7) * LOOP_SECONDS) / count,
    sound: shaped(make(), dice.uniform(0.55, 1)),
    pan: dice.uniform(-0.8, 0.8),
  }));
}

export function regular(count, pan, make) {
  return Array.from({ length: count }, (_, index) => ({ at: (index * LOOP_SECONDS) / count, sound: make(index), pan }));
}

export function mix(...layers) {
  return [sum(...layers.map(([left]) => left)), sum(...layers.map(([, right]) => right))];
}

export function quieter(layer, decibels) {
  return both(layer, (side) => shaped(side, gainOf(-decibels)));
}

/** The encoder is given the loop's end first, so that the first packet follows the last without a click. */
export function encodeLoop(sound) {
  const encoder = new PacketEncoder({ bitrate: 48_000, complexity: 10 });
  const length = sound[0].length / PACKET_SAMPLES;
  for (let packet = length - RUN_UP_PACKETS; packet < length; packet++) encoder.encode(interleave(sound, packet));
  return Array.from({ length }, (_, packet) => encoder.encode(interleave(sound, packet)));
}
