import { metIn } from '../../dist/src/archive/past.js';
import { presetSettings } from '../../dist/src/engine/index.js';
import { offered, offerTerms } from '../../dist/src/features/contracts/rules.js';
import { game } from '../../dist/src/features/index.js';
import { loadBuiltInPack } from '../../dist/src/packs/load.js';
import { playHunt } from './hunt.mjs';

const HUNTS = 50;
const COUNTED = ['ghosts', 'truths', 'twists', 'events'];

/** A Novice hunt and then Standard ones, alone, taking a contract if its twist is new and otherwise every other time. */
async function career(name, pack) {
  const [played, firsts] = [[], []];
  for (let nth = 0, points = 0; nth < HUNTS; nth++) {
    const [seed, difficulty, met] = [`${name}/${nth}`, nth === 0 ? 'novice' : 'standard', metIn(played)];
    const lobby = { seed, settings: presetSettings(difficulty), experience: Math.max(0, nth - 1), met: { 0: met } };
    const { contracts } = offered(game.open({ ...lobby, offers: offerTerms(game, lobby, seed, points) }, pack));
    const { site, twist } = contracts.find((one) => !met.twists.includes(one.twist)) ?? (nth % 2 && contracts[0]) ?? {};
    const hunt = await playHunt({ seed, player: 'careful', difficulty, opening: { ...lobby, site, twist } }, pack);
    const { id: caseId, truthId } = hunt.story;
    const ids = { siteId: hunt.site, ghostId: hunt.ghost, caseId, truthId: truthId && `${caseId}/${truthId}` };
    played.unshift({ ...ids, twist, events: hunt.events?.join(' ') });
    points += hunt.won ? hunt.points : 0;
    const after = metIn(played);
    firsts.push(COUNTED.filter((kind) => after[kind].length > met[kind].length));
  }
  return firsts;
}

/** For each simulated member and each of their hunts, the kinds of thing that they met for the first time. */
export async function meetNewThings(members, name = 'member') {
  const { pack } = loadBuiltInPack();
  const careers = [];
  for (let index = 0; index < members; index++) careers.push(await career(`${name}-${index}`, pack));
  return careers;
}
