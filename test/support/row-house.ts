import type { Pack, Room, Site, Thing } from '../../src/engine/pack.js';
import { loadBuiltInPack } from '../../src/packs/load.js';

export const builtInPack = loadBuiltInPack().pack;
/** Those that play in a hunt with no veil. */
export const noviceGhosts = builtInPack.ghosts.filter(({ novice }) => novice);

function thing(id: string, kind: Thing['kind'], more: Partial<Thing> = {}): Thing {
  const readings = { detective: `A record of the ${id}.`, smuggler: `A memory of the ${id}.` };
  return { id, name: `The ${id}`, kind, look: `Only the ${id}.`, readings, hidden: false, ...more };
}

const DOORS = [
  'van porch',
  'porch hall',
  'hall parlour',
  'parlour study',
  'study kitchen',
  'kitchen pantry',
  'pantry attic',
  'porch lodge',
  'kitchen scullery',
  'scullery cellar',
].map((door) => door.split(' '));

function room(id: string, column: number, row: number, things: Thing[] = [], dark = false): Room {
  const exits = DOORS.filter((door) => door.includes(id)).flatMap((door) => door.filter((end) => end !== id));
  const name = id.replace(/^./, (first) => first.toUpperCase());
  return {
    id,
    name,
    x: column * 8,
    y: row * 8,
    width: 8,
    height: 8,
    exits,
    dark,
    descriptions: [`A bare ${id}.`],
    things,
  };
}

const [harrowHouse] = builtInPack.sites.filter(({ id }) => id === 'harrow-house');
if (!harrowHouse) throw new Error('The row house borrows its witness from Harrow House');

/**
 * A site whose distances can be worked out by eye. Rooms are 8 m square, and the pantry and cellar are dark.
 * The witness is in the lodge. Only a wall parts the study from the cellar.
 *
 *     van - porch - hall - parlour - study - kitchen - pantry - attic
 *             |                                 |
 *           lodge                   cellar - scullery
 */
export const rowHouse: Site = {
  ...harrowHouse,
  id: 'row-house',
  name: 'Row House',
  van: 'van',
  witness: { ...harrowHouse.witness, room: 'lodge', respects: 'official' },
  rooms: [
    room('van', 0, 0),
    room('porch', 1, 0, [thing('boots', 'object')]),
    room('hall', 2, 0, [thing('clock', 'object'), thing('closet', 'place')]),
    room('parlour', 3, 0, [thing('curtain', 'place'), thing('panel', 'place', { hidden: true })]),
    room('study', 4, 0, [
      thing('bureau', 'object', { lock: 'official' }),
      thing('safe', 'object', { lock: 'insider' }),
    ]),
    room('kitchen', 5, 0, [thing('dresser', 'object'), thing('larder', 'place'), thing('chimney', 'place')]),
    room('pantry', 6, 0, [thing('crock', 'object')], true),
    room('attic', 7, 0, [thing('trunk', 'place')]),
    room('lodge', 1, 1),
    room('scullery', 5, 1, [thing('copper', 'object')]),
    room('cellar', 4, 1, [thing('brick', 'object', { hidden: true })], true),
  ],
};

/** The built-in ghosts, words and lines, with the row house as the only site. */
export const rowHousePack: Pack = { ...builtInPack, sites: [rowHouse] };

/** Without a case, there is no second witness to be seen or overheard. */
export const caselessPack: Pack = { ...rowHousePack, cases: [] };
