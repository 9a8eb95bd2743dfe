import type { Feature, Opening, Pack, Player, Scene, Site } from '../../engine/index.js';
import {
  action,
  Dice,
  forgotten,
  inLobby,
  likelySite,
  openingOf,
  preferring,
  reopen,
  seatView,
} from '../../engine/index.js';
import { type Met, metByHost, metSchema } from './met.js';

declare module '../../engine/view.js' {
  interface PlayerView {
    /** What the lobby holds of them, for their copy of their data. */
    met?: Met;
  }
}

function noteMet(scene: Scene, { seat }: Player, met: Met | undefined): void {
  reopen(scene, { met: { ...openingOf(scene.hunt)?.met, [seat]: met } });
}

/** No button has it: it follows a member's joining. */
export const bringPast = action({
  kind: 'bring-past',
  args: { met: metSchema },
  when: inLobby,
  rule: (scene, player, { met }) => noteMet(scene, player, met),
});

/** One that the host has never been to, or else any but the last. */
function freshSite({ sites }: Pack, opening: Opening): Site | undefined {
  const been = metByHost(opening)?.sites ?? [];
  const elsewhere = preferring(sites, ({ id }) => id !== been[0]);
  const fresh = preferring(elsewhere, ({ id }) => !been.includes(id));
  return been.length > 0 ? Dice.seeded(`site:${opening.seed}`).pick(fresh) : undefined;
}

/** Lists, cases, events and contracts each do their own preferring, from what this keeps in the opening. */
export const novelty: Feature = {
  id: 'novelty',
  playsIn: ({ opening }) => opening.met !== undefined,
  actions: [bringPast],
  hooks: [
    likelySite.add(({ pack }, opening) => freshSite(pack, opening)),
    forgotten.add((scene, player) => noteMet(scene, player, undefined)),
    seatView.add(({ hunt }, { seat }) => ({ met: openingOf(hunt)?.met?.[seat] })),
  ],
};
