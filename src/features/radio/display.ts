import type { Canvas } from '../../discord/panel/canvas.js';
import { act, control } from '../../discord/panel/controls.js';
import { type Sheet, sheet, spare } from '../../discord/panel/fit.js';
import { button, COLOURS, type Control } from '../../discord/panel/layout.js';
import { type News, news, WEIGHT } from '../../discord/panel/news.js';
import { footer, inRows, isOnSite, opens } from '../../discord/panel/parts.js';
import { CLAIM, type Offer, offers, screen } from '../../discord/panel/slots.js';
import { type Handler, Query } from '../../engine/index.js';
import { raw } from '../../text/format.js';
import { moveControl, pointedOut } from '../site/display.js';
import { type CallView, LEAD_LASTS, NEWS_LASTS, radioCall } from './rules.js';

const MOST_AS_NEWS = 2;
const ROW = 3;

/** For the calls whose room is picked. */
export const aimMenus = new Query<Control[], Canvas>();

const callControl = control('call', (call) => act(radioCall({ call })));
export const aimControl = control('call-about', (call, room) => act(radioCall({ call, room })));

export function callButton({ view, t, id }: Canvas, call: string): Control {
  return view.mayCall?.some((kind) => kind.id === call) && button(id(callControl, call), t.nameOf('call', call));
}

function spoken({ view, t }: Canvas, { kind, seat, callSign, room }: CallView): string {
  const words = raw(t.find(`call-${kind}.says`, { room: room.name }) ?? '');
  return t(seat === view.seat ? 'radio-sent' : 'radio-heard', { callSign, words });
}

/** A player who is being searched for has no room to spare, and no use for them. */
function latestCalls(canvas: Canvas): News[] {
  const { view, board } = canvas;
  if (view.offAir) return [];
  const fresh = (board.calls ?? []).filter(
    ({ at }) => canvas.isRecent(at, NEWS_LASTS) && at >= (view.peril?.since ?? 0),
  );
  const theirs = view.peril ? WEIGHT.clue + 5 : WEIGHT.result;
  return fresh.slice(-MOST_AS_NEWS).map((call) => ({
    text: spoken(canvas, call),
    at: call.at,
    weight: call.seat === view.seat ? WEIGHT.clue : theirs,
  }));
}

/** The room that the player was last called to, until they get there. */
function lead({ view, board, isRecent }: Canvas): CallView['room'] | undefined {
  const call = board.calls?.findLast(({ leads, seat }) => leads && seat !== view.seat);
  const open = call && board.threat === 'calm' && isRecent(call.at, LEAD_LASTS) && !view.spirit && !view.offAir;
  const beenSince = view.room.cameFrom === call?.room.id && view.room.arrivedAt > (call?.at ?? 0);
  return open && !beenSince && view.room.ways.some(({ id }) => id === call.room.id) ? call.room : undefined;
}

/** A room next door has a button already. */
function goThere(canvas: Canvas): Offer | false {
  const { view, t, id } = canvas;
  const room = lead(canvas);
  if (!room || view.room.doors.some((door) => door.id === room.id) || view.stopped?.room === room.id) return false;
  const label = t.plain('label-go-to', { room: room.name });
  return { name: 'go-there', button: button(id(moveControl, room.id), label), claim: CLAIM.tool - 1, roomOnly: true };
}

function radioScreen(canvas: Canvas): Sheet | false {
  const { view, board, t } = canvas;
  const plainCalls = (view.mayCall ?? []).flatMap(({ id, aimed }) => (aimed ? [] : [callButton(canvas, id)]));
  const read = (board.calls ?? []).filter(({ at }) => at < canvas.seated.readAt);
  return (
    plainCalls.length > 0 &&
    sheet(COLOURS.dim, [
      t('radio-title'),
      ...read.map((call, index) => spare(WEIGHT.scene + index, `-# ${spoken(canvas, call)}`)),
      ...aimMenus.each(canvas).flatMap((menus) => menus.map((one) => [one])),
      ...inRows(plainCalls, ROW),
      footer(canvas),
    ])
  );
}

/** It has a place in the room when there is somebody who would answer. */
function radioOffer(canvas: Canvas): Offer | false {
  const { view, board, t } = canvas;
  const listeners = board.crew.filter(({ seat, taken }) => seat !== view.seat && !taken);
  const claim = listeners.some(({ staysBehind }) => staysBehind) ? CLAIM.thing + 1 : CLAIM.notebook - 2;
  const answered = listeners.some(({ companion, staysBehind }) => staysBehind || !companion);
  return (
    isOnSite(view) &&
    !view.offAir &&
    listeners.length > 0 &&
    opens(canvas, 'radio', t('label-radio'), answered && claim)
  );
}

export const radioDisplay: Handler[] = [
  callControl,
  aimControl,
  screen('radio', 'on-site', radioScreen),
  offers.add(goThere, -1),
  offers.add(radioOffer, 16),
  news.add(latestCalls),
  pointedOut.add((canvas, { id }) => lead(canvas)?.id === id && { emoji: '📣', note: canvas.t('door-called') }, 1),
];
