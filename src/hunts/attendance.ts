import type { Departure } from '../archive/records.js';
import type { Player, Seat } from '../engine/index.js';
import { member } from '../features/crew/state.js';
import type { LiveHunt } from './live-hunt.js';
import { type LiveSeat, NOBODY } from './seat.js';

/** A member who has set out, and so is on record whatever they do next. */
export interface Participant {
  seat: Seat;
  memberId: string;
  /** Epoch milliseconds. */
  setOutAt?: number;
  leftAt?: number;
  departure?: Departure;
}

function departureOf({ attendance }: Player, { barred }: LiveSeat): Departure | undefined {
  if (attendance === 'present') return undefined;
  return barred ? 'barred' : attendance;
}

export function participants({ hunt, seats }: LiveHunt): Participant[] {
  if (hunt.beganAt === undefined) return [];
  return hunt.players.flatMap((player) => {
    const seated = seats[player.seat];
    const played = member(player).setOut || player.attendance === 'present';
    if (!seated || seated.memberId === NOBODY || !played) return [];
    const { memberId, setOutAt, leftAt } = seated;
    return { seat: player.seat, memberId, setOutAt, leftAt, departure: departureOf(player, seated) };
  });
}

/** Dates each setting out and each leaving that is new in this commit, and gives those who have just set out. */
export function noteAttendance(live: LiveHunt, now: number): { live: LiveHunt; arrivals: Participant[] } {
  // Once the result is owed, nothing more is dated.
  if (live.endedAt !== undefined) return { live, arrivals: [] };
  const all = participants(live);
  const seats = live.seats.map((seated, seat) => {
    const one = all.find((each) => each.seat === seat);
    if (!one) return seated;
    const [setOutAt, leftAt] = [one.setOutAt ?? now, one.departure && (one.leftAt ?? now)];
    return setOutAt === one.setOutAt && leftAt === one.leftAt ? seated : { ...seated, setOutAt, leftAt };
  });
  const changed = seats.some((seated, seat) => seated !== live.seats[seat]);
  return { live: changed ? { ...live, seats } : live, arrivals: all.filter(({ setOutAt }) => setOutAt === undefined) };
}
