import { z } from 'zod';
import type { Dice, RoomId, Stage } from '../../engine/index.js';
import { baseOf, preferring } from '../../engine/index.js';

/** The first clues leave this many rooms, where the site allows. */
export const LEAVES = { least: 2, most: 3 } as const;
const LATER_CLUES = 2;
/** A room with more doors than this is described no more exactly. */
export const MANY_DOORS = 3;
const PARTS = ['front', 'middle', 'back'] as const;

const named = { id: z.string(), name: z.string() };

/** Something true of the keepsake's room. */
export const clueSchema = z.discriminatedUnion('kind', [
  /** `from` and `to` count doors from where the crew started, which `name` names. */
  z.object({ kind: z.literal('part'), part: z.enum(PARTS), from: z.int(), to: z.int(), name: z.string() }),
  z.object({ kind: z.literal('beside'), ...named }),
  z.object({ kind: z.literal('light'), dark: z.boolean() }),
  z.object({ kind: z.literal('doors'), doors: z.int() }),
  z.object({ kind: z.literal('room'), ...named }),
]);
export type Clue = z.output<typeof clueSchema>;

function doorsOf({ layout }: Stage, room: RoomId): number {
  return Math.min(MANY_DOORS, layout.room(room).exits.length);
}

export function isTrueOf(stage: Stage, room: RoomId, clue: Clue): boolean {
  const { layout } = stage;
  switch (clue.kind) {
    case 'part': {
      const depth = layout.doors(baseOf(stage), room);
      return depth >= clue.from && depth <= clue.to;
    }
    case 'beside':
      return layout.doors(room, clue.id) === 1;
    case 'light':
      return layout.room(room).dark === clue.dark;
    case 'doors':
      return doorsOf(stage, room) === clue.doors;
    case 'room':
      return room === clue.id;
  }
}

export function roomsLeft(stage: Stage, clues: Clue[]): RoomId[] {
  return stage.layout.indoors.flatMap(({ id }) => (clues.every((clue) => isTrueOf(stage, id, clue)) ? id : []));
}

/** The site in thirds, by depth. */
function partsOf(stage: Stage): Clue[] {
  const { layout } = stage;
  const base = baseOf(stage);
  const deepest = Math.max(...layout.indoors.map(({ id }) => layout.doors(base, id)));
  const end = (index: number): number => Math.ceil((deepest * (index + 1)) / PARTS.length);
  const { name } = layout.room(base);
  return PARTS.map((part, index) => ({ kind: 'part', part, from: index && end(index - 1) + 1, to: end(index), name }));
}

/** `bearings` say which way to set off. `traits` can be checked only close to. */
function truthsOf(stage: Stage, room: RoomId): { bearings: Clue[]; traits: Clue[] } {
  const { layout } = stage;
  const neighbours = layout.indoorExits(room).map((id): Clue => ({ kind: 'beside', id, name: layout.room(id).name }));
  // The map does not count the way out to the van when it marks a dead end.
  const doors: Clue[] = layout.doors(room, layout.van) > 1 ? [{ kind: 'doors', doors: doorsOf(stage, room) }] : [];
  return {
    bearings: [...partsOf(stage).filter((part) => isTrueOf(stage, room, part)), ...neighbours],
    traits: [{ kind: 'light', dark: layout.room(room).dark }, ...doors],
  };
}

/** A bearing and any traits, each of which rules something out. */
function openingOf(stage: Stage, dice: Dice, bearings: Clue[], traits: Clue[]): Clue[] {
  const count = (clues: Clue[]): number => roomsLeft(stage, clues).length;
  const extras = [[], ...traits.map((trait) => [trait]), traits];
  const tight = [...bearings.map((bearing) => [bearing]), []]
    .flatMap((bearing) => extras.map((extra) => [...bearing, ...extra]))
    .filter((clues) => clues.every((clue) => count(clues.filter((other) => other !== clue)) > count(clues)));
  // Naming the room outright is worse than leaving too many.
  const miss = (clues: Clue[]): number =>
    count(clues) < LEAVES.least ? Number.MAX_SAFE_INTEGER : Math.max(0, count(clues) - LEAVES.most);
  const least = Math.min(...tight.map(miss));
  const fair = tight.filter((clues) => miss(clues) === least);
  return dice.pick(preferring(fair, (clues) => clues.some((clue) => bearings.includes(clue))));
}

/** What the box says each time that it speaks. The last is the room itself. */
export function riddleFor(stage: Stage, room: RoomId, dice: Dice): Clue[][] {
  const { bearings, traits } = truthsOf(stage, room);
  const said = [openingOf(stage, dice, bearings, traits)];
  const unsaid = (): Clue[] => [...bearings, ...traits].filter((clue) => !said.flat().includes(clue));
  while (said.length <= LATER_CLUES && unsaid().length > 0) {
    const left = (clue: Clue): number => roomsLeft(stage, [...said.flat(), clue]).length;
    const fewest = Math.min(...unsaid().map(left));
    const telling = unsaid().filter((clue) => left(clue) === fewest);
    said.push([dice.pick(preferring(telling, (clue) => bearings.includes(clue)))]);
  }
  // Its name alone is little use to someone who has not mapped it.
  const part = unsaid().filter(({ kind }) => kind === 'part');
  return [...said, [{ kind: 'room', id: room, name: stage.layout.room(room).name }, ...part]];
}

/** A thing's name, with static over the name of its room. */
export function masked(thing: string, room: string): string {
  const at = thing.toLowerCase().indexOf(room.toLowerCase());
  return at === -1 ? thing : `${thing.slice(0, at)}…${thing.slice(at + room.length)}`;
}
