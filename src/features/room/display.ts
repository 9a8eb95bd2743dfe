import type { Canvas } from '../../discord/panel/canvas.js';
import { COLOURS, card, type Layout } from '../../discord/panel/layout.js';
import { footer, hint, notice, present } from '../../discord/panel/parts.js';
import {
  alerts,
  corruption,
  homeScreen,
  leadButtons,
  menuButtons,
  nextStep,
  roomPicture,
  screen,
  toolButtons,
} from '../../discord/panel/slots.js';
import type { Feature } from '../../engine/index.js';
import { md, plain } from '../../text/format.js';
import { corrupt } from '../case/corrupt.js';
import { latestRemark } from '../companions/display.js';
import { sounds } from '../hearing/display.js';
import { gauges, mapPicture, moveMenu, roomNotes, withTraces } from '../site/display.js';
import { sign } from '../stalk/display.js';
import { spoken, thought } from '../talk/display.js';
import { lookMenu } from '../things/display.js';

const TEMPER_COLOURS = { calm: COLOURS.phosphor, uneasy: COLOURS.yellow, afraid: COLOURS.orange };
const LAYERS = ['here', 'next', 'seen', 'plan'] as const;

function roomScreen(canvas: Canvas): Layout {
  const { view, t } = canvas;
  const { room } = view;
  const next = nextStep.first(canvas) ?? { hint: hint(canvas, 'hint-set-out') };
  const people = room.things.filter((thing) => thing.kind === 'witness' || thing.kind === 'crewmate');
  const listening = view.listening && !room.van && t('room-listening');
  const state = present([t(`stance-${view.stance}`), room.dark && t('door-dark'), listening]);
  const evidence = roomPicture.first(canvas)?.part;
  return card(TEMPER_COLOURS[view.mood], [
    md`### ${room.name}`,
    !evidence && withTraces(canvas, plain(corrupt(t, room.description, corruption.first(canvas) ?? 0))),
    evidence || mapPicture(canvas, 'small', t('room-doors', { rooms: room.doors.map(({ name }) => name).join(', ') })),
    [...gauges.each(canvas), state.join(', ')].join(' · '),
    people.length > 0 && t('room-company', { people: t.allOf(people.map(({ name }) => name)) }),
    ...(view.notice ? [] : spoken(canvas)),
    notice(canvas),
    ...sounds(canvas),
    latestRemark(canvas),
    // A phone has room for one line of colour. A sign of danger is more than colour.
    !view.talk && thought(canvas),
    (view.mood !== 'calm' || !(view.thought || view.notice || view.talk)) && sign(canvas),
    ...alerts.each(canvas),
    next.hint,
    leadButtons.each(canvas).flat(),
    [moveMenu(canvas)],
    [lookMenu(canvas)],
    toolButtons.each(canvas, next.lit),
    menuButtons.each(canvas, next.lit),
    footer(canvas, { lit: next.lit }),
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

function observeScreen(canvas: Canvas): Layout {
  const { view, t } = canvas;
  return card(TEMPER_COLOURS[view.mood], [
    t('observe-title', { room: view.room.name }),
    mapPicture(canvas, 'large'),
    ...mapInWords(canvas),
    ...gauges.each(canvas),
    notice(canvas),
    ...sounds(canvas),
    thought(canvas),
    view.map.rooms.some(({ layer, marks }) => layer === 'here' && marks.includes('favourite')) &&
      t('observe-favourite'),
    hint(canvas, 'hint-observe'),
    [moveMenu(canvas)],
    footer(canvas, { back: 'room', open: 'observe' }),
  ]);
}

/** The panel's home during play. It has no rules of its own: other features fill its slots. */
export const roomPanel: Feature = {
  id: 'room',
  hooks: [
    homeScreen.add(roomScreen, 100),
    // Opening the room means going home, which may be a conversation.
    screen('room', 'always', () => undefined),
    screen('observe', 'on-site', observeScreen),
  ],
};
