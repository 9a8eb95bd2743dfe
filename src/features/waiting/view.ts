import { type Handler, type HuntTime, seatView } from '../../engine/index.js';
import { type HeardView, placeHeard } from '../hearing/view.js';
import { waiter } from './rules.js';

declare module '../../engine/view.js' {
  interface PlayerView {
    /** The ghost, as last heard by someone who is waiting. */
    lingering?: { at: HuntTime; place: HeardView['place']; leaving: boolean; times: number };
  }
}

export const waitingView: Handler = seatView.add((stage, player) => {
  const { heard, heardAt: at, times } = waiter(player);
  if (!heard) return { lingering: undefined };
  const { room, leaving } = heard;
  return { lingering: { at, leaving, times, place: placeHeard(stage, player, room) } };
});
