import { z } from 'zod';
import type { Outcome, Player, RoomId, Scene, Stage, Timer } from '../../engine/index.js';
import {
  action,
  addOnce,
  crew,
  cue,
  living,
  noticeKind,
  notify,
  onSite,
  SECOND,
  seatTimers,
} from '../../engine/index.js';
import { emit, hearer, makeNoise } from '../hearing/rules.js';
import { knownPlaces } from '../site/fog.js';
import { enter } from '../site/rules.js';
import { think } from '../talk/lines.js';
import { escapeChance } from './exposure.js';
import { breaksCover, gotAway, rescued, taken } from './hooks.js';
import { endStalk, lookFor } from './stalking.js';
import { danger, expose, inStalk, isFound, peril } from './state.js';

const HEAD_START = 7 * SECOND;
const KNOCK_EVERY = 20 * SECOND;

export const knocked = noticeKind('knocked', { room: z.string() });

function holdGhostBack({ hunt }: Scene): void {
  const { threat } = danger(hunt);
  if (threat.status === 'stalk') threat.stepAt = hunt.now + HEAD_START;
}

export function seize(scene: Scene, player: Player): void {
  if (crew(scene.hunt).length === 1 && !peril(player).spared) {
    peril(player).spared = true;
    endStalk(scene);
    notify(player, 'spared');
    return;
  }
  player.taken = true;
  player.notice = undefined;
  peril(player).takenAt = scene.hunt.now;
  expose(player);
  hearer(player).heard = [];
  taken.fire(scene, player);
  think(scene, player, 'taken');
  cue(scene, { kind: 'taken' });
  holdGhostBack(scene);
}

/** The gamble of someone who has been found. */
export function getsAway(scene: Scene, player: Player, door?: RoomId): boolean {
  if (!scene.dice.percent(escapeChance(scene, player, door))) {
    seize(scene, player);
    return false;
  }
  if (!rescued.first(scene, player)) {
    peril(player).escapes += 1;
    notify(player, 'escaped');
  }
  expose(player);
  gotAway.fire(scene, player);
  think(scene, player, 'escaped');
  holdGhostBack(scene);
  return true;
}

export const run = action({
  kind: 'run',
  args: { room: z.string() },
  when: inStalk,
  spends: true,
  urgent: true,
  deed: 'ran',
  rule(scene, player, { room }): Outcome {
    const { layout } = scene;
    if (!layout.room(player.room).exits.includes(room)) return 'no-way';
    if (room === layout.van) return 'van-locked';
    breaksCover.fire(scene, player);
    if (isFound(player) && !getsAway(scene, player, room)) return undefined;
    enter(scene, player, room);
    makeNoise(scene, player, 'running', 'loud');
    lookFor(scene, player);
    return undefined;
  },
});

/** A place is spent only once the ghost is abroad, so a slip of the thumb at the warning costs nothing. */
export function usePlace(player: Player): void {
  const { posture, usedPlaces } = peril(player);
  if (posture.status === 'hidden') addOnce(usedPlaces, posture.place);
}

export const hide = action({
  kind: 'hide',
  args: { place: z.string() },
  when: inStalk,
  urgent: true,
  deed: 'hid',
  rule(scene, player, { place }): Outcome {
    const own = peril(player);
    if (isFound(player)) return 'found';
    if (!knownPlaces(scene, player, player.room).some(({ id }) => id === place)) return 'not-here';
    if (own.posture.status === 'hidden' && own.posture.place === place) return undefined;
    own.posture = { status: 'hidden', place, blown: own.usedPlaces.includes(place) };
    if (danger(scene.hunt).threat.status === 'stalk') usePlace(player);
    return undefined;
  },
});

export const keepStill = action({
  kind: 'keep-still',
  when: inStalk,
  urgent: true,
  deed: 'froze',
  rule(_scene, player): Outcome {
    if (isFound(player)) return 'found';
    peril(player).posture = { status: 'still' };
    return undefined;
  },
});

export const knock = action({
  kind: 'knock',
  args: { room: z.string() },
  when: onSite,
  spends: true,
  rule(scene, player, { room }): Outcome {
    const { hunt, layout } = scene;
    if (!player.taken) return 'not-taken';
    if (!layout.has(room) || room === layout.van) return 'no-way';
    if (peril(player).nextKnockAt !== undefined) return 'too-soon';
    peril(player).nextKnockAt = hunt.now + KNOCK_EVERY;
    knocked.give(player, { room: layout.room(room).name });
    danger(hunt).lastNoise = room;
    emit(scene, { source: player.seat, room, sound: 'knock', loudness: 'loud' });
    cue(scene, { kind: 'knock' });
    return undefined;
  },
});

function takenAt(player: Player): number | undefined {
  const { posture } = peril(player);
  return posture.status === 'found' ? posture.takenAt : undefined;
}

function regainKnock(_scene: Scene, player: Player): void {
  peril(player).nextKnockAt = undefined;
}

export function perilTimers({ hunt }: Stage): Timer[] {
  const knocks = seatTimers(crew(hunt), (player) => peril(player).nextKnockAt, regainKnock);
  return [...seatTimers(living(hunt), takenAt, seize), ...knocks];
}
