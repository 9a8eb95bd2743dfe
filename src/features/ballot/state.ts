import { z } from 'zod';
import type { Hunt } from '../../engine/hunt.js';
import type { Pack } from '../../engine/pack.js';
import { underWay } from '../../engine/scene.js';
import { field, huntState } from '../../engine/state.js';

export const ballot = huntState('ballot', {
  /** In the order cast. */
  votes: z.array(z.object({ seat: z.int(), ghost: z.string() })).default([]),
  closesAt: field.time,
  /** The id of the ghost that the crew has named. */
  name: field.id,
});

export function isInvestigating(hunt: Hunt): boolean {
  return underWay(hunt) && ballot(hunt).name === undefined;
}

export function ghostName({ ghosts }: Pick<Pack, 'ghosts'>, id: string): string {
  return ghosts.find((ghost) => ghost.id === id)?.name ?? id;
}
