import type { Bed } from '../../../engine/pack.js';
import { pictureKind } from '../../../pictures/picture.js';

export type Title = { site: string; bed: Bed };

export const titlePicture = pictureKind<Title>({
  name: 'title',
  drawing: new URL('draw.js', import.meta.url),
  shape: () => 220 / 640,
  describe: ({ site, bed }, t) => t.plain('title-alt', { site, exterior: t.plain(`title-alt.${bed}`) }),
});
