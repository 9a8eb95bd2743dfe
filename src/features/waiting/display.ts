import type { Canvas } from '../../discord/panel/canvas.js';
import { type News, news, roomNews, WEIGHT } from '../../discord/panel/news.js';
import type { Handler } from '../../engine/index.js';
import { soundAt } from '../hearing/display.js';
import { HEARD_EVERY } from './rules.js';

const STAYING = ['breathing', 'creak', 'tapping', 'sigh'];
const LEAVING = ['pacing', 'handle'];

function lingering({ view, t }: Canvas): News | undefined {
  if (!view.lingering) return undefined;
  const { at, place, leaving, times } = view.lingering;
  const sounds = leaving ? LEAVING : STAYING;
  const heard = soundAt(t, sounds[times % sounds.length] ?? '', place);
  return {
    text: t(leaving ? 'waiting-leaves' : 'waiting-stays', { heard }),
    weight: WEIGHT.result,
    at,
    breaksLull: true,
  };
}

function longWarning({ view: { peril }, t, isRecent }: Canvas): News | false {
  const drags = peril?.stalkAt !== undefined && !isRecent(peril.since, HEARD_EVERY);
  return drags && { text: t('waiting-warned'), weight: WEIGHT.result, breaksLull: true };
}

export const waitingDisplay: Handler[] = [roomNews.add(lingering), news.add(longWarning)];
