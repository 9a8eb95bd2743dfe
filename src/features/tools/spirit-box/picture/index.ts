import { pictureKind, specOf } from '../../../../pictures/picture.js';

const FIXED = ['out-of-range', 'FAR', 'CLOSE', 'NEAR', 'locked', 'silence', 'lost'] as const;

export type BoxScreen = { state: (typeof FIXED)[number] | 'word'; word?: string };

export const boxPicture = pictureKind<BoxScreen>({
  name: 'spirit-box',
  drawing: new URL('draw.js', import.meta.url),
  shape: () => 200 / 640,
  describe: ({ state, word = '' }, t) => t.plain('box-screen', { shows: t.plain(`box-screen-${state}.alt`, { word }) }),
});

/** The screens that every hunt shows. */
export const FIXED_SCREENS = [true, false].flatMap((motion) =>
  FIXED.map((state) => specOf(boxPicture({ state }), { motion })),
);
