import type { Bed } from '../../../../engine/pack.js';
import { pictureKind, specOf } from '../../../../pictures/picture.js';
import type { Text } from '../../../../text/messages.js';
import { type Look, partsSeen } from '../look.js';
import type { Form } from '../rules.js';

/** Without a form it shows the empty room, and without a look, the form alone. */
export type Photo = { seed: number; bed: Bed; room: string; form?: Form; look?: Look };

export function lookInWords(t: Text, { form, look = [] }: Pick<Photo, 'form' | 'look'>): string | undefined {
  const parts = partsSeen(look, form === 'face').map((part) => t.plain(`look-${part}`));
  return form && parts.length > 0 ? t.plain('looks-like', { parts: t.allOf(parts) }) : undefined;
}

export function whatItShows(t: Text, { form, look }: Pick<Photo, 'form' | 'look'>): string {
  if (!form) return t.plain('photo-picture.empty-alt');
  const known = lookInWords(t, { form, look });
  return known ? `${t.plain(`pictured-${form}`)} ${known}` : t.plain(`camera-${form}.alt`);
}

export const photoPicture = pictureKind<Photo>({
  name: 'photo',
  drawing: new URL('draw.js', import.meta.url),
  shape: () => 384 / 640,
  describe: (photo, t) => t.plain('photo-picture', { room: photo.room, shows: whatItShows(t, photo) }),
});

/** Never shown. A worker's first photograph is several times slower than the rest, so it is taken ahead of need. */
export const WARM_UP_PHOTO = specOf(photoPicture({ seed: 0, bed: 'house', room: '', form: 'face' }), {});
