import { z } from 'zod';
import type { Feature, Outcome, Player, RoomId, Scene } from '../../engine/index.js';
import {
  acting,
  action,
  addOnce,
  aliveOnSite,
  cue,
  didDeed,
  living,
  noticeKind,
  reopened,
  SECOND,
  seated,
  seatSettled,
  seatTimers,
  timers,
} from '../../engine/index.js';
import { leaving } from '../crew/state.js';
import { type Loudness, makeNoise } from '../hearing/rules.js';
import { progress } from '../rounds/rules.js';
import { warned } from '../stalk/hooks.js';
import { inCalm, isCalm } from '../stalk/state.js';
import { muse, think } from '../talk/lines.js';
import { learn } from '../talk/state.js';
import { knownWays, knowsThing } from './fog.js';
import {
  catchesEye,
  entering,
  interrupt,
  isDark,
  STANCES,
  type Stance,
  shutOff,
  startsListening,
  walker,
} from './state.js';

const STILL_FOR = 3 * SECOND;

/** `pause` must pass between two moves, and `stride` passes between the moves of a journey. */
export const GAITS: Record<Stance, { rooms: number; pause: number; stride: number; noise?: Loudness }> = {
  sprint: { rooms: 2, pause: 2 * SECOND, stride: 2 * SECOND, noise: 'loud' },
  walk: { rooms: 1, pause: 0, stride: 1.5 * SECOND, noise: 'some' },
  careful: { rooms: 1, pause: 2 * SECOND, stride: 2 * SECOND, noise: 'little' },
  crouch: { rooms: 1, pause: 4 * SECOND, stride: 4 * SECOND },
};

export const noticed = noticeKind('noticed', { things: z.array(z.string()) });

export function enter(scene: Scene, player: Player, room: RoomId): void {
  entering.fire(scene, player);
  const own = walker(player);
  const firstVisit = !own.seen.includes(room);
  Object.assign(own, { cameFrom: player.room, firstVisit, movedAt: scene.hunt.now, listening: false });
  player.room = room;
  addOnce(own.seen, room);
}

function noticeHiddenThings({ layout }: Scene, player: Player): void {
  const unseen = layout.room(player.room).things.filter((thing) => !knowsThing(player, player.room, thing));
  if (unseen.length === 0) return;
  walker(player).knownThings.push(...unseen.map(({ id }) => id));
  noticed.give(player, { things: unseen.map(({ name }) => name) });
}

/** One move along a way, and the timer for the next if there is further to go. */
function walkOn(scene: Scene, player: Player, way: RoomId[]): void {
  const { now } = scene.hunt;
  const own = walker(player);
  const { rooms, pause, stride, noise } = GAITS[own.stance];
  const passed = way.slice(0, rooms);
  const [room = player.room, goal] = [passed.pop(), way.at(-1)];
  if (!own.seen.includes(room) && isDark(scene, room)) think(scene, player, 'dark-room');
  for (const between of passed) addOnce(own.seen, between);
  enter(scene, player, room);
  own.nextMoveAt = now + pause;
  own.journey = goal && goal !== room ? { goal, stepAt: now + stride } : undefined;
  if (noise) makeNoise(scene, player, noise === 'loud' ? 'running' : 'footsteps', noise);
  if (own.stance === 'careful') noticeHiddenThings(scene, player);
  if (own.firstVisit && catchesEye.first(scene, player)) interrupt(scene, player, 'sight');
}

/** To any room that the player knows a way to. */
export const move = action({
  kind: 'move',
  args: { room: z.string() },
  when: inCalm,
  deed: 'entered',
  rule(scene, player, { room }): Outcome {
    const shut = shutOff.first(scene, room);
    if (shut) return shut;
    if (!isCalm(scene.hunt)) return 'van-locked';
    const way = knownWays(scene, player).get(room);
    if (!way) return 'no-way';
    if (scene.hunt.now < walker(player).nextMoveAt) return 'too-soon';
    return void walkOn(scene, player, way);
  },
});

/** Any action ends a journey. This one does nothing else. */
export const halt = action({ kind: 'halt', when: aliveOnSite, quick: true, rule: () => undefined });

function journeyOn(scene: Scene, player: Player): void {
  const way = knownWays(scene, player).get(walker(player).journey?.goal ?? '');
  if (way) walkOn(scene, player, way);
  else interrupt(scene, player, 'news');
  didDeed.fire(scene, player, 'entered');
}

export const changeStance = action({
  kind: 'stance',
  args: { stance: z.enum(STANCES) },
  when: inCalm,
  quick: true,
  rule(scene, player, { stance }): void {
    if (walker(player).stance !== stance) cue(scene, { kind: 'stance' });
    walker(player).stance = stance;
  },
});

export const observe = action({
  kind: 'observe',
  when: inCalm,
  quick: true,
  deed: 'looked',
  rule(scene, player): void {
    noticeHiddenThings(scene, player);
    if (player.room !== scene.hunt.ghost.favourite) return;
    muse(scene, player, { situation: 'lair' });
    learn(scene, player, 'ghost.favourite', 'observation');
  },
});

function endJourney(_scene: Scene, player: Player): void {
  if (walker.peek(player).journey) walker(player).journey = undefined;
}

function listensAt(player: Player): number | undefined {
  const { listening, movedAt, journey } = walker(player);
  return listening || journey ? undefined : movedAt + STILL_FOR;
}

function listen(scene: Scene, player: Player): void {
  walker(player).listening = true;
  startsListening.fire(scene, player);
}

export const siteRules: Feature = {
  id: 'site',
  state: [walker],
  actions: [move, halt, changeStance, observe],
  hooks: [
    seated.add((_scene, player) => walker(player).seen.push(player.room)),
    reopened.add(({ hunt }) => {
      for (const player of hunt.players) walker.start(player, { seen: [player.room] });
    }),
    timers.add(({ hunt }) => seatTimers(living(hunt), (player) => walker(player).journey?.stepAt, journeyOn)),
    timers.add(({ hunt }) => seatTimers(living(hunt), listensAt, listen)),
    acting.add(endJourney),
    leaving.add(endJourney),
    warned.add(endJourney),
    // Last, so that it sees a notice from any other feature.
    seatSettled.add((scene, player) => player.notice && interrupt(scene, player, 'news'), 100),
    progress.add(({ hunt }) => ({ found: new Set(hunt.players.flatMap((player) => walker(player).seen)).size })),
  ],
};
