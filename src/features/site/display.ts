import type { Canvas } from '../../discord/panel/canvas.js';
import { act, among, control } from '../../discord/panel/controls.js';
import { button, COLOURS, type Control, card, type Layout, menu, type Part } from '../../discord/panel/layout.js';
import { footer, hint, isOnSite, openButton, picture, present } from '../../discord/panel/parts.js';
import { describeNotice, footerButtons, menuButtons, screen } from '../../discord/panel/slots.js';
import { type Handler, Query } from '../../engine/index.js';
import { degrees } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import type { MapRoom } from './map-view.js';
import { sitePicture } from './picture/index.js';
import { changeStance, move, noticed, observe } from './rules.js';
import { STANCES, type Stance } from './state.js';
import type { DoorView } from './view.js';

/** A door that the player is being led to: its emoji and its first note. */
export const pointedOut = new Query<{ emoji: string; note: string }, Canvas, [DoorView]>();
export const doorNotes = new Query<string, Canvas, [DoorView]>();
/** An always-on reading, shown wherever the player is told where they are. */
export const gauges = new Query<string, Canvas>();

const moveControl = control('move', (room) => act(move({ room })));
const stanceControl = control('stance', (stance) => act(changeStance({ stance: among(STANCES, stance) })));
const observeControl = control('observe', () => act(observe(), 'observe'));

export function roomNotes({ t }: Canvas, { marks, dark, celsius }: MapRoom): string[] {
  const marked = marks.map((mark) => t(`door-${mark}`));
  return present([...marked, dark && t('door-dark'), celsius !== undefined && degrees(celsius)]);
}

export function moveMenu(canvas: Canvas): Control {
  const { view, board, t, id } = canvas;
  const options = view.room.doors.map((door) => {
    const [mapped, pointed] = [view.map.rooms.find((room) => room.id === door.id), pointedOut.first(canvas, door)];
    const notes = present([
      pointed?.note,
      t(door.van ? 'door-van' : door.seen ? 'door-seen' : 'door-unseen'),
      door.rooms > 1 && t('door-farther'),
      door.deadEnd && t('door-dead-end'),
      ...doorNotes.each(canvas, door),
      ...(mapped ? roomNotes(canvas, mapped) : []),
    ]);
    const emoji = pointed?.emoji ?? (door.van ? '🚐' : door.seen ? '👣' : '❔');
    return { value: door.id, label: door.name, description: notes.join(' · '), emoji };
  });
  return menu(id(moveControl), t('label-move'), options, board.threat !== 'calm');
}

export function mapPicture(canvas: Canvas, size: 'small' | 'large', instead?: string): Part {
  return picture(canvas, sitePicture({ size, site: canvas.board.site.name, map: canvas.view.map }), instead);
}

/** A line about the room, followed by whatever has been left in it. */
export function withTraces({ view, t }: Canvas, line: string): string {
  return [line, ...view.room.traces.map((trace) => t(trace))].join(' ');
}

export function aboutStance(t: Text, stance: Stance): string {
  return `**${t(`stance-${stance}`)}:** ${t(`stance-${stance}.about`)}`;
}

function stanceScreen(canvas: Canvas): Layout {
  const { view, t, id } = canvas;
  return card(COLOURS.dim, [
    `### ${t('label-stance')}`,
    ...STANCES.map((stance) => `${t(`stance-${stance}.emoji`)} ${aboutStance(t, stance)}`),
    hint(canvas, 'hint-stance'),
    STANCES.map((stance) =>
      button(id(stanceControl, stance), t(`stance-${stance}`), { style: stance === view.stance && 'success' }),
    ),
    footer(canvas, { back: 'room' }),
  ]);
}

export const siteDisplay: Handler[] = [
  ...[moveControl, stanceControl, observeControl],
  screen('stance', 'on-site', stanceScreen),
  menuButtons.add((canvas) => openButton(canvas, 'stance', canvas.t('label-stance')), 10),
  footerButtons.add(({ view, t, id }, { open }) => {
    return isOnSite(view) && open !== 'observe' && button(id(observeControl), t('label-observe'));
  }, 10),
  describeNotice(noticed, ({ t }, { things }) => t('noticed', { things: t.allOf(things) })),
];
