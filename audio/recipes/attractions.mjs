// Places that were built for visitors. Each gives what those in places.mjs do.
import { bandPass, fadeEdges, highPass, lowPass, shaped, sum } from '../../dist/src/voice/sound/signal.js';
import { creak, drip, GLASS, hiss, later, peaking, struck, swell, thud, tone, WOOD } from './instruments.mjs';
import { air, drift, happenings, mix, regular, scattered } from './loop.mjs';

const inTurn = (gap, sounds) => sum(...sounds.map((sound, index) => later(index * gap, sound)));

/** A hill that breathes twice a loop, a river a long way down, drips with a long echo, and stone that rings. */
export function cave(dice) {
  const room = { seconds: 4, brightness: 2600, wet: 2 };
  const lungs = drift(0.25, 1, [2], dice);
  const babble = drift(0.4, 1, [61, 97, 173], dice);
  const pipe = () => struck(2.2, dice.pick([196, 233, 262, 311]), GLASS);
  const pebble = () =>
    inTurn(
      dice.uniform(0.16, 0.24),
      [1, 0.7, 0.5, 0.3].map((force) => shaped(struck(0.09, dice.uniform(560, 760), WOOD), force)),
    );
  return {
    root: 55,
    room,
    ground: mix(
      air(-41, dice, (white) => highPass(lowPass(white, 130), 45)),
      air(-43, dice, (white) =>
        shaped(
          lowPass(
            bandPass(white, (t) => 150 + 170 * lungs(t), 4),
            900,
          ),
          lungs,
        ),
      ),
      air(-50, dice, (white) =>
        shaped(
          lowPass(
            bandPass(white, (t) => 500 + 500 * babble(t), 3),
            1800,
          ),
          babble,
        ),
      ),
    ),
    life: mix(
      happenings(
        -25,
        room,
        scattered(14, dice, () => drip(dice.uniform(600, 1500))),
      ),
      happenings(
        -29,
        room,
        regular(9, 0.5, () => drip(430)),
      ),
    ),
    unrest: mix(happenings(-25, room, scattered(4, dice, pipe)), happenings(-26, room, scattered(3, dice, pebble))),
  };
}

/** Rain on a glass dome, a slow pendulum, parquet, and cases that shiver as an attendant's shoes go by. */
export function museum(dice) {
  const room = { seconds: 3.2, brightness: 3200, wet: 1 };
  const shower = drift(0.45, 1, [1, 3, 8], dice);
  const patter = () => struck(0.06, dice.uniform(1300, 2100), GLASS);
  const shiver = () => {
    const pane = dice.uniform(1100, 1500);
    return swell(
      inTurn(
        0.075,
        Array.from({ length: 14 }, () => struck(0.2, pane * dice.uniform(0.97, 1.03), GLASS)),
      ),
    );
  };
  const shoes = () =>
    inTurn(
      0.9,
      [0, 1, 2, 3].map((step) => sum(thud(0.16, 110), shaped(creak(0.3, step % 2 ? 520 : 440, dice), 0.5))),
    );
  return {
    root: 82.4,
    room,
    ground: mix(
      air(-41, dice, (white) => highPass(lowPass(white, 210), 60)),
      air(-46, dice, (white) => shaped(lowPass(bandPass(white, 1300, 0.8), 3200), shower)),
      happenings(-37, { ...room, seconds: 0.5 }, scattered(70, dice, patter)),
    ),
    life: mix(
      happenings(
        -27,
        room,
        regular(16, 0.4, (index) => struck(0.16, index % 2 ? 215 : 250, WOOD)),
      ),
      happenings(
        -28,
        room,
        scattered(3, dice, () => creak(dice.uniform(0.3, 0.5), dice.uniform(380, 520), dice)),
      ),
    ),
    unrest: mix(happenings(-29, room, scattered(3, dice, shiver)), happenings(-24, room, scattered(2, dice, shoes))),
  };
}

/** A road two miles off, a chiller, a tune in the ceiling on a stretched tape, and lorries where there is no road. */
export function motorway(dice) {
  const room = { seconds: 1.5, brightness: 2000, wet: -2 };
  const traffic = drift(0.35, 1, [3, 4, 7], dice);
  const panPipe = (semitones) => {
    const hertz = 349.2 * 2 ** (semitones / 12);
    return fadeEdges(
      tone(1.1, (t) => hertz * (1 + 0.012 * Math.sin(t * 4.4) - 0.01 * t), [1, 0.05, 0.2]),
      0.12,
      0.6,
    );
  };
  const phrases = [
    [4, 7, 9, 7, 4],
    [2, 4, 0, -3],
    [4, 7, 12, 9, 7],
    [2, 4, 2],
  ];
  const lorry = () =>
    peaking(
      swell(
        lowPass(
          bandPass(hiss(4.5, dice), (t) => 330 - 45 * t, 1.6),
          900,
        ),
        0.55,
      ),
    );
  const chime = () => inTurn(0.6, [struck(1.6, 659, GLASS), struck(2, 510, GLASS)]);
  return {
    root: 87.3,
    room,
    ground: mix(
      air(-42, dice, (white) => highPass(lowPass(white, 170), 55)),
      air(-43, dice, (white) =>
        shaped(
          lowPass(
            bandPass(white, (t) => 380 + 320 * traffic(t), 1),
            1500,
          ),
          traffic,
        ),
      ),
      air(-50, dice, (white) => shaped(bandPass(white, 150, 25), drift(0.6, 1, [5, 240], dice))),
      air(-64, dice, (white) => bandPass(white, 3400, 0.8)),
    ),
    life: happenings(
      -39,
      room,
      regular(phrases.length, -0.3, (index) => inTurn(0.85, phrases[index].map(panPipe))),
    ),
    unrest: mix(
      happenings(-21, room, scattered(4, dice, lorry)),
      happenings(-29, room, [{ at: 17, sound: chime(), pan: 0.5 }]),
    ),
  };
}
