import type { Feature, RoomId, Scene, Stage } from '../../engine/index.js';
import { field, huntState, Modifier, SECOND, timer, timers } from '../../engine/index.js';
import { began } from '../crew/state.js';
import { emit } from '../hearing/rules.js';
import { isCalm } from '../stalk/state.js';

const HOME_RANGE = 2;

export const wandering = huntState('wander', { wanderAt: field.count });
/** The milliseconds for which it stays in a room. */
export const lingerTime = new Modifier<number, Stage>();

export function moveGhost({ hunt }: Scene, room: RoomId): void {
  hunt.ghost.cameFrom = hunt.ghost.room;
  hunt.ghost.room = room;
}

export function planWander(scene: Scene): void {
  wandering(scene.hunt).wanderAt = scene.hunt.now + lingerTime.apply(scene.dice.between(20, 32) * SECOND, scene);
}

export function keepGhostFor({ hunt }: Scene, ms: number): void {
  wandering(hunt).wanderAt = Math.max(wandering(hunt).wanderAt, hunt.now + ms);
}

function wander(scene: Scene): void {
  const { hunt, layout, dice } = scene;
  const { room, favourite } = hunt.ghost;
  const strayed = layout.doors(room, favourite) > HOME_RANGE;
  const next = dice.weighted(layout.indoorExits(room), (exit) => {
    const fromHome = layout.doors(exit, favourite);
    return strayed ? Number(fromHome < layout.doors(room, favourite)) : Math.max(0, HOME_RANGE + 1 - fromHome) ** 2;
  });
  planWander(scene);
  if (!next) return;
  moveGhost(scene, next);
  emit(scene, { source: 'ghost', room: next, sound: 'footsteps', loudness: 'little' });
}

/** To a room some doors away, as near its haunts as that allows. */
export function withdraw(scene: Scene, from: RoomId, doors: number): void {
  const { hunt, layout, dice } = scene;
  const misfit = (room: RoomId): number =>
    Math.abs(layout.doors(from, room) - doors) * 3 + Math.max(0, layout.doors(room, hunt.ghost.favourite) - HOME_RANGE);
  const rooms = layout.indoors.map(({ id }) => id).filter((id) => id !== from);
  const least = Math.min(...rooms.map(misfit));
  hunt.ghost.room = dice.pick(rooms.filter((room) => misfit(room) === least));
  hunt.ghost.cameFrom = undefined;
  planWander(scene);
}

export const wanderRules: Feature = {
  id: 'wander',
  state: [wandering],
  hooks: [began.add(planWander), timers.add(({ hunt }) => isCalm(hunt) && timer(wandering(hunt).wanderAt, wander))],
};
