import { RECOGNITION_MS, RING_FADE_MS } from './figures.js';

const NEXT_BREATH_MS = 8000;
const SEEN_BREATH_MS = 16_000;
const FOG_STEP_MS = 2000;
/** The deep fog covers most of a map. It moves at every other step, so the frames between are small. */
const DEEP_FOG_STEP_MS = 4000;
const RING_STEP_MS = 300;
const RECOGNITION_STEP_MS = 100;

export interface Moment {
  ms: number;
  /** How long ago the sounds were made and anyone fresh was recognised. It stops once they have played out. */
  age: number;
  /** How thick each layer's fog is, from 0 to 1. */
  next: number;
  seen: number;
}

export const AT_REST: Moment = { ms: 0, age: RING_FADE_MS, next: 0.5, seen: 0.5 };

function steps(from: number, to: number, step: number): number[] {
  return Array.from({ length: (to - from) / step }, (_, i) => from + i * step);
}

/** One breath of the deep fog, which is two of the light. Only the first step is divided, for what happens in it. */
export function momentsOf(happening: 'nothing' | 'sounds' | 'recognition'): Moment[] {
  const fading = steps(RING_STEP_MS, RING_FADE_MS + RING_STEP_MS, RING_STEP_MS);
  const opening = {
    nothing: [0],
    sounds: [0, ...fading],
    recognition: [...steps(0, RECOGNITION_MS, RECOGNITION_STEP_MS), ...fading],
  }[happening];
  const starts = [...opening, ...steps(FOG_STEP_MS, SEEN_BREATH_MS, FOG_STEP_MS)];
  return starts.map((start, index) => {
    const breath = (period: number, step: number): number =>
      Math.round(50 - 50 * Math.cos((2 * Math.PI * (start - (start % step))) / period)) / 100;
    return {
      ms: (starts[index + 1] ?? SEEN_BREATH_MS) - start,
      age: happening === 'nothing' ? RING_FADE_MS : Math.min(start, RING_FADE_MS),
      next: breath(NEXT_BREATH_MS, FOG_STEP_MS),
      seen: breath(SEEN_BREATH_MS, DEEP_FOG_STEP_MS),
    };
  });
}
