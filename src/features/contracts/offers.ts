import { z } from 'zod';
import { Dice, Modifier, type Opening, type Stage } from '../../engine/index.js';
import { RANKS } from '../career/ranks.js';
import { metByHost } from '../novelty/met.js';
import { type Twist, twists } from '../twists/twist.js';

declare module '../../engine/lifecycle.js' {
  interface Opening {
    /** Without this, the lobby offers no contracts. */
    offers?: OfferTerms;
  }
}

export interface OfferTerms {
  /** Apart from the hunt's, so that opening the lobby again need not deal other contracts. */
  seed: string;
  /** The twists that the host's rank has opened. */
  twists: { id: string; multiplier: number }[];
  /** The site that the host asked for, if any. Every contract is then there. */
  site?: string;
}

export const OFFERED = 3;
/** Beside 1 for what the host has met. It is no certainty, or three twists that they avoid would hide the rest. */
const UNMET_WEIGHT = 6;

export const contractSchema = z.object({ site: z.string(), twist: z.string(), multiplier: z.number() });
export type Contract = z.output<typeof contractSchema>;

/** The contracts as drawn, in which another feature may put one of its own. */
export const onOffer = new Modifier<Contract[], Stage, [Opening]>();

/** Every twist that is offered at some rank, or only those that these points have opened. */
export function twistsOpen(game: Pick<Stage, 'hooks'>, points = Number.POSITIVE_INFINITY): Twist[] {
  return twists
    .all(game)
    .filter(({ opensAt }) => RANKS.some(({ id, from }) => id === opensAt && from <= Math.max(0, points)));
}

function drawSome<T extends { id: string }>(dice: Dice, choices: T[], met: string[] = []): T[] {
  const drawn: T[] = [];
  while (drawn.length < OFFERED) {
    const next = dice.weighted(choices, (one) => (drawn.includes(one) ? 0 : met.includes(one.id) ? 1 : UNMET_WEIGHT));
    if (!next) break;
    drawn.push(next);
  }
  return drawn;
}

/** Nothing in it depends on the hunt's own seed, and so nothing on the ghost. */
export function drawOffers(stage: Stage, opening: Opening, terms: OfferTerms): Contract[] {
  const [dice, met] = [Dice.seeded(`contracts:${terms.seed}`), metByHost(opening)];
  const chosen = drawSome(dice, terms.twists, met?.twists);
  const sites = drawSome(dice, stage.pack.sites, met?.sites);
  const contracts = chosen.map(({ id, multiplier }, index) => ({
    site: terms.site ?? sites[index % sites.length]?.id ?? stage.site.id,
    twist: id,
    multiplier,
  }));
  return onOffer.apply(contracts, stage, opening);
}
