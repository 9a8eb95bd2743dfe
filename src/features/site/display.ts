import type { Canvas } from '../../discord/panel/canvas.js';
import { act, among, control } from '../../discord/panel/controls.js';
import { type Sheet, sheet } from '../../discord/panel/fit.js';
import { button, COLOURS, type Control, menu, type Part } from '../../discord/panel/layout.js';
import { describeNotice, roomNews, WEIGHT } from '../../discord/panel/news.js';
import { footer, isOnSite, opens, picture, present } from '../../discord/panel/parts.js';
import { CLAIM, type Offer, offers, screen, warmPictures } from '../../discord/panel/slots.js';
import { type Handler, Query } from '../../engine/index.js';
import { degrees } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import type { MapRoom } from './map-view.js';
import { type SiteMap, sitePicture, WARM_UP_MAP } from './picture/index.js';
import { changeStance, halt, move, noticed, observe } from './rules.js';
import { STANCES, type Stance } from './state.js';
import type { DoorView } from './view.js';

/** A room with more doors than this leaves the rest to Move to…. */
const MOST_DOOR_BUTTONS = 4;

/** A room that the player is being led to: its emoji and its first note. */
export const pointedOut = new Query<{ emoji: string; note: string }, Canvas, [DoorView]>();
export const doorNotes = new Query<string, Canvas, [DoorView]>();
/** An always-on reading, shown wherever the player is told where they are. */
export const gauges = new Query<string, Canvas>();

export const moveControl = control('move', (room) => act(move({ room })));
const haltControl = control('halt', () => act(halt()));
const stanceControl = control('stance', (stance) => act(changeStance({ stance: among(STANCES, stance) })));
const observeControl = control('observe', () => act(observe(), 'observe'));

export function roomNotes({ t }: Canvas, { marks, dark, celsius }: MapRoom): string[] {
  const marked = marks.map((mark) => t(`door-${mark}`));
  return present([...marked, dark && t('door-dark'), celsius !== undefined && degrees(celsius)]);
}

/** Nothing while the van is locked. */
export function moveMenu(canvas: Canvas): Control {
  const { view, board, t, id } = canvas;
  const options = view.room.ways.map((door) => {
    const [mapped, pointed] = [view.map.rooms.find((room) => room.id === door.id), pointedOut.first(canvas, door)];
    const notes = present([
      pointed?.note,
      t('door-distance', { rooms: door.rooms }),
      door.van ? t('door-van') : !door.seen && t('door-unseen'),
      door.deadEnd && t('door-dead-end'),
      ...doorNotes.each(canvas, door),
      ...(mapped ? roomNotes(canvas, mapped) : []),
    ]);
    const emoji = pointed?.emoji ?? (door.van ? '🚐' : door.seen ? '👣' : '❔');
    return { value: door.id, label: door.name, description: notes.join(' · '), emoji };
  });
  return board.threat === 'calm' && menu(id(moveControl), t('label-move'), options);
}

export function doorButtons(canvas: Canvas): Control[] {
  const { view, board, id } = canvas;
  const doors = view.room.doors.map((door) => ({ door, pointed: pointedOut.first(canvas, door) }));
  const led = doors.filter(({ pointed }) => pointed).length;
  let others = MOST_DOOR_BUTTONS - led;
  return (board.threat === 'calm' ? doors : [])
    .filter(({ pointed }) => pointed || others-- > 0)
    .map(({ door, pointed }) =>
      button(id(moveControl, door.id), door.name, { style: pointed ? 'success' : !door.seen && !led && 'primary' }),
    );
}

export function haltButton({ id, t }: Canvas): Control {
  return button(id(haltControl), t('label-halt'));
}

export function mapPicture(canvas: Canvas, size: SiteMap['size'], instead?: string): Part {
  return picture(canvas, sitePicture({ size, site: canvas.board.site.name, map: canvas.view.map }), instead);
}

/** A line about the room, followed by whatever has been left in it. */
export function withTraces({ view, t }: Canvas, line: string): string {
  return [line, ...view.room.traces.map((trace) => t(trace))].join(' ');
}

export function aboutStance(t: Text, stance: Stance): string {
  return `**${t(`stance-${stance}`)}:** ${t(`stance-${stance}.about`)}`;
}

function stanceScreen(canvas: Canvas): Sheet {
  const { view, t, id } = canvas;
  return sheet(COLOURS.dim, [
    `### ${t('label-stance')}`,
    ...STANCES.map((stance) => aboutStance(t, stance)),
    t('stance-noise'),
    STANCES.map((stance) =>
      button(id(stanceControl, stance), t(`stance-${stance}`), { style: stance === view.stance && 'success' }),
    ),
    footer(canvas),
  ]);
}

/** For a journey that was cut short, unless its goal is next door, and so has a button already. */
function goOn({ view: { stopped, room }, board, t, id }: Canvas): Offer | false {
  if (
    !stopped ||
    stopped.at < room.arrivedAt ||
    board.threat !== 'calm' ||
    room.doors.some((door) => door.id === stopped.room)
  )
    return false;
  return {
    name: 'go-on',
    button: button(id(moveControl, stopped.room), t('label-go-on')),
    claim: CLAIM.thing - 1,
    roomOnly: true,
  };
}

export const siteDisplay: Handler[] = [
  ...[moveControl, haltControl, stanceControl, observeControl],
  offers.add(goOn, -1),
  warmPictures.add(WARM_UP_MAP, -1),
  screen('stance', 'on-site', stanceScreen),
  offers.add((canvas) => {
    const { view, t, id } = canvas;
    const observing = { name: 'observe', button: button(id(observeControl), t('label-observe')) };
    return isOnSite(view) && [opens(canvas, 'stance', t('label-stance')), observing];
  }, 20),
  roomNews.add(
    ({ view: { stopped }, t }) =>
      stopped && { text: t.find(`stopped-${stopped.why}`, stopped), at: stopped.at, weight: WEIGHT.clue },
  ),
  describeNotice(noticed, ({ t }, { things }) => t('noticed', { things: t.allOf(things) })),
];
