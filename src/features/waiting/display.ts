import { roomNews, WEIGHT } from '../../discord/panel/news.js';
import { roomPicture } from '../../discord/panel/slots.js';
import type { Handler } from '../../engine/index.js';
import { soundAt } from '../hearing/display.js';

const STAYING = ['breathing', 'creak', 'tapping', 'sigh'];
const LEAVING = ['pacing', 'handle'];

export const waitingDisplay: Handler = roomNews.add((canvas) => {
  const { view, t } = canvas;
  if (!view.lingering) return undefined;
  const { at, place, leaving, times } = view.lingering;
  const sounds = leaving ? LEAVING : STAYING;
  const heard = soundAt(t, sounds[times % sounds.length] ?? '', place);
  // It is shown however full the panel is, unless it would push out a picture of evidence.
  const weight = roomPicture.first(canvas) ? WEIGHT.scene : WEIGHT.result;
  return { text: t(leaving ? 'waiting-leaves' : 'waiting-stays', { heard }), weight, at };
});
