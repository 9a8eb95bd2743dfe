import { z } from 'zod';
import type { Feature, Outcome, Scene } from '../../engine/index.js';
import {
  action,
  boardView,
  field,
  huntState,
  inLobby,
  openAction,
  opened,
  reopened,
  type Seat,
  seatState,
} from '../../engine/index.js';
import { crewChanged, humans } from '../crew/state.js';

declare module '../../engine/lifecycle.js' {
  interface Opening {
    /** The host has had today's try at the daily hunt. */
    forFun?: boolean;
  }
}

declare module '../../engine/view.js' {
  interface BoardView {
    /** What a daily hunt is played for. */
    daily?: { forFun: boolean; asked: boolean; declined: boolean; undecided: Seat[] };
  }
}

/** Whoever asks to join has no seat yet. */
export const OUTSIDER = -1;

export const stakes = huntState('daily', { forFun: field.flag, asked: field.flag });
const consent = seatState('daily', { willing: z.boolean().optional() });

/** Only in the lobby, or a crew that was losing could strike the loss out. */
function settleStakes({ hunt }: Scene): void {
  if (hunt.phase.status === 'lobby' && humans(hunt).every((player) => consent(player).willing))
    stakes(hunt).forFun = true;
}

/** Someone who has had today's try would like a seat. */
export const askForFun = openAction({
  kind: 'ask-for-fun',
  rule({ hunt }, seat): Outcome {
    const own = stakes(hunt);
    if (seat !== OUTSIDER || hunt.phase.status !== 'lobby' || own.asked) return 'not-possible';
    own.asked = true;
    return undefined;
  },
});

export const agreeToFun = action({
  kind: 'agree-to-fun',
  args: { willing: z.boolean() },
  when: inLobby,
  rule(scene, player, { willing }): Outcome {
    const { asked, forFun } = stakes(scene.hunt);
    if (!asked || forFun) return 'not-possible';
    consent(player).willing = willing;
    return void settleStakes(scene);
  },
});

export const dailyRules: Feature = {
  id: 'daily',
  playsIn: ({ opening }) => opening.settings.daily !== undefined,
  state: [stakes, consent],
  actions: [askForFun, agreeToFun],
  hooks: [
    opened.add(({ hunt }, { forFun }) => stakes.start(hunt, { forFun })),
    reopened.add(({ hunt }, earlier) => stakes.start(hunt, stakes(earlier))),
    crewChanged.add(settleStakes),
    boardView.add(({ hunt }) => {
      const { forFun, asked } = stakes(hunt);
      const declined = humans(hunt).some((player) => consent(player).willing === false);
      const toAnswer = asked && !forFun && !declined ? humans(hunt) : [];
      const undecided = toAnswer.flatMap((player) => (consent(player).willing === undefined ? player.seat : []));
      return { daily: { forFun, asked, declined, undecided } };
    }),
  ],
};
