import type { Scene } from '../../engine/index.js';
import { field, huntState, notify, SECOND, settled, timer, timers } from '../../engine/index.js';
import { began } from '../crew/state.js';
import { emit } from '../hearing/rules.js';
import { stoodDown } from '../stalk/hooks.js';
import { agitate, endangered, isCalm } from '../stalk/state.js';
import { keepGhostFor, moveGhost } from '../wander/rules.js';
import { nearestOf, twist } from './twist.js';

export const STEP_EVERY = 8 * SECOND;
/** How long anyone can share its room before it takes offence, and then by how much. */
export const PATIENCE = 12 * SECOND;
export const CROWDING_PROVOKES = 25;

/** `room` is the one that it is sharing with someone. */
export const heels = huntState('follower', { nextAt: field.count, room: field.id });

function wait(scene: Scene, ms: number): void {
  heels(scene.hunt).nextAt = scene.hunt.now + ms;
  keepGhostFor(scene, ms + SECOND);
}

function noteCompany(scene: Scene): void {
  const { hunt } = scene;
  const shared = isCalm(hunt) ? endangered(scene).find(({ room }) => room === hunt.ghost.room)?.room : undefined;
  if (shared === heels(hunt).room) return;
  heels(hunt).room = shared;
  wait(scene, shared ? PATIENCE : STEP_EVERY);
}

function closeIn(scene: Scene): void {
  const { hunt, layout } = scene;
  const crew = endangered(scene);
  const beside = crew.filter(({ room }) => room === hunt.ghost.room);
  wait(scene, beside.length > 0 ? PATIENCE : STEP_EVERY);
  if (beside.length > 0) {
    for (const player of beside) notify(player, 'breathed-on');
    agitate(scene, CROWDING_PROVOKES);
    return;
  }
  const target = nearestOf(
    scene,
    hunt.ghost.room,
    crew.map(({ room }) => room),
  );
  const door = target && layout.towards(hunt.ghost.room, target);
  if (!door || door === layout.van) return;
  moveGhost(scene, door);
  emit(scene, { source: 'ghost', room: door, sound: 'footsteps', loudness: 'some' });
}

export const follower = twist(
  {
    id: 'follower',
    multiplier: 1.25,
    opensAt: 'investigator',
    screens: ['box', 'kit', 'journal'],
    feel({ hunt }, player) {
      const { room, nextAt } = heels(hunt);
      return room === player.room
        ? { line: 'twist-follower.here', until: nextAt }
        : { line: 'twist-follower.coming', weight: 'faint' };
    },
  },
  [
    ...[began, stoodDown].map((hook) => hook.add((scene) => wait(scene, STEP_EVERY), 1)),
    timers.add(({ hunt }) => isCalm(hunt) && timer(heels(hunt).nextAt, closeIn)),
    settled.add(noteCompany, 5),
  ],
  heels,
);
