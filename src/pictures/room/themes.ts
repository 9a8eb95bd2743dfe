import type { Dice } from '../../engine/dice.js';
import type { Bed } from '../../engine/pack.js';
import * as fixed from './fittings.js';
import * as the from './furniture.js';
import { BRICKS, type Material, material, NIGHT, PLANKS } from './materials.js';

export interface Theme {
  walls: Material;
  floor: Material;
  /** The first is the one that names the room, and is always in view. */
  pieces: [the.Piece, ...the.Piece[]];
  build: 'room' | 'passage' | 'windowless' | 'open-air';
}

const EARTH = material('plain', 0.3, 0, -0.8);
const WALLPAPER = material('wallpaper', 0.62, 0, 0);
const FLOORBOARDS = material('boards', 0.5, 0.4, -0.8);
const TILES = material('tiles', 0.72, 0.7, 0);
const CHEQUER = material('chequer', 0.75, 0.6, -1);
const CORRUGATED = material('ribs', 0.55, 0.4, -0.2);

const BY_BED: Record<Bed, Theme> = {
  house: {
    walls: WALLPAPER,
    floor: FLOORBOARDS,
    pieces: [fixed.fireplace, the.armchair, the.dresser, the.clock, the.books, the.table],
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
const BY_NAME: [name: RegExp, pieces: Theme['pieces'], shell?: Partial<Theme>][] = [
  [/\bvan\b/, [the.shelves, fixed.bench, the.shelves], { walls: CORRUGATED, floor: CORRUGATED, build: 'passage' }],
  [/boiler|engine|furnace|pump|generator|winch/, [the.boiler, fixed.barrels, the.radiator], UNDERGROUND],
  [/cellar|crypt|vault|basement/, [fixed.barrels, the.shelves, fixed.crates], UNDERGROUND],
  [/morgue|mortuary|cold|\bice/, [the.drawers, the.trolley, the.drawers], { walls: TILES, build: 'windowless' }],
  [/kitchen|scullery|galley|canteen|smoke/, [the.stove, the.shelves, the.table], { floor: CHEQUER }],
  [/pantry|larder|store|pharmacy|dispensary|linen|chandl/, [the.shelves, the.shelves, fixed.crates]],
  [/bath|wash|hydro|laundry|sluice/, [the.bath, the.radiator, the.screen], { walls: TILES, floor: CHEQUER }],
  [/nursery|child|playroom/, [the.cot, the.wardrobe, the.dresser, the.chair]],
  [/bed|bunk|dormitory|guest|maid/, [the.bedstead, the.wardrobe, the.dresser, the.chair]],
  [/library|study/, [the.books, the.books, the.armchair]],
  [/office|record|archive|admission|customs|master/, [the.drawers, the.table, the.books, the.radiator]],
  [/dining|cafe|mess|refectory|\binn\b|day ?room|taproom/, [the.table, the.dresser, the.table, fixed.fireplace]],
  [/tunnel/, [the.radiator, fixed.barrels, fixed.bench], { ...UNDERGROUND, build: 'passage' }],
  [/concert|music|drawing|ballroom/, [fixed.piano, the.armchair, the.chair, fixed.fireplace]],
  [/billiard|games/, [fixed.billiards, the.armchair, fixed.fireplace]],
  [/glasshouse|conservatory|veranda/, [fixed.plants, fixed.plants, fixed.bench], { walls: BRICKS, floor: CHEQUER }],
  [/wheelhouse|bridge/, [fixed.helm, the.locker, the.dresser]],
  [/booking|ticket|reception|station|saloon|\bbar\b/, [fixed.counter, fixed.bench, the.table, the.radiator]],
  [
    /deck|hold\b|freight|warehouse/,
    [fixed.crates, fixed.barrels, fixed.crates, fixed.nets],
    { ...UNDERGROUND, walls: CORRUGATED },
  ],
  [/boot|cloak|lamp/, [the.shelves, fixed.bench, the.wardrobe]],
  [/chapel|church|waiting|mission/, [fixed.bench], { walls: BRICKS }],
  [/theatre|surgery|treatment/, [the.trolley, the.screen, the.shelves]],
  [/attic|loft|shed|box ?room|workshop/, [fixed.crates, the.wardrobe, the.chair, the.shelves], { walls: PLANKS }],
  [/stair|landing|hall\b|tower/, [fixed.stairs, the.clock, the.radiator, the.chair]],
  [/corridor|passage|covered way|gallery|porch/, [the.radiator, the.chair, the.radiator], { build: 'passage' }],
  [
    /quay|gangway|linkspan|pier|jetty|slip|dock|wharf|breakwater|sea ?wall/,
    [fixed.bollard, fixed.bollard, fixed.barrels, fixed.crates],
    OUTDOORS,
  ],
  [/garden|yard|drive|court|orchard|lawn|lane|gate\b/, [fixed.fence], { ...OUTDOORS, floor: EARTH }],
];

export function themeOf(bed: Bed, room: string, dice: Dice): Theme {
  const usual = BY_BED[bed];
  const name = room.toLowerCase();
  const ordinary: Theme['pieces'] = [dice.pick(usual.pieces), ...usual.pieces];
  const [, pieces = ordinary, shell] = BY_NAME.find(([pattern]) => pattern.test(name)) ?? [];
  return { ...usual, ...shell, pieces };
}
