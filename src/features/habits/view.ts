import { boardView, type Handler, type HuntTime, seatView } from '../../engine/index.js';
import { type Habit, TESTS, type Test } from './content.js';
import { canSwap, isToHand, kit, noSpareKit, usesLeft } from './kit.js';
import { casebook } from './meeting.js';

declare module '../../engine/view.js' {
  interface BoardView {
    /** `spares` if the pieces that are not carried are in the van. */
    kit?: { tests: TestView[]; seen: SeenView[]; spares: boolean };
  }
  interface PlayerView {
    maySwapKit?: boolean;
  }
}

export interface TestView {
  id: Test;
  /** It is carried, or needs no kit. */
  toHand: boolean;
  uses: number;
  /** The name of the room where the crew set it, until they have seen what came of it. */
  setIn?: string;
}

export interface SeenView {
  test: Test;
  /** By name. */
  room: string;
  habit?: Habit;
  certain: boolean;
  at: HuntTime;
}

export const habitViews: Handler[] = [
  boardView.add((stage) => {
    const { hunt, layout } = stage;
    const { laid, unseen } = kit(hunt);
    const tests = TESTS.map((id): TestView => {
      const unread = unseen.filter(({ test }) => test === id);
      const room = (laid.find(({ test }) => test === id) ?? unread[0])?.room;
      return {
        id,
        toHand: isToHand(hunt, id),
        uses: usesLeft(hunt, id) + unread.length,
        setIn: room && layout.room(room).name,
      };
    });
    return {
      kit: {
        tests,
        spares: !noSpareKit.first(stage),
        seen: casebook(hunt).seen.map((seen) => ({ ...seen, room: layout.room(seen.room).name })),
      },
    };
  }),
  seatView.add((stage, player) => ({ maySwapKit: canSwap(stage, player) })),
];
