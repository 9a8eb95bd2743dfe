import type { Cue } from './cues.js';
import type { Dice } from './dice.js';
import type { Hooked } from './hooks.js';
import type { Hunt, Player, Seat } from './hunt.js';
import type { Layout } from './layout.js';
import { lastPer } from './once.js';
import type { Ghost, Pack, Site } from './pack.js';
import type { HuntTime } from './time.js';

/** A hunt beside the content and the features that it names. */
export interface Stage extends Hooked {
  hunt: Hunt;
  pack: Pack;
  site: Site;
  layout: Layout;
  ghost: Ghost;
}

/** A stage in the middle of a change: its hunt is a draft that the rules write to. */
export interface Scene extends Stage {
  dice: Dice;
  events: HuntEvent[];
}

/** One use of a tool. A new tool needs no new field. */
export interface Evidence {
  /** Milliseconds into the investigation. */
  at: number;
  seat: Seat;
  /** By name. */
  room: string;
  tool: string;
  /** Absent if the tool showed nothing. */
  finding?: string;
  details: Record<string, string | number>;
}

export type HuntEvent =
  | { kind: 'cue'; cue: Cue }
  | { kind: 'evidence'; evidence: Evidence }
  | { kind: 'debug'; message: string; details: object };

/** Something that will happen by itself. */
export interface Timer {
  at: HuntTime;
  fire(scene: Scene): void;
}

export function timer(at: HuntTime | undefined, fire: (scene: Scene) => void): Timer[] {
  return at === undefined ? [] : [{ at, fire }];
}

/** Wakes that change nothing, for the times at which a screen stops showing something. */
export function redraws(hunt: Hunt, times: HuntTime[]): Timer[] {
  return times.filter((at) => at > hunt.now).map((at) => ({ at, fire: () => undefined }));
}

/** A timer for each of these players that has a time. */
export function seatTimers(
  players: Player[],
  timeOf: (player: Player) => HuntTime | undefined,
  fire: (scene: Scene, player: Player) => void,
): Timer[] {
  const due: Timer[] = [];
  for (const player of players) {
    const at = timeOf(player);
    if (at !== undefined) due.push({ at, fire: (scene) => fire(scene, playerAt(scene.hunt, player.seat)) });
  }
  return due;
}

export function playerAt(hunt: Hunt, seat: Seat): Player {
  const player = hunt.players[seat];
  if (!player) throw new Error(`There is no seat ${seat}`);
  return player;
}

export function crew(hunt: Hunt): Player[] {
  return hunt.players.filter((player) => player.attendance === 'present');
}

export function living(hunt: Hunt): Player[] {
  return hunt.players.filter((player) => player.attendance === 'present' && !player.taken);
}

/** In the pack's order. A hunt keeps one array of suspects from change to change, so this seldom has to look. */
export const ghostsAmong = lastPer((ids: readonly string[], ghosts: Ghost[]) =>
  ghosts.filter(({ id }) => ids.includes(id)),
);

export function suspectsOf({ hunt: { suspects }, pack }: Pick<Stage, 'hunt' | 'pack'>): Ghost[] {
  return suspects ? ghostsAmong(suspects, pack.ghosts) : pack.ghosts;
}

export function underWay({ phase }: Hunt): boolean {
  return phase.status === 'playing';
}

export function cue(scene: Scene, played: Cue): void {
  scene.events.push({ kind: 'cue', cue: played });
}

export function addOnce<T>(list: T[], entry: T): void {
  if (!list.includes(entry)) list.push(entry);
}

/** The choices that pass the test, or all of them if none does. */
export function preferring<T>(choices: T[], test: (choice: T) => boolean): T[] {
  const passing = choices.filter(test);
  return passing.length > 0 ? passing : choices;
}
