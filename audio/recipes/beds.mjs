import { bandPass, shaped, sum, synthesisDice } from '../../dist/src/voice/sound/signal.js';
import { cave, motorway, museum } from './attractions.mjs';
import { breath, later, peaking, thud } from './instruments.mjs';
import { air, drift, drone, happenings, mix, quieter, regular, scattered } from './loop.mjs';
import { harbour, house, ward } from './places.mjs';

const PLACES = { house, ward, harbour, cave, museum, motorway };
const HEARTBEATS_PER_LOOP = 68;

/** A place's four loops share their layers sample for sample, so a crossfade only adds or removes one. */
export function bedLoops(bed) {
  const dice = synthesisDice(bed);
  const { root, room, ground, life, unrest } = PLACES[bed](dice);
  const above = (...semitones) => semitones.map((count) => root * 2 ** (count / 12));

  const hum = drone(-38, above(0, 19), [1, 0.4, 0.15], 0.5, dice);
  const unease = drone(-39, above(13, 24), [1, 0.25, 0.1], 0.7, dice);
  const dread = mix(
    drone(-39, above(18, 25, 25.2), [1, 0.35, 0.2, 0.08], 0.6, dice),
    air(-47, dice, (white) =>
      shaped(
        sum(...above(48, 49, 54).map((hertz) => bandPass(bandPass(white, hertz, 70), hertz, 70))),
        drift(0, 1, [3, 4], dice),
      ),
    ),
  );
  const sigh = () =>
    sum(
      breath(1.3, 900, 0.7, dice),
      later(
        1.5,
        breath(2, (t) => 680 - 90 * t, 0.25, dice),
      ),
    );
  const breathing = happenings(-24, room, scattered(5, dice, sigh));
  const beat = peaking(sum(thud(0.2, 56), later(0.19, shaped(thud(0.16, 66), 0.7))));
  const heart = happenings(
    -14,
    { seconds: 0.3, brightness: 300, wet: -18 },
    regular(HEARTBEATS_PER_LOOP, 0, () => beat),
  );

  return new Map([
    [0, mix(ground, hum, life)],
    [1, mix(ground, hum, life, unease, quieter(unrest, 4))],
    [2, mix(ground, hum, quieter(life, 6), unease, unrest, dread, quieter(breathing, 3))],
    ['stalk', mix(quieter(ground, 2), hum, unease, unrest, dread, breathing, heart)],
  ]);
}
