import type { Canvas } from '../../discord/panel/canvas.js';
import { act, control, type Wording } from '../../discord/panel/controls.js';
import { button, COLOURS, type Control, card, type Layout, menu, type Part } from '../../discord/panel/layout.js';
import { footer, hint, inRows, notice, present } from '../../discord/panel/parts.js';
import { alerts, boardLines, describeNotice, homeScreen, nextStep, urgentScreen } from '../../discord/panel/slots.js';
import { type Handler, Query } from '../../engine/index.js';
import { raw } from '../../text/format.js';
import { comfortButton } from '../comfort/display.js';
import { latestRemark } from '../companions/display.js';
import { crewButton } from '../crew/display.js';
import { guidePages } from '../guide/display.js';
import { sounds } from '../hearing/display.js';
import { aboutStance, gauges, mapPicture, withTraces } from '../site/display.js';
import { STANCES } from '../site/state.js';
import type { DoorView } from '../site/view.js';
import { thought } from '../talk/display.js';
import { hide, keepStill, knock, knocked, run } from './peril.js';
import type { PerilView, SpiritView } from './view.js';

/** Something else that a player is trying to do through the stalk. */
export interface Errand {
  status: Part;
  odds: Part;
  hint?: string;
  button: Control;
  doorNote(door: DoorView): string | false;
}

export const stalkErrand = new Query<Errand, Canvas, [PerilView]>();
export const stalkButtons = new Query<Control, Canvas>();
export const spiritButtons = new Query<Control, Canvas>();

const runControl = control('run', (room) => act(run({ room })));
const hideControl = control('hide', (place) => act(hide({ place })));
const stillControl = control('still', () => act(keepStill()));
const knockControl = control('knock', (room) => act(knock({ room })));

export function sign({ view, t }: Canvas): Part {
  return view.sign && t(`sign-${view.mood}`, { sign: view.sign });
}

function heading({ t, countdown }: Canvas, { posture, stalkAt, endsAt = 0 }: PerilView): string {
  if (posture.status === 'found') return t('stalk-found', { when: countdown(posture.takenAt) });
  return t(stalkAt === undefined ? 'stalk-stalking' : 'stalk-warning', { when: countdown(stalkAt ?? endsAt) });
}

function doorLine({ view, t }: Canvas, { escape: odds }: PerilView, door: DoorView, errand?: Errand): string {
  const occupied = view.heard.some(({ who, place }) => !who && place.kind === 'in' && place.id === door.id);
  const notes = present([
    odds && t('stalk-escape-odds', { chance: odds.doors[door.id] ?? 0 }),
    odds ? odds.blocked === door.id && t('door-blocked') : occupied && t('door-heard'),
    errand?.doorNote(door),
    door.hiding && t('door-hiding'),
    door.dark && t('door-dark'),
    door.deadEnd && t('door-dead-end'),
  ]);
  const said = notes.join(', ') || t(door.seen ? 'door-bare' : 'door-unseen');
  return t('stalk-door', { room: door.name, notes: raw(said) });
}

function postureLine({ t }: Canvas, { posture, places }: PerilView): Part {
  if (posture.status !== 'hidden') return posture.status === 'still' && t('stalk-still');
  const place = places.find(({ id }) => id === posture.place)?.name ?? '';
  return t(posture.blown ? 'stalk-blown' : 'stalk-hidden', { place });
}

/** Big, simple choices and no picture: nothing may slow it down. */
function stalkScreen(canvas: Canvas, peril: PerilView): Layout {
  const { view, t, id } = canvas;
  const { posture } = peril;
  const errand = stalkErrand.first(canvas, peril);
  const found = posture.status === 'found';
  const sheltered = posture.status === 'hidden' && !posture.blown;
  const doors = view.room.doors.filter(({ van }) => !van);
  const places = peril.places.map((place) => {
    const disabled = found || (posture.status === 'hidden' && posture.place === place.id);
    const label = t.plain('label-hide', { place: place.name });
    return button(id(hideControl, place.id), label, { style: !place.used && 'success', disabled });
  });
  const settled = found || sheltered || posture.status === 'still';
  const still = button(id(stillControl), t('label-keep-still'), { style: 'primary', disabled: settled });
  const ways = doors.map((door) =>
    button(id(runControl, door.id), t.plain('label-run', { room: door.name }), { style: 'danger' }),
  );
  return card(COLOURS.red, [
    heading(canvas, peril),
    withTraces(canvas, t(view.room.dark ? 'stalk-where-dark' : 'stalk-where', { room: view.room.name })),
    ...gauges.each(canvas),
    errand?.status,
    postureLine(canvas, peril),
    notice(canvas),
    ...(found ? [] : sounds(canvas)),
    thought(canvas),
    ...(found ? [] : peril.places.map(({ name, chance }) => t('stalk-hide-odds', { place: name, chance }))),
    !found && !sheltered && t('stalk-still-odds', { chance: peril.stillChance }),
    errand?.odds,
    ...doors.map((door) => doorLine(canvas, peril, door, errand)),
    errand?.hint ?? hint(canvas, found ? 'hint-found' : posture.status === 'exposed' ? 'hint-stalked' : 'hint-stay'),
    [errand?.button],
    ...inRows([...places, still], 2),
    ...inRows(ways, 2),
    [...stalkButtons.each(canvas), comfortButton(canvas)],
  ]);
}

function spiritScreen(canvas: Canvas, { ghostRoom, nextKnockAt }: SpiritView): Layout {
  const { view, board, t, id } = canvas;
  const rooms = view.map.rooms.flatMap(({ id: value, name, van }) => {
    const crew = board.crew.map(({ taken, room, callSign }) => !taken && room === name && callSign);
    const description = present([name === ghostRoom && t('spirit-ghost-here'), ...crew]).join(', ');
    return van ? [] : { value, label: name, description };
  });
  return card(COLOURS.spirit, [
    t('spirit-title'),
    mapPicture(canvas, 'large'),
    t('spirit-sees', { room: ghostRoom }),
    board.threat !== 'calm' && t('spirit-stalking'),
    notice(canvas),
    latestRemark(canvas),
    thought(canvas),
    nextKnockAt !== undefined && t('spirit-next-knock', { when: canvas.countdown(nextKnockAt) }),
    ...alerts.each(canvas),
    hint(canvas, 'hint-spirit'),
    [menu(id(knockControl), t('label-knock'), rooms, nextKnockAt !== undefined)],
    [crewButton(canvas), ...spiritButtons.each(canvas)],
    footer(canvas),
  ]);
}

function dangerPage({ t }: Wording): string {
  return `${t('guide-danger.text')}\n\n${STANCES.map((stance) => aboutStance(t, stance)).join('\n')}`;
}

export const stalkDisplay: Handler[] = [
  ...[runControl, hideControl, stillControl, knockControl],
  urgentScreen.add((canvas, open, openedAt) => {
    const { peril } = canvas.view;
    const turningItDown = peril && open.name === 'comfort' && openedAt >= peril.since && !peril.escape;
    return peril && !turningItDown && stalkScreen(canvas, peril);
  }),
  // After any screen that takes over a whole phase.
  homeScreen.add((canvas) => canvas.view.spirit && spiritScreen(canvas, canvas.view.spirit), 50),
  nextStep.add((canvas) => canvas.board.threat !== 'calm' && { hint: hint(canvas, 'hint-safe-in-van') }, 10),
  boardLines.add(({ t, board: { threat } }) => threat !== 'calm' && t(`board-${threat}`), 20),
  describeNotice(knocked, ({ t }, where) => t('spirit-knocked', where)),
  guidePages.add({ topic: 'danger', write: dangerPage }, 40),
];
