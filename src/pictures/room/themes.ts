import type { Dice } from '../../engine/dice.js';
import type { Bed } from '../../engine/pack.js';
import * as fixed from './fittings.js';
import * as the from './furniture.js';
import {
  BRICKS,
  CHEQUER,
  CORRUGATED,
  EARTH,
  FLOORBOARDS,
  type Material,
  NIGHT,
  PLANKS,
  TILES,
  WALLPAPER,
} from './materials.js';

export interface Theme {
  walls: Material;
  floor: Material;
  /** The first is the one that names the room, and is always in view. */
  pieces: [the.Piece, ...the.Piece[]];
  build: 'room' | 'passage' | 'windowless' | 'open-air';
}

const BY_BED: Record<Bed, Theme> = {
  house: {
    walls: WALLPAPER,
    floor: FLOORBOARDS,
    pieces: [the.fireplace, the.armchair, the.dresser, the.clock, the.books, the.table],
    build: 'room',
  },
  ward: {
    walls: TILES,
    floor: CHEQUER,
    pieces: [the.bedstead, the.trolley, the.bedstead, the.screen, the.radiator, the.bedstead, the.locker],
    build: 'room',
  },
  harbour: {
    walls: PLANKS,
    floor: FLOORBOARDS,
    pieces: [fixed.nets, fixed.crates, fixed.barrels, the.shelves, the.locker],
    build: 'room',
  },
};

const UNDERGROUND = { walls: BRICKS, floor: EARTH, build: 'windowless' } as const;
const OUTDOORS = { walls: NIGHT, build: 'open-air' } as const;

/** The first that matches the room's name furnishes it. Any other room gets its bed's usual furniture. */
const BY_NAME: [RegExp, Partial<Theme>][] = [
  [
    /\bvan\b/,
    { walls: CORRUGATED, floor: CORRUGATED, pieces: [the.shelves, fixed.bench, the.shelves], build: 'passage' },
  ],
  [/boiler|engine|furnace|pump|generator|winch/, { ...UNDERGROUND, pieces: [the.boiler, fixed.barrels, the.radiator] }],
  [/cellar|crypt|vault|basement/, { ...UNDERGROUND, pieces: [fixed.barrels, the.shelves, fixed.crates] }],
  [
    /morgue|mortuary|cold|\bice/,
    { walls: TILES, pieces: [the.drawers, the.trolley, the.drawers], build: 'windowless' },
  ],
  [/kitchen|scullery|galley|canteen|smoke/, { floor: CHEQUER, pieces: [the.stove, the.shelves, the.table] }],
  [/pantry|larder|store|pharmacy|dispensary|linen|chandl/, { pieces: [the.shelves, the.shelves, fixed.crates] }],
  [/bath|wash|hydro|laundry|sluice/, { walls: TILES, floor: CHEQUER, pieces: [the.bath, the.radiator, the.screen] }],
  [/nursery|child|playroom/, { pieces: [the.cot, the.wardrobe, the.dresser, the.chair] }],
  [/bed|bunk|dormitory|guest|maid/, { pieces: [the.bedstead, the.wardrobe, the.dresser, the.chair] }],
  [/library|study/, { pieces: [the.books, the.books, the.armchair] }],
  [/office|record|archive|admission|customs|master/, { pieces: [the.drawers, the.table, the.books, the.radiator] }],
  [
    /dining|cafe|mess|refectory|\binn\b|day ?room|taproom/,
    { pieces: [the.table, the.dresser, the.table, the.fireplace] },
  ],
  [/tunnel/, { ...UNDERGROUND, pieces: [the.radiator, fixed.barrels, fixed.bench], build: 'passage' }],
  [/concert|music|drawing|ballroom/, { pieces: [fixed.piano, the.armchair, the.chair, the.fireplace] }],
  [/billiard|games/, { pieces: [fixed.billiards, the.armchair, the.fireplace] }],
  [
    /glasshouse|conservatory|veranda/,
    { walls: BRICKS, floor: CHEQUER, pieces: [fixed.plants, fixed.plants, fixed.bench] },
  ],
  [/wheelhouse|bridge/, { pieces: [fixed.helm, the.locker, the.dresser] }],
  [
    /booking|ticket|reception|station|saloon|\bbar\b/,
    { pieces: [fixed.counter, fixed.bench, the.table, the.radiator] },
  ],
  [
    /deck|hold\b|freight|warehouse/,
    { ...UNDERGROUND, walls: CORRUGATED, pieces: [fixed.crates, fixed.barrels, fixed.crates, fixed.nets] },
  ],
  [/boot|cloak|lamp/, { pieces: [the.shelves, fixed.bench, the.wardrobe] }],
  [/chapel|church|waiting|mission/, { walls: BRICKS, pieces: [fixed.bench] }],
  [/theatre|surgery|treatment/, { pieces: [the.trolley, the.screen, the.shelves] }],
  [
    /attic|loft|shed|box ?room|workshop/,
    { walls: PLANKS, pieces: [fixed.crates, the.wardrobe, the.chair, the.shelves] },
  ],
  [/stair|landing|hall\b|tower/, { pieces: [fixed.stairs, the.clock, the.radiator, the.chair] }],
  [/corridor|passage|covered way|gallery|porch/, { pieces: [the.radiator, the.chair, the.radiator], build: 'passage' }],
  [
    /quay|gangway|linkspan|pier|jetty|slip|dock|wharf|breakwater|sea ?wall/,
    { ...OUTDOORS, pieces: [fixed.bollard, fixed.bollard, fixed.barrels, fixed.crates] },
  ],
  [/garden|yard|drive|court|orchard|lawn|lane|gate\b/, { ...OUTDOORS, floor: EARTH, pieces: [fixed.fence] }],
];

export function themeOf(bed: Bed, room: string, dice: Dice): Theme {
  const usual = BY_BED[bed];
  const name = room.toLowerCase();
  return {
    ...usual,
    pieces: [dice.pick(usual.pieces), ...usual.pieces],
    ...BY_NAME.find(([pattern]) => pattern.test(name))?.[1],
  };
}
