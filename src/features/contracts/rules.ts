import { z } from 'zod';
import type { Feature, Opening, Outcome, Scene, Stage } from '../../engine/index.js';
import { action, boardView, byHost, huntState, inLobby, opened, openingOf, reopen } from '../../engine/index.js';
import { began, ORDINARY } from '../crew/state.js';
import { multiplierOf } from '../twists/rules.js';
import { afterHunts } from '../veil/lineup.js';
import { type Contract, contractSchema, drawOffers, type OfferTerms, twistsOpen } from './offers.js';

declare module '../../engine/view.js' {
  interface BoardView {
    /** In the lobby. `site` is by name. */
    contracts?: Contract[];
  }
}

export const offered = huntState('contracts', { contracts: z.array(contractSchema).default([]) });

/** For a host with these points towards their rank. Without any, every twist is open. */
export function offerTerms(
  game: Pick<Stage, 'hooks'>,
  { settings, site }: Opening,
  seed: string,
  points?: number,
): OfferTerms {
  const open = twistsOpen(game, points).map((one) => ({ id: one.id, multiplier: multiplierOf(one, settings) }));
  return { seed, site, twists: open };
}

/** The seed stays, and with it the suspects, the veil, the ghost and the case. */
export function signFor(scene: Scene, contract?: Contract): void {
  reopen(scene, { site: contract?.site ?? openingOf(scene.hunt)?.offers?.site, twist: contract?.twist });
}

/** With no twist, it gives up whichever was taken. */
export const takeContract = action({
  kind: 'take-contract',
  args: { twist: z.string().optional() },
  when: (scene, player) => byHost(scene, player) ?? inLobby(scene, player),
  rule(scene, _host, { twist }): Outcome {
    const contract = offered(scene.hunt).contracts.find((one) => one.twist === twist);
    return twist !== undefined && !contract ? 'contract-gone' : void signFor(scene, contract);
  },
});

export const contractRules: Feature = {
  id: 'contracts',
  playsIn: (draw) => {
    const { offers, mode = ORDINARY.id, settings } = draw.opening;
    return offers !== undefined && mode === ORDINARY.id && !settings.daily && afterHunts(1)(draw);
  },
  state: [offered],
  actions: [takeContract],
  hooks: [
    opened.add((scene, opening) => {
      if (opening.offers) offered.start(scene.hunt, { contracts: drawOffers(scene, opening, opening.offers) });
    }),
    began.add(({ hunt }) => offered.start(hunt, {})),
    boardView.add(({ hunt, pack }) => {
      const nameOf = (site: string): string => pack.sites.find(({ id }) => id === site)?.name ?? site;
      const contracts = offered(hunt).contracts.map((one) => ({ ...one, site: nameOf(one.site) }));
      return hunt.phase.status === 'lobby' && { contracts };
    }),
  ],
};
