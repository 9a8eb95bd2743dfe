import type { Feature, HuntSettings, Outcome, Stage } from '../../engine/index.js';
import { action, boardView, seatView, underWay } from '../../engine/index.js';
import { isWon, scoreOnTop } from '../debrief/rules.js';
import { inCalm } from '../stalk/state.js';
import { type Felt, type Twist, type TwistId, twists } from './twist.js';

declare module '../../engine/view.js' {
  interface BoardView {
    twist?: { id: TwistId; multiplier: number; screens: string[] };
  }
  interface PlayerView {
    /** `names` are those of its bearing's room and door. */
    twist?: Felt & { names?: { room: string; door: string } };
  }
}

/** A custom mix can be made easy enough that no twist matters. */
export function multiplierOf({ multiplier }: Twist, { difficulty }: HuntSettings): number {
  return difficulty === 'custom' ? 1 : multiplier;
}

const twistOf = (stage: Stage): Twist | undefined => twists.all(stage)[0];

/** Whatever the twist's own button does. */
export const meddle = action({
  kind: 'meddle',
  when: inCalm,
  spends: true,
  rule(scene, player): Outcome {
    const own = twistOf(scene);
    return own?.meddle ? own.meddle(scene, player) : 'not-possible';
  },
});

/** What every twist shares. */
export const twistRules: Feature = {
  id: 'twists',
  playsIn: ({ opening }) => opening.twist !== undefined,
  actions: [meddle],
  hooks: [
    scoreOnTop.add((stage, earned) => {
      const own = isWon(stage.hunt) && twistOf(stage);
      return own && ['contract', Math.round(earned * (multiplierOf(own, stage.hunt.settings) - 1))];
    }),
    boardView.add((stage) => {
      const own = twistOf(stage);
      return (
        own && { twist: { id: own.id, multiplier: multiplierOf(own, stage.hunt.settings), screens: own.screens ?? [] } }
      );
    }),
    seatView.add((stage, player) => {
      const felt = underWay(stage.hunt) && !player.taken && twistOf(stage)?.feel(stage, player);
      if (!felt) return undefined;
      const { bearing } = felt;
      const nameOf = (room: string): string => stage.layout.room(room).name;
      const names = bearing && { room: nameOf(bearing.room), door: nameOf(bearing.door ?? bearing.room) };
      return { twist: { ...felt, names } };
    }),
  ],
};
