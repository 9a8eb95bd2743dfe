import { withMargins } from '../../dist/src/voice/sound/bank.js';
import { inRoom } from '../../dist/src/voice/sound/reverb.js';
import {
  bandPass,
  both,
  ease,
  fadeEdges,
  gainOf,
  highPass,
  lowPass,
  rms,
  samplesIn,
  shaped,
  sum,
  synthesisDice,
} from '../../dist/src/voice/sound/signal.js';
import { GHOST_RECIPES } from './ghost.mjs';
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
import { EVERYWHERE, IN_HAND, NEARBY } from './rooms.mjs';

/** The box's small speaker, hopping from one empty station to the next. */
function radio(seconds, dice) {
  const stations = Array.from({ length: 16 }, () => dice.uniform(800, 2600));
  const tuned = bandPass(hiss(seconds, dice), (t) => stations[Math.floor(t * 11)] ?? 1500, 1.3);
  const chopped = shaped(tuned, (t) => 0.55 + 0.45 * Math.sin(Math.PI * t * 11) ** 2);
  return peaking(highPass(lowPass(chopped, 4500), 350));
}

const pip = (seconds, hertz) => fadeEdges(tone(seconds, hertz, [0.5, 0.08]), 0.012, seconds * 0.7);

function chord(seconds, notes, bend) {
  return peaking(sum(...notes.map((hertz) => tone(seconds, (t) => hertz * bend(t), [1, 0.5, 0.3, 0.15, 0.07]))));
}

function chimes(notes, apart, ring) {
  return peaking(sum(...notes.map((hertz, index) => later(index * apart, struck(ring, hertz, GLASS)))));
}

/** `level` is the loudest tenth of a second, in dBFS. */
const RECIPES = {
  ...GHOST_RECIPES,
  static: { level: -27, room: IN_HAND, takes: 3, make: (dice) => fadeEdges(radio(0.55, dice), 0.03, 0.12) },
  // The noise thins, a whistle slides home, and two notes rise.
  lock: {
    level: -24,
    room: IN_HAND,
    takes: 1,
    make: (dice) =>
      sum(
        shaped(swell(radio(0.24, dice), 0.15), 0.6),
        shaped(swell(tone(0.22, (t) => 587 + 900 * (1 - ease(t / 0.2)))), 0.15),
        later(0.18, pip(0.16, 587)),
        later(0.3, pip(0.3, 880)),
      ),
  },
  // The lock's last note sags and drowns.
  'signal-lost': {
    level: -26,
    room: IN_HAND,
    takes: 1,
    make: (dice) =>
      sum(
        shaped(
          fadeEdges(
            tone(0.5, (t) => 880 * 2 ** (-7 * t * t), [0.4, 0.08]),
            0.02,
            0.3,
          ),
          (t) => 0.75 + 0.25 * Math.cos(110 * t),
        ),
        later(0.1, swell(radio(0.55, dice), 0.45)),
      ),
  },
  // The room is drawn in like a breath, over two heavy beats.
  warning: {
    level: -20,
    room: EVERYWHERE,
    takes: 1,
    make: (dice) =>
      sum(
        swell(
          chord(3, [73.4, 103.8, 155.6, 220, 233], (t) => 1 + 0.02 * t * t),
          0.7,
        ),
        shaped(
          breath(2.6, (t) => 450 + 260 * t, 0.85, dice),
          0.6,
        ),
        later(1.9, shaped(thud(0.5, 56), 0.5)),
        later(2.5, shaped(thud(0.6, 52), 0.6)),
      ),
  },
  // A gasp, then everything sinks.
  taken: {
    level: -21,
    room: EVERYWHERE,
    takes: 1,
    make: (dice) =>
      sum(
        shaped(
          breath(0.7, (t) => 800 + 700 * t, 0.8, dice),
          0.6,
        ),
        later(0.55, shaped(thud(0.9, 52), 0.5)),
        later(
          0.5,
          swell(
            chord(2.3, [196, 207.7, 293.7], (t) => 2 ** (-0.55 * t)),
            0.15,
          ),
        ),
      ),
  },
  // A long breath out, and the game's only major chord.
  won: {
    level: -23,
    room: EVERYWHERE,
    takes: 1,
    make: (dice) =>
      sum(
        shaped(
          breath(2, (t) => 800 - 160 * t, 0.2, dice),
          0.4,
        ),
        shaped(
          swell(
            chord(4.6, [146.8, 220, 370], () => 1),
            0.35,
          ),
          0.5,
        ),
        later(0.7, shaped(chimes([440, 587.3, 740, 880], 0.42, 2.6), 0.7)),
      ),
  },
  // A bell tolls twice, the second a tritone down.
  lost: {
    level: -22,
    room: EVERYWHERE,
    takes: 1,
    make: () =>
      sum(
        shaped(
          swell(
            chord(4.6, [73.4, 77.8, 103.8], (t) => 1 - 0.012 * t),
            0.25,
          ),
          0.45,
        ),
        later(0.5, shaped(struck(2.8, 293.7, BELL), 0.8)),
        later(1.9, struck(2.8, 207.7, BELL)),
      ),
  },
  knock: {
    level: -25,
    room: NEARBY,
    takes: 3,
    make(dice) {
      const [door, apart] = [dice.uniform(135, 175), dice.uniform(0.19, 0.25)];
      const rap = () => shaped(struck(0.13, door * dice.uniform(0.97, 1.03), WOOD), dice.uniform(0.75, 1));
      return sum(...[0, 1, 2].map((count) => later(count * apart, rap())));
    },
  },
  target: { level: -36, room: IN_HAND, takes: 2, make: (dice) => struck(0.08, dice.uniform(600, 700), WOOD) },
  recognition: { level: -31, room: NEARBY, takes: 1, make: () => chimes([1174.7, 1760], 0.11, 0.45) },
  journal: {
    level: -36,
    room: IN_HAND,
    takes: 2,
    make: (dice) =>
      sum(
        rustle(0.2, (t) => 1800 + 7000 * t, dice),
        later(0.16, shaped(rustle(0.1, 1300, dice), 0.6)),
      ),
  },
  bag: {
    level: -35,
    room: IN_HAND,
    takes: 2,
    make: (dice) =>
      sum(rustle(0.28, 750, dice), later(0.17, shaped(struck(0.12, dice.uniform(1900, 2300), BELL), 0.2))),
  },
  stance: {
    level: -36,
    room: IN_HAND,
    takes: 2,
    make: (dice) => sum(rustle(0.2, 480, dice), later(0.04, shaped(creak(0.18, 260, dice), 0.5))),
  },
  dialogue: { level: -32, room: NEARBY, takes: 1, make: () => chimes([293.7, 349.2], 0.13, 0.3) },
  // Two syllables of nothing, from behind the wall.
  murmur: {
    level: -44,
    room: NEARBY,
    takes: 3,
    make: (dice) =>
      sum(
        breath(0.2, dice.uniform(900, 1400), 0.3, dice),
        later(
          0.17,
          breath(0.3, (t) => 1100 - 900 * t, 0.3, dice),
        ),
      ),
  },
};

function loudest(sound) {
  const window = samplesIn(0.1);
  let level = 0;
  for (let at = 0; at < sound.length; at += window / 4) level = Math.max(level, rms(sound.subarray(at, at + window)));
  return level;
}

export function effectTakes(effect) {
  const { level, room, takes, make } = RECIPES[effect];
  return Array.from({ length: takes }, (_, take) => {
    const heard = inRoom(withMargins(make(synthesisDice(`${effect} ${take}`))), room);
    const gain = gainOf(level) / loudest(heard[0]);
    return both(heard, (side) => fadeEdges(shaped(side, gain), 0.004, 0.28));
  });
}
