import { z } from 'zod';
import type { Evidence, Ghost, Hunt, Outcome, Player, RefusalReason, Scene, Stage } from '../../engine/index.js';
import { Hook, Modifier, noticeKind, Query, Reaction } from '../../engine/index.js';
import type { Item } from '../bag/state.js';

/** A trait that tells ghosts apart. It gives a pack its field, and the Journal its mark. */
export interface EvidenceKind<Finding extends string = string> {
  /** The ghost's field in a pack, and the mark's key. A finding's name is the message `<id>-<finding>`. */
  id: string;
  findings: readonly Finding[];
  of(ghost: Ghost): Finding;
  /** Whether a mark lists the ghost, if that is more than having this finding. */
  lists?(ghost: Ghost, mark: string): boolean;
  /** For an instrument, which shows its finding outright: what the crew has been shown. */
  shown?(hunt: Hunt): Finding | undefined;
  /** For an instrument: takes a reading in the ghost's own room, which shows its finding or fails to. */
  readPointBlank?(scene: Scene, player: Player, works: boolean): Outcome;
}

export const evidenceKinds = new Hook<EvidenceKind>();
export const evidenceLogged = new Reaction<Scene, [Player, Pick<Evidence, 'tool' | 'finding' | 'details'>]>();
/** How many more words it must say before instruments work. */
export const wordsToDrawOut = new Modifier<number, Stage>();
export const notDrawnOut = noticeKind('not-drawn-out', { tool: z.string(), wordsLeft: z.number() });
/** The instrument that shows nothing for now. */
export const veiledTool = new Query<string, Stage>();
export const veiledOut = noticeKind('veiled', { tool: z.string() });
/** The suspects that the words and the working instrument cannot part, in groups. */
export const twinGroups = new Query<Ghost[][], Stage>();

type Entry = Pick<Evidence, 'tool' | 'finding' | 'details'>;

/** With a handler, a reading is seen by its taker alone. It goes here, and not to the Journal or the log. */
export const readInPrivate = new Reaction<Scene, [Player, Entry]>();
/** Why this player can take no more readings. */
export const readingBarred = new Query<RefusalReason, Stage, [Player]>();
/** The ghost whose trait a reading shows. It is given the instrument or the test. */
export const readsAs = new Modifier<Ghost, Stage, [string]>();

export const TOOL_REACH_METRES = 10;

export function lists(kind: EvidenceKind, ghost: Ghost, mark: string): boolean {
  return kind.lists?.(ghost, mark) ?? kind.of(ghost) === mark;
}

export function inToolReach({ hunt, layout }: Stage, player: Player): boolean {
  return layout.metres(player.room, hunt.ghost.room) <= TOOL_REACH_METRES;
}

/** Until the ghost has spoken, an instrument says so and costs nothing. */
export function isDrawnOut(scene: Scene, player: Player, tool: Item): boolean {
  const wordsLeft = wordsToDrawOut.apply(0, scene);
  if (wordsLeft > 0) notDrawnOut.give(player, { tool, wordsLeft });
  return wordsLeft === 0;
}

/** A veiled instrument, too, says so and costs nothing. */
export function canShow(scene: Scene, player: Player, tool: Item): boolean {
  if (veiledTool.first(scene) !== tool) return isDrawnOut(scene, player, tool);
  veiledOut.give(player, { tool });
  return false;
}

export function logEvidence(scene: Scene, player: Player, entry: Entry): void {
  const { hunt, layout, events } = scene;
  const at = hunt.now - (hunt.beganAt ?? 0);
  events.push({ kind: 'evidence', evidence: { at, seat: player.seat, room: layout.room(player.room).name, ...entry } });
  evidenceLogged.fire(scene, player, entry);
}

export function readingsArePrivate(stage: Stage): boolean {
  return readInPrivate.all(stage).length > 0;
}

/** For all evidence but the box's words. It answers whether the crew has it. */
export function logReading(scene: Scene, player: Player, entry: Entry): boolean {
  const shared = !readingsArePrivate(scene);
  if (shared) logEvidence(scene, player, entry);
  else readInPrivate.fire(scene, player, entry);
  return shared;
}

/** For the picture of a finding. */
export function pictureSeed({ dice }: Scene): number {
  return dice.between(0, 2 ** 30);
}
