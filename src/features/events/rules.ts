import { z } from 'zod';
import type { Feature, Outcome, Player, Scene, Stage, Timer } from '../../engine/index.js';
import {
  action,
  cue,
  ending,
  forgotten,
  hashText,
  living,
  opened,
  playerAt,
  resumed,
  SECOND,
  seatSettled,
  seatTimers,
  settled,
  timer,
  timers,
} from '../../engine/index.js';
import { leaving } from '../crew/state.js';
import { debriefView } from '../debrief/rules.js';
import { entering, interrupt } from '../site/state.js';
import { holdsBack, warned } from '../stalk/hooks.js';
import { danger, FURY, inCalm } from '../stalk/state.js';
import { ether } from '../tools/spirit-box/signal.js';
import { afterHunts } from '../veil/lineup.js';
import { keepGhostFor } from '../wander/rules.js';
import { drawEvent, othersWith, pastEvents } from './draw.js';
import { carryOut } from './effects.js';
import { eventCalled, eventOutcome, haunted, haunting } from './state.js';
import { grudgeTimers } from './temper.js';
import { countTime, dueAt, startNextWait, stopCounting, TIME_TO_READ } from './timing.js';

declare module '../debrief/rules.js' {
  interface Debrief {
    /** The ids of those that happened. */
    events?: string[];
  }
}

export const TIME_TO_CHOOSE = 12 * SECOND;

function openEvent(scene: Scene, player: Player): void {
  const { now } = scene.hunt;
  const [own, { seat }] = [haunting(scene.hunt), player];
  const event = drawEvent(scene, player)?.id;
  startNextWait(scene, player);
  if (!event) return;
  own.drawn.push(event);
  own.open = { event, seat, since: now, until: now + TIME_TO_CHOOSE };
  interrupt(scene, player, 'news');
  for (const other of othersWith(scene, player)) haunted(other).saw = { event, seat, at: now };
  cue(scene, { kind: 'haunting' });
}

/** It neither wanders off nor slips away from a crewmate's third word. */
function holdGhost(scene: Scene): void {
  const { hunt } = scene;
  const { open } = haunting.peek(hunt);
  if (!open) return;
  const { slipAt } = ether(hunt);
  const leavesAt = open.until + TIME_TO_READ;
  keepGhostFor(scene, leavesAt - hunt.now);
  if (slipAt !== undefined && slipAt < leavesAt) ether(hunt).slipAt = leavesAt;
}

function closeEvent({ hunt }: Scene, { seat }: Player): void {
  if (haunting.peek(hunt).open?.seat !== seat) return;
  const { slipAt } = ether(hunt);
  Object.assign(haunting(hunt), { open: undefined, closedAt: hunt.now });
  if (slipAt !== undefined) ether(hunt).slipAt = Math.min(slipAt, hunt.now + TIME_TO_READ);
}

/** A button carries `nth`, so that one left over from an earlier event does not answer this one. */
export const meetEvent = action({
  kind: 'meet-event',
  args: { choice: z.int().min(0).max(1), nth: z.int().optional() },
  when: inCalm,
  spends: true,
  rule(scene, player, { choice, nth }): Outcome {
    const { hunt } = scene;
    const { open, drawn } = haunting(hunt);
    if (open?.seat !== player.seat || (nth ?? drawn.length) !== drawn.length) return 'event-over';
    const chosen = eventCalled(scene, open.event).choices[choice];
    if (!chosen) return 'not-possible';
    closeEvent(scene, player);
    for (const other of othersWith(scene, player))
      haunted(other).saw = { event: open.event, seat: player.seat, at: hunt.now, choice };
    carryOut(scene, player, chosen);
    // The warning would wipe the outcome before it had been read.
    if (danger(hunt).agitation >= FURY) haunting(hunt).warnsAt = hunt.now + TIME_TO_READ;
    return undefined;
  },
});

/** It costs nothing, since a slow phone or a covered screen looks just the same. */
function letPass(scene: Scene, seat: number, event: string): void {
  const player = playerAt(scene.hunt, seat);
  closeEvent(scene, player);
  eventOutcome.give(player, { line: eventCalled(scene, event).ignored, effects: [] });
}

function eventTimers(stage: Stage): Timer[] {
  const { open, warnsAt } = haunting(stage.hunt);
  if (warnsAt !== undefined) return timer(warnsAt, ({ hunt }) => Object.assign(haunting(hunt), { warnsAt: undefined }));
  if (open) return timer(open.until, (scene) => letPass(scene, open.seat, open.event));
  // Of those who are due, whoever has had the fewest goes first.
  const queue = living(stage.hunt).sort((one, other) => haunted(one).waits - haunted(other).waits);
  return seatTimers(queue, (player) => dueAt(stage, player), openEvent);
}

function startAgain({ hunt }: Scene): void {
  const { open } = haunting(hunt);
  if (open) open.until = hunt.now + TIME_TO_CHOOSE;
}

export const eventRules: Feature = {
  id: 'events',
  playsIn: (draw) => afterHunts(1)(draw) && (draw.pack.events ?? []).length > 0,
  state: [haunting, haunted],
  actions: [meetEvent],
  hooks: [
    opened.add(({ hunt }, opening) =>
      haunting.start(hunt, { salt: hashText(`events:${opening.seed}`), ...pastEvents(opening) }),
    ),
    ...[ending, forgotten].map((hook) => hook.add(({ hunt }) => Object.assign(haunting(hunt), { familiar: [] }))),
    debriefView.add(({ hunt }) => ({ events: haunting(hunt).drawn })),
    timers.add(eventTimers),
    timers.add(grudgeTimers),
    settled.add(holdGhost, 1),
    seatSettled.add(countTime),
    holdsBack.add(({ hunt }) => haunting(hunt).warnsAt !== undefined),
    ...[warned, entering, leaving].map((hook) => hook.add(closeEvent)),
    leaving.add(stopCounting),
    resumed.add(startAgain),
  ],
};
