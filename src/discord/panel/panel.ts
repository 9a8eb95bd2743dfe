import type { Pack } from '../../engine/index.js';
import { guideScreen } from '../../features/guide/display.js';
import { game } from '../../features/index.js';
import { ROOM } from '../../hunts/navigation.js';
import { newSeat, type Screen } from '../../hunts/seat.js';
import { channelLink, countdown } from '../../text/format.js';
import { type Text, textFor } from '../../text/messages.js';
import type { VoiceStatus } from '../../voice/contract.js';
import type { Speech } from '../speech/contract.js';
import type { Drawable } from './basis.js';
import type { BoardCanvas, Canvas } from './canvas.js';
import { controlIds, type IdFor } from './control-id.js';
import { fitToPhone, type Sheet, type Turner } from './fit.js';
import { button, footOf, GAP, type Layout, note } from './layout.js';
import { newsLines } from './news.js';
import { backButton, HINT_MARK, isOnSite, pageControl } from './parts.js';
import { type Announcement, announcements, boardLayout, homeScreen, screens, urgentScreen } from './slots.js';

function canvasOf(snapshot: Drawable, id: IdFor): BoardCanvas {
  const { board, chat } = snapshot;
  return {
    board,
    chat,
    id,
    hooks: game.hooksFor(board),
    t: textFor(chat.locale),
    countdown: (time) => countdown(snapshot.wallTime(time)),
    isRecent: (at, withinMs) => snapshot.isRecent(at, withinMs),
  };
}

function voiceLine(t: Text, voice: VoiceStatus, muted: boolean): string {
  if (voice.status === 'silent') return t(`voice-${voice.reason}`);
  return t(muted ? 'voice-muted' : `voice-${voice.status}`, { channel: channelLink(voice.channelId) });
}

/** The guide on a message of its own, outside any hunt. */
export function guideMessage(t: Text, pack: Pack, topic?: string | null): Layout {
  return guideScreen({ hooks: game.hooks, t }, game.guide(pack), topic);
}

function drawn<Drawn>(screen: Drawn | undefined): Drawn {
  if (!screen) throw new Error('No feature has a screen for this phase');
  return screen;
}

export function boardScreen(snapshot: Drawable, voice: VoiceStatus | undefined): Layout {
  const canvas = canvasOf(snapshot, controlIds(snapshot.key.huntId));
  return drawn(boardLayout.first({ ...canvas, voice: voice && voiceLine(canvas.t, voice, snapshot.chat.muted) }));
}

/** Those that are due, and have yet to be posted. */
export function announcementsIn(snapshot: Drawable): Announcement[] {
  const due = announcements.each(canvasOf(snapshot, controlIds(snapshot.key.huntId))).flat();
  return due.filter(({ name }) => !snapshot.chat.announced?.includes(name));
}

function withNews(canvas: Canvas, screen: Sheet): Sheet {
  const { parts } = screen;
  const hintAt = parts.findIndex((part) => typeof part === 'string' && part.startsWith(HINT_MARK));
  // A confirmation keeps its distance from the foot.
  const at = hintAt !== -1 ? hintAt : parts.includes(GAP) ? parts.findIndex(Array.isArray) : footOf(parts);
  return { ...screen, parts: parts.toSpliced(at, 0, ...newsLines(canvas)) };
}

function openedScreen(canvas: Canvas, { name, id, variant }: Screen): Sheet | undefined {
  const { view, board } = canvas;
  const allowed = { always: true, begun: board.phase.status !== 'lobby', 'on-site': isOnSite(view) };
  const screen = screens
    .all(canvas)
    .find((kind) => kind.name === name && allowed[kind.when])
    ?.draw(canvas, id, variant);
  return screen ? withNews(canvas, screen) : undefined;
}

function turner(canvas: Canvas): Turner {
  const { id, t } = canvas;
  return (page, last, withBack) => [
    withBack && backButton(canvas),
    page > 0 && button(id(pageControl, page - 1), t('label-earlier-page')),
    page < last && button(id(pageControl, page + 1), t('label-next-page'), { style: 'primary' }),
  ];
}

/** A member's panel: the screen that they opened, unless the hunt has since put something more urgent in front of it. */
export function panelScreen(snapshot: Drawable, memberId: string, speech?: Speech): Layout {
  const seat = snapshot.seatOf(memberId);
  if (seat === undefined) {
    const barred = snapshot.chat.seats.some((seated) => seated.memberId === memberId && seated.barred);
    return note(textFor(snapshot.chat.locale)(barred ? 'panel-barred' : 'panel-left'));
  }
  const seated = snapshot.seated(seat) ?? newSeat(memberId);
  const { screenOpenedAt, comfort } = seated;
  const view = snapshot.unreadView(seat);
  const own = { reader: seat, view, seated, comfort, speech, allHooks: game.hooks };
  const canvas: Canvas = Object.assign(canvasOf(snapshot, controlIds(snapshot.key.huntId, view)), own);
  const open = screenOpenedAt >= Math.max(view.board.phaseSince, view.spirit?.since ?? 0) ? seated.screen : ROOM;
  const screen =
    urgentScreen.first(canvas, open, screenOpenedAt) ?? openedScreen(canvas, open) ?? homeScreen.first(canvas);
  return fitToPhone(drawn(screen), open.page ?? 0, turner(canvas));
}
