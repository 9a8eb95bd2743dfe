import { z } from 'zod';
import type { Hunt, Outcome, RoomId, Scene, Stage, Timer } from '../../engine/index.js';
import { action, living, notify, SECOND, timer } from '../../engine/index.js';
import { callOff, searchedNow } from '../hiding/search.js';
import { hider } from '../hiding/state.js';
import { lookFor } from '../stalk/stalking.js';
import { agitate, danger, endangered, isCalm, isFound } from '../stalk/state.js';
import { keepGhostFor, moveGhost } from '../wander/rules.js';
import { atDesk, CELLS, desk, ping } from './state.js';

export const COSTS = { sweep: 1, lights: 2, bolt: 2 } as const;
export type Power = keyof typeof COSTS;

export const CHARGE_EVERY = 30 * SECOND;
export const LIGHTS = { doors: 2, provokes: 15, inCalm: 4 * SECOND, inStalk: 12 * SECOND, lingers: 20 * SECOND };
export const BOLT_HOLDS = 15 * SECOND;
/** How long it stands under the lights, and how long it then leaves alone those whom it was turned from. */
const STARES = 8 * SECOND;
const LOSES_INTEREST = 20 * SECOND;
/** Each pass shows where the ghost was at the one before. */
export const SWEEP = { passes: 5, every: 3 * SECOND };

function pay(hunt: Hunt, power: Power): Outcome {
  desk(hunt).cells -= COSTS[power];
  return desk(hunt).cells < 0 ? 'battery-low' : undefined;
}

const isIndoors = ({ layout }: Stage, room: RoomId): boolean => layout.has(room) && room !== layout.van;

function loseInterest({ hunt }: Scene, room: RoomId): void {
  if (danger(hunt).lastNoise === room) danger(hunt).lastNoise = undefined;
  for (const player of living(hunt)) if (player.room === room) hider(player).leftUntil = hunt.now + LOSES_INTEREST;
}

/** It drops a search for the lights, but never someone whom it has found. */
function distract(scene: Scene): void {
  const { hunt } = scene;
  const { threat } = danger(hunt);
  if (threat.status !== 'stalk' || living(hunt).some(isFound)) return;
  for (const player of searchedNow(hunt)) notify(player, 'drawn-off');
  callOff(scene);
  loseInterest(scene, hunt.ghost.room);
  threat.stepAt = Math.min(threat.stepAt, hunt.now + SECOND);
}

export const flareLights = action({
  kind: 'flare-lights',
  args: { room: z.string() },
  when: atDesk,
  spends: true,
  urgent: true,
  rule(scene, _player, { room }): Outcome {
    const { hunt, layout } = scene;
    if (!isIndoors(scene, room)) return 'not-possible';
    const until = hunt.now + (isCalm(hunt) ? LIGHTS.inCalm : LIGHTS.inStalk);
    const doors = layout.doors(hunt.ghost.room, room);
    desk(hunt).lights = { room, at: hunt.now, until, drawn: doors <= LIGHTS.doors };
    if (doors > 0 && doors <= LIGHTS.doors) distract(scene);
    agitate(scene, LIGHTS.provokes);
    return pay(hunt, 'lights');
  },
});

export const boltRoom = action({
  kind: 'bolt-room',
  args: { room: z.string() },
  when: atDesk,
  spends: true,
  urgent: true,
  rule(scene, _player, { room }): Outcome {
    const { hunt } = scene;
    if (!isIndoors(scene, room)) return 'not-possible';
    if (isCalm(hunt)) return 'only-in-stalk';
    desk(hunt).bolt = { room, at: hunt.now, until: hunt.now + BOLT_HOLDS };
    return pay(hunt, 'bolt');
  },
});

export const sweep = action({
  kind: 'sweep',
  when: atDesk,
  spends: true,
  urgent: true,
  rule({ hunt }): Outcome {
    if (isCalm(hunt)) return 'only-in-stalk';
    if (desk(hunt).sweep) return 'too-soon';
    desk(hunt).sweep = { passes: SWEEP.passes, passAt: hunt.now + SWEEP.every, sample: hunt.ghost.room };
    return pay(hunt, 'sweep');
  },
});

/** A blip stays put while it still covers the ghost, or two passes together would give its room. */
function pass({ hunt, layout, dice }: Scene): void {
  const own = desk(hunt);
  if (!own.sweep) return;
  const { sample, passes } = own.sweep;
  const earlier = own.blip?.rooms.includes(sample) ? [...own.blip.rooms] : undefined;
  const rooms = earlier ?? [sample, ...dice.shuffled(layout.indoorExits(sample)).slice(0, 1)].sort();
  own.blip = { rooms, at: hunt.now };
  own.sweep = passes > 1 ? { passes: passes - 1, passAt: hunt.now + SWEEP.every, sample: hunt.ghost.room } : undefined;
}

/** In the calm it comes to look, once the lights have died down. */
function lightsDie(scene: Scene): void {
  const { hunt } = scene;
  const { lights } = desk(hunt);
  desk(hunt).lights = undefined;
  if (!lights) return;
  if (!lights.drawn || !isCalm(hunt)) return void ping(scene, 'lights', lights.room, true);
  if (hunt.ghost.room !== lights.room) moveGhost(scene, lights.room);
  keepGhostFor(scene, LIGHTS.lingers);
  ping(scene, 'lights', lights.room);
}

export function towardsLights(room: RoomId | undefined, { hunt }: Scene): RoomId | undefined {
  const { lights } = desk(hunt);
  return lights?.drawn && lights.room !== hunt.ghost.room ? lights.room : room;
}

export function reachLights(scene: Scene, room: RoomId): void {
  const own = desk(scene.hunt);
  if (!own.lights?.drawn || own.lights.room !== room) return;
  const { threat } = danger(scene.hunt);
  if (threat.status === 'stalk') threat.stepAt = scene.hunt.now + STARES;
  own.lights = undefined;
  own.turned += Number(!endangered(scene).some((player) => player.room === room));
  ping(scene, 'lights', room);
}

/** Shut out, it turns to somebody else. Shut in, it searches again for whoever is shut in with it. */
export function tryBolt(scene: Scene, next: RoomId): boolean {
  const { hunt } = scene;
  const own = desk(hunt);
  const { bolt } = own;
  if (!bolt || (bolt.room !== next && bolt.room !== hunt.ghost.room)) return false;
  const shutIn = endangered(scene).filter(({ room }) => room === bolt.room && room === hunt.ghost.room);
  if (bolt.triedAt === undefined) {
    bolt.triedAt = hunt.now;
    own.turned += Number(shutIn.length === 0);
    ping(scene, 'bolt', bolt.room);
    for (const player of endangered(scene))
      if (player.room === next && next === bolt.room) notify(player, 'bolt-tried');
  }
  if (bolt.room === next) loseInterest(scene, next);
  for (const player of shutIn) lookFor(scene, player);
  return true;
}

/** It charges only with someone at the desk. */
export function mindBattery(hunt: Hunt): void {
  const own = desk(hunt);
  if (own.cells < CELLS) own.chargeAt ??= hunt.now + CHARGE_EVERY;
  else own.chargeAt = undefined;
}

export function powerTimers({ hunt }: Stage): Timer[] {
  const { chargeAt, lights, bolt, sweep: sweeping, cells } = desk(hunt);
  return [
    ...timer(chargeAt, (scene) => Object.assign(desk(scene.hunt), { cells: cells + 1, chargeAt: undefined })),
    ...timer(lights?.until, lightsDie),
    ...timer(bolt?.until, (scene) => Object.assign(desk(scene.hunt), { bolt: undefined })),
    ...timer(sweeping?.passAt, pass),
  ];
}

export function powerDown({ hunt }: Scene): void {
  Object.assign(desk(hunt), { lights: undefined, bolt: undefined, sweep: undefined, blip: undefined });
}
