import {
  all,
  black,
  haze,
  ink,
  type Mark,
  mirrored,
  moved,
  oval,
  several,
  trim,
  white,
} from '../../../../../pictures/style/marks.js';
import { speck } from '../../../../../pictures/style/noise.js';
import { BLACK } from '../../../../../pictures/style/palette.js';
import type { PartIn } from '../../look.js';

/** Up is positive, from the base of the neck. The chin is at 3.6, the eyes at 11 and the crown at 17. */
export interface Headwear {
  /** Behind a Face. */
  under?: Mark;
  /** Only where there is no Face to show. */
  hollow?: Mark;
  over?: Mark;
}

export const SKULL = all(ink('M0 -1V7', 3.6), ink('M0 3.6C5.4 4.5 7.4 17 0 17C-7.4 17 -5.4 4.5 0 3.6Z'));
export const EYESHINE = mirrored(black(oval(2.2, 10.8, 2.1, 2.3)), white(oval(2.1, 10.8, 0.95, 0.8)));

export const SOCKETS = all(
  mirrored(haze(BLACK, 1, 2, 10, 2.4, 4.6), black('M.7 11.6L3.6 12.2L3 9.6L2.2 5.6L1.4 9.6Z')),
  haze(BLACK, 0.8, 0, 5, 1.6, 3),
);

const NO_FACE = black(oval(0, 9.6, 3.5, 5.2));

const lankHair = several(22, (i) => {
  const [across, length] = [(i / 10.5 - 1) * 5.4, 12 + speck(i, 3) * 12];
  return ink(
    `M${across * 0.3} 17Q${across * 1.35} 16 ${across * 1.25} 5T${across * 1.5 + speck(i, 5)} ${5 - length}`,
    0.9,
  );
});

const wildHair = several(26, (i) => {
  const length = 10 + speck(i, 9) * 6;
  return moved({ y: 11, turn: (i / 12.5 - 1) * 1.7 }, ink(`M0 0Q${speck(i, 2) * 5 - 2.5} 8 0 ${length}`, 0.7));
});

export const HEADS: Record<PartIn<'head'>, Headwear> = {
  'long-hair': { under: lankHair, hollow: black(oval(0, 8.6, 2.6, 6.4)) },
  'wild-hair': { under: wildHair },
  hood: { under: ink('M-11 -4C-8 4 -9 15 -3 19.5Q1 22 5 19C9 13 8 4 11 -4Z'), hollow: NO_FACE },
  shawl: {
    under: ink('M-13 -12C-12 -2 -7 2 -7 10C-7 21 7 21 7 10C7 2 12 -2 13 -12L0 -20Z'),
    hollow: NO_FACE,
    over: all(ink('M-5.6 9C-6 20.5 6 20.5 5.6 9C4 17 -4 17 -5.6 9Z'), trim('M-5.2 7C-5 17.6 5 17.6 5.2 7', 0.22)),
  },
  veil: {
    under: ink('M-7 15.5H7L4.5 20.5H-4.5Z'),
    over: all(
      moved(
        { opacity: 0.62 },
        ink('M-6 18C-12 10 -15 -12 -21 -42Q-16 -46 -12 -41Q0 -48 12 -41Q16 -46 21 -42C15 -12 12 10 6 18Z'),
      ),
      mirrored(ink('M6 18C12 10 15 -12 21 -42M5 16C9 6 11 -14 16 -43', 0.5)),
    ),
  },
  blindfold: {
    under: ink('M-4 13Q-9 11 -8.4 -2L-7 0Q-7 8 -4 10ZM-4 13Q-11 13 -11.6 2L-10 3.6Q-9 10 -4 11Z'),
    over: all(
      white('M-4 13.2Q0 12.4 4 13.6L4.3 9.8Q0 8.8 -4.3 9.6Z'),
      black('M-4 12.4L4.2 10.6M-4.2 10.4Q0 11.4 4 12.8', 0.1),
      mirrored(haze(BLACK, 0.95, 1.9, 11, 1.7, 1.9)),
    ),
  },
  bonnet: {
    under: all(
      ink(oval(0, 11.5, 7.6, 8)),
      several(11, (i) => moved({ y: 11.5, turn: (i - 5) * 0.42 }, ink(oval(0, 8, 1.7)))),
    ),
    hollow: black(oval(0, 10.4, 4.2, 5.2)),
    over: mirrored(trim('M0 3.2L3.6 1.2L3 -1.4ZM0 3L1.6 -4', 0.6)),
  },
  nightcap: { over: all(ink('M-5.4 13.5C-6 22 2 25 8 22Q13 19 14 10Q10 17 5.4 16V13.5Z'), ink(oval(14.2, 8.6, 2))) },
  turban: {
    over: all(
      ink('M-5.2 12C-10 17 -6 23 0 23C6 23 10 17 5.2 12Q2 14 0 15.6Q-2 14 -5.2 12Z'),
      mirrored(trim('M0 16Q4 16 6.6 15M0 17Q4 19 6.6 18M0 18Q2 21 4.6 21', 0.16)),
      white(oval(0, 16.8, 0.9, 1.2)),
    ),
  },
  plume: {
    under: ink('M-6.4 5C-8 22 8 22 6.4 5Z'),
    over: all(
      ink('M-5 14C-4 19 4 19 5 14Z'),
      white('M-4.7 14Q0 15 4.7 14', 0.8),
      several(16, (i) =>
        white(
          `M${4 + i * i * 0.022} ${14.4 + i * 0.5}q${1.4 + speck(i, 1)} .6 ${2.6 + speck(i, 4)} -1.2m-2.8 1.2l-1.4 1.5`,
          0.3,
        ),
      ),
    ),
  },
  'top-hat': { over: ink('M-9 15.4Q0 12 9 15.4L4.6 16L5.6 28H-5.6L-4.6 16Z') },
  bowler: {
    over: all(ink('M-11 17Q-8 13.4 0 13.4Q8 13.4 11 17L6 15.8C7 26.6 -7 26.6 -6 15.8Z'), trim('M-5.6 16.6H5.6', 1.3)),
  },
  boater: { over: all(white('M-9.4 14.6Q0 12.8 9.4 14.6L5 15.6V19H-5V15.6Z'), black('M-5 15.2H5V16.9H-5Z')) },
  'rain-hat': { hollow: NO_FACE, over: ink('M-12 5Q-8 12 -5.6 15C-5 22 5 22 5.6 15Q9 14.6 11 12Q0 14.6 -4.6 11.6Z') },
  helmet: {
    over: all(
      ink('M-11 12.6L-6 15C-5 21.6 5 21.6 6 15L11 12.6Z'),
      trim('M-2.4 18.4L-1.2 15L0 17.6L1.2 15L2.4 18.4', 0.7),
    ),
  },
  'peaked-cap': { over: all(ink('M-5 13.4L-7.4 19.6Q0 21.4 6.6 19L5.4 15L11 12.6Z'), trim('M-4.6 14.4H5', 0.9)) },
  'nurses-cap': { hollow: NO_FACE, over: all(white('M-5 14.6L-8 22H8L5 14.6Z'), black('M-6.4 19.6H6.4', 1)) },
  'matrons-cap': {
    hollow: NO_FACE,
    over: mirrored(white('M-.2 14.4V20L7 20.4L18 25Q15 14 6 8L4.6 14Z'), black('M5.4 14.6L14 21.4', 0.4)),
  },
  mitre: { over: all(ink('M-5 14Q-8.6 23 0 31Q8.6 23 5 14Z'), trim('M0 17V27M-5 16H5', 0.8)) },
  wolf: {
    over: moved(
      { y: -3, size: 1.25 },
      ink('M-7 4L-9 9L-6.6 10L-6.6 24L-2.4 17.6H0L2.6 24L5.4 15L17 11.4L16.6 9L5 7.4L14 3L12.6 1.4L3 2Z'),
      trim('M.6 14.4L5.6 12.4L1.6 11.2Z'),
    ),
  },
  beak: { over: all(ink('M-3 14L-22 5L-3 7Z'), ink('M2 16L11 19L6 14L12 13L5 9Z')) },
  antlers: {
    under: mirrored(
      ink('M2 15Q6 19 7 27M4.4 18.4L10 20L12.6 25M6.2 22.6L3.4 27M10 20L13.6 19.4', 0.9),
      ink('M4 12L10 14L4.4 8.6Z'),
    ),
  },
};
