import { z } from 'zod';
import { field, huntState } from '../../engine/index.js';

declare module '../../engine/lifecycle.js' {
  interface Opening {
    /** How things stand on the server. Without this, the hunt can neither raise a Nemesis nor face one. */
    nemesis?: NemesisTerms;
  }
}

const waiting = z.object({
  id: z.string(),
  name: z.string(),
  site: z.string(),
  /** How many it has taken. */
  crews: z.int(),
});
export type Waiting = z.output<typeof waiting>;

export interface NemesisTerms {
  waiting?: Waiting;
  mayRise?: boolean;
}

/** In points for each of the crew, whatever the difficulty. */
export const BOUNTY = 600;

export const feud = huntState('nemesis', {
  waiting: waiting.optional(),
  mayRise: field.flag,
  /** Picks the name that it would be given. */
  name: field.count,
  /** When word came that another crew had sent it. */
  beatenAt: field.time,
});
