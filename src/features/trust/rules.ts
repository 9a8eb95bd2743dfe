import { z } from 'zod';
import type { Feature, Hunt, Player, Scene, Seat, Stage } from '../../engine/index.js';
import { crew, field, huntState, living, seatState } from '../../engine/index.js';
import { crewmateView } from '../crew/view.js';
import { roundClosed, rounds } from '../rounds/rules.js';
import { found, stalkEnds, taken, warned } from '../stalk/hooks.js';
import { endangered, isCalm } from '../stalk/state.js';

declare module '../crew/view.js' {
  interface CrewView {
    /** From 0 to 100. */
    stress: number;
  }
}

/** Trust is kept in whole hundredths, from 0 to 100. */
export const FIRST_TRUST = 50;
export const TRUST_CHANGES = { together: 10, resolved: -5, unresolved: -10 } as const;
export const STRESS = { warning: 10, found: 20, loss: 20, calmRound: -15 } as const;
const HISTORY_KEPT = 3;

const occasion = z.enum(['evidence', 'gift', 'stalk', 'favour', 'vote']);
const bond = z.object({
  trust: z.number().default(FIRST_TRUST),
  /** The latest changes, oldest first. */
  history: z
    .array(z.object({ at: z.number(), change: z.enum(['together', 'resolved', 'unresolved']), over: occasion }))
    .default([]),
  /** A conflict that may yet be resolved. */
  quarrel: z.object({ over: occasion, round: z.number() }).optional(),
  /** The round in which they last worked together, which counts once a round. */
  round: z.number().optional(),
});
type Occasion = z.output<typeof occasion>;
type Bond = z.output<typeof bond>;

/** By pair of seats, for the pairs whose trust has moved. */
export const trust = huntState('trust', { bonds: z.record(z.string(), bond).default({}) });
export const nerves = seatState('trust', { stress: field.count });

export interface TrustView {
  /** Trust and cohesion run from 0 to 1. A crew of one has no cohesion. */
  cohesion?: number;
  bonds: { seats: [Seat, Seat]; trust: number; history: Bond['history']; quarrelling: boolean }[];
}

const pairOf = (one: Seat, other: Seat): string => `${Math.min(one, other)}-${Math.max(one, other)}`;
const percent = (value: number): number => Math.max(0, Math.min(100, value));

export function bondBetween(hunt: Hunt, one: Seat, other: Seat): Readonly<Bond> {
  return trust(hunt).bonds[pairOf(one, other)] ?? { trust: FIRST_TRUST, history: [] };
}

export function pairsOf<T>(members: T[]): [T, T][] {
  return members.flatMap((one, index) => members.slice(index + 1).map((other): [T, T] => [one, other]));
}

function amend(hunt: Hunt, one: Seat, other: Seat, change: Partial<Bond>): void {
  trust(hunt).bonds[pairOf(one, other)] = { ...bondBetween(hunt, one, other), ...change };
}

function shift(hunt: Hunt, one: Seat, other: Seat, change: keyof typeof TRUST_CHANGES, over: Occasion): void {
  const before = bondBetween(hunt, one, other);
  amend(hunt, one, other, {
    trust: percent(before.trust + TRUST_CHANGES[change]),
    history: [...before.history.slice(1 - HISTORY_KEPT), { at: hunt.now, change, over }],
    ...(change === 'together' ? { round: rounds(hunt).round } : { quarrel: undefined }),
  });
}

/** Agreeing over what they quarrelled about resolves the quarrel, which still costs a little. */
export function workTogether({ hunt }: Scene, one: Seat, other: Seat, over: Occasion): void {
  const { quarrel: open, round } = bondBetween(hunt, one, other);
  if (open?.over === over) shift(hunt, one, other, 'resolved', over);
  else if (round !== rounds(hunt).round) shift(hunt, one, other, 'together', over);
}

export function workWithCompany(scene: Scene, player: Player, over: Occasion): void {
  for (const { seat, room } of living(scene.hunt)) {
    if (seat !== player.seat && room === player.room) workTogether(scene, player.seat, seat, over);
  }
}

export function quarrel({ hunt }: Scene, one: Seat, other: Seat, over: Occasion): void {
  if (!bondBetween(hunt, one, other).quarrel) amend(hunt, one, other, { quarrel: { over, round: rounds(hunt).round } });
}

export function leaveUnresolved({ hunt }: Scene, lapsed: (open: NonNullable<Bond['quarrel']>) => boolean): void {
  for (const [one, other] of pairsOf(hunt.players)) {
    const open = bondBetween(hunt, one.seat, other.seat).quarrel;
    if (open && lapsed(open)) shift(hunt, one.seat, other.seat, 'unresolved', open.over);
  }
}

function strain(players: Player[], amount: number): void {
  for (const player of players) nerves(player).stress = percent(nerves(player).stress + amount);
}

export function trustView({ hunt }: Stage): TrustView {
  let total = 0;
  const bonds = pairsOf(crew(hunt).map(({ seat }) => seat)).map((seats) => {
    const { trust: hundredths, history, quarrel: open } = bondBetween(hunt, ...seats);
    total += hundredths;
    return { seats, trust: hundredths / 100, history, quarrelling: open !== undefined };
  });
  return { cohesion: bonds.length > 0 ? total / bonds.length / 100 : undefined, bonds };
}

export const trustRules: Feature = {
  id: 'trust',
  state: [trust, nerves],
  hooks: [
    warned.add((_scene, player) => strain([player], STRESS.warning)),
    found.add((_scene, player) => strain([player], STRESS.found)),
    taken.add(({ hunt }) => strain(living(hunt), STRESS.loss)),
    stalkEnds.add((scene) => {
      for (const player of endangered(scene)) workWithCompany(scene, player, 'stalk');
    }),
    roundClosed.add((scene) => {
      // A refused request has the rest of its round and the next in which to be made good.
      leaveUnresolved(scene, ({ over, round }) => over === 'favour' && round < rounds(scene.hunt).round - 1);
      if (isCalm(scene.hunt)) strain(living(scene.hunt), STRESS.calmRound);
    }),
    crewmateView.add((_stage, player) => ({ stress: nerves(player).stress })),
  ],
};
