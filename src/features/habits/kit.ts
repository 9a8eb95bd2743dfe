import { z } from 'zod';
import type { Hunt, Outcome, Player, Scene, Stage, Timer } from '../../engine/index.js';
import {
  action,
  baseOf,
  field,
  huntState,
  living,
  noticeKind,
  playerAt,
  Query,
  SECOND,
  timer,
} from '../../engine/index.js';
import { isInvestigating } from '../ballot/state.js';
import { readingBarred, readingsArePrivate, TOOL_REACH_METRES, wordsToDrawOut } from '../journal/evidence.js';
import { agitate, inCalm, isCalm } from '../stalk/state.js';
import { keepGhostFor, moveGhost } from '../wander/rules.js';
import { KIT, TESTS, type Test } from './content.js';
import { meet, meetingSchema, witness } from './meeting.js';

export const CARRIED = 2;
export const MEETINGS = 2;
/** What needs no kit angers it more, or kit would never be worth choosing. */
export const MEETING_PROVOKES = { kit: 20, bareHanded: 36 };
const COMES_WITHIN = [10 * SECOND, 14 * SECOND] as const;
/** It stays after a meeting for long enough to be tested again. */
const LINGERS = 20 * SECOND;
/** What it did is seen or heard from this many doors away. */
const NOTICED_WITHIN = 1;

const laid = z.object({ test: z.enum(TESTS), room: z.string(), seat: z.int(), meetAt: field.time });
type Laid = z.output<typeof laid>;

export const kit = huntState('kit', {
  carried: z.array(z.enum(KIT)).default([]),
  /** How many times each test has been met. */
  worn: z.partialRecord(z.enum(TESTS), z.int()).default({}),
  laid: z.array(laid).default([]),
  /** Meetings that nobody was near enough to see. */
  unseen: z.array(meetingSchema).default([]),
});

export const testSet = noticeKind('test-set', { test: z.enum(TESTS), near: z.boolean() });

const isPiece = (test: Test): boolean => KIT.some((piece) => piece === test);

export function usesLeft(hunt: Hunt, test: Test): number {
  return MEETINGS - (kit(hunt).worn[test] ?? 0);
}

export function isToHand(hunt: Hunt, test: Test): boolean {
  return !isPiece(test) || kit(hunt).carried.some((piece) => piece === test);
}

/** The van has no kit in it. */
export const noSpareKit = new Query<true, Stage>();

export function canSwap(stage: Stage, player: Player): boolean {
  return !player.taken && player.room === baseOf(stage) && !noSpareKit.first(stage);
}

export const packKit = action({
  kind: 'pack-kit',
  args: { pieces: z.array(z.enum(KIT)).length(CARRIED) },
  when: (scene, player) => (scene.hunt.phase.status === 'lobby' ? undefined : inCalm(scene, player)),
  rule(scene, player, { pieces }): Outcome {
    if (!canSwap(scene, player)) return 'kit-in-van';
    if (new Set(pieces).size < CARRIED) return 'not-possible';
    kit(scene.hunt).carried = pieces;
    return undefined;
  },
});

function isNear({ hunt, layout }: Stage, room: string): boolean {
  return layout.metres(room, hunt.ghost.room) <= TOOL_REACH_METRES;
}

/** One that is already set somewhere else is brought here. */
export const setTest = action({
  kind: 'set-test',
  args: { test: z.enum(TESTS) },
  when: inCalm,
  spends: true,
  deed: 'tested',
  rule(scene, player, { test }): Outcome {
    const { hunt, layout } = scene;
    const own = kit(hunt);
    if (!isInvestigating(hunt)) return 'already-named';
    if (player.room === layout.van) return 'test-in-van';
    if (!isToHand(hunt, test)) return 'kit-in-van';
    if (usesLeft(hunt, test) <= 0) return 'test-spent';
    if (own.laid.some((other) => other.test === test && other.room === player.room)) return 'test-is-set';
    own.laid = own.laid.filter((other) => other.test !== test);
    const barred = readingBarred.first(scene, player);
    if (barred) return barred;
    own.laid = [...own.laid, { test, room: player.room, seat: player.seat }];
    testSet.give(player, { test, near: isNear(scene, player.room) });
    return undefined;
  },
});

/** A call is only a test once the caller has walked on. */
function isReady(stage: Stage, { test, room, seat }: Laid): boolean {
  const { hunt, layout } = stage;
  const caller = playerAt(hunt, seat);
  const walkedOn = !caller.taken && caller.room !== room && caller.room !== layout.van;
  const open = isCalm(hunt) && isInvestigating(hunt) && wordsToDrawOut.apply(0, stage) === 0;
  return open && isNear(stage, room) && (test !== 'call' || walkedOn);
}

function hold(scene: Scene, { test, room, seat }: Laid): void {
  const { hunt } = scene;
  const own = kit(hunt);
  own.laid = own.laid.filter((other) => other.test !== test);
  own.worn[test] = (own.worn[test] ?? 0) + 1;
  for (const player of living(hunt)) if (testSet.on(player)?.test === test) player.notice = undefined;
  if (hunt.ghost.room !== room) moveGhost(scene, room);
  keepGhostFor(scene, LINGERS);
  agitate(scene, isPiece(test) ? MEETING_PROVOKES.kit : MEETING_PROVOKES.bareHanded);
  const meeting = meet(scene, test, room);
  if (test !== 'call' && !readingsArePrivate(scene)) return void own.unseen.push(meeting);
  if (meeting.habit === 'follows') moveGhost(scene, playerAt(hunt, seat).room);
  witness(scene, playerAt(hunt, seat), meeting);
}

const isIdle = kit.select(({ laid, unseen }) => laid.length + unseen.length === 0);

/** Draws the ghost to whatever is set near it, and shows the crew what it has done. */
export function tendKit(scene: Scene): void {
  const { hunt, layout, dice } = scene;
  if (isIdle(hunt)) return;
  const own = kit(hunt);
  for (const set of own.laid) {
    const ready = isReady(scene, set);
    if (ready === (set.meetAt !== undefined)) continue;
    set.meetAt = ready ? hunt.now + dice.between(...COMES_WITHIN) : undefined;
    if (ready) keepGhostFor(scene, COMES_WITHIN[1] + SECOND);
  }
  if (own.unseen.length === 0) return;
  own.unseen = own.unseen.filter((meeting) => {
    const near = living(hunt).find(({ room }) => layout.doors(room, meeting.room) <= NOTICED_WITHIN);
    if (near) witness(scene, near, meeting);
    return !near;
  });
}

export function kitTimers({ hunt }: Stage): Timer[] {
  return kit(hunt).laid.flatMap(({ test, room, seat, meetAt }) =>
    timer(meetAt, (scene) => hold(scene, { test, room, seat })),
  );
}
