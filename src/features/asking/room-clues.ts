import { centreOf, layoutOf, oncePer, type Room, type RoomId, type Site } from '../../engine/index.js';
import type { RoomClue } from './content.js';

/** The words that the game gives a site with none of its own. Each has a message, `asking-means-<word>`. */
const TRAITS: Record<string, (room: Room) => boolean> = {
  Dark: ({ dark }) => dark,
  Cornered: ({ exits }) => exits.length === 1,
  Doors: ({ exits }) => exits.length >= 3,
  Locked: ({ things }) => things.some(({ lock, hidden }) => lock && !hidden),
};
const THIRDS = { x: ['West', 'Middle', 'East'], y: ['North', 'Middle', 'South'] };

/** The site in thirds, along its length. Every room is in one. */
function thirdsOf(rooms: Room[]): RoomClue[] {
  const spread = (axis: 'x' | 'y'): number => {
    const places = rooms.map((room) => centreOf(room)[axis]);
    return Math.max(...places) - Math.min(...places);
  };
  const axis = spread('x') >= spread('y') ? 'x' : 'y';
  const inOrder = rooms.toSorted((one, other) => centreOf(one)[axis] - centreOf(other)[axis]).map(({ id }) => id);
  const edge = (third: number): number => Math.round((inOrder.length * third) / 3);
  return THIRDS[axis].map((word, third) => ({ word, rooms: inOrder.slice(edge(third), edge(third + 1)) }));
}

/** A site's own words, and those that its plan gives. A word that fits one room would be the answer, and no clue. */
export const cluesOf = oncePer((site: Site): { written: RoomClue[]; planned: RoomClue[] } => {
  const { indoors } = layoutOf(site);
  const where = (fits: (room: Room) => boolean): RoomId[] => indoors.filter(fits).map(({ id }) => id);
  const written = (site.clues ?? [])
    .map(({ word, rooms }) => ({ word, rooms: where(({ id }) => rooms.includes(id)) }))
    .filter(({ rooms }) => rooms.length > 1);
  const planned = [
    ...Object.entries(TRAITS).map(([word, fits]) => ({ word, rooms: where(fits) })),
    ...thirdsOf(indoors),
  ]
    .filter(({ rooms }) => rooms.length > 1 && rooms.length <= indoors.length / 2)
    .filter(({ word }) => !written.some((own) => own.word.toLowerCase() === word.toLowerCase()));
  return { written, planned };
});

/** The words that it chooses from for a room, true and false, so that a lie sounds like the truth. */
export function cluesFor(site: Site, room: RoomId): RoomClue[] {
  const { written, planned } = cluesOf(site);
  return written.some(({ rooms }) => rooms.includes(room)) ? written : planned;
}

export function roomsFitting(site: Site, word: string): RoomId[] {
  const { written, planned } = cluesOf(site);
  return [...written, ...planned].find((clue) => clue.word === word)?.rooms ?? [];
}
