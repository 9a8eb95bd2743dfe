import { z } from 'zod';
import type { Hooked, Hunt, Mix, Player, RefusalReason, Scene, Stage } from '../../engine/index.js';
import { crew, field, Hook, huntState, MAX_CREW, Query, Reaction, ROLES, seatState } from '../../engine/index.js';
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
  /** It does not begin with fewer. */
  leastMembers?: number;
  /** In place of the usual largest crew. */
  seats?: number;
  /** Not everyone is on the crew's side, so the host has no powers in play and nobody is told where the others are. */
  divided?: boolean;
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
/** The part that they played, beside their role. It is asked only once the hunt is over, so it may have been a secret. */
export const postOf = new Query<Named<'post'>, Stage, [Player]>();
export const crewChanged = new Reaction<Scene>();

/** Why this player has no say in the Journal or the name. */
export const silenced = new Query<RefusalReason, Stage, [Player]>();

export function modeOf(stage: Hooked): Mode {
  return modes.all(stage)[0] ?? ORDINARY;
}

/** A moderator's lower limit holds, unless the mode cannot be played within it. */
export function mostMembers({ crewSize }: Pick<Mix, 'crewSize'>, { leastMembers = 0, seats }: Mode): number {
  return seats && crewSize === MAX_CREW ? seats : Math.max(crewSize, leastMembers);
}

/** Only companions make a crew up beyond `mostMembers`. */
export function mostCrew(mix: Pick<Mix, 'crewSize'>, mode: Mode): number {
  return Math.max(mostMembers(mix, mode), mode.leastCrew);
}

export function humans(hunt: Hunt): Player[] {
  return crew(hunt).filter((player) => !member(player).companion);
}

/** Those who left are not counted, unless they were taken first. */
export function counted({ players }: Hunt): Player[] {
  return players.filter(({ attendance, taken }) => attendance === 'present' || taken);
}
