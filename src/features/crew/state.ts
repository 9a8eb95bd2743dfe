import { z } from 'zod';
import type { Hooked, Hunt, Mix, Player, Scene, Stage } from '../../engine/index.js';
import { crew, field, Hook, huntState, Query, Reaction, ROLES, seatState } from '../../engine/index.js';
import type { Named } from '../../text/messages.js';

export const COMPANIONS = ['strategist', 'mediator', 'survivor'] as const;
export type Companion = (typeof COMPANIONS)[number];

export const crewState = huntState('crew', { closed: field.flag });
export const member = seatState('crew', {
  role: z.enum(ROLES).default('detective'),
  companion: z.enum(COMPANIONS).optional(),
  /** They have been on the site, and not only in the lobby. */
  setOut: field.flag,
});

export interface Mode {
  id: Named<'mode'>;
  /** Companions make a smaller crew up to this. */
  leastCrew: number;
}

export const ORDINARY: Mode = { id: 'hunt', leastCrew: 1 };
/** Every mode but the ordinary one. A hunt has at most one. */
export const modes = new Hook<Mode>();

/** One player is setting out, with the crew or late. */
export const setsOut = new Reaction<Scene, [Player]>();
/** Everyone who is seated has now set out. */
export const crewSetOut = new Reaction<Scene>();
export const began = new Reaction<Scene>();
/** The player still counts as present. */
export const leaving = new Reaction<Scene, [Player]>();
/** They work from the van, so they are dealt no tools and no job in the field waits for them. */
export const staysBehind = new Query<true, Stage, [Player]>();
export const crewChanged = new Reaction<Scene>();

export function modeOf(stage: Hooked): Mode {
  return modes.all(stage)[0] ?? ORDINARY;
}

export function mostCrew({ crewSize }: Mix, { leastCrew }: Mode): number {
  return Math.max(crewSize, leastCrew);
}

export function humans(hunt: Hunt): Player[] {
  return crew(hunt).filter((player) => !member(player).companion);
}

/** Those who left are not counted, unless they were taken first. */
export function counted({ players }: Hunt): Player[] {
  return players.filter(({ attendance, taken }) => attendance === 'present' || taken);
}
