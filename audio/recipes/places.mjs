import { bandPass, fadeEdges, highPass, lowPass, shaped, sum } from '../../dist/src/voice/sound/signal.js';
import { BELL, breath, creak, drip, later, struck, swell, thud, tone, WOOD } from './instruments.mjs';
import { air, drift, happenings, LOOP_SECONDS, mix, regular, scattered } from './loop.mjs';

// Each place gives:
//   root    the note that it hums, in hertz. Tension adds that note's neighbours
//   room    its reverberation
//   ground  what is always there
//   life    its ordinary sounds, which recede as tension rises and stop in a stalk
//   unrest  what stirs when the ghost does

/** Wind in the chimney, a long-case clock that limps, and boards that settle. */
export function house(dice) {
  const room = { seconds: 1.1, brightness: 2200, wet: -3 };
  const gusts = drift(0.15, 1, [2, 5, 9], dice);
  const tick = (index) =>
    later(index % 2 ? 0.06 : 0, shaped(struck(0.07, index % 2 ? 410 : 520, WOOD), dice.uniform(0.8, 1)));
  const footfall = (step) => later(step * dice.uniform(0.74, 0.8), thud(0.25, 78));
  return {
    root: 73.4,
    room,
    ground: mix(
      air(-41, dice, (white) => highPass(lowPass(white, 190), 55)),
      air(-42, dice, (white) =>
        shaped(
          lowPass(
            bandPass(white, (t) => 220 + 480 * gusts(t), 2.2),
            1600,
          ),
          gusts,
        ),
      ),
      air(-51, dice, (white) =>
        shaped(
          bandPass(white, (t) => 560 + 330 * gusts(t), 30),
          (t) => gusts(t) ** 3,
        ),
      ),
      air(-65, dice, (white) => bandPass(white, 3200, 0.6)),
    ),
    life: mix(
      happenings(-25, room, regular(40, -0.5, tick)),
      happenings(
        -25,
        room,
        scattered(3, dice, () => creak(dice.uniform(0.6, 1.2), dice.uniform(230, 380), dice)),
      ),
    ),
    unrest: mix(
      happenings(
        -22,
        room,
        scattered(5, dice, () => creak(dice.uniform(1.1, 2.2), dice.uniform(130, 220), dice)),
      ),
      happenings(
        -25,
        room,
        scattered(2, dice, () => sum(...[0, 1, 2].map(footfall))),
      ),
    ),
  };
}

/** Mains hum and a failing tube, air in the ducts, a dripping tap, and far off a monitor with no patient. */
export function ward(dice) {
  const room = { seconds: 2.6, brightness: 3800, wet: 0 };
  const flicker = drift(0.1, 1, [3, 11, 47, 131], dice);
  const tube = shaped(
    tone(LOOP_SECONDS, 100, [0, 0, 0.5, 0.2, 0.6, 0.15, 0.4, 0.1, 0.3, 0, 0.2, 0, 0.12]),
    (t) => flicker(t) ** 2,
  );
  const pipe = () => struck(0.5, dice.uniform(170, 260), BELL);
  const wheel = () => {
    const pitch = dice.uniform(1050, 1350);
    const squeak = swell(tone(0.22, (t) => pitch + 500 * t, [1, 0.3]));
    return swell(sum(...[0, 1, 2, 3, 4, 5].map((turn) => later(turn * 0.55, squeak))));
  };
  return {
    root: 100,
    room,
    ground: mix(
      air(-41, dice, (white) => highPass(lowPass(white, 260), 60)),
      air(-48, dice, (white) => lowPass(bandPass(white, drift(430, 720, [1, 4], dice), 1.6), 2200)),
      air(-62, dice, (white) => shaped(bandPass(white, 3800, 1), drift(0.5, 1, [3, 8], dice))),
      [shaped(tube, 0.004), shaped(tube, 0.01)],
    ),
    life: mix(
      happenings(
        -26,
        room,
        scattered(11, dice, () => drip(dice.uniform(900, 1300))).map((drop) => ({ ...drop, pan: -0.6 })),
      ),
      happenings(
        -36,
        room,
        regular(5, 0.7, () => fadeEdges(tone(0.18, 943), 0.015, 0.04)),
      ),
    ),
    unrest: mix(
      happenings(
        -24,
        room,
        scattered(4, dice, () => sum(pipe(), later(dice.uniform(0.2, 0.45), shaped(pipe(), 0.6)))),
      ),
      happenings(-33, room, scattered(2, dice, wheel)),
    ),
  };
}

/** A slow swell under the pilings, a bell buoy, a horn far out, and moorings that take the strain. */
export function harbour(dice) {
  const room = { seconds: 3, brightness: 1500, wet: -2 };
  const tide = drift(0.2, 1, [5, 6, 9], dice);
  const horn = () =>
    fadeEdges(
      tone(3.4, (t) => 123.5 - 1.2 * t, [0.6, 0.45, 0.25, 0.1, 0.05]),
      0.8,
      1.2,
    );
  const lap = () => breath(dice.uniform(0.3, 0.6), (t) => 330 + 500 * t, 0.25, dice);
  return {
    root: 61.7,
    room,
    ground: mix(
      air(-42, dice, (white) => highPass(lowPass(white, 150), 50)),
      air(-41, dice, (white) =>
        shaped(
          highPass(
            lowPass(white, (t) => 260 + 800 * tide(t) ** 2),
            110,
          ),
          tide,
        ),
      ),
      air(-54, dice, (white) =>
        shaped(lowPass(bandPass(white, 2600, 0.7), 5000), (t) => tide(t + LOOP_SECONDS - 1) ** 3),
      ),
      happenings(-24, { ...room, seconds: 0.6 }, scattered(17, dice, lap)),
    ),
    life: mix(
      happenings(
        -30,
        room,
        scattered(4, dice, () => struck(3.5, 587, BELL)).map((toll) => ({ ...toll, pan: 0.6 })),
      ),
      happenings(-29, room, [{ at: 23, sound: horn(), pan: -0.6 }]),
    ),
    unrest: mix(
      happenings(
        -22,
        room,
        scattered(6, dice, () => creak(dice.uniform(1.2, 2.4), dice.uniform(110, 300), dice)),
      ),
      happenings(
        -24,
        room,
        scattered(3, dice, () => thud(0.6, dice.uniform(58, 70))),
      ),
    ),
  };
}
