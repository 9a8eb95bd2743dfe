import type { Bed } from '../../../../engine/pack.js';
import { pictureKind, specOf } from '../../../../pictures/picture.js';
import type { Form } from '../rules.js';

/** Without a form it shows the empty room. */
export type Photo = { seed: number; bed: Bed; room: string; form?: Form };

export const photoPicture = pictureKind<Photo>({
  name: 'photo',
  drawing: new URL('draw.js', import.meta.url),
  shape: () => 384 / 640,
  describe: ({ room, form }, t) =>
    t.plain('photo-picture', { room, shows: t.plain(form ? `camera-${form}.alt` : 'photo-picture.empty-alt') }),
});

/** Never shown. A worker's first photograph is several times slower than the rest, so it is taken ahead of need. */
export const WARM_UP_PHOTO = specOf(photoPicture({ seed: 0, bed: 'house', room: '', form: 'face' }), {});
