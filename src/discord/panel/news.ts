import { type Handler, type HuntTime, type NoticeKind, Query } from '../../engine/index.js';
import type { Canvas } from './canvas.js';
import { type Spare, spare } from './fit.js';
import type { Part } from './layout.js';
import { alerts } from './slots.js';

const MOST_LINES = 3;

/** How much a line matters. From `result` up, it is shown however tall the panel gets. */
export const WEIGHT = { vital: 100, result: 80, clue: 60, picture: 50, scene: 40, colour: 20 } as const;

export interface News {
  text: string | false | undefined;
  weight: number;
  /** When it happened. It is shown until the next press. Without this, it stands for as long as it is true. */
  at?: HuntTime;
  /** It comes after the three most important lines, however many there are, since they have gone stale. */
  breaksLull?: true;
}

/** Shown on whichever screen is open. */
export const news = new Query<News | News[], Canvas>();
/** Waits for the room's panel. */
export const roomNews = new Query<News | News[], Canvas>();
const noticeText = new Query<string, Canvas>();

export function describeNotice<Details>(
  kind: NoticeKind<Details>,
  write: (canvas: Canvas, details: Details) => string,
): Handler {
  return noticeText.add((canvas) => {
    const details = kind.on(canvas.view);
    return details !== undefined && write(canvas, details);
  });
}

function notice(canvas: Canvas): News {
  const { view, t } = canvas;
  const text = view.notice && (noticeText.first(canvas) ?? t.find(`notice-${view.notice.kind}`));
  return { text, weight: WEIGHT.result };
}

const since = (readAt: HuntTime, lines: (News | News[])[]): News[] =>
  lines.flat().filter(({ text, at }) => text && (at ?? readAt) >= readAt);

/** What the player has not read yet, the most important first. `own` is from the screen that asks. */
export function newsLines(canvas: Canvas, own: News[] = [], inRoom = false): (Part | Spare)[] {
  const { readAt, roomReadAt } = canvas.seated;
  const standing = alerts.each(canvas).map((text) => ({ text, weight: WEIGHT.vital }));
  const unread = [
    ...since(readAt, [standing, notice(canvas), own, ...news.each(canvas)]),
    ...since(roomReadAt, inRoom ? roomNews.each(canvas) : []),
  ]
    .sort((one, other) => other.weight - one.weight)
    .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index);
  const usual = unread.filter(({ breaksLull }) => !breaksLull).slice(0, MOST_LINES);
  return [...usual, ...unread.filter(({ breaksLull }) => breaksLull)].map(({ text, weight }) =>
    weight >= WEIGHT.result ? text : spare(weight, text),
  );
}
