import {
  type Hunt,
  type HuntTime,
  type Player,
  remembered,
  type Scene,
  SECOND,
  type Stage,
} from '../../engine/index.js';
import { asker } from '../asking/state.js';
import { isCalm } from '../stalk/state.js';
import { mind } from '../talk/state.js';
import { box, ether } from '../tools/spirit-box/signal.js';
import { diceFor, haunted, haunting } from './state.js';

export const EVERY = [30 * SECOND, 45 * SECOND] as const;
/** As far as EMF 3. Time within the tools' reach alone adds up to fewer than two events a hunt. */
const NEAR_METRES = 18;
/** Nothing covers a result that is newer than this. */
export const TIME_TO_READ = 4 * SECOND;
/** An event that had to wait brings the next one forward, by up to this much. */
const MADE_UP = 10 * SECOND;

function waitOf(hunt: Hunt, player: Player): number {
  return diceFor(hunt, `wait:${player.seat}:${haunted(player).waits}`).between(...EVERY);
}

export function stopCounting({ hunt }: Scene, player: Player): void {
  const { nearSince } = haunted.peek(player);
  if (nearSince === undefined) return;
  const own = haunted(player);
  own.nearFor += hunt.now - nearSince;
  own.nearSince = undefined;
}

/** Time near the ghost adds up over visits, since it so often slips away. */
export function countTime(scene: Scene, player: Player): void {
  const { hunt, layout } = scene;
  const near = isCalm(hunt) && player.room !== layout.van && layout.metres(player.room, hunt.ghost.room) <= NEAR_METRES;
  if (!near) stopCounting(scene, player);
  else if (haunted.peek(player).nearSince === undefined) haunted(player).nearSince = hunt.now;
}

export function startNextWait(scene: Scene, player: Player): void {
  stopCounting(scene, player);
  const own = haunted(player);
  own.nearFor = Math.min(own.nearFor - waitOf(scene.hunt, player), MADE_UP);
  own.waits += 1;
}

function isEngaged(player: Player): boolean {
  const { signal } = box(player);
  const asking =
    (signal.status === 'locked' && signal.readyAt !== undefined) || asker(player).waitedForUntil !== undefined;
  return asking || !!mind(player).conversation?.replies.length;
}

/** This does not read the time, so it is not worked out again merely because that has passed. */
const readyAt = remembered(({ hunt }: Stage, player: Player): HuntTime | undefined => {
  const [{ nearSince, nearFor }, { open, closedAt }] = [haunted(player), haunting(hunt)];
  if (nearSince === undefined || open) return undefined;
  if (ether(hunt).slipAt !== undefined || isEngaged(player)) return undefined;
  const toRead = [closedAt, player.notice && player.noticeAt, mind(player).conversation?.at, asker(player).repliedAt];
  const read = toRead.filter((at) => at !== undefined).map((at) => at + TIME_TO_READ);
  return Math.max(nearSince + waitOf(hunt, player) - nearFor, ...read);
});

/** When the player's next event opens, if nothing changes. */
export function dueAt(stage: Stage, player: Player): HuntTime | undefined {
  const at = readyAt(stage, player);
  return at === undefined ? undefined : Math.max(at, stage.hunt.now);
}
