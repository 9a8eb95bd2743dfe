// The maps that a busy bot is asked for, in the order in which it is asked.
import { game } from '../../dist/src/features/index.js';
import { sitePicture } from '../../dist/src/features/site/picture/index.js';
import { loadBuiltInPack } from '../../dist/src/packs/load.js';
import { pictureName, specOf } from '../../dist/src/pictures/picture.js';
import { playHunt } from '../balance/hunt.mjs';
import { seededDice } from '../rig/controls.mjs';

const DIFFICULTIES = ['novice', 'standard', 'standard', 'nightmare'];
const CREWS = [1, 2, 3, 3, 4];
/** Scripted players seldom disturb the archive, so some hunts are given its decay. */
const LEAST_CORRUPTION = [0, 0, 0, 1, 2, 3];
const OLDEST_MS = 240_000;
const WATCHED_MS = 60_000;
const ENOUGH = Symbol('enough');

/** Every change to a seat's room map, for a minute from some point in a scripted hunt. */
async function watchHunt(index, pack) {
  const seed = `maps-${index}`;
  const dice = seededDice(seed);
  const from = dice.between(0, OLDEST_MS);
  const least = dice.pick(LEAST_CORRUPTION);
  const [asked, shown] = [[], new Map()];
  const watch = (hunt) => {
    if (hunt.now > from + WATCHED_MS) throw ENOUGH;
    for (const { seat } of hunt.now >= from ? hunt.players : []) {
      const { board, map, case: file } = game.view(hunt, seat, pack);
      const corruption = Math.max(least, file?.stage ?? 0);
      const spec = specOf(sitePicture({ size: 'small', site: board.site.name, map }), { motion: true, corruption });
      // What a seat had when the watch began was drawn before it.
      if (shown.has(seat) && shown.get(seat) !== pictureName(spec)) asked.push({ at: hunt.now - from, spec });
      shown.set(seat, pictureName(spec));
    }
  };
  const plan = { seed, player: 'careful', crew: dice.pick(CREWS), difficulty: dice.pick(DIFFICULTIES) };
  await playHunt(plan, pack, watch).catch((error) => {
    if (error !== ENOUGH) throw error;
  });
  return asked;
}

/** A map that is asked for twice comes once, as either build would have it in its cache of whole pictures. */
export async function askedMaps(hunts) {
  const { pack } = loadBuiltInPack();
  const asked = [];
  for (let index = 0; index < hunts; index++) asked.push(...(await watchHunt(index, pack)));
  const byName = new Map(asked.sort((a, b) => a.at - b.at).map(({ spec }) => [pictureName(spec), spec]));
  return [...byName.values()];
}
