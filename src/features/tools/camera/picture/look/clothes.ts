import { all, ink, type Mark, mirrored, moved, oval, several, trim } from '../../../../../pictures/style/marks.js';
import { speck } from '../../../../../pictures/style/noise.js';
import type { PartIn } from '../../look.js';

// A figure is 100 units tall, with up as positive. Its shoulders are at 80 and its hips at 50.

export const TRUNK = mirrored(ink('M-.5 85C3 85 3 82 8.5 80.5C12 79.5 11 74 8.4 71C8 66 5.6 63 6.4 58L7.6 47H-.5Z'));
export const LEGS = mirrored(ink('M7.6 48C8 40 6.4 34 6 29C6.8 20 4.6 10 4.6 3L7 -.5L2.2 0L2.4 28L.6 46L-.5 48Z'));

/** Cloth from the shoulders down to a torn hem. */
function hanging(hem: number, flare: number, waist = 7.4): Mark {
  const rags = Array.from({ length: 13 }, (_, i) => `L${flare * (1 - i / 6)} ${hem + speck(i, hem) * 3 + (i % 2) * 2}`);
  return ink(`M8.4 78Q${waist} 66 ${waist} 60${rags.join('')}L${-waist} 60Q${-waist} 66 -8.4 78Z`);
}

const tatters = several(11, (i) => {
  const [across, end] = [(i - 5) * 1.7, 2 + speck(i, 11) * 22];
  return ink(
    `M${across - 1.6} 54C${across - 2} 36 ${across * 1.7 - 1} 30 ${across * 1.5 - 9} ${end}C${across * 1.7 + 3} 30 ${across + 2} 36 ${across + 1.6} 54Z`,
  );
});

const pinions = several(9, (i) =>
  moved({ x: 7, y: 80 - i * 1.6, turn: 0.85 - i * 0.1 }, ink(`M0 0Q5 -14 0 ${-30 - i * 2.6}Q-4 -14 0 0Z`)),
);

export const DRESSES: Record<PartIn<'dress'>, Mark> = {
  gown: hanging(-1, 15),
  crinoline: mirrored(ink('M-.5 62H5.6C20 54 27 26 28 0Q14 -2.6 -.5 -1.6Z')),
  coat: all(
    LEGS,
    hanging(19, 14, 8.8),
    mirrored(
      ink('M2 82L6 88L7 81Z'),
      several(3, (i) => trim(oval(2.8, 72 - i * 7, 0.6))),
    ),
  ),
  cloak: mirrored(ink('M-.5 84L7 89L6 83C13 81 13 72 13 60Q12 26 19 1L15 4L12 -1L8 3L4 -1L-.5 1Z')),
  apron: all(hanging(2, 16), trim('M-7 60H7', 2.2), mirrored(trim('M6.4 79L4.4 61M6.4 58L10.4 15H0', 0.9))),
  shift: all(LEGS, hanging(24, 12, 8.4)),
  shorts: all(
    LEGS,
    mirrored(ink('M-.5 58H7.6L10 35H1.4L-.5 44Z'), trim('M2.6 21H6', 1.6)),
    trim('M0 81L1.4 68L0 65L-1.4 68Z'),
  ),
  rags: all(hanging(46, 10), tatters),
  feathers: all(LEGS, hanging(34, 9), mirrored(pinions)),
};

export const HUMP = ink('M-10 72C-12 86 -2 92 6 89C14 86 14 74 9 62Z');
export const CHAIR = mirrored(
  ink('M19 0V58M19 54H0M19 40H24V27M22 26V0M22 26H0', 1.6),
  ink('M3 32L9 29L7.6 3L11 1', 5.6),
);
