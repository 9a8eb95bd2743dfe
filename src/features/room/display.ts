import { askingDisplay } from '../../discord/panel/asking.js';
import type { Canvas } from '../../discord/panel/canvas.js';
import { type Sheet, type Spare, sheet, spare } from '../../discord/panel/fit.js';
import { COLOURS, type Control } from '../../discord/panel/layout.js';
import { newsLines, WEIGHT } from '../../discord/panel/news.js';
import {
  backControl,
  footer,
  hint,
  moreButton,
  opens,
  pageControl,
  pointer,
  present,
} from '../../discord/panel/parts.js';
import {
  corruption,
  goal,
  homeScreen,
  type NextStep,
  nextStep,
  offers,
  roomPicture,
  screen,
} from '../../discord/panel/slots.js';
import type { Feature } from '../../engine/index.js';
import { md } from '../../text/format.js';
import { corrupt } from '../case/corrupt.js';
import { doorButtons, gauges, haltButton, mapPicture, moveMenu, roomNotes, withTraces } from '../site/display.js';
import { spoken } from '../talk/display.js';
import { claimed, moreScreen } from './offer-screens.js';

export const MOST_CONTROLS = 9;
const TEMPER_COLOURS = { calm: COLOURS.phosphor, uneasy: COLOURS.yellow, afraid: COLOURS.orange };
const LAYERS = ['here', 'next', 'seen', 'plan'] as const;

function guidance(canvas: Canvas): NextStep {
  if (canvas.board.settings.hints) return nextStep.first(canvas) ?? { hint: hint(canvas, 'hint-set-out') };
  const aim = goal.first(canvas);
  return { hint: aim && pointer(aim) };
}

/** Where the player is, and how things stand there. */
function heading({ view: { room, stance, mood }, t }: Canvas): string {
  const temper = !room.van && mood !== 'calm' && t(`temper-${mood}`);
  return present([
    md`**${room.name}**`,
    room.dark && t('door-dark'),
    stance !== 'walk' && t(`stance-${stance}`),
    temper,
  ]).join(' · ');
}

function controls(canvas: Canvas, lit: string | undefined): Control[][] {
  const ways = [doorButtons(canvas), [moveMenu(canvas)]];
  const left = MOST_CONTROLS - ways.flat().filter(Boolean).length;
  return [...ways, [...claimed(canvas, left - 1, lit), moreButton(canvas)]];
}

/** Where the news leaves no room for the map, a strip of it takes what is left. */
function roomMap(canvas: Canvas): Spare[] {
  const whole = spare(WEIGHT.picture, mapPicture(canvas, 'small'));
  return [whole, { ...spare(WEIGHT.colour - 0.5, mapPicture(canvas, 'strip')), insteadOf: whole }];
}

function roomScreen(canvas: Canvas): Sheet {
  const { view, seated, t } = canvas;
  const { room, journey } = view;
  const next = journey ? { hint: t('journey-under-way', { goal: journey }) } : guidance(canvas);
  const people = room.things.flatMap((thing) =>
    thing.kind === 'witness' || thing.kind === 'crewmate' ? thing.name : [],
  );
  const evidence = roomPicture.first(canvas)?.part;
  const description = withTraces(canvas, md`-# ${corrupt(t, room.description, corruption.first(canvas) ?? 0)}`);
  const unread = room.traces.length > 0 || (room.firstVisit && room.arrivedAt >= seated.roomReadAt);
  return sheet(TEMPER_COLOURS[view.mood], [
    ...(evidence ? [evidence] : roomMap(canvas)),
    heading(canvas),
    !evidence && spare(unread ? WEIGHT.picture + 1 : WEIGHT.colour - 1, description),
    spare(WEIGHT.scene + 1, people.length > 0 && t('room-company', { people: t.allOf(people) })),
    ...(view.notice ? [] : spoken(canvas, seated.roomReadAt)),
    gauges.each(canvas).join(' · '),
    ...newsLines(canvas, [], true),
    next.hint,
    ...(journey ? [[haltButton(canvas)]] : controls(canvas, next.lit)),
  ]);
}

/** The map in words, a line for each layer of fog. */
function mapInWords(canvas: Canvas): string[] {
  return LAYERS.flatMap((layer) => {
    const rooms = canvas.view.map.rooms.flatMap((room) => {
      const notes = roomNotes(canvas, room).join(', ');
      return room.layer === layer ? `${room.name}${notes && ` (${notes})`}` : [];
    });
    return rooms.length > 0 ? canvas.t(`observe-${layer}`, { rooms: rooms.join(', ') }) : [];
  });
}

function observeScreen(canvas: Canvas): Sheet {
  const { view, t } = canvas;
  const lair = view.map.rooms.some(({ layer, marks }) => layer === 'here' && marks.includes('favourite'));
  return sheet(TEMPER_COLOURS[view.mood], [
    t('observe-title', { room: view.room.name }),
    mapPicture(canvas, 'large', mapInWords(canvas).join('\n')),
    ...gauges.each(canvas),
    lair && t('observe-favourite'),
    spare(WEIGHT.colour - 1, t(view.listening ? 'observe-listening' : 'observe-keep-still')),
    [moveMenu(canvas)],
    footer(canvas),
  ]);
}

/** The panel's home during play. It has no rules of its own: other features fill its slots. */
export const roomPanel: Feature = {
  id: 'room',
  hooks: [
    ...[backControl, pageControl, ...askingDisplay],
    homeScreen.add(roomScreen, 100),
    // Opening the room means going home, which may be a conversation.
    screen('room', 'always', () => undefined),
    offers.add((canvas) => canvas.seated.trail.length > 1 && opens(canvas, 'room', canvas.t('label-home')), 90),
    screen('more', 'always', moreScreen),
    screen('observe', 'on-site', observeScreen),
  ],
};
