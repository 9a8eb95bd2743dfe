import type { z } from 'zod';
import type { Locate, Location } from './problems.js';
import { type PackFileContent, packFileFields, packFileSchema } from './schema.js';
import { fold } from './spelling.js';

export type Part = keyof PackFileContent;
export const EVERY_PART = Object.keys(packFileFields) as Part[];

export interface Salvaged {
  content: PackFileContent;
  at: Locate;
  /** The parts of which something had to be left out. */
  unread: Part[];
}

/** A file that fails the schema, less the entries at fault, so that the rest can still be held to the rules. */
export function salvage(written: unknown, issues: readonly z.core.$ZodIssue[], at: Locate): Salvaged {
  const entries = typeof written === 'object' && written ? Object.entries(written) : [];
  const fields = new Map(entries.map(([key, value]) => [EVERY_PART.find((part) => fold(part) === fold(key)), value]));
  const faultsIn = (part: Part): z.core.$ZodIssue[] => issues.filter(({ path }) => path[0] === part);
  const places = new Map<PropertyKey | undefined, number[]>();
  const sound = EVERY_PART.flatMap((part) => {
    const [value, faults] = [fields.get(part), faultsIn(part)];
    if (faults.length === 0) return value === undefined ? [] : [[part, value]];
    if (!Array.isArray(value) || faults.some(({ path }) => path.length === 1)) return [];
    const faulty = new Set(faults.map(({ path }) => path[1]));
    const kept = [...value.keys()].filter((index) => !faulty.has(index));
    places.set(part, kept);
    return [[part, kept.map((index) => value[index])]];
  });
  const { data: content } = packFileSchema.safeParse(Object.fromEntries(sound));
  // Under a key that is not known, anything may have been meant.
  const lost = !content || fields.has(undefined);
  return {
    content: content ?? {},
    at(...path): Location {
      const place = places.get(path[0])?.[Number(path[1])];
      return at(...(place === undefined ? path : path.with(1, place)));
    },
    unread: EVERY_PART.filter((part) => lost || faultsIn(part).length > 0),
  };
}
