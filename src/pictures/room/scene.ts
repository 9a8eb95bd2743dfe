import { Dice } from '../../engine/dice.js';
import type { Bed } from '../../engine/pack.js';
import { hollowedOut } from './cave.js';
import { chair } from './furniture.js';
import {
  CHINA,
  HOT_PIPE,
  IRON,
  type Material,
  NIGHT,
  PAINT,
  PANES,
  PLASTER,
  STEEL,
  VELVET,
  WOOD,
} from './materials.js';
import { box, paired, placed, repeated, round, type Solid } from './solid.js';
import { type Theme, themeOf } from './themes.js';

export const DOOR = { width: 0.95, height: 2.1 };
export const WINDOW = { width: 1.1, sill: 0.95, height: 1.45 };

/** A room seen from its near end. The door and the window are in the far wall. */
export interface Scene {
  width: number;
  height: number;
  depth: number;
  walls: Material;
  floor: Material;
  ceiling: Material;
  doorX?: number;
  windowX?: number;
  solids: Solid[];
}

/** A room's name decides how it is furnished, so it is the same room in every shot. */
export function sceneOf(bed: Bed, room: string): Scene {
  const dice = Dice.seeded(`room:${bed}:${room}`);
  const theme = themeOf(bed, room, dice);
  const { walls, floor, build } = theme;
  const width = build === 'passage' || theme.narrow ? 3.2 : dice.uniform(4.8, 5.8);
  const depth = build === 'passage' ? 7 : dice.uniform(5.2, 6.2);
  const flanks = alongSideWalls(theme, width, depth, dice);
  if (build === 'open-air') {
    const solids = [...flanks, ...repeated(4, (i) => placed(theme.pieces[0](dice), (i - 1.5) * 1.7, depth, Math.PI))];
    return { width: 40, height: 12, depth: 30, walls, floor, ceiling: NIGHT, solids };
  }

  const height = dice.uniform(2.8, 3.2);
  const side = dice.sign();
  const doorX = build === 'passage' || theme.narrow ? 0 : side * (width / 2 - 1.25);
  if (build === 'cavern') {
    const centrepiece = theme.narrow ? [] : placed(theme.pieces[0](dice), -side * 0.5, depth, Math.PI);
    const solids = [...flanks, ...centrepiece, ...hollowedOut(width, height, depth, doorX, dice)];
    return { width, height, depth, walls, floor, ceiling: walls, doorX, solids };
  }
  const windowX = build === 'room' ? -side * (width / 2 - 1.15) : undefined;
  const solids = [
    ...flanks,
    ...(build === 'passage' ? [] : placed(theme.pieces[0](dice), -side * 0.05, depth, Math.PI)),
    ...placed(doorway(dice), doorX, depth, Math.PI),
    ...(windowX === undefined ? [] : placed(casement(bed), windowX, depth, Math.PI)),
    ...overhead(bed, width, height, depth, dice),
    ...(build === 'room' && dice.percent(50)
      ? placed(chair(dice), side * dice.uniform(1, 1.4), 3, dice.spread(Math.PI))
      : []),
    ...repeated(9, () => {
      const foot = [dice.spread(width / 2.4), 0, dice.uniform(2, depth)] as const;
      return box(PAINT, foot, [dice.uniform(0.08, 0.22), 0.008, dice.uniform(0.1, 0.3)], { yaw: dice.spread(2) });
    }),
  ];
  return { width, height, depth, walls, floor, ceiling: PLASTER, doorX, windowX, solids };
}

function alongSideWalls(theme: Theme, width: number, depth: number, dice: Dice): Solid[] {
  const pieces = theme.pieces.length > 1 && theme.build !== 'passage' ? theme.pieces.slice(1) : theme.pieces;
  let next = dice.below(pieces.length);
  return paired((side) =>
    repeated(Math.floor((depth - 1.8) / 1.6), (slot) => {
      const piece = pieces[next++ % pieces.length] ?? theme.pieces[0];
      return placed(piece(dice), (side * width) / 2, 2.5 + slot * 1.65 + dice.spread(0.1), (-side * Math.PI) / 2);
    }),
  );
}

function doorway(dice: Dice): Solid[] {
  const leaf = [
    box(PAINT, [-0.45, 0, 0], [0.9, DOOR.height, 0.04]),
    ...[0.2, 1.1].flatMap((y) => paired((side) => box(PLASTER, [-0.45 + side * 0.19, y, 0], [0.26, 0.75, 0.06]))),
  ];
  return [
    ...paired((side) => box(PAINT, [side * (DOOR.width / 2 + 0.04), 0, 0.02], [0.11, DOOR.height, 0.08])),
    box(PAINT, [0, DOOR.height, 0.02], [DOOR.width + 0.26, 0.13, 0.1]),
    ...placed(leaf, DOOR.width / 2, 0.04, dice.uniform(0.9, 1.5)),
  ];
}

function casement(bed: Bed): Solid[] {
  const { width, sill, height } = WINDOW;
  const bars = bed === 'ward' ? 7 : 4;
  return [
    box(PANES, [0, sill, 0], [width, height, 0.02]),
    ...repeated(bars, (i) => box(WOOD, [(i / (bars - 1) - 0.5) * width, sill, 0.03], [0.04, height, 0.04])),
    ...repeated(3, (i) => box(WOOD, [0, sill + (i * height) / 2, 0.03], [width, 0.05, 0.05])),
    box(PAINT, [0, sill - 0.07, 0.07], [width + 0.24, 0.07, 0.16]),
    ...(bed === 'house' ? paired((side) => box(VELVET, [side * 0.68, 0.3, 0.1], [0.32, 2.25, 0.1])) : []),
  ];
}

function overhead(bed: Bed, width: number, height: number, depth: number, dice: Dice): Solid[] {
  const [x, z] = [dice.spread(0.5), dice.uniform(3.2, 4)];
  const lamp = [
    round(IRON, [x, height - 0.45, z], [0.02, 0.45, 0.02]),
    round(STEEL, [x, height - 0.6, z], [0.46, 0.17, 0.46], { taper: 0.15 }),
  ];
  const pipes = repeated(2, (i) =>
    box(HOT_PIPE, [1 + i * 0.2, height - 0.2, depth / 2 + 0.5], [0.07, 0.07, depth - 1]),
  );
  if (bed === 'ward') return [...lamp, ...pipes];
  if (bed === 'motorway')
    return repeated(3, (i) => box(CHINA, [0, height - 0.06, depth - 0.8 - i * 1.3], [1.5, 0.06, 0.2]));
  const beam = bed === 'harbour' ? 0.22 : 0.1;
  return [...lamp, ...repeated(4, (i) => box(WOOD, [0, height - beam, depth - i * 1.2], [width, beam, 0.16]))];
}
