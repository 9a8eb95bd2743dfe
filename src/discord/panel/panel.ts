import type { Pack } from '../../engine/index.js';
import { guideScreen } from '../../features/guide/display.js';
import { game } from '../../features/index.js';
import { newSeat } from '../../hunts/seat.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import { channelLink, countdown } from '../../text/format.js';
import { type Text, textFor } from '../../text/messages.js';
import type { VoiceStatus } from '../../voice/contract.js';
import type { BoardCanvas, Canvas } from './canvas.js';
import { controlIds, type IdFor } from './control-id.js';
import { type Layout, note } from './layout.js';
import { isOnSite } from './parts.js';
import { boardLayout, homeScreen, screens, urgentScreen } from './slots.js';

function canvasOf(snapshot: Snapshot, id: IdFor): BoardCanvas {
  const { board, chat } = snapshot;
  const hooks = game.hooksFor(board);
  return { board, chat, id, hooks, t: textFor(chat.locale), countdown: (time) => countdown(snapshot.wallTime(time)) };
}

function voiceLine(t: Text, voice: VoiceStatus, muted: boolean): string {
  if (voice.status === 'silent') return t(`voice-${voice.reason}`);
  return t(muted ? 'voice-muted' : `voice-${voice.status}`, { channel: channelLink(voice.channelId) });
}

/** The guide on a message of its own, outside any hunt. */
export function guideMessage(t: Text, pack: Pack, topic?: string | null): Layout {
  return guideScreen({ hooks: game.hooks, t }, game.guide(pack), topic);
}

function drawn(layout: Layout | undefined): Layout {
  if (!layout) throw new Error('No feature has a screen for this phase');
  return layout;
}

export function boardScreen(snapshot: Snapshot, voice: VoiceStatus | undefined): Layout {
  const canvas = canvasOf(snapshot, controlIds(snapshot.key.huntId));
  return drawn(boardLayout.first({ ...canvas, voice: voice && voiceLine(canvas.t, voice, snapshot.chat.muted) }));
}

/** A member's panel: the screen that they opened, unless the hunt has since put something more urgent in front of it. */
export function panelScreen(snapshot: Snapshot, memberId: string): Layout {
  const seat = snapshot.seatOf(memberId);
  if (seat === undefined) return note(textFor(snapshot.chat.locale)('panel-left'));
  const { screen, screenOpenedAt, comfort } = snapshot.chat.seats[seat] ?? newSeat(memberId);
  const view = snapshot.view(seat);
  const shared = canvasOf(snapshot, controlIds(snapshot.key.huntId, view));
  const canvas: Canvas = { ...shared, reader: seat, view, comfort, allHooks: game.hooks };
  const open = screenOpenedAt >= Math.max(view.board.phaseSince, view.spirit?.since ?? 0) ? screen : { name: 'room' };
  const allowed = { always: true, begun: view.board.phase.status !== 'lobby', 'on-site': isOnSite(view) };
  const kind = screens.all(canvas).find(({ name, when }) => name === open.name && allowed[when]);
  const urgent = urgentScreen.first(canvas, open, screenOpenedAt);
  return drawn(urgent || kind?.draw(canvas, open.id, open.variant) || homeScreen.first(canvas));
}
