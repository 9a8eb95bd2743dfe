import { describeNotice, news, WEIGHT } from '../../discord/panel/news.js';
import { present } from '../../discord/panel/parts.js';
import { urgentScreen } from '../../discord/panel/slots.js';
import type { Handler } from '../../engine/index.js';
import { md, plain } from '../../text/format.js';
import { guidePages } from '../guide/display.js';
import { toldAlready } from '../habits/display.js';
import { eventControl, eventScreen } from './screens.js';
import { eventOutcome } from './state.js';

/** A finger that is on its way to one of these must not land on something else. */
const NEVER_COVERED = ['confirm', 'sure', 'report', 'comfort'];

export const eventDisplay: Handler[] = [
  eventControl,
  urgentScreen.add((canvas, open) => {
    const { event, talk } = canvas.view;
    return event && !NEVER_COVERED.includes(open.name) && !talk?.replies.length && eventScreen(canvas, event);
  }),
  describeNotice(eventOutcome, ({ view, t }, { line, effects, item, test, habit }) => {
    const room = view.map.rooms.find(({ marks }) => marks.includes('favourite'))?.name ?? '';
    const changes = present([
      test && (habit ? t('event-habit', { habit: t(`habit-${habit}`) }) : t('event-no-habit')),
      item && t('event-item', { item: t(`item-${item}`) }),
      ...effects.map((effect) => t(`effect-${effect}`, { room })),
    ]);
    const told = test ? md`${t(`test-${test}.emoji`)} ${line}` : plain(line);
    return changes.length > 0 ? `${told}\n-# ${changes.join(' ')}` : told;
  }),
  // Only while the notice stands: if a warning wipes it, the meeting's usual line must still be shown.
  toldAlready.add(({ view }, { test, at }) => eventOutcome.on(view)?.test === test && view.noticeAt === at),
  news.add(
    ({ view: { eventSeen }, t }) =>
      eventSeen && {
        text: [
          eventSeen.text ? plain(eventSeen.text) : t('event-seen', { who: eventSeen.who }),
          ...(eventSeen.chose ? [t('event-chose', { who: eventSeen.who, choice: eventSeen.chose })] : []),
        ].join('\n'),
        at: eventSeen.at,
        weight: WEIGHT.clue,
      },
  ),
  guidePages.add({ topic: 'events' }, 26),
];
