import { z } from 'zod';
import type { Feature, HuntTime, Player, Scene, Stage } from '../../engine/index.js';
import {
  acting,
  field,
  living,
  MINUTE,
  redraws,
  SECOND,
  seatSettled,
  seatState,
  seatTimers,
  timers,
} from '../../engine/index.js';
import { witnessed } from '../habits/meeting.js';
import { inEarshot } from '../hearing/rules.js';
import { walker } from '../site/state.js';
import { danger, isCalm } from '../stalk/state.js';
import { underVeil } from '../veil/lineup.js';
import { wandering } from '../wander/rules.js';

export const HEARD_EVERY = 8 * SECOND;
/** After this they are not waiting but away, and their panel is left in peace. */
export const WAITS_FOR = MINUTE;

export const waiter = seatState('waiting', {
  /** When they last did something, or had a test's result to look at. */
  busyAt: field.count,
  heardAt: field.count,
  /** How many times they have heard it, so that no two sounds in a row are the same. */
  times: field.count,
  heard: z.object({ room: z.string(), leaving: z.boolean() }).optional(),
});

function hearsAt(stage: Stage, player: Player): HuntTime | undefined {
  const { hunt, layout } = stage;
  const { busyAt, heardAt } = waiter(player);
  const { movedAt, listening } = walker(player);
  const since = Math.max(busyAt, movedAt);
  if (!listening || player.room === layout.van || !inEarshot(stage, player, hunt.ghost.room, 'some')) return undefined;
  const at = Math.max(hunt.now, Math.max(since, heardAt) + HEARD_EVERY);
  return at <= since + WAITS_FOR ? at : undefined;
}

function hearItLinger({ hunt }: Scene, player: Player): void {
  const own = waiter(player);
  own.times += 1;
  own.heardAt = hunt.now;
  own.heard = { room: hunt.ghost.room, leaving: wandering(hunt).wanderAt <= hunt.now + HEARD_EVERY };
}

/** The sound stops when either of them moves. */
function stopHearing({ hunt }: Scene, player: Player): void {
  const { heard, heardAt } = waiter.peek(player);
  if (heard && (heard.room !== hunt.ghost.room || heardAt < walker.peek(player).movedAt || !isCalm(hunt)))
    waiter(player).heard = undefined;
}

export const waitingRules: Feature = {
  id: 'waiting',
  playsIn: underVeil,
  state: [waiter],
  hooks: [
    acting.add(({ hunt }, player) => Object.assign(waiter(player), { busyAt: hunt.now })),
    witnessed.add(({ hunt }) => {
      for (const player of living(hunt)) Object.assign(waiter(player), { busyAt: hunt.now, heard: undefined });
    }),
    seatSettled.add(stopHearing),
    timers.add(({ hunt }) => {
      const { threat } = danger(hunt);
      return threat.status === 'warning' && redraws(hunt, [threat.since + HEARD_EVERY]);
    }),
    timers.add(
      (stage) => isCalm(stage.hunt) && seatTimers(living(stage.hunt), (player) => hearsAt(stage, player), hearItLinger),
    ),
  ],
};
