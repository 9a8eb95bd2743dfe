import { type Action, type Handler, type PlayerView, SECOND } from '../../engine/index.js';
import { overridingStep, perPlayer, presses, type SeatContext, stalkStep } from '../../players/hooks.js';
import { seek } from '../site/tactics.js';
import { survive } from '../stalk/tactics.js';
import type { PerilView } from '../stalk/view.js';
import { CLOSE, emfOf } from '../tools/emf/rules.js';
import { JOBS, type Job, takeJob, tendCandle } from './rules.js';

declare module '../../players/hooks.js' {
  interface Quirks {
    /** It leaves the sending to whoever has the keepsake. */
    noJobs?: boolean;
  }
}

const WAITS_FOR_HANDS = 20 * SECOND;

const arrival = perPlayer((): { at?: number } => ({}));

/** By the field guide's account of the ghost that the crew has named. */
export function ignoresDoors({ board: { phase }, guide }: PlayerView): boolean {
  return (
    phase.status === 'sending' && guide.ghosts.some(({ name, tell }) => name === phase.name && tell === 'through-walls')
  );
}

/** Scripted players go in seat order. Companions cannot count on a member to come, and obey an order first. */
function handsWanted({ view, board, quirks }: SeatContext): number[] {
  const able = board.crew.filter(
    ({ seat, companion, order }) => board.jobs?.helpers.includes(seat) && !order && !companion === !view.companion,
  );
  return quirks.noJobs ? [] : able.slice(0, JOBS.length).map(({ seat }) => seat);
}

/** Helpers go with the keepsake, and its carrier gives them a moment to arrive. */
function gather(context: SeatContext): Action | 'wait' | undefined {
  const { view, board } = context;
  const { phase, jobs, crew, now } = board;
  const carrier = phase.status === 'sending' ? crew.find(({ seat }) => seat === phase.carrier) : undefined;
  if (!jobs || !carrier || board.threat !== 'calm' || view.journey) return undefined;
  const wanted = handsWanted(context);
  if (wanted.includes(view.seat)) return seek(view, jobs.lair?.name ?? carrier.room) ?? 'wait';
  if (carrier.seat !== view.seat || view.room.id !== jobs.lair?.id) return undefined;
  arrival(context).at ??= now;
  const missing = crew.some(({ seat, room }) => wanted.includes(seat) && room !== view.room.name);
  return missing && now - (arrival(context).at ?? now) < WAITS_FOR_HANDS ? 'wait' : undefined;
}

/** Whoever holds the door lets go before it may give. The candle is kept until the door is open and it is near. */
function work({ view, board, quirks }: SeatContext, peril: PerilView): Action | 'wait' | undefined {
  const [{ job }, { jobs }] = [view, board];
  if (!job || !jobs || quirks.noJobs || peril.escape || view.hiding?.search) return undefined;
  if (job.door) return job.door.next > 0 ? survive(view, peril) : 'wait';
  const doorHeld = jobs.hands.door !== undefined;
  const safe = doorHeld || peril.stalkAt !== undefined || (jobs.openedAt === undefined && emfOf(view) < CLOSE);
  if (job.flame) return safe ? (job.flame === 'steady' ? 'wait' : tendCandle()) : survive(view, peril);
  const fresh = jobs.openedAt === undefined && (peril.posture.status !== 'hidden' || peril.stalkAt !== undefined);
  const usable = (one: Job): boolean => jobs.hands[one] === undefined && (one !== 'door' || !ignoresDoors(view));
  const wanted = job.free.find(usable);
  return fresh && safe && wanted ? takeJob({ job: wanted }) : undefined;
}

export const jobTactics: Handler[] = [
  presses.add({ actions: [takeJob, tendCandle], kind: 'stalk', forced: true }),
  overridingStep.add(gather, 2),
  stalkStep.add(work, -1),
];
