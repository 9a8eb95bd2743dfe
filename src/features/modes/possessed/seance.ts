import { z } from 'zod';
import type { Handler, Hunt, Outcome, Player, Scene, Seat, Stage } from '../../../engine/index.js';
import {
  action,
  aliveOnSite,
  crew,
  cue,
  end,
  interludeRefusal,
  interludeSettled,
  living,
  playerAt,
  resumed,
  SECOND,
} from '../../../engine/index.js';
import { ballot } from '../../ballot/state.js';
import { leaving, member } from '../../crew/state.js';
import { worsen } from '../../pressure/rules.js';
import { progress, rounds } from '../../rounds/rules.js';
import { interrupt } from '../../site/state.js';
import { isCalm } from '../../stalk/state.js';
import { keepGhostFor } from '../../wander/rules.js';
import { countHolding } from './keepsake.js';
import { showTampering } from './powers.js';
import { boundSeats, circle, isBound, isPossessed, isUnmasked, possession, type Sitting } from './state.js';

export const SEANCES = 2;
export const ARGUMENT = 90 * SECOND;
/** One voice cannot bind anybody. */
export const LEAST_VOTES = 2;
export const INNOCENTS_TO_LOSE = 2;
/** As if this many more stalks had passed. Otherwise the first séance would be a free guess. */
export const INNOCENT_WORSENS = 2;
const GHOST_WAITS = 10 * SECOND;

export function openSitting(hunt: Hunt): Sitting | undefined {
  return circle(hunt).sittings.find(({ closedAt }) => closedAt === undefined);
}

export function sitters(hunt: Hunt): Player[] {
  return living(hunt).filter((player) => !member(player).companion);
}

/** The taken can still lie, so they can still be bound. */
export function accusable(hunt: Hunt): Seat[] {
  const { candidates } = possession(hunt);
  return crew(hunt).flatMap((player) =>
    candidates.includes(player.seat) && !isBound(hunt, player) ? player.seat : [],
  );
}

/** Each member can call one, so that the possessed cannot waste both. */
export function obstacleToCalling({ hunt }: Stage, player: Player): Outcome {
  const [{ sittings }, { reports, tamper, steer }] = [circle(hunt), possession(hunt)];
  if (player.taken) return 'taken';
  if (member(player).companion) return 'humans-only';
  if (isUnmasked(hunt)) return 'unmasked';
  if (sittings.length >= SEANCES) return 'no-seances';
  if (sittings.some(({ caller }) => caller === player.seat)) return 'called-already';
  if (sitters(hunt).length < LEAST_VOTES) return 'circle-too-small';
  const hasGrounds = reports.length > 0 || (tamper?.tracedAt ?? steer?.tracedAt ?? ballot(hunt).namedAt) !== undefined;
  if (!hasGrounds) return 'no-grounds';
  return isCalm(hunt) ? undefined : 'stalking';
}

export const callSeance = action({
  kind: 'call-seance',
  when: (scene, player) => aliveOnSite(scene, player) ?? obstacleToCalling(scene, player),
  spends: true,
  rule(scene, { seat }): void {
    const { hunt } = scene;
    circle(hunt).sittings.push({ caller: seat, at: hunt.now, votes: [] });
    hunt.phase = { status: 'interlude', since: hunt.now, closesAt: hunt.now + ARGUMENT };
    // A vote on the name gets its full time again afterwards.
    ballot(hunt).closesAt = undefined;
    for (const player of living(hunt)) interrupt(scene, player, 'news');
    showTampering(scene);
    countHolding(scene);
    cue(scene, { kind: 'knock' });
  },
});

export const accuse = action({
  kind: 'accuse',
  args: { seat: z.int().optional() },
  rule({ hunt }, player, { seat: against }): Outcome {
    const sitting = hunt.phase.status === 'interlude' ? openSitting(hunt) : undefined;
    if (!sitting) return 'seance-over';
    if (!sitters(hunt).some(({ seat }) => seat === player.seat)) return player.taken ? 'taken' : 'humans-only';
    if (against !== undefined && (against === player.seat || !accusable(hunt).includes(against))) return 'not-possible';
    sitting.votes = [...sitting.votes.filter(({ seat }) => seat !== player.seat), { seat: player.seat, against }];
    return undefined;
  },
});

export function votesAgainst({ votes }: Sitting, seat: Seat | undefined): number {
  return votes.filter(({ against }) => against === seat).length;
}

/** Whoever has more votes than anyone else, and than "nobody". */
function condemned(hunt: Hunt, sitting: Sitting): Seat | undefined {
  const choices = [undefined, ...accusable(hunt)];
  return choices.find((seat) => {
    const votes = votesAgainst(sitting, seat);
    return votes >= LEAST_VOTES && choices.every((other) => other === seat || votesAgainst(sitting, other) < votes);
  });
}

function bind(scene: Scene, player: Player): void {
  // They drop what they carry, as someone who leaves does.
  leaving.fire(scene, player);
  player.taken = true;
  if (!isPossessed(scene.hunt, player)) worsen(scene.hunt, INNOCENT_WORSENS);
  cue(scene, { kind: 'taken' });
}

function close(scene: Scene, sitting: Sitting): void {
  const { hunt } = scene;
  const bound = condemned(hunt, sitting);
  Object.assign(sitting, { closedAt: hunt.now, bound });
  rounds(hunt).stopped += hunt.now - sitting.at;
  hunt.phase = { status: 'playing' };
  for (const player of crew(hunt)) player.notice = undefined;
  if (bound !== undefined) bind(scene, playerAt(hunt, bound));
  keepGhostFor(scene, GHOST_WAITS);
  resumed.fire(scene);
  if (!isUnmasked(hunt) && boundSeats(hunt).length >= INNOCENTS_TO_LOSE) end(scene, 'betrayed');
}

/** It ends early once every sitter has voted. */
function sit(scene: Scene): void {
  const { hunt } = scene;
  const sitting = openSitting(hunt);
  if (!sitting || hunt.phase.status !== 'interlude') return;
  const seats = sitters(hunt).map(({ seat }) => seat);
  const stands = ({ seat, against }: Sitting['votes'][number]): boolean =>
    seats.includes(seat) && (against === undefined || accusable(hunt).includes(against));
  if (!sitting.votes.every(stands)) sitting.votes = sitting.votes.filter(stands);
  if (sitting.votes.length === seats.length || hunt.now >= hunt.phase.closesAt) close(scene, sitting);
}

export const seanceHooks: Handler[] = [
  interludeSettled.add(sit),
  interludeRefusal.add(() => 'in-seance'),
  progress.add(({ hunt }) => ({ puzzles: circle(hunt).sittings.length })),
];
