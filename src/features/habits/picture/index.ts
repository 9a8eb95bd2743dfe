import type { Bed } from '../../../engine/index.js';
import { pictureKind } from '../../../pictures/picture.js';
import type { Habit, Test } from '../content.js';

/** What the ghost did with a test. Nothing in it depends on which ghost that was. */
export type Aftermath = { bed: Bed; room: string; test: Test; habit?: Habit };

/** Lower than a photograph, as the room must also hold the line that tells of it, and perhaps a lesson. */
export const KIT_SHOT = { width: 640, height: 224 };

export const kitPicture = pictureKind<Aftermath>({
  name: 'kit',
  drawing: new URL('draw.js', import.meta.url),
  shape: () => KIT_SHOT.height / KIT_SHOT.width,
  describe: ({ room, test, habit }, t) =>
    t.plain('kit-picture', { room, shows: t.plain(`aftermath-${habit ?? test}`) }),
});
