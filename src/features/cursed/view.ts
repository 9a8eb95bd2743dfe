import type { Handler, HuntTime, RefusalReason, Seat } from '../../engine/index.js';
import { boardView, seatView } from '../../engine/index.js';
import { isInvestigating } from '../ballot/state.js';
import { danger } from '../stalk/state.js';
import { obstacleToUsing, wearerOf } from './rules.js';
import { type CursedObject, curse, WATCH_CALM, type Warmth } from './state.js';

declare module '../../engine/view.js' {
  interface BoardView {
    /** Once it has been found. */
    cursed?: CursedView;
  }
  interface PlayerView {
    cursedObstacle?: RefusalReason;
    /** For its wearer, by room. */
    locket?: { felt: Record<string, Warmth> };
  }
}

/** Rooms are by name. */
export interface CursedView {
  object: CursedObject;
  room: string;
  found: { seat: Seat; at: HuntTime };
  used?: { seat: Seat; at: HuntTime };
  shown?: string;
  /** The next test that is met cannot miss. */
  steady: boolean;
  /** While the watch holds. */
  calmUntil?: HuntTime;
}

const restsUntil = danger.select(({ threat }) => (threat.status === 'calm' ? threat.restsUntil : undefined));

export const cursedViews: Handler[] = [
  boardView.add(({ hunt, layout }) => {
    const { object, room, found, used, shown, testsMet } = curse(hunt);
    if (!found || !room) return { cursed: undefined };
    const until = object === 'watch' && used ? used.at + WATCH_CALM : undefined;
    const holds = until !== undefined && restsUntil(hunt) === until && hunt.now < until;
    const names = { room: layout.room(room).name, shown: shown && layout.room(shown).name };
    const steady = testsMet !== undefined && isInvestigating(hunt);
    return { cursed: { object, found, used, steady, calmUntil: holds ? until : undefined, ...names } };
  }),
  seatView.add((stage, player) => ({
    cursedObstacle: obstacleToUsing(stage, player),
    locket: wearerOf(stage.hunt)?.seat === player.seat ? { felt: curse(stage.hunt).felt } : undefined,
  })),
];
