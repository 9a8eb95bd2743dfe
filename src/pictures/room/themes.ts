import type { Dice } from '../../engine/dice.js';
import type { Bed } from '../../engine/pack.js';
import * as cave from './cave.js';
import * as shown from './exhibits.js';
import * as fixed from './fittings.js';
import * as the from './furniture.js';
import { BRICKS, type Material, material, NIGHT, PLANKS, PLASTER, ROCK } from './materials.js';
import * as road from './roadside.js';

export interface Theme {
  walls: Material;
  floor: Material;
  /** The first is the one that names the room, and is always in view. */
  pieces: [the.Piece, ...the.Piece[]];
  build: 'room' | 'passage' | 'windowless' | 'open-air' | 'cavern';
  /** A cavern no wider than a passage. */
  narrow?: boolean;
}

const EARTH = material('plain', 0.3, 0, -0.8);
const WALLPAPER = material('wallpaper', 0.62, 0, 0);
const FLOORBOARDS = material('boards', 0.5, 0.4, -0.8);
const TILES = material('tiles', 0.72, 0.7, 0);
const CHEQUER = material('chequer', 0.75, 0.6, -1);
const CORRUGATED = material('ribs', 0.55, 0.4, -0.2);
const PANELLING = material('panels', 0.62, 0.1, 0);
const CARPET = material('carpet', 0.42, 0, -0.4);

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
  cave: { walls: ROCK, floor: ROCK, pieces: [cave.stalagmites, cave.boulders, cave.flowstone], build: 'cavern' },
  museum: {
    walls: PANELLING,
    floor: FLOORBOARDS,
    pieces: [shown.tableCase, shown.china, shown.urn, shown.birds],
    build: 'windowless',
  },
  motorway: { walls: BRICKS, floor: CARPET, pieces: [road.vending, road.fixedSeats, fixed.bench], build: 'room' },
};

const UNDERGROUND = { walls: BRICKS, floor: EARTH, build: 'windowless' } as const;
const OUTDOORS = { walls: NIGHT, build: 'open-air' } as const;

type Furnishing = [name: RegExp, pieces: Theme['pieces'], shell?: Partial<Theme>];

/** Names that mean something else on this kind of site: a museum's gallery is no corridor. They are tried first. */
const BY_BED_AND_NAME: Partial<Record<Bed, Furnishing[]>> = {
  cave: [
    [/shop|ticket/, [fixed.counter, the.shelves, the.books], { walls: PLANKS, floor: FLOORBOARDS, build: 'room' }],
    [/steps|stair/, [fixed.stairs, cave.handrail, cave.boulders]],
    [/mine|level/, [cave.oreTub, cave.pitProps, cave.boulders, cave.pitProps]],
    [/organ|grotto/, [cave.flowstone, cave.stalagmites, cave.flowstone, cave.handrail]],
    [/pool|well|lake/, [cave.pool, cave.stalagmites, cave.boulders]],
    [/squeeze|stoop|crawl/, [cave.boulders, cave.flowstone], { narrow: true }],
    [/cheese/, [cave.cheeses]],
    [/cathedral/, [cave.flowstone, the.chair, cave.stalagmites, the.chair]],
    [/boat/, [cave.boat, cave.handrail, fixed.bench, cave.boulders]],
  ],
  museum: [
    [/entrance/, [fixed.counter, shown.column, fixed.bench], { floor: CHEQUER, build: 'room' }],
    [/rotunda/, [shown.urn, shown.column], { floor: CHEQUER }],
    [/bird/, [shown.birds]],
    [/egg/, [shown.eggs, shown.eggs, shown.tableCase]],
    [/whale|bone|dinosaur/, [shown.skeleton]],
    [/coin|medal/, [shown.tableCase, shown.tableCase, the.drawers, the.table]],
    [/armour/, [shown.spears, shown.spears, shown.tableCase]],
    [/egypt|mummy/, [shown.sarcophagus, shown.urn, shown.sarcophagus, shown.column]],
    [/china|porcelain/, [shown.china, shown.china, shown.urn]],
    [/model/, [shown.modelTown, shown.modelTown, shown.tableCase]],
    [/street/, [shown.shopfront], { walls: BRICKS, floor: BRICKS }],
    [/fossil/, [shown.ammonite, shown.tableCase, shown.ammonite, shown.skeleton]],
  ],
  motorway: [
    [/shop/, [fixed.counter, the.shelves, road.vending, the.books]],
    [/amusement|arcade/, [road.arcade], { build: 'windowless' }],
    [/toilet/, [road.cubicles, road.basins, road.cubicles], { walls: TILES, floor: CHEQUER, build: 'windowless' }],
    [/stair/, [fixed.stairs, road.vending, road.glazing]],
    [/bridge/, [road.glazing], { walls: PLASTER, build: 'passage' }],
    [/carvery|grill/, [fixed.counter, road.fixedSeats]],
    [/forecourt/, [road.fuelPump], { ...OUTDOORS, floor: EARTH }],
    [/lodge|motel/, [the.bedstead, the.wardrobe, the.dresser, the.armchair], { walls: WALLPAPER }],
  ],
};

/** The first that matches the room's name furnishes it. Any other room gets its bed's usual furniture. */
const BY_NAME: Furnishing[] = [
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
  const known = [...(BY_BED_AND_NAME[bed] ?? []), ...BY_NAME];
  const [, pieces = ordinary, shell] = known.find(([pattern]) => pattern.test(name)) ?? [];
  return { ...usual, ...shell, pieces };
}
