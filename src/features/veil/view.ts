import type { Ghost, Handler, HuntTime, PlayerView } from '../../engine/index.js';
import { boardView, ghostsAmong, lastPer, oncePer, seatView } from '../../engine/index.js';
import { debriefView } from '../debrief/rules.js';
import { obstacleToDaring } from './rules.js';
import { groupsOf, twinOf, veil } from './state.js';

declare module '../../engine/view.js' {
  interface BoardView {
    /** `twins` has every suspect's id, in groups of one or two. */
    veil?: { tool: string; why: number; liftedAt?: HuntTime; twins: string[][] };
  }
  interface PlayerView {
    mayDare?: boolean;
  }
}

declare module '../debrief/rules.js' {
  interface Debrief {
    twin?: Ghost;
    provedBy?: string;
  }
}

const ghostsIn = lastPer((twins: string[][], ghosts: Ghost[]) => twins.map((ids) => ghostsAmong(ids, ghosts)));

export function twinsIn({ board, guide }: PlayerView): Ghost[][] {
  return board.veil ? ghostsIn(board.veil.twins, guide.ghosts) : [];
}

const idsOf = oncePer((groups: Ghost[][]) => groups.map((group) => group.map(({ id }) => id)));

export const veilViews: Handler[] = [
  boardView.add((stage) => {
    const { tool, why, liftedAt } = veil(stage.hunt);
    return { veil: { tool, why, liftedAt, twins: idsOf(groupsOf(stage)) } };
  }),
  seatView.add((stage, player) => ({ mayDare: !player.taken && obstacleToDaring(stage, player) === undefined })),
  debriefView.add((stage) => ({ twin: twinOf(stage), provedBy: veil(stage.hunt).provedBy })),
];
