import type { Canvas } from '../../discord/panel/canvas.js';
import { control, whole } from '../../discord/panel/controls.js';
import { type Sheet, sheet } from '../../discord/panel/fit.js';
import { button, COLOURS } from '../../discord/panel/layout.js';
import { newsLines } from '../../discord/panel/news.js';
import { present } from '../../discord/panel/parts.js';
import { md } from '../../text/format.js';
import { habitAt, SHOWS, type Test } from '../habits/content.js';
import { MOST_COMPARED, remaining } from '../veil/screens.js';
import { meetEvent } from './rules.js';
import { TIME_TO_READ } from './timing.js';
import type { EventView } from './view.js';

/** It opens no screen, so the player is left on the one that the event covered. */
export const eventControl = control('event', (nth, choice) => ({
  action: meetEvent({ nth: whole(nth), choice: whole(choice) }),
}));

/** What the test is, and once few enough are left, whom it would tell apart. */
function testLine(canvas: Canvas, test: Test): string {
  const { t } = canvas;
  const left = remaining(canvas);
  const named = { emoji: t(`test-${test}.emoji`), test: t(`test-${test}`) };
  if (left.length === 0 || left.length > MOST_COMPARED) return t('event-test', named);
  const [one = '', ...rest] = [...SHOWS[test], undefined].flatMap((habit) => {
    const names = t.allOf(left.filter((ghost) => habitAt(ghost, test) === habit).map(({ name }) => name));
    if (!names) return [];
    return habit ? t.plain('event-test.who', { names, habit: t(`habit-${habit}`) }) : names;
  });
  if (rest.length > 0) return t('event-test.parts', { ...named, one, rest: t.allOf(rest) });
  return t('event-test.alike', { ...named, names: t.allOf(left.map(({ name }) => name)), count: left.length });
}

/** Whatever the player needs in order to weigh the choices: its temper, and any charges that are at stake. */
function heading({ view: { room, mood, hiding }, t }: Canvas, { choices }: EventView): string {
  const atStake = (kind: 'breath' | 'throw'): boolean =>
    choices.some(({ effects }) => effects.includes(`gain-${kind}`) || effects.includes(`lose-${kind}`));
  return present([
    md`**${room.name}**`,
    mood !== 'calm' && t(`temper-${mood}`),
    hiding && atStake('breath') && t('event-breaths', { left: hiding.breaths }),
    hiding && atStake('throw') && t('event-throws', { left: hiding.throws }),
  ]).join(' · ');
}

/** Answering marks all news as read, so results that the player has had no time to see are shown here. */
function freshResults(canvas: Canvas, { since }: EventView): string[] {
  const { view, seated } = canvas;
  const readAt = Math.max(seated.readAt, since - TIME_TO_READ + 1);
  const notice = (view.noticeAt ?? 0) >= readAt ? view.notice : undefined;
  const lines = newsLines({ ...canvas, view: { ...view, notice }, seated: { ...seated, readAt } });
  return lines.filter((line) => typeof line === 'string');
}

export function eventScreen(canvas: Canvas, event: EventView): Sheet {
  const { t, id } = canvas;
  return sheet(COLOURS.spirit, [
    heading(canvas, event),
    ...freshResults(canvas, event),
    md`### ${event.text}`,
    ...event.choices.map(({ test }) => test && testLine(canvas, test)),
    t('event-time', { when: canvas.countdown(event.until) }),
    ...event.choices.map(({ label, test }, choice) => [
      button(id(eventControl, event.nth, choice), label, { emoji: test && t(`test-${test}.emoji`) }),
    ]),
  ]);
}
