import { Hook, Modifier, Query, Reaction } from './hooks.js';
import type { Ending, Hunt, Player } from './hunt.js';
import type { Ghost, RoomId, Site } from './pack.js';
import { cue, type Scene, type Stage, type Timer } from './scene.js';
import type { HuntSettings } from './settings.js';
import type { StoredSlice } from './state.js';

/** Whatever is not named is drawn from the seed. Features add choices of their own. */
export interface Opening {
  seed: string;
  settings: HuntSettings;
  site?: string;
  ghost?: string;
  mode?: string;
  /** How many veiled hunts the host has played. Without it, nothing is held back for later. */
  experience?: number;
}

/** The suspects, from whom the ghost is drawn evenly. They must include any ghost that the opening names. */
export const lineup = new Query<Ghost[], Pick<Stage, 'hooks' | 'pack'>, [Opening]>();
/** The site, if the opening names none. Without an answer, any is as likely as another. */
export const likelySite = new Query<Site, Pick<Stage, 'hooks' | 'pack'>, [Opening]>();
/** The lobby has opened with its host seated. Draw secrets here, before anyone can affect the dice. */
export const opened = new Reaction<Scene, [Opening]>();
/** The lobby has been drawn again, with its seats as they were. Copy from the earlier hunt whatever was chosen in it. */
export const reopened = new Reaction<Scene, [Hunt]>();
/** Someone has taken a new seat. */
export const seated = new Reaction<Scene, [Player]>();
/** What is due during play. Of two timers that fall together, the earlier in the list goes first. */
export const timers = new Query<Timer[], Stage>();
/** After every change during play, whichever rule made it: first for the hunt, then for each of the living. */
export const settled = new Reaction<Scene>();
export const seatSettled = new Reaction<Scene, [Player]>();
/** After every change during an interlude, and when its time is up. A handler must then extend it or end it. */
export const interludeSettled = new Reaction<Scene>();
/** The clock is running again, after time spent down. */
export const resumed = new Reaction<Scene>();
export const ending = new Reaction<Scene>();
/** The seat's member is being erased, so whatever they wrote must go. */
export const forgotten = new Reaction<Scene, [Player]>();
/** Where the crew starts and its spares are kept. */
export const baseRoom = new Modifier<RoomId, Stage>();
export const slices = new Hook<StoredSlice>();

export function baseOf(stage: Stage): RoomId {
  return baseRoom.apply(stage.layout.van, stage);
}

/** Nothing once the lobby is over. */
export function openingOf({ phase, settings }: Hunt): Opening | undefined {
  return phase.status === 'lobby' ? phase.opening && { ...phase.opening, settings } : undefined;
}

/** Has the lobby drawn again from the same seed, once the rule that asks for it is done. */
export function reopen({ hunt: { phase } }: Scene, change: Partial<Omit<Opening, 'seed' | 'settings'>>): void {
  if (phase.status === 'lobby' && phase.opening) phase.opening = { ...phase.opening, ...change };
}

export function addPlayer(scene: Scene): Player {
  const { players } = scene.hunt;
  const own = slices.all(scene).filter(({ scope }) => scope === 'seat');
  const features = Object.fromEntries(own.map(({ id, fresh }) => [id, fresh()]));
  const room = baseOf(scene);
  const player: Player = { seat: players.length, attendance: 'present', taken: false, spent: 0, room, features };
  players.push(player);
  seated.fire(scene, player);
  return player;
}

export function end(scene: Scene, how: Ending): void {
  const { hunt } = scene;
  ending.fire(scene);
  hunt.phase = { status: 'ended', ending: how, at: hunt.now };
  if (hunt.beganAt !== undefined) cue(scene, { kind: 'verdict', won: how === 'solved' });
}
