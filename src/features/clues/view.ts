import { boardView, type Handler, type HuntTime, seatView } from '../../engine/index.js';
import { isUnfound } from '../sending/rules.js';
import { knows } from '../talk/state.js';
import { keepsakeBeganIn } from '../things/state.js';
import { type Clue, masked } from './riddle.js';
import { isSearching, riddle } from './rules.js';

declare module '../../engine/view.js' {
  interface BoardView {
    /** From the naming until the keepsake is found. */
    clues?: CluesView;
  }
  interface PlayerView {
    /** The keepsake's room, if they have been told of it and it is still there. It may not be on their map. */
    toldOf?: { id: string; name: string };
    /** The name of the thing that the box spoke of, when they stand beside it. */
    holderHere?: string;
  }
}

export interface CluesView {
  holder: string;
  heard: { clues: Clue[]; at: HuntTime }[];
  more: boolean;
}

export const clueViews: Handler[] = [
  boardView.add(({ hunt, layout }) => {
    const { sayings, heardAt, holder } = riddle(hunt);
    if (heardAt.length === 0 || !isSearching(hunt)) return undefined;
    const heard = heardAt.map((at, index) => ({ clues: sayings[index] ?? [], at }));
    const room = layout.room(keepsakeBeganIn(hunt)).name;
    return { clues: { holder: masked(holder, room), heard, more: heard.length < sayings.length } };
  }),
  seatView.add(({ hunt, layout }, player) => {
    const { id, name } = layout.room(keepsakeBeganIn(hunt));
    return {
      toldOf: knows(player, 'ghost.keepsake') && isUnfound(hunt) ? { id, name } : undefined,
      holderHere: isSearching(hunt) && player.room === id && !player.taken ? riddle(hunt).holder : undefined,
    };
  }),
];
