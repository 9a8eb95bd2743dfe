import type { Canvas } from '../../discord/panel/canvas.js';
import { type News, roomNews, WEIGHT } from '../../discord/panel/news.js';
import type { Handler } from '../../engine/index.js';
import { type Markup, raw } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import type { HeardView } from './view.js';

export function soundAt(t: Text, sound: string, place: HeardView['place']): Markup {
  return raw(
    t(`heard-${place.kind}`, { sound: t.nameOf('sound', sound), room: place.kind === 'here' ? '' : place.name }),
  );
}

/** What has not been recognised matters more: it may be the ghost. */
export function sounds({ view, t }: Canvas): News[] {
  return view.heard.map(({ sound, place, who, at }) => {
    const heard = soundAt(t, sound, place);
    return who
      ? { text: t('heard-known', { heard, who }), weight: sound === 'scream' ? WEIGHT.clue + 7 : WEIGHT.colour + 1, at }
      : { text: t('heard-unknown', { heard }), weight: WEIGHT.clue, at };
  });
}

export const hearingDisplay: Handler[] = [roomNews.add(sounds)];
