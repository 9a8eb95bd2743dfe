import { z } from 'zod';
import type { Feature, Hunt, Outcome, Player, Scene, Seat, Stage } from '../../engine/index.js';
import { action, boardView, end, field, living, seatState, seatView, settled } from '../../engine/index.js';
import { vote } from '../ballot/rules.js';
import { ballot, isInvestigating, isNamed } from '../ballot/state.js';
import { member, ORDINARY } from '../crew/state.js';
import { nameShare, scoreParts } from '../debrief/rules.js';
import { evidenceKinds, wordsToDrawOut } from '../journal/evidence.js';
import { entering } from '../site/state.js';
import { inCalm } from '../stalk/state.js';
import { underVeil } from '../veil/lineup.js';

declare module '../../engine/view.js' {
  interface BoardView {
    /** The seats that are waiting in the van to go. */
    leaving?: Seat[];
  }
  interface PlayerView {
    /** They have enough to go on, wherever they are. */
    mayDriveAway?: boolean;
  }
}

export const RIGHT_SHARE = 0.5;
export const WRONG_POINTS = -250;

export const passenger = seatState('driving', { aboard: field.flag });

function hasEnough(stage: Stage): boolean {
  return wordsToDrawOut.apply(0, stage) === 0 && evidenceKinds.all(stage).some(({ shown }) => shown?.(stage.hunt));
}

const droveAway = ({ phase }: Hunt): boolean => phase.status === 'ended' && phase.ending === 'drove-away';

/** It is also that player's vote, unless the crew has a name already. */
export const driveAway = action({
  kind: 'drive-away',
  args: { ghost: z.string().optional() },
  when: inCalm,
  spends: true,
  rule(scene, player, { ghost = '' }): Outcome {
    if (member(player).companion) return 'humans-only';
    if (player.room !== scene.layout.van) return 'not-in-van';
    if (!hasEnough(scene)) return 'nothing-to-go-on';
    passenger(player).aboard = true;
    return isInvestigating(scene.hunt) ? vote.run(scene, player.seat, vote({ ghost })) : undefined;
  },
});

/** No living member is left behind. Companions pile in. */
function setOff(scene: Scene): void {
  if (!isNamed(scene.hunt)) return;
  const members = living(scene.hunt).filter((player) => !member.peek(player).companion);
  if (members.length > 0 && members.every((player) => passenger.peek(player).aboard)) end(scene, 'drove-away');
}

function getOut(_scene: Scene, player: Player): void {
  passenger(player).aboard = false;
}

export const drivingRules: Feature = {
  id: 'driving',
  playsIn: (draw) => underVeil(draw) && (draw.opening.mode ?? ORDINARY.id) === ORDINARY.id,
  state: [passenger],
  actions: [driveAway],
  hooks: [
    // Last, since nothing else may follow the end.
    settled.add(setOff, 100),
    entering.add(getOut),
    nameShare.add((usual, { hunt }) => (droveAway(hunt) ? RIGHT_SHARE : usual)),
    scoreParts.add(({ hunt }) => [
      'wrong-guess',
      droveAway(hunt) && ballot(hunt).name !== hunt.ghost.kind ? WRONG_POINTS : 0,
    ]),
    boardView.add(({ hunt }) => ({
      leaving: living(hunt).flatMap((player) => (passenger(player).aboard ? player.seat : [])),
    })),
    seatView.add((stage, player) => ({ mayDriveAway: !player.taken && hasEnough(stage) })),
  ],
};
