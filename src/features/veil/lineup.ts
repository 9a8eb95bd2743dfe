import { Dice, type Feature, type Ghost, type Opening, type Pack, preferring } from '../../engine/index.js';
import { foremost, metByHost } from '../novelty/met.js';

declare module '../../engine/lifecycle.js' {
  interface Opening {
    /** A ghost to keep off the list. */
    absent?: string;
  }
}

declare module '../../engine/pack.js' {
  interface Pack {
    /** Every list of suspects that a veiled hunt can draw. A pack that was compiled before there was a veil has none. */
    lineups?: Lineup[];
  }
  interface Ghost {
    /** False keeps it out of hunts with no veil. */
    novice?: boolean;
  }
}

export interface Lineup {
  /** The instrument under whose veil these suspects fall into twins. */
  veil: string;
  ghosts: string[];
}

/** Of this many lists, the host gets the one with most ghosts that they have not met. */
const SHORTLIST = 3;

/** It has dice of its own, and naming a ghost that the seed's list already has changes nothing. */
export function lineupFor(opening: Opening, { lineups = [] }: Pack): Lineup | undefined {
  const { seed, settings, ghost, absent } = opening;
  if (!settings.veil || lineups.length === 0) return undefined;
  const dice = Dice.seeded(`suspects:${seed}`);
  const met = metByHost(opening)?.ghosts ?? [];
  const allowed = absent === undefined ? lineups : preferring(lineups, ({ ghosts }) => !ghosts.includes(absent));
  const shortlist = Array.from({ length: met.length > 0 ? SHORTLIST : 1 }, () => dice.pick(allowed));
  const [drawn] = foremost(shortlist, ({ ghosts }) => ghosts.filter((id) => !met.includes(id)).length / ghosts.length);
  if (ghost === undefined || drawn?.ghosts.includes(ghost)) return drawn;
  const withGhost = lineups.filter(({ ghosts }) => ghosts.includes(ghost));
  return withGhost.length > 0 ? dice.pick(withGhost) : undefined;
}

export function suspectsFor(opening: Opening, pack: Pack): Ghost[] {
  const listed = lineupFor(opening, pack)?.ghosts;
  return pack.ghosts.filter(({ id, novice = true }) => (listed ? listed.includes(id) : novice || id === opening.ghost));
}

/** The `playsIn` of every feature that comes with the veil. */
export const underVeil: NonNullable<Feature['playsIn']> = ({ opening, pack }) => lineupFor(opening, pack) !== undefined;

/** For a feature that is held back until the host has played this many veiled hunts. */
export function afterHunts(hunts: number): NonNullable<Feature['playsIn']> {
  return (draw) => underVeil(draw) && (draw.opening.experience ?? hunts) >= hunts;
}
