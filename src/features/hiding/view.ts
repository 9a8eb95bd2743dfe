import { boardView, type Handler, type HuntTime, seatView } from '../../engine/index.js';
import { hider, type Manner, prowl } from './state.js';

declare module '../../engine/view.js' {
  interface BoardView {
    /** The tell that someone has seen. */
    glimpsed?: string;
  }
  interface PlayerView {
    hiding?: HidingView;
    /** The tell that this player alone has seen. */
    glimpsed?: string;
  }
}

export interface HidingView {
  breaths: number;
  throws: number;
  /** Changes as the ghost moves. */
  steps: number;
  /** It is searching the room where they hide. `beyond` is the name of the room that a throw would reach. */
  search?: {
    manner: Manner;
    line: number;
    until: HuntTime;
    beyond?: string;
    thrown: boolean;
    holding: boolean;
    peeked: boolean;
  };
}

export const hidingViews: Handler[] = [
  boardView.add(({ hunt }) => ({ glimpsed: prowl(hunt).glimpsed })),
  seatView.add((_stage, player) => ({ glimpsed: hider(player).glimpsed })),
  seatView.add(({ hunt, layout }, player) => {
    const [{ breaths, throws, searched, holding, peeked }, { search, steps }] = [hider(player), prowl(hunt)];
    if (!search || !searched) return { hiding: { breaths, throws, steps } };
    const { manner, line, until, thrown } = search;
    const beyond = search.beyond && layout.room(search.beyond).name;
    return { hiding: { breaths, throws, steps, search: { manner, line, until, beyond, thrown, holding, peeked } } };
  }),
];
