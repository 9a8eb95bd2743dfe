import { boardView, type Handler, type Seat, seatView } from '../../engine/index.js';
import { identityOf } from '../crew/roster.js';
import { losses, onlooker } from './rules.js';

type Seen = ReturnType<typeof onlooker>;
type Named<Part> = NonNullable<Part> & { callSign: string };

declare module '../../engine/view.js' {
  interface BoardView {
    /** Rooms are by name, and `at` counts from the start of the hunt. */
    takings?: Named<ReturnType<typeof losses>['takings'][number]>[];
  }
  interface PlayerView {
    /** The last that they saw of each, happening to someone else. */
    watched?: { reading?: Named<Seen['reading']>; capture?: Named<Seen['capture']> };
  }
}

function named<Part extends { seat: Seat }>(part: Part): Named<Part> {
  return { ...part, callSign: identityOf(part.seat).callSign };
}

export const sceneViews: Handler[] = [
  boardView.add(({ hunt, layout }) => ({
    takings: losses(hunt).takings.map(({ room, at, photo, ...taking }) => ({
      ...named(taking),
      room: layout.room(room).name,
      at: at - (hunt.beganAt ?? 0),
      photo: { ...photo, room: layout.room(photo.room).name },
    })),
  })),
  seatView.add((_stage, player) => {
    const { reading, capture } = onlooker(player);
    return { watched: { reading: reading && named(reading), capture: capture && named(capture) } };
  }),
];
