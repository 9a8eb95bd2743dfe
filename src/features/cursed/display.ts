import { askFirst } from '../../discord/panel/asking.js';
import type { Canvas } from '../../discord/panel/canvas.js';
import { act, control, type Wording } from '../../discord/panel/controls.js';
import { button } from '../../discord/panel/layout.js';
import { type News, news, roomNews, WEIGHT } from '../../discord/panel/news.js';
import { isOnSite } from '../../discord/panel/parts.js';
import { CLAIM, type Offer, offers } from '../../discord/panel/slots.js';
import { type BoardView, type Handler, MINUTE, type Seat } from '../../engine/index.js';
import { raw } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import { identityOf } from '../crew/roster.js';
import { reportFacts } from '../debrief/report.js';
import { guidePages } from '../guide/display.js';
import { notesLines } from '../journal/display.js';
import { doorNotes, gauges } from '../site/display.js';
import { useCursed } from './rules.js';
import { type CursedObject, OBJECTS, PRICES } from './state.js';

const useControl = control('cursed', () => act(useCursed()));

const nameOf = (t: Text, object: CursedObject): { emoji: string; name: string } => ({
  emoji: t(`cursed-${object}.emoji`),
  name: t(`cursed-${object}`),
});
const callSign = ({ seat }: { seat: Seat }): string => identityOf(seat).callSign;

function termsOf(t: Text, object: CursedObject): string {
  return t('cursed-terms', { gives: raw(t(`cursed-${object}.gives`)), price: raw(t(`cursed-${object}.price`)) });
}

/** What the price comes to just now. */
function reckoning({ view, board, t }: Canvas, object: CursedObject): string | false {
  const minutes = (board.endsAt - board.now) / MINUTE;
  if (object === 'locket') return t('cursed-locket.now', { breaths: view.hiding?.breaths ?? 0 });
  if (object !== 'watch') return object === 'mirror' && view.mood === 'afraid' && t('cursed-mirror.now');
  return t('cursed-watch.now', { before: Math.floor(minutes), after: Math.floor(minutes * (1 - PRICES.watch)) });
}

function toHand({ view, board }: Canvas): BoardView['cursed'] {
  return isOnSite(view) && !view.cursedObstacle ? board.cursed : undefined;
}

const askToUse = askFirst('cursed', (canvas) => {
  const { t, id } = canvas;
  const object = toHand(canvas)?.object;
  if (!object) return undefined;
  return {
    lines: [
      t('cursed-title', nameOf(t, object)),
      t(`cursed-${object}.look`),
      termsOf(t, object),
      reckoning(canvas, object),
    ],
    confirm: id(useControl),
    label: t(`cursed-${object}.use`),
    caution: t('cursed-keeps'),
  };
});

/** It has a place in the room where it was found, and at the moment that it would help most. */
function offer(canvas: Canvas): Offer | undefined {
  const { view, board, t } = canvas;
  const cursed = toHand(canvas);
  if (!cursed) return undefined;
  const timely: Record<CursedObject, boolean> = {
    mirror: view.sending?.goal === 'favourite',
    locket: view.sending !== undefined,
    planchette: view.wordsToDrawOut === 0 && board.journal.possible.length === 2,
    watch: view.mood === 'afraid',
  };
  const justFound = cursed.room === view.room.name && cursed.found.at >= view.room.arrivedAt;
  const claim = justFound ? CLAIM.tool + 2 : timely[cursed.object] && CLAIM.thing;
  return { name: 'cursed', button: button(askToUse.id(canvas, 'use'), t(`cursed-${cursed.object}`)), claim };
}

function finding({ view, board: { cursed }, t }: Canvas): News | undefined {
  if (!cursed || cursed.used) return undefined;
  const { object, found, room } = cursed;
  const own = found.seat === view.seat;
  const text = own
    ? t('cursed-found', { ...nameOf(t, object), how: raw(t(`cursed-${object}.found`)), useful: !view.cursedObstacle })
    : t('cursed-found-by', { ...nameOf(t, object), callSign: callSign(found), room });
  return { text, at: found.at, weight: own ? WEIGHT.vital : WEIGHT.clue };
}

function working({ view, board: { cursed }, t }: Canvas): News | undefined {
  if (!cursed?.used) return undefined;
  const { object, used, shown = '' } = cursed;
  const who = { callSign: callSign(used), room: shown };
  const text = t(`cursed-${object}.${used.seat === view.seat ? 'worked' : 'worked-for'}`, who);
  return { text: `${t(`cursed-${object}.emoji`)} ${text}`, at: used.at, weight: WEIGHT.vital };
}

function gauge({ view, board: { cursed }, t, countdown }: Canvas): string | false | undefined {
  if (view.peril) return undefined;
  const warmth = view.locket?.felt[view.room.id];
  if (warmth) return t('cursed-gauge', { warmth });
  if (cursed?.calmUntil) return t('cursed-watch.holds', { when: countdown(cursed.calmUntil) });
  return cursed?.steady && t('cursed-planchette.holds');
}

/** The usual words for a meeting leave room for doubt, and this one has none. */
function sureMiss({ board: { cursed, kit }, t }: Canvas): News | undefined {
  const meeting = cursed?.object === 'planchette' && cursed.used && kit?.seen.find(({ certain }) => certain);
  if (!meeting || meeting.habit) return undefined;
  return {
    text: t('cursed-planchette.none', { test: t(`test-${meeting.test}`) }),
    at: meeting.at,
    weight: WEIGHT.result,
  };
}

function notes(canvas: Canvas): (string | false | undefined)[] {
  const { view, board, t } = canvas;
  const { cursed } = board;
  if (!cursed) return [];
  const unmapped = cursed.shown && !view.map.rooms.some(({ marks }) => marks.includes('favourite'));
  const state = cursed.used ? 'used' : view.cursedObstacle ? 'idle' : 'ready';
  return [
    t('cursed-notes', { ...nameOf(t, cursed.object), state }),
    unmapped && t('notes-favourite', { room: cursed.shown ?? '' }),
    sureMiss(canvas)?.text,
  ];
}

function cursedPage({ t }: Wording): string {
  const rows = OBJECTS.map((object) => t('guide-cursed.row', { ...nameOf(t, object), terms: raw(termsOf(t, object)) }));
  return t('guide-cursed.text', { rows: raw(rows.join('\n')) });
}

export const cursedDisplay: Handler[] = [
  useControl,
  askToUse,
  offers.add(offer, 13),
  roomNews.add(finding),
  news.add(working),
  news.add(sureMiss),
  gauges.add(gauge, 1),
  doorNotes.add(({ view, t }, { id }) => {
    const warmth = view.locket?.felt[id];
    return warmth && t('cursed-door', { warmth });
  }),
  notesLines.add(notes, 1),
  reportFacts.add(
    ({ board: { cursed }, t }) =>
      cursed?.used && t('cursed-reported', { name: t(`cursed-${cursed.object}`), callSign: callSign(cursed.used) }),
  ),
  guidePages.add({ topic: 'cursed', write: cursedPage }, 55),
];
