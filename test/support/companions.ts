import type { Companion } from '../../src/features/crew/state.js';
import { COMPANIONS } from '../../src/features/crew/state.js';
import { seal } from '../../src/features/modes/lockdown/exits.js';
import { furnishings } from '../../src/features/things/state.js';
import { nerves, trust } from '../../src/features/trust/rules.js';
import type { Setup, TestHunt } from './hunt.js';
import { openLobby, rowHouse } from './hunt.js';

/** The row house, with a human in seat 0 and the companions after. Onyx stays in the kitchen, and its keepsake is in the hall clock. */
export function withCompanions(companions: Companion[] = [...COMPANIONS], setup: Setup = {}) {
  const game = openLobby({ ghost: 'onyx', site: rowHouse.id, ...setup });
  game.act(0, { kind: 'choose-companions', companions });
  game.act(0, { kind: 'begin' });
  game.edit((hunt) => {
    Object.assign(hunt.ghost, { favourite: 'kitchen', rumoured: 'attic' });
    const parts = setup.mode === 'lockdown' && {
      boots: 'fuse',
      dresser: 'crank',
      crock: 'screwdriver',
      copper: 'rope',
    };
    Object.assign(furnishings(hunt), { stash: { clock: 'keepsake', ...parts }, keepsakeRoom: 'hall' });
  });
  return game.placeGhost('kitchen');
}

export function setTrust(game: TestHunt, trusts: Record<string, number>) {
  return game.edit((hunt) => {
    for (const [pair, hundredths] of Object.entries(trusts))
      trust(hunt).bonds[pair] = { trust: hundredths, history: [] };
  });
}

/** A Lockdown of one human and two companions, with both exits ready and sound, just after the sending. */
export function atTheVote(companions: Companion[] = ['strategist', 'mediator'], setup: Setup = {}) {
  const game = withCompanions(companions, { mode: 'lockdown', ...setup });
  game.edit((hunt) => {
    furnishings(hunt).stash = {};
    const parts = ['fuse', 'crank', 'screwdriver', 'rope'];
    Object.assign(seal(hunt), { parts, lamps: [true, true, true, true], valvesClosed: 3 });
  });
  return game.send().edit((hunt) => {
    seal(hunt).buckled = 0;
    for (const player of hunt.players) nerves(player).stress = 0;
  });
}
