import {
  all,
  black,
  haze,
  ink,
  type Mark,
  moved,
  oval,
  pen,
  several,
  white,
} from '../../../../../pictures/style/marks.js';
import { speck } from '../../../../../pictures/style/noise.js';
import { BLACK, BRIGHT } from '../../../../../pictures/style/palette.js';
import type { PartIn } from '../../look.js';

/** What is behind the figure and in front of it, in its units. */
export interface Air {
  behind?: Mark;
  before?: Mark;
}

/** From -1 to 1, and the same in every shot. */
const stray = (index: number, row: number): number => speck(index, row) * 2 - 1;

const FLUNG = [
  ink('M-5 -10V12H5V-10M-5 0H5M-5 7H5M-5 0L-9 -3V-12M5 0L1 -3V-12M-9 -3H1', 1.5),
  ink(oval(0, 0, 5.6, 2.4)),
  ink('M-6 -5H6V5H-6Z', 1.6),
  ink('M-2 -6H2V1L.8 3V7H-.8V3L-2 1Z'),
  ink('M0 0L-7 3V-4L0 -6L7 -3V4Z'),
];

export const AIRS: Record<PartIn<'air'>, Air> = {
  // The figure itself is drawn twice.
  double: {},
  wall: {
    before: moved(
      { x: -5 },
      black('M-56 -4H-3V125H-56Z'),
      moved({ opacity: 0.3 }, pen(() => '#8fd6a0')('M-56 -4H-3V125H-56Z')),
      moved(
        { opacity: 0.45 },
        several(44, (i) =>
          black(`M${-56 + (i % 2) * 7 + ((i >> 1) % 2) * 26} ${(i >> 1) * 6 - 4}v6M-56 ${(i >> 1) * 6 - 4}H-3`, 0.5),
        ),
      ),
      haze(BLACK, 1, -52, 60, 44, 120),
      haze(BLACK, 1, -4, 62, 15, 46),
    ),
  },
  darkness: {
    behind: all(
      several(14, (i) => moved({ y: 60, turn: i * 0.449 }, haze(BLACK, 1, 0, 125, 70, 85))),
      several(22, (i) =>
        moved(
          { y: 72, turn: i * 0.286 },
          black(
            `M-1.6 0Q${stray(i, 2) * 14} 30 ${stray(i, 3) * 9} ${52 + stray(i, 4) * 14}Q${stray(i, 2) * 14 + 1} 30 1.6 0Z`,
          ),
        ),
      ),
    ),
  },
  debris: {
    before: several(10, (i) => {
      const place = { x: (i % 2 ? -1 : 1) * (36 + speck(i, 8) * 34), y: 26 + i * 8, turn: stray(i, 7) * 2 };
      const thing = FLUNG[i % FLUNG.length] ?? all();
      return several(6, (lag) =>
        moved(
          {
            ...place,
            x: place.x + lag * 1.6,
            y: place.y - lag,
            turn: place.turn + lag * 0.07,
            opacity: 0.34 / (1 + lag),
          },
          thing,
        ),
      );
    }),
  },
  water: {
    before: all(
      several(6, (i) => moved({ opacity: 0.34 }, black(`M-400 ${50 - i * 1.6}H400V-60H-400Z`))),
      several(60, (i) => haze(BRIGHT, 0.22, stray(i, 28) * 120, 46 - speck(i, 29) * 36, 8 + speck(i, 30) * 14, 0.9)),
      haze(BRIGHT, 0.3, 0, 28, 16, 24),
      several(5, (i) =>
        moved(
          { opacity: 0.8 - i * 0.14 },
          white(`M${-12 - i * 15} 46A${12 + i * 15} ${2.4 + i * 4} 0 0 0 ${12 + i * 15} 46`, 0.8),
        ),
      ),
      several(7, (i) => white(`M${14 + i * 4} ${66 - speck(i, 2) * 14}v-3`, 0.5)),
    ),
  },
  gale: {
    before: several(110, (i) =>
      moved(
        { x: stray(i, 12) * 70, y: 58 + stray(i, 13) * 62, opacity: 0.25 + speck(i, 14) * 0.5 },
        white('M0 0l-13 -11', 0.5),
      ),
    ),
  },
  smoke: {
    behind: several(16, (i) =>
      haze(BLACK, 0.6, -8 - i * 3.4 + stray(i, 15) * 9, 78 + i * 2.6 + stray(i, 16) * 8, 9 + i),
    ),
    before: several(26, (i) =>
      moved({ x: stray(i, 17) * 20 - i * 0.6, y: 14 + i * 3.6 }, haze(BRIGHT, 0.7, 0, 0, 1.8), white(oval(0, 0, 0.4))),
    ),
  },
  flies: {
    before: several(70, (i) => {
      const at = { x: stray(i, 18) * 34 * speck(i, 21) ** 0.4, y: 70 + stray(i, 19) * 24, turn: i };
      return moved(at, white(oval(0, 0, 1.3, 0.9)), black(oval(0, 0, 1, 0.65)));
    }),
  },
  streamers: {
    before: several(6, (i) => {
      const x = (i % 2 ? -1 : 1) * (30 + i * 8 + stray(i, 25) * 8);
      return moved(
        { x, y: 140, turn: stray(i, 26) * 0.25, size: 0.7 + speck(i, 27), opacity: 0.3 },
        white(`M0 0${'c6 -5 -6 -9 0 -5c4 3 -4 -6 0 -9'.repeat(3 + (i % 3))}`, 0.6),
      );
    }),
  },
  ectoplasm: {
    before: several(12, (i) =>
      moved(
        { opacity: 0.2 },
        white(
          `M0 88C${stray(i, 22) * 4} 70 ${14 + i} ${66 + i} ${22 + i} 84S${30 + stray(i, 23) * 12} 108 ${44 + i * 2} 116`,
          1.2 + speck(i, 24) * 2.4,
        ),
      ),
    ),
  },
};
