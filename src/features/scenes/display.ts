import type { BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { COLOURS } from '../../discord/panel/layout.js';
import { type News, news, WEIGHT } from '../../discord/panel/news.js';
import { stillPicture } from '../../discord/panel/parts.js';
import { type Announcement, announcements, roomPicture } from '../../discord/panel/slots.js';
import type { Handler } from '../../engine/index.js';
import { clockTime, md, raw } from '../../text/format.js';
import { describeEntry } from '../journal/findings.js';
import { photoPicture, whatItShows } from '../tools/camera/picture/index.js';
import { CAPTURE_LASTS } from './rules.js';

/** What they saw in the calm is no help once it stalks. */
function reading(canvas: Canvas): News | undefined {
  const { view, t } = canvas;
  const seen = view.watched?.reading;
  if (!seen || view.spirit || seen.at < (view.peril?.since ?? 0)) return undefined;
  const [what, { callSign, at }] = [raw(describeEntry(canvas, seen, '.log')), seen];
  const text = seen.aloud
    ? t('scene-word', { what, callSign, asked: raw(describeEntry(canvas, seen, '.context')) })
    : t('scene-reading', { what, callSign });
  return { text, at, weight: seen.aloud || view.peril ? WEIGHT.clue + 3 : seen.finding ? WEIGHT.result : WEIGHT.scene };
}

function capture({ view, board, t, isRecent }: Canvas): News | undefined {
  const seen = view.watched?.capture;
  if (!seen || view.spirit || !isRecent(seen.at, CAPTURE_LASTS)) return undefined;
  const lines = t.list(`scene-${seen.how}`, { callSign: seen.callSign });
  return { text: md`*${lines[(seen.seat + board.round) % lines.length] ?? ''}*`, at: seen.at, weight: WEIGHT.clue + 8 };
}

/** The same picture that its taker has, drawn by that tool from their notice. */
function sharedPicture(canvas: Canvas): ReturnType<typeof roomPicture.first> {
  const { view, seated } = canvas;
  const seen = view.watched?.reading;
  if (!seen?.notice || !seen.finding || seen.at < Math.max(seated.roomReadAt, view.room.arrivedAt)) return undefined;
  return roomPicture.first({ ...canvas, view: { ...view, notice: seen.notice, watched: undefined } });
}

/** They wait for the calm, since a new message would push a stalk's buttons up a phone's screen. */
function takings({ board, t }: BoardCanvas): Announcement[] {
  return (board.threat === 'calm' ? (board.takings ?? []) : []).map(({ seat, callSign, room, at, photo, own }) => {
    const caption = own ? t('taking-photo', { room: photo.room, shows: whatItShows(t, photo) }) : t('taking-no-photo');
    const parts = [
      t('taking-title', { callSign, room, time: clockTime(at) }),
      stillPicture(t, photoPicture({ ...photo, bed: board.site.bed })),
      caption,
    ];
    return { name: `t${seat}`, layout: { accent: COLOURS.spirit, spoiler: board.settings.daily !== undefined, parts } };
  });
}

export const sceneDisplay: Handler[] = [
  news.add(reading),
  news.add(capture),
  roomPicture.add(sharedPicture, 10),
  announcements.add(takings),
];
