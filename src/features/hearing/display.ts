import type { Canvas } from '../../discord/panel/canvas.js';
import { raw } from '../../text/format.js';

/** What has not been recognised comes first: it may be the ghost. */
export function sounds({ view, t }: Canvas): string[] {
  const nearest = view.heard
    .toSorted((one, other) => Number(Boolean(one.who)) - Number(Boolean(other.who)))
    .slice(0, 2);
  return nearest.map(({ sound, place, who }) => {
    const what = { sound: t.nameOf('sound', sound), room: place.kind === 'here' ? '' : place.name };
    const heard = raw(t(`heard-${place.kind}`, what));
    return who ? t('heard-known', { heard, who }) : t('heard-unknown', { heard });
  });
}
