import type { Dice } from '../../../engine/dice.js';
import type { Bed } from '../../../engine/pack.js';
import { BLACK, BRIGHT, faded } from '../../../pictures/style/palette.js';
import { disc, fill, glow, line, polygon, trace, wash } from '../../../pictures/style/shapes.js';
import type { Surface } from '../../../pictures/style/surface.js';
import { GLASS, grid, grounds, INK, STONE, tree, windows } from './scenery.js';

/** Each stands on y = 0 about x = 0, and has one window lit. */
export const EXTERIORS: Record<Bed, (surface: Surface, dice: Dice) => void> = {
  house,
  ward,
  harbour,
  cave,
  museum,
  motorway,
};

function house(surface: Surface, dice: Dice): void {
  polygon(surface, INK, [-122, -62, -100, -96, 96, -96, 118, -62]);
  fill(surface, STONE, -114, -64, 224, 64);
  for (const [x, top] of [
    [-92, -116],
    [-30, -112],
    [84, -120],
  ] as const) {
    fill(surface, INK, x, top, 10, 30);
    fill(surface, INK, x - 2, top + 3, 14, 3);
  }
  for (const x of [-68, 60]) {
    polygon(surface, STONE, [x - 30, 0, x - 30, -74, x, -112, x + 30, -74, x + 30, 0]);
    line(surface, INK, 5, [x - 36, -68, x, -114, x + 36, -68]);
    line(surface, INK, 1.5, [x, -114, x, -126]);
  }
  fill(surface, STONE, -21, -122, 32, 122);
  polygon(surface, INK, [-27, -120, -5, -164, 17, -120]);
  line(surface, INK, 1.5, [-5, -160, -5, -176]);
  fill(surface, INK, -13, -28, 16, 28);
  polygon(surface, INK, [-25, -28, -5, -42, 15, -28]);
  const openings = [...grid([-80, -56, 48, 72], [-62, -32]), ...grid([-68, 60], [-92]), ...grid([-5], [-112, -76])];
  windows(surface, openings, 11, 18, dice);
  grounds(surface, dice);
}

function ward(surface: Surface, dice: Dice): void {
  polygon(surface, INK, [-160, -66, -148, -86, 138, -86, 150, -66]);
  fill(surface, STONE, -154, -68, 298, 68);
  for (const x of [-128, 118]) {
    polygon(surface, INK, [x - 30, -78, x - 18, -104, x + 18, -104, x + 30, -78]);
    fill(surface, STONE, x - 26, -80, 52, 80);
  }
  for (const x of [-84, -52, 36, 68]) fill(surface, INK, x, -100, 7, 16);
  fill(surface, STONE, -23, -136, 36, 136);
  polygon(surface, INK, [-29, -134, -16, -152, -8, -156, -5, -178, -2, -156, 6, -152, 19, -134]);
  disc(surface, '#7fc898', { x: -5, y: -114 }, 11);
  line(surface, INK, 1.6, [-6, -123, -5, -114, 0, -110]);
  for (const y of [-94, -40]) fill(surface, INK, y < -90 ? -26 : -154, y, y < -90 ? 42 : 298, 2);
  fill(surface, INK, -14, -28, 18, 28);
  const bays = [-140, -116, -90, -72, -54, -36, 26, 44, 62, 80, 106, 130];
  windows(surface, grid(bays, [-62, -34]), 9, 17, dice);
  grounds(surface, dice);
}

function harbour(surface: Surface, dice: Dice): void {
  fill(surface, '#031008', -480, -12, 660, 60);
  for (let i = 0; i < 150; i++) {
    const [y, x] = [dice.uniform(-10, 32), dice.spread(1) * dice.uniform(20, 330)];
    const glint = faded('#8ee8a6', dice.uniform(0.1, 0.6) * (1 - Math.abs(x) / 400));
    fill(surface, glint, x - 10, y, dice.uniform(6, 30), 1);
  }
  surface.save();
  trace(surface, [112, -139, -330, -186, -330, -112, 112, -133]);
  surface.clip();
  wash(surface, BRIGHT, 0.4, { x: 112, y: 0 }, { x: -330, y: 0 }, { x: -330, y: -200, width: 442, height: 200 });
  surface.restore();
  polygon(surface, STONE, [92, -18, 101, -124, 123, -124, 132, -18]);
  for (const y of [-100, -62]) {
    const flare = (y + 100) / 12;
    polygon(surface, GLASS, [99 - flare, y, 125 + flare, y, 126 + flare, y + 16, 98 - flare, y + 16]);
  }
  glow(surface, BRIGHT, 0.8, { x: 112, y: -136 }, 34);
  fill(surface, '#ffffff', 105, -144, 14, 17);
  fill(surface, INK, 95, -127, 34, 4);
  polygon(surface, INK, [100, -143, 112, -158, 124, -143]);
  polygon(surface, INK, [8, -20, 8, -46, 26, -64, 44, -46, 44, -52, 76, -52, 86, -40, 86, -20]);
  fill(surface, INK, -10, -22, 190, 12);
  for (let x = -6; x < 180; x += 15) fill(surface, BLACK, x, -12, 4, 26 + dice.spread(3));
  // The ferry.
  polygon(surface, INK, [-168, -26, -140, -20, -22, -20, -28, 4, -152, 4]);
  polygon(surface, INK, [-134, -20, -130, -42, -116, -42, -114, -56, -90, -56, -90, -42, -42, -42, -38, -20]);
  polygon(surface, INK, [-78, -42, -75, -72, -62, -72, -62, -42]);
  line(surface, INK, 2, [-122, -42, -120, -104]);
  line(surface, INK, 0.8, [-166, -26, -120, -100, -24, -22]);
  windows(surface, grid([-120, -104, -88, -72, -56, 26, 62], [-38]), 8, 11, dice);
}

function cave(surface: Surface, dice: Dice): void {
  const ridge = [
    -480, -8, -330, -22, -220, -40, -150, -66, -112, -72, -84, -104, -30, -112, 4, -140, 70, -152, 120, -146, 180, -164,
  ];
  polygon(surface, STONE, [...ridge, 180, 10, -480, 10]);
  line(surface, INK, 3, ridge);
  for (let i = 0; i < 46; i++) {
    const x = dice.uniform(-100, 170);
    const y = dice.uniform(-84 - (x + 100) / 5, -20);
    line(surface, faded(GLASS, dice.uniform(0.3, 0.9)), 1.2, [x, y, x + dice.uniform(10, 30), y - dice.uniform(1, 4)]);
  }
  tree(surface, 128, -144, 0.35, 15, dice);
  const mouth = [14, 2, 20, -40, 36, -70, 62, -92, 84, -86, 108, -62, 122, -30, 128, 2];
  line(surface, GLASS, 5, mouth);
  polygon(surface, BLACK, mouth);
  // A string of bulbs, going in.
  for (let i = 0; i < 9; i++) {
    const at = { x: -40 + 118 * (1 - 0.76 ** i), y: -48 + i * 3.2 + Math.sin(i * 1.1) * 3 };
    glow(surface, BRIGHT, 0.5 - i * 0.05, at, 9 - i * 0.7);
    disc(surface, faded(BRIGHT, 1 - i * 0.1), at, 2.2 - i * 0.18);
  }
  fill(surface, INK, -124, -36, 84, 38);
  polygon(surface, INK, [-132, -34, -112, -54, -52, -54, -32, -34]);
  fill(surface, '#7fc898', -108, -50, 52, 9);
  for (let x = -104; x < -60; x += 8) fill(surface, INK, x, -48, 5, 5);
  windows(surface, grid([-106, -84, -58], [-28]), 13, 15, dice);
  polygon(surface, INK, [-480, 8, -300, 4, -140, 0, 180, 0, 180, 50, -480, 50]);
  glow(surface, '#5fd68c', 0.3, { x: 0, y: 4 }, 260, 22);
  for (let x = -230; x < 10; x += 24) fill(surface, INK, x, -4, 3, 26);
  line(surface, INK, 2, [-480, 4, 10, 0]);
}

function museum(surface: Surface, dice: Dice): void {
  disc(surface, INK, { x: -5, y: -112 }, 42);
  for (const x of [-28, -12, 12, 28]) line(surface, GLASS, 1, [-5 + x * 1.3, -114, -5 + x, -136, -5 + x / 4, -152]);
  fill(surface, INK, -11, -166, 12, 14);
  line(surface, INK, 1.5, [-5, -166, -5, -180]);
  fill(surface, STONE, -51, -114, 92, 50);
  fill(surface, STONE, -160, -62, 310, 62);
  fill(surface, INK, -164, -66, 318, 5);
  for (let x = -158; x < 152; x += 22) disc(surface, INK, { x, y: -69 }, 3.5);
  polygon(surface, STONE, [-72, -72, -5, -102, 62, -72]);
  line(surface, GLASS, 2.5, [-72, -72, -5, -102, 62, -72, -72, -72]);
  fill(surface, INK, -64, -70, 118, 62);
  for (let x = -61; x < 50; x += 20.6) fill(surface, GLASS, x, -70, 9, 60);
  for (const step of [0, 1, 2])
    fill(surface, step % 2 ? STONE : GLASS, -68 - step * 5, -11 + step * 3, 126 + step * 10, 3);
  windows(surface, grid([-142, -116, -90, 80, 106, 132], [-50]), 12, 30, dice);
  grounds(surface, dice);
}

function motorway(surface: Surface, dice: Dice): void {
  polygon(surface, INK, [-480, -6, -260, -20, -60, -14, 180, -22, 180, 50, -480, 50]);
  polygon(surface, '#0a2114', [-26, -16, 6, -16, 150, 32, -170, 32]);
  for (const lane of [-0.62, -0.3, 0.3, 0.62]) {
    for (const [near, far] of [
      [0.1, 0.2],
      [0.35, 0.52],
      [0.72, 1],
    ] as const) {
      const along = (share: number): number[] => [-10 + lane * (16 + 144 * share), -16 + 48 * share];
      line(surface, faded(BRIGHT, 0.5), 0.6 + far * 1.4, [...along(near), ...along(far)]);
    }
  }
  surface.lineCap = 'round';
  for (const [x, y, height] of [
    [-12, 30, 20],
    [-52, 6, 12],
    [34, 2, 11],
  ] as const)
    tree(surface, x, y, dice.spread(0.1), height, dice);
  for (const x of [-150, 76]) {
    fill(surface, STONE, x, -88, 54, 84);
    fill(surface, INK, x - 4, -92, 62, 5);
  }
  fill(surface, STONE, -100, -80, 180, 30);
  for (const y of [-84, -52]) fill(surface, INK, -100, y, 180, 5);
  windows(surface, grid([-86, -64, -42, -20, 2, 24, 46, 66], [-75]), 17, 18, dice);
  for (const { x, y } of grid([-142, 84], [-76, -52, -28])) fill(surface, faded(GLASS, 0.6), x, y, 38, 8);
  // The sign, with its knife and fork.
  fill(surface, INK, 148, -124, 5, 112);
  fill(surface, INK, 131, -164, 39, 44);
  fill(surface, '#7fc898', 134, -161, 33, 38);
  for (const x of [141, 144.5, 148]) line(surface, INK, 1.5, [x, -156, x, -146, 144.5, -142, 144.5, -128]);
  polygon(surface, INK, [156, -128, 156, -157, 161, -150, 161, -141, 158.5, -141, 158.5, -128]);
  for (const x of [-200, -290, -400]) line(surface, INK, 2, [x, -10, x, -84, x + 16, -88]);
}
