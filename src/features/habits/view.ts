import { boardView, type Handler, type HuntTime, type Layout, type PlayerView, seatView } from '../../engine/index.js';
import { type Habit, TESTS, type Test } from './content.js';
import { canSwap, isToHand, kit, noSpareKit, usesLeft } from './kit.js';
import { casebook, ownCasebook } from './meeting.js';

declare module '../../engine/view.js' {
  interface BoardView {
    /** `spares` if the pieces that are not carried are in the van. */
    kit?: { tests: TestView[]; seen: SeenView[]; spares: boolean };
  }
  interface PlayerView {
    maySwapKit?: boolean;
    /** The meetings that nobody else saw. */
    seenAlone?: SeenView[];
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

const named = (layout: Layout, seen: SeenView[]): SeenView[] =>
  seen.map(({ test, room, habit, certain, at }) => ({ test, room: layout.room(room).name, habit, certain, at }));

export function meetingsKnown({ board, seenAlone = [] }: PlayerView): SeenView[] {
  return [...(board.kit?.seen ?? []), ...seenAlone];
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
    return { kit: { tests, spares: !noSpareKit.first(stage), seen: named(layout, casebook(hunt).seen) } };
  }),
  seatView.add((stage, player) => ({
    maySwapKit: canSwap(stage, player),
    seenAlone: named(stage.layout, ownCasebook(player).seen),
  })),
];
