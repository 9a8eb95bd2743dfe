import { picture } from '../../../discord/panel/parts.js';
import { roomPicture } from '../../../discord/panel/slots.js';
import type { Bed, Handler } from '../../../engine/index.js';
import { pictureKind } from '../../../pictures/picture.js';
import type { Habit, Test } from '../content.js';

/** What the ghost did with a test. Nothing in it depends on which ghost that was. */
export type Aftermath = { bed: Bed; room: string; test: Test; habit?: Habit };

/** Lower than a photograph, as the room must also hold the line that tells of it. */
export const KIT_SHOT = { width: 640, height: 320 };

export const kitPicture = pictureKind<Aftermath>({
  name: 'kit',
  drawing: new URL('draw.js', import.meta.url),
  shape: () => KIT_SHOT.height / KIT_SHOT.width,
  describe: ({ room, test, habit }, t) =>
    t.plain('kit-picture', { room, shows: t.plain(`aftermath-${habit ?? test}`) }),
});

export const habitPictures: Handler[] = [
  // Ahead of a photograph or a reading, which can only be from an earlier press.
  roomPicture.add((canvas) => {
    const { board, seated } = canvas;
    const latest = board.kit?.seen.at(-1);
    if (!latest || latest.at < seated.readAt) return false;
    const { room, test, habit } = latest;
    return { part: picture(canvas, kitPicture({ bed: board.site.bed, room, test, habit })) };
  }, -1),
];
