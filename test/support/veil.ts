import { kit } from '../../src/features/habits/kit.js';
import { prowl } from '../../src/features/hiding/state.js';
import { noiseIn } from './danger.js';
import { rowHousePack, stagedHunt } from './hunt.js';

/** Wraith and Onyx are twins in the first list, and Flour or the Light switch parts them. The Squall has no twin. */
const SUSPECTS = 'wraith onyx squall poltergeist truant echo medium sleepwalker lamplighter shade widow'.split(' ');
const LISTS = {
  thermal: SUSPECTS,
  camera: 'onyx matron poltergeist phantom trickster echo drowned cradler banshee shade'.split(' '),
};

/** A staged hunt with a known list of suspects, and none of what arrives after a member's first veiled hunt. */
export function veiledHunt({ veil = 'thermal', ...setup } = {}) {
  const pack = { ...rowHousePack, lineups: [{ veil, ghosts: LISTS[veil] }] };
  return stagedHunt({ veiled: true, experience: 0, pack, ...setup });
}

/** Drawn out, with seat 0 in the ghost's kitchen and this kit. */
export function readyToTest(carried = ['flour', 'candle'], setup = {}) {
  return veiledHunt(setup)
    .drawOut()
    .edit((hunt) => Object.assign(kit(hunt), { carried }))
    .place(0, 'kitchen');
}

/** Sets a test and waits for what comes of it. */
export function runTest(game, test, seat = 0) {
  const before = game.board.kit.seen.length;
  game.act(seat, { kind: 'set-test', test });
  game.passUntil(() => game.board.kit.seen.length > before);
  return game.board.kit.seen.at(-1);
}

/** Seat 0 hides in the parlour, and the ghost has come in from the study to search it in this manner. */
export function searchedFor(manner, setup = {}) {
  const game = noiseIn(
    veiledHunt({ players: 2, ...setup })
      .drawOut()
      .place(0, 'parlour'),
    'parlour',
  ).warn();
  game.act(0, { kind: 'hide', place: 'curtain' });
  game.passUntil(() => game.view().hiding.search);
  return game.edit((hunt) => Object.assign(prowl(hunt).search, { manner }));
}
