import { presetSettings } from '../../../src/engine/settings.js';
import { offerTerms } from '../../../src/features/contracts/rules.js';
import { game as rules } from '../../../src/features/index.js';
import { builtInPack, openLobby } from '../../support/hunt.js';

/** A veiled lobby on the built-in pack, for a host whose rank has these points, or has opened everything. */
export function contractLobby({ points, offerSeed = 'offers', ...setup } = {}) {
  const settings = { ...presetSettings(setup.difficulty ?? 'standard'), ...setup.settings };
  const offers = offerTerms(rules, { seed: '', settings, site: setup.site }, offerSeed, points);
  return openLobby({ veiled: true, pack: builtInPack, offers, ...setup });
}

export function take(game, twist?: string) {
  game.act(game.hunt.host, { kind: 'take-contract', twist });
  return game;
}

export const twistsOffered = ({ board }) => board.contracts?.map(({ twist }) => twist);
