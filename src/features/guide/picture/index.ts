import type { Ghost } from '../../../engine/index.js';
import { pictureKind, type Subject } from '../../../pictures/picture.js';
import { type Look, lookOf } from '../../tools/camera/look.js';
import { whatItShows } from '../../tools/camera/picture/index.js';
import type { Form } from '../../tools/camera/rules.js';

export type Portrait = { id: string; name: string; form: Form; look: Look };

/** Low enough that a ghost's whole page fits a phone. */
export const PORTRAIT = { width: 640, height: 304 };

const portraitPicture = pictureKind<Portrait>({
  name: 'portrait',
  drawing: new URL('draw.js', import.meta.url),
  shape: () => PORTRAIT.height / PORTRAIT.width,
  describe: (portrait, t) => t.plain('portrait-picture', { name: portrait.name, shows: whatItShows(t, portrait) }),
});

export function portraitOf(ghost: Ghost): Subject {
  return portraitPicture({ id: ghost.id, name: ghost.name, form: ghost.camera, look: lookOf(ghost) });
}
