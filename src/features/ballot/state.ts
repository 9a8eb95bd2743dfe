import { z } from 'zod';
import { field, type Hunt, huntState, type Pack, underWay } from '../../engine/index.js';

export const ballot = huntState('ballot', {
  /** In the order cast. */
  votes: z.array(z.object({ seat: z.int(), ghost: z.string() })).default([]),
  closesAt: field.time,
  /** The id of the ghost that the crew has named. */
  name: field.id,
  namedAt: field.time,
});

export const isNamed = ballot.select(({ name }) => name !== undefined);

export function isInvestigating(hunt: Hunt): boolean {
  return underWay(hunt) && !isNamed(hunt);
}

export function ghostName({ ghosts }: Pick<Pack, 'ghosts'>, id: string): string {
  return ghosts.find((ghost) => ghost.id === id)?.name ?? id;
}
