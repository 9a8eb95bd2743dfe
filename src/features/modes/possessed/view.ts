import type { Handler, HuntTime, Player, RefusalReason, Seat, Stage } from '../../../engine/index.js';
import { boardView, phaseView, seatView } from '../../../engine/index.js';
import { debriefView } from '../../debrief/rules.js';
import { kit } from '../../habits/kit.js';
import { decoyAt, tamperable, whoCouldHave } from './powers.js';
import { isLatecomer, obstacleToReporting, readingsLeft, standingReports } from './readings.js';
import { hasDeserted, possessedResult } from './rules.js';
import { accusable, obstacleToCalling, openSitting, SEANCES, sitters, votesAgainst } from './seance.js';
import { findingOf, testOf } from './sources.js';
import { allegiance, type Claim, circle, isPossessed, isUnmasked, possession } from './state.js';

declare module '../../../engine/view.js' {
  interface Phases {
    seance: { closesAt: HuntTime; caller: Seat; voted: number; voters: number };
  }
  interface BoardView {
    hearsay?: HearsayView;
  }
  interface PlayerView {
    side?: SideView;
  }
}

declare module '../../debrief/rules.js' {
  interface Debrief {
    replay?: Replay;
  }
}

export interface Trace {
  power: 'tamper' | 'steer';
  /** By name. */
  room: string;
  near: Seat[];
  target?: Seat;
  /** When the power was used, and when that came to light. */
  usedAt: HuntTime;
  at: HuntTime;
}

export interface Verdict {
  at: HuntTime;
  bound?: Seat;
  guilty: boolean;
  votes: number;
  cast: number;
}

/** What everyone knows. Nothing here depends on who is possessed until they act, or are bound. */
export interface HearsayView {
  /** Those who could still be bound. */
  accusable: Seat[];
  reports: Claim[];
  /** Kit is shared, so everyone knows who has set or seen a test, though not what it showed. */
  tests: { seat: Seat; source: string; metAt?: HuntTime; reported: boolean }[];
  traces: Trace[];
  verdicts: Verdict[];
  /** Told once the possessed is bound. */
  tampered?: string;
  seancesLeft: number;
  scribe?: Seat;
}

export interface SideView {
  briefed: boolean;
  late: boolean;
  readings: (Claim & { reported: boolean })[];
  readingsLeft: number;
  cannotReport?: RefusalReason;
  cannotCall?: RefusalReason;
  /** In a séance. */
  vote?: { against?: Seat };
  /** Only for the possessed. */
  secret?: Secret;
}

export interface Secret {
  ghost: string;
  /** What each source would show if it were tampered with, and as which ghost. */
  fakes: { source: string; finding: string; decoy: string }[];
  /** Whom a trace would name, if a power were used here and now. */
  near: Seat[];
  tampered?: string;
  steeredAt?: Seat;
}

/** The whole truth, once the hunt is over. Times are from Begin. */
export interface Replay {
  seat: Seat;
  deserted: boolean;
  /** `saw` is the reading that a report answered, or else that player's last from the same source. */
  reports: (Claim & { saw?: string; doctored: boolean })[];
  unreported: Claim[];
  tamper?: { source: string; at: number };
  steer?: { target: Seat; at: number };
  sittings: { at: number; bound?: Seat; votes: { seat: Seat; against?: Seat }[] }[];
}

const claimOf = ({ seat, source, finding, at }: Claim): Claim => ({ seat, source, finding, at });

function tracesOf({ hunt, layout }: Stage): Trace[] {
  const { tamper, steer } = possession(hunt);
  return (['tamper', 'steer'] as const).flatMap((power): Trace[] => {
    const used = power === 'tamper' ? tamper : steer;
    if (used?.tracedAt === undefined) return [];
    const target = power === 'steer' ? steer?.target : undefined;
    return [{ power, room: layout.room(used.room).name, near: used.near, target, usedAt: used.at, at: used.tracedAt }];
  });
}

function hearsayOf(stage: Stage): HearsayView {
  const { hunt } = stage;
  const [own, { sittings }] = [possession(hunt), circle(hunt)];
  const met = own.readings.filter(({ source }) => testOf(source));
  return {
    accusable: accusable(hunt),
    reports: standingReports(hunt),
    tests: [
      ...met.map(({ seat, source, at, reported }) => ({ seat, source, metAt: at, reported })),
      ...kit(hunt).laid.map(({ seat, test }) => ({ seat, source: test, reported: false })),
    ],
    traces: tracesOf(stage),
    verdicts: sittings.flatMap((sitting) => {
      const { closedAt: at, bound, votes } = sitting;
      const guilty = bound !== undefined && bound === own.seat;
      return at === undefined ? [] : { at, bound, guilty, votes: votesAgainst(sitting, bound), cast: votes.length };
    }),
    tampered: isUnmasked(hunt) ? own.tamper?.source : undefined,
    seancesLeft: isUnmasked(hunt) ? 0 : SEANCES - sittings.length,
    scribe: own.scribe,
  };
}

function secretOf(stage: Stage, player: Player): Secret {
  const { tamper, steer } = possession(stage.hunt);
  const fakes = (tamper || player.taken ? [] : tamperable(stage)).flatMap((source) => {
    const decoy = decoyAt(stage, source);
    return decoy ? { source, finding: findingOf(stage, source, decoy), decoy: decoy.id } : [];
  });
  const near = whoCouldHave(stage, player);
  return { ghost: stage.ghost.id, fakes, near, tampered: tamper?.source, steeredAt: steer?.target };
}

function sideOf(stage: Stage, player: Player): SideView {
  const { hunt } = stage;
  const own = possession(hunt).readings.filter(({ seat }) => seat === player.seat);
  const vote = openSitting(hunt)?.votes.find(({ seat }) => seat === player.seat);
  return {
    briefed: allegiance(player).briefed,
    late: isLatecomer(hunt, player),
    readings: own.map((reading) => ({ ...claimOf(reading), reported: reading.reported })),
    readingsLeft: readingsLeft(hunt, player),
    cannotReport: obstacleToReporting(stage, player),
    cannotCall: obstacleToCalling(stage, player),
    vote: vote && { against: vote.against },
    secret: isPossessed(hunt, player) ? secretOf(stage, player) : undefined,
  };
}

function replayOf({ hunt }: Stage, seat: Seat): Replay {
  const { readings, reports, tamper, steer } = possession(hunt);
  const since = (at: HuntTime): number => at - (hunt.beganAt ?? 0);
  return {
    seat,
    deserted: hasDeserted(hunt),
    reports: reports.map((told) => {
      const earlier = readings.findLast(
        ({ seat, source, at }) => seat === told.seat && source === told.source && at <= told.at,
      );
      const seen = told.reading === undefined ? earlier : readings[told.reading];
      return { ...claimOf(told), at: since(told.at), saw: seen?.finding, doctored: seen?.doctored ?? false };
    }),
    unreported: readings.flatMap((reading) => (reading.reported ? [] : { ...claimOf(reading), at: since(reading.at) })),
    tamper: tamper && { source: tamper.source, at: since(tamper.at) },
    steer: steer && { target: steer.target, at: since(steer.at) },
    sittings: circle(hunt).sittings.map(({ at, bound, votes }) => ({ at: since(at), bound, votes })),
  };
}

export const possessedViews: Handler[] = [
  boardView.add((stage) => stage.hunt.beganAt !== undefined && { hearsay: hearsayOf(stage) }),
  seatView.add((stage, player) => stage.hunt.beganAt !== undefined && { side: sideOf(stage, player) }),
  phaseView.add(({ hunt }) => {
    const sitting = openSitting(hunt);
    if (!sitting || hunt.phase.status !== 'interlude') return undefined;
    const count = { voted: sitting.votes.length, voters: sitters(hunt).length };
    return { status: 'seance', closesAt: hunt.phase.closesAt, caller: sitting.caller, ...count };
  }),
  debriefView.add((stage) => {
    const { seat } = possession(stage.hunt);
    return seat !== undefined && { replay: replayOf(stage, seat), apart: { seat, ...possessedResult(stage) } };
  }),
];
