import { z } from 'zod';
import { field, type Opening } from '../../engine/index.js';

declare module '../../engine/lifecycle.js' {
  interface Opening {
    /** By seat, for each member of whom the archive could tell. */
    met?: Record<number, Met | undefined>;
  }
}

/** What one member has met, by id, the latest first. A truth is `CASE/TRUTH`, and is met by reconstructing it. */
export const metSchema = z.object({
  sites: field.ids,
  ghosts: field.ids,
  twists: field.ids,
  cases: field.ids,
  truths: field.ids,
  events: field.ids,
});
export type Met = z.output<typeof metSchema>;

/** What the lobby shows goes by whoever opened it, or joining and leaving would deal it again. */
export function metByHost({ met }: Opening): Met | undefined {
  return met?.[0];
}

/** What the lobby does not show goes by everyone who has sat in it. */
export function metByCrew({ met = {} }: Opening): Met[] {
  return Object.values(met).filter((one) => one !== undefined);
}

/** How many of the crew have yet to meet it. */
export function strangersTo(crew: Met[], kind: keyof Met, id: string): number {
  return crew.filter((met) => !met[kind].includes(id)).length;
}

/** Every choice with the highest score. */
export function foremost<T>(choices: T[], scoreOf: (choice: T) => number): T[] {
  const highest = Math.max(...choices.map(scoreOf));
  return choices.filter((choice) => scoreOf(choice) === highest);
}
