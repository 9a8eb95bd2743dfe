import type { Canvas } from '../../discord/panel/canvas.js';
import { act, control } from '../../discord/panel/controls.js';
import { pages, type Sheet, sheet, spare } from '../../discord/panel/fit.js';
import { button, COLOURS, type Control, type MenuOption, menu, type Part } from '../../discord/panel/layout.js';
import { type News, newsLines, WEIGHT } from '../../discord/panel/news.js';
import { footer, moreButton, openButton, picture, pointer, present } from '../../discord/panel/parts.js';
import { md, meter, raw } from '../../text/format.js';
import { driveOffer } from '../driving/display.js';
import { aimControl } from '../radio/display.js';
import { moveControl } from '../site/display.js';
import { deskPicture } from './picture/index.js';
import { doorsOn, exitsOn, nameOn } from './plan.js';
import { BOLT_HOLDS, boltRoom, COSTS, flareLights, LIGHTS, sweep } from './power.js';
import { CELLS, PING_LASTS, type Ping } from './state.js';
import type { DeskView, FieldView, PlanRoom } from './view.js';

/** From this much activity, a warning may come at any moment. */
export const BRINK = 7;

export const lightsControl = control('lights', (room) => act(flareLights({ room })));
export const boltControl = control('bolt', (room) => act(boltRoom({ room })));
export const sweepControl = control('sweep', () => act(sweep()));

function reading({ t }: Canvas, { callSign, emf, posture }: FieldView): string {
  if (posture) return t(`desk-posture-${posture}`, { callSign });
  return emf === undefined ? t('desk-in-van', { callSign }) : t('desk-emf', { callSign, emf });
}

function notesOn({ t }: Canvas, desk: DeskView, { id, places, kit }: PlanRoom): string[] {
  return present([
    desk.blip?.rooms.includes(id) && t.plain('desk-note-blip'),
    ...desk.field.map(({ room, callSign }) => room === id && callSign),
    ...kit.map((piece) => t.plain(`test-${piece}`)),
    places > 0 && t.plain('desk-note-places', { places }),
  ]);
}

/** The nearest to the blip come first, or else the nearest to the crew, so that nobody scrolls in a stalk. */
function roomOptions(canvas: Canvas, desk: DeskView, rooms = desk.rooms): MenuOption[] {
  const crew = desk.field.map(({ room }) => room);
  const near = desk.blip?.rooms ?? crew;
  return rooms
    .filter(({ van }) => !van)
    .map((room) => ({ room, doors: doorsOn(desk, room.id, near) }))
    .sort((one, other) => one.doors - other.doors)
    .map(({ room, doors }) => {
      const away = doors > 0 && canvas.t.plain(desk.blip ? 'desk-note-from-blip' : 'desk-note-from-crew', { doors });
      return {
        value: room.id,
        label: room.name,
        description: present([...notesOn(canvas, desk, room), away]).join(' · '),
      };
    });
}

export function aimedCalls(canvas: Canvas, desk: DeskView): Control[] {
  const { t, id } = canvas;
  const withCover = desk.rooms.filter(({ places }) => places > 0);
  return [
    menu(id(aimControl, 'ghost'), t('call-ghost'), roomOptions(canvas, desk)),
    menu(id(aimControl, 'hide'), t('call-hide'), roomOptions(canvas, { ...desk, blip: undefined }, withCover)),
  ];
}

const freshPings = ({ isRecent }: Canvas, { pings }: DeskView): Ping[] =>
  pings.filter(({ at }) => isRecent(at, PING_LASTS));

function planPart(canvas: Canvas, desk: DeskView): Part {
  const { board, t } = canvas;
  const { rooms, doors, lit, bolted } = desk;
  const field = desk.field.map(({ callSign, colour, room }) => ({ callSign, colour, room }));
  const pinged = freshPings(canvas, desk).flatMap(({ from, faint, room }) => (from === 'lights' && faint ? [] : room));
  const plan = { site: board.site.name, rooms, doors, field, pinged, lit, bolted, blip: desk.blip?.rooms };
  const where = field.map(({ callSign, room }) => t('desk-whereabouts', { callSign, room: nameOn(desk, room) }));
  return picture(canvas, deskPicture(plan), where.join('\n'));
}

function pings(canvas: Canvas, desk: DeskView): News[] {
  const { t } = canvas;
  return freshPings(canvas, desk)
    .slice(-1)
    .map(({ from, room, faint }) => {
      const where = { room: nameOn(desk, room) };
      const text =
        from === 'lights' || from === 'bolt'
          ? t(`desk-ping-${from}`, { ...where, faint })
          : t('desk-ping-kit', { ...where, piece: t(`test-${from}`), faint });
      return { text, weight: WEIGHT.result };
    });
}

function blipLine({ t }: Canvas, desk: DeskView): string {
  const rooms = raw(t.oneOf(desk.blip?.rooms.map((room) => md`**${nameOn(desk, room)}**`) ?? []));
  if (!desk.blip) return t(desk.sweeping ? 'desk-sweeping' : 'desk-blind');
  return t(desk.sweeping ? 'desk-blip' : 'desk-blip-stale', { rooms });
}

function advice({ board, t }: Canvas, desk: DeskView): string {
  if (board.threat !== 'calm') return t('hint-desk-stalk');
  if (desk.activity >= BRINK) return t('hint-desk-brink');
  return t(board.phase.status === 'sending' ? 'hint-desk-sending' : 'hint-desk-calm', { doors: LIGHTS.doors });
}

/** Its controls keep their places however flat the battery is, since a stalk leaves no time to look for them. */
export function deskScreen(canvas: Canvas, desk: DeskView): Sheet {
  const { board, t, id } = canvas;
  const { cells, activity, until = 0 } = desk;
  const stalking = board.threat !== 'calm';
  const rooms = roomOptions(canvas, desk);
  const readings = desk.field.map((one) => reading(canvas, one)).join(' · ');
  const sweepLabel = t('label-sweep', { cost: COSTS.sweep });
  return sheet(stalking ? COLOURS.red : activity >= BRINK ? COLOURS.orange : COLOURS.phosphor, [
    planPart(canvas, desk),
    board.threat === 'calm'
      ? t('desk-status', { cells: meter(cells, CELLS), activity: activity * 10 })
      : t(`desk-${board.threat}`, { cells, when: canvas.countdown(until) }),
    `-# ${stalking ? readings : t('desk-meters', { readings: raw(readings) })}`,
    stalking && blipLine(canvas, desk),
    ...newsLines(canvas, pings(canvas, desk)).map((line, index) =>
      typeof line === 'string' && index > 0 ? spare(WEIGHT.result - index, line) : line,
    ),
    spare(WEIGHT.scene, pointer(advice(canvas, desk))),
    [stalking && menu(id(boltControl), t('label-bolt', { cost: COSTS.bolt, seconds: BOLT_HOLDS / 1000 }), rooms)],
    [menu(id(lightsControl), t('label-lights', { cost: COSTS.lights }), rooms)],
    [
      openButton(canvas, 'radio', t('label-radio'), { style: !stalking && 'primary' }),
      stalking
        ? button(id(sweepControl), sweepLabel, { style: 'primary', disabled: desk.sweeping || cells < COSTS.sweep })
        : openButton(canvas, 'journal', t('label-journal'), {
            style: board.ballot.votes.length > 0 && !board.ballot.namedAt && 'success',
          }),
      moreButton(canvas),
    ],
  ]);
}

export function planScreen(canvas: Canvas, desk: DeskView): Sheet {
  const { t } = canvas;
  const lines = desk.rooms.map((room) => {
    const [exits, notes] = [exitsOn(desk, room.id).map((exit) => nameOn(desk, exit)), notesOn(canvas, desk, room)];
    const heading = present([md`**${room.name}**`, notes.length > 0 && md`${notes.join(', ')}`]).join(' · ');
    return `${heading}\n${t('desk-doors', { rooms: exits.join(', ') })}`;
  });
  return pages(COLOURS.dim, [`### ${t('label-plan')}`, ...lines, footer(canvas)]);
}

export function lastOneScreen(canvas: Canvas): Sheet {
  const { view, board, t, id } = canvas;
  const decideBy = board.dispatch?.decideBy;
  const [door, driving] = [view.room.doors[0], driveOffer(canvas)];
  const waiting = decideBy === undefined;
  return sheet(COLOURS.red, [
    t('desk-alone'),
    waiting ? t('desk-alone.locked') : t('desk-alone.decide', { when: canvas.countdown(decideBy) }),
    ...newsLines(canvas),
    !waiting && pointer(t(view.mayDriveAway ? 'hint-desk-alone' : 'hint-desk-go-in')),
    [
      door && button(id(moveControl, door.id), t('label-go-in'), { style: 'danger', disabled: waiting }),
      !waiting && driving && driving.button,
    ],
    [openButton(canvas, 'journal', t('label-journal')), moreButton(canvas)],
  ]);
}
