import type { Player, RoomId, Scene, Stage, Timer } from '../../engine/index.js';
import { crew, cue, living, MINUTE, notify, SECOND, timer } from '../../engine/index.js';
import { isInvestigating } from '../ballot/state.js';
import { emit } from '../hearing/rules.js';
import { lineFor, think } from '../talk/lines.js';
import { moveGhost, planWander, withdraw } from '../wander/rules.js';
import { exposureOf, getawayTime } from './exposure.js';
import * as hooks from './hooks.js';
import { danger, endangered, expose, FURY, isCalm, isFound, moodOf, peril } from './state.js';

const STEP = 4 * SECOND;
const SLINK_DOORS = 3;

export function discover(scene: Scene, player: Player): void {
  peril(player).posture = { status: 'found', takenAt: scene.hunt.now + getawayTime(scene.hunt, player) };
  player.notice = undefined;
  hooks.found.fire(scene, player);
  think(scene, player, 'found');
}

export function lookFor(scene: Scene, player: Player): void {
  const { hunt, dice } = scene;
  if (danger(hunt).threat.status !== 'stalk' || player.room !== hunt.ghost.room || isFound(player)) return;
  if (hooks.searches.first(scene, player)) return;
  if (dice.percent(exposureOf(scene, player))) discover(scene, player);
  else notify(player, 'passed-over');
}

export function warn(scene: Scene, bluff: boolean): void {
  const { hunt } = scene;
  const stalkAt = hunt.now + hooks.warningTime.apply(hunt.settings.warningSeconds * SECOND, scene);
  danger(hunt).threat = { status: 'warning', since: hunt.now, stalkAt, bluff };
  for (const player of crew(hunt)) player.notice = undefined;
  for (const player of living(hunt)) {
    peril(player).alert = false;
    expose(player);
    hooks.warned.fire(scene, player);
    think(scene, player, 'warning');
  }
  cue(scene, { kind: 'warning' });
}

export function renewSign(scene: Scene): void {
  Object.assign(danger(scene.hunt), { sign: lineFor(scene, undefined, { situation: 'sign' }), signAt: scene.hunt.now });
}

/** Keeps the ghost's sign true to its temper, and gives the warning when it is due. */
export function stir(scene: Scene): void {
  const { hunt, pack } = scene;
  if (!isCalm(hunt)) return;
  const { sign, agitation } = danger.peek(hunt);
  if (sign === undefined || pack.lines[sign]?.mood !== moodOf(hunt)) renewSign(scene);
  if (agitation < FURY) hooks.simmers.fire(scene);
  else if (!hooks.holdsBack.first(scene)) warn(scene, false);
}

function standDown(scene: Scene, notice: 'stalk-over' | 'false-alarm', restsUntil: number): void {
  danger(scene.hunt).threat = { status: 'calm', restsUntil };
  hooks.stoodDown.fire(scene);
  planWander(scene);
  for (const player of crew(scene.hunt)) {
    expose(player);
    if (!hooks.keepsNotice.first(scene, player)) notify(player, notice);
    if (!player.taken) think(scene, player, 'stalk-over');
  }
}

export function endStalk(scene: Scene): void {
  const { hunt } = scene;
  Object.assign(danger(hunt), { agitation: 0, lastNoise: undefined });
  hooks.stalkEnds.fire(scene);
  withdraw(scene, hunt.ghost.room, SLINK_DOORS);
  standDown(scene, 'stalk-over', hunt.now + hooks.restTime.apply(MINUTE, scene));
}

/** What it does to the room that it has reached, and to whoever is there. */
function haunt(scene: Scene): void {
  const { room } = scene.hunt.ghost;
  hooks.ghostEnters.fire(scene, room);
  const noise = hooks.stepNoise.apply({ source: 'ghost', room, sound: 'footsteps', loudness: 'loud' }, scene);
  if (noise) emit(scene, noise);
  for (const player of endangered(scene)) lookFor(scene, player);
}

function beginStalk(scene: Scene): void {
  const { hunt, dice } = scene;
  const own = danger(hunt);
  if (own.threat.status !== 'warning') return;
  if (own.threat.bluff) {
    standDown(scene, 'false-alarm', hunt.now);
    return;
  }
  const stepAt = hunt.now + hooks.stepTime.apply(STEP, scene);
  const endsAt = hunt.now + hooks.stalkTime.apply(hunt.settings.stalkSeconds * SECOND, scene);
  own.threat = { status: 'stalk', since: own.threat.since, stepAt, endsAt };
  if (isInvestigating(hunt)) own.stalks += 1;
  if (!living(hunt).some(({ seat }) => seat === own.chosen)) own.chosen = dice.pick(living(hunt)).seat;
  hooks.stalkBegins.fire(scene);
  hunt.ghost.cameFrom = undefined;
  haunt(scene);
}

function nextDoor({ hunt, layout, dice }: Scene, target: RoomId | undefined): RoomId | undefined {
  const { room, cameFrom } = hunt.ghost;
  const exits = layout.indoorExits(room);
  const door = target && layout.towards(room, target);
  if (door && exits.includes(door)) return door;
  const onward = exits.filter((exit) => exit !== cameFrom);
  return onward.length > 0 ? dice.pick(onward) : exits[0];
}

function stalkOn(scene: Scene): void {
  const { hunt } = scene;
  const own = danger(hunt);
  if (own.threat.status === 'stalk') own.threat.stepAt = hunt.now + hooks.stepTime.apply(STEP, scene);
  if (own.lastNoise === hunt.ghost.room) own.lastNoise = undefined;
  const target = hooks.quarry.apply(own.lastNoise, scene);
  const shortCut = target && target !== hunt.ghost.room && hooks.shortCut.first(scene, target);
  const room = shortCut || nextDoor(scene, target);
  if (room && !shortCut && hooks.doorHolds.first(scene, room)) return;
  if (room) moveGhost(scene, room);
  haunt(scene);
}

export function stalkTimers({ hunt }: Stage): Timer[] {
  const { threat } = danger(hunt);
  if (threat.status === 'warning') return timer(threat.stalkAt, beginStalk);
  // It neither moves on nor gives up while it has someone cornered.
  if (threat.status === 'calm' || living(hunt).some(isFound)) return [];
  return [...timer(threat.endsAt, endStalk), ...timer(threat.stepAt, stalkOn)];
}
