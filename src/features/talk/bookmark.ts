import { hashText, oncePer } from '../../engine/index.js';
import type { Line } from './content.js';

declare module '../../engine/lifecycle.js' {
  interface Opening {
    /** How many hunts the host has played. It decides where each pool of lines is opened, and nothing else. */
    bookmark?: number;
  }
}

/** The share of a pool by which each hunt opens it further on. Any seven in a row are an eighth apart or more. */
const STEP = 0.435;
/** So that a crew does not all think the same thing at once. */
const SEAT_STEP = 0.2;

/** Where each line stands in its circle, from 0 to 1. Lines with the same tags are spaced evenly. */
const placesOf = oncePer((lines: Line[]): number[] => {
  const alike = new Map<string, number[]>();
  for (const [index, { situation, trigger, topic, mood, access, character, teaches }] of lines.entries()) {
    const tags = [situation, trigger, topic, mood, access, character, teaches].join();
    if (!alike.get(tags)?.push(index)) alike.set(tags, [index]);
  }
  const places: number[] = [];
  for (const [tags, indexes] of alike) {
    for (const [nth, index] of indexes.entries()) places[index] = (nth / indexes.length + hashText(tags) / 2 ** 32) % 1;
  }
  return places;
});

/** Of these indexes into `lines`, the first that comes after the bookmark. */
export function nextAfter(bookmark: number, seat: number, lines: Line[], indexes: number[]): number | undefined {
  const places = placesOf(lines);
  const start = (bookmark * STEP + seat * SEAT_STEP) % 1;
  const ahead = (index: number): number => ((places[index] ?? 0) - start + 1) % 1;
  return indexes.toSorted((one, other) => ahead(one) - ahead(other))[0];
}
