// What the ghost is heard to do, and what is done to its face.
import { bandPass, ease, fadeEdges, lowPass, shaped, sum } from '../../dist/src/voice/sound/signal.js';
import {
  BELL,
  breath,
  creak,
  GLASS,
  hiss,
  later,
  peaking,
  rustle,
  struck,
  swell,
  thud,
  tone,
  WOOD,
} from './instruments.mjs';
import { EVERYWHERE, NEARBY, NEXT_DOOR } from './rooms.mjs';

/** Each sound is given with when it starts and how loud it is. */
const played = (...sounds) => sum(...sounds.map(([at, gain, sound]) => later(at, shaped(peaking(sound), gain))));
const once = (level, room, make) => ({ level, room, takes: 1, make });

const footfall = (hertz, dice) =>
  played([0, 1, thud(0.22, hertz)], [0, 0.5, struck(0.11, hertz * 2.3, WOOD)], [0.02, 0.15, rustle(0.12, 900, dice)]);

/** A creak on its own, with no bed to hide in, is a row of clicks unless it is muffled. */
const board = (seconds, hertz, dice) => lowPass(lowPass(creak(seconds, hertz, dice), 900), 900);

const clatter = (dice) =>
  played(
    [0, 1, fadeEdges(bandPass(hiss(0.12, dice), dice.uniform(700, 1300), 1.5), 0.008, 0.1)],
    [0, 0.35, struck(0.1, dice.uniform(300, 420), WOOD)],
  );

const handbell = (hertz) => played([0, 1, struck(0.9, hertz, BELL)], [0.09, 0.45, struck(0.7, hertz * 1.003, BELL)]);

/** A closed mouth, which slides between its notes and cannot hold them steady. */
function hummed(notes, each) {
  const pitch = (t) => {
    const index = Math.min(notes.length - 1, Math.floor(t / each));
    const from = notes[Math.max(0, index - 1)];
    return (from + (notes[index] - from) * ease((t - index * each) / 0.1)) * (1 + 0.012 * Math.sin(t * 34));
  };
  const voice = lowPass(tone(notes.length * each, pitch, [1, 0.4, 0.22, 0.08, 0.05]), 900);
  return fadeEdges(
    shaped(voice, (t) => 0.7 + 0.3 * Math.sin((Math.PI * t) / each) ** 2),
    0.15,
    0.4,
  );
}

export const GHOST_RECIPES = {
  // A board takes its weight, and it draws breath through its nose, twice.
  search: once(-27, NEARBY, (dice) =>
    played(
      [0, 0.8, footfall(62, dice)],
      [0.1, 1, board(0.7, 190, dice)],
      [0.85, 0.5, breath(0.2, 1500, 0.7, dice)],
      [1.1, 0.6, breath(0.36, 1400, 0.7, dice)],
    ),
  ),
  // It lands through a wall, and bounces to rest.
  throw: once(-25, NEXT_DOOR, (dice) =>
    played(
      [0, 0.25, breath(0.2, (t) => 700 + 2500 * t, 0.6, dice)],
      [0.3, 0.6, thud(0.25, 90)],
      ...[0.3, 0.52, 0.68, 0.79, 0.86].map((at, bounce) => [at, 0.72 ** bounce, clatter(dice)]),
    ),
  ),
  // A breath is taken, and a thin note climbs, as a flash does when it charges.
  dare: once(-24, EVERYWHERE, (dice) =>
    played(
      [0, 0.6, breath(0.45, (t) => 800 + 900 * t, 0.75, dice)],
      [
        0.1,
        0.3,
        swell(
          tone(1.2, (t) => 900 * 2 ** (1.3 * t)),
          0.8,
        ),
      ],
      [0.4, 1, thud(0.4, 58)],
      [0.7, 0.8, thud(0.5, 52)],
    ),
  ),
  // The air changes: two notes that will not agree, and a draught.
  haunting: once(-30, EVERYWHERE, (dice) =>
    played(
      [
        0,
        0.7,
        swell(
          sum(
            tone(1.5, 311, [1, 0.2]),
            tone(1.5, (t) => 329.6 - 9 * t, [1, 0.2]),
          ),
          0.6,
        ),
      ],
      [0, 0.6, breath(1.3, (t) => 1100 - 450 * t, 0.65, dice)],
    ),
  ),
  humming: {
    level: -30,
    room: NEXT_DOOR,
    takes: 2,
    make: (dice) => hummed([261.6, 220, ...dice.shuffled([246.9, 233.1, 174.6]).slice(0, 2)], 0.42),
  },
  // A heavy tread, and a light one that keeps just behind it.
  'two-treads': once(-27, NEXT_DOOR, (dice) =>
    played(
      ...[0, 0.7].flatMap((at) => [
        [at, 1, footfall(60, dice)],
        [at + 0.22, 0.55, footfall(118, dice)],
      ]),
    ),
  ),

  'kit-flour': once(-30, NEARBY, (dice) =>
    played(
      ...[0, 0.45, 0.9].flatMap((at) => [
        [at, 0.7, thud(0.16, 85)],
        [at, 0.6, rustle(0.2, 2600, dice)],
      ]),
    ),
  ),
  // The flame is worried by something passing.
  'kit-candle': once(-31, NEARBY, (dice) =>
    played(
      [
        0,
        1,
        swell(
          shaped(bandPass(hiss(1, dice), 260, 1.2), (t) => 0.55 + 0.45 * Math.sin(t * 70 + 9 * t * t)),
          0.4,
        ),
      ],
      [0.55, 0.3, breath(0.45, 1900, 0.3, dice)],
    ),
  ),
  'kit-book': once(-31, NEARBY, (dice) =>
    played(
      ...[0, 0.34, 0.52, 0.63, 0.71].map((at, leaf) => [
        at,
        1 - leaf * 0.1,
        rustle(leaf ? 0.13 : 0.3, (t) => 1700 + 5000 * t, dice),
      ]),
    ),
  ),
  // The musical box inside it is jogged, and runs down.
  'kit-doll': once(-31, NEARBY, (dice) =>
    played(
      [0, 0.4, rustle(0.3, 700, dice)],
      [0.15, 1, struck(0.5, 1568, GLASS)],
      [0.42, 0.8, struck(0.5, 1318.5, GLASS)],
      [0.9, 0.6, struck(0.5, 1230, GLASS)],
    ),
  ),
  'kit-tripod': once(-30, NEARBY, (dice) =>
    played(
      [0, 1, board(0.6, 230, dice)],
      ...[0.55, 0.66, 0.74].map((at, tick) => [at, 0.5 * 0.7 ** tick, struck(0.14, 1450, WOOD)]),
    ),
  ),
  'kit-bell': once(-28, NEARBY, () => handbell(1760)),
  // The thread draws tight, and that is all.
  'kit-thread': once(-34, NEARBY, (dice) =>
    played(
      [
        0,
        0.6,
        swell(
          tone(0.7, (t) => 520 + 260 * t + 9 * Math.sin(t * 90), [1, 0.3, 0.1]),
          0.7,
        ),
      ],
      [0.2, 0.5, breath(0.7, 600, 0.5, dice)],
    ),
  ),
  'kit-two-bells': once(-28, NEARBY, () => played([0, 1, handbell(1760)], [0.28, 0.6, lowPass(handbell(1661), 1300)])),
  // Mains hum, through a bad contact.
  'kit-switch': once(-31, NEARBY, (dice) =>
    played(
      [
        0,
        1,
        swell(
          shaped(
            tone(1.1, 100, [0.5, 1, 0.5, 0.7, 0.3, 0.4, 0.2, 0.25]),
            (t) => 0.6 + 0.4 * Math.sin(t * 31) * Math.sin(t * 13),
          ),
          0.6,
        ),
      ],
      [0.5, 0.25, rustle(0.25, 3400, dice)],
    ),
  ),
  // One step, and a board that goes on bending. It could be in either room.
  'kit-call': once(-30, NEXT_DOOR, (dice) => played([0, 1, footfall(70, dice)], [0.4, 0.7, board(0.8, 150, dice)])),
};
