import { z } from 'zod';
import type { Feature, Outcome, Player, RoomId, Scene, Stage } from '../../engine/index.js';
import { action, addOnce, cue, living, noticeKind, SECOND, seated, seatTimers, timers } from '../../engine/index.js';
import { type Loudness, makeNoise } from '../hearing/rules.js';
import { progress } from '../rounds/rules.js';
import { inCalm, isCalm } from '../stalk/state.js';
import { lineFor, think } from '../talk/lines.js';
import { learn, mind } from '../talk/state.js';
import { fogOver, knowsThing } from './fog.js';
import { entering, isDark, STANCES, type Stance, shutOff, startsListening, walker } from './state.js';

const STILL_FOR = 3 * SECOND;

export const GAITS: Record<Stance, { rooms: number; pause: number; noise?: Loudness }> = {
  sprint: { rooms: 2, pause: 2 * SECOND, noise: 'loud' },
  walk: { rooms: 1, pause: 0, noise: 'some' },
  careful: { rooms: 1, pause: 2 * SECOND, noise: 'little' },
  crouch: { rooms: 1, pause: 4 * SECOND },
};

export const noticed = noticeKind('noticed', { things: z.array(z.string()) });

/** Where one move can take a player: the next rooms first, then known rooms within a sprint. */
export function reachable(stage: Stage, player: Player): RoomId[] {
  const { layout, site } = stage;
  const exits = layout.room(player.room).exits.filter((exit) => !shutOff.first(stage, exit));
  if (GAITS[walker(player).stance].rooms === 1 || !isCalm(stage.hunt)) return exits;
  const farther = site.rooms.filter(({ id }) => layout.doors(player.room, id) === 2 && fogOver(stage, player, id));
  return [...exits, ...farther.map(({ id }) => id)];
}

export function enter(scene: Scene, player: Player, room: RoomId): void {
  entering.fire(scene, player);
  player.room = room;
  Object.assign(walker(player), { movedAt: scene.hunt.now, listening: false });
  addOnce(walker(player).seen, room);
}

function noticeHiddenThings({ layout }: Scene, player: Player): void {
  const unseen = layout.room(player.room).things.filter((thing) => !knowsThing(player, player.room, thing));
  if (unseen.length === 0) return;
  walker(player).knownThings.push(...unseen.map(({ id }) => id));
  noticed.give(player, { things: unseen.map(({ name }) => name) });
}

export const move = action({
  kind: 'move',
  args: { room: z.string() },
  when: inCalm,
  deed: 'entered',
  rule(scene, player, { room }): Outcome {
    const { hunt, layout } = scene;
    const own = walker(player);
    const shut = shutOff.first(scene, room);
    if (shut) return shut;
    if (!isCalm(hunt)) return 'van-locked';
    if (!reachable(scene, player).includes(room)) return 'no-way';
    if (hunt.now < own.nextMoveAt) return 'too-soon';
    const { pause, noise } = GAITS[own.stance];
    if (!own.seen.includes(room) && isDark(scene, room)) think(scene, player, 'dark-room');
    addOnce(own.seen, layout.towards(player.room, room) ?? room);
    enter(scene, player, room);
    own.nextMoveAt = hunt.now + pause;
    if (noise) makeNoise(scene, player, noise === 'loud' ? 'running' : 'footsteps', noise);
    if (own.stance === 'careful') noticeHiddenThings(scene, player);
    return undefined;
  },
});

export const changeStance = action({
  kind: 'stance',
  args: { stance: z.enum(STANCES) },
  when: inCalm,
  rule(scene, player, { stance }): void {
    if (walker(player).stance !== stance) cue(scene, { kind: 'stance' });
    walker(player).stance = stance;
  },
});

export const observe = action({
  kind: 'observe',
  when: inCalm,
  deed: 'looked',
  rule(scene, player): void {
    noticeHiddenThings(scene, player);
    if (player.room !== scene.hunt.ghost.favourite) return;
    mind(player).thought = lineFor(scene, player, { situation: 'lair' });
    learn(scene, player, 'ghost.favourite', 'observation');
  },
});

function listensAt(player: Player): number | undefined {
  const { listening, movedAt } = walker(player);
  return listening ? undefined : movedAt + STILL_FOR;
}

function listen(scene: Scene, player: Player): void {
  walker(player).listening = true;
  startsListening.fire(scene, player);
}

export const siteRules: Feature = {
  id: 'site',
  state: [walker],
  actions: [move, changeStance, observe],
  hooks: [
    seated.add((_scene, player) => walker(player).seen.push(player.room)),
    timers.add(({ hunt }) => seatTimers(living(hunt), listensAt, listen)),
    progress.add(({ hunt }) => ({ found: new Set(hunt.players.flatMap((player) => walker(player).seen)).size })),
  ],
};
