import type { Canvas } from '../../discord/panel/canvas.js';
import { act, control, type Wording } from '../../discord/panel/controls.js';
import { type Sheet, sheet, spare } from '../../discord/panel/fit.js';
import { button, COLOURS, type Control, menu, type Part } from '../../discord/panel/layout.js';
import { describeNotice, type News, news, newsLines, roomNews, WEIGHT } from '../../discord/panel/news.js';
import { hint, inRows, moreButton, openButton, pointer, present } from '../../discord/panel/parts.js';
import { boardLines, goal, homeScreen, nextStep, urgentScreen } from '../../discord/panel/slots.js';
import { type Action, type Handler, hasNotice, Query } from '../../engine/index.js';
import { ownSeat } from '../../players/crewmates.js';
import { md, raw } from '../../text/format.js';
import { comfortButton } from '../comfort/display.js';
import { ownStanding } from '../crew/display.js';
import { guidePages } from '../guide/display.js';
import { sounds } from '../hearing/display.js';
import { aboutStance, gauges, mapPicture, withTraces } from '../site/display.js';
import { STANCES } from '../site/state.js';
import type { DoorView } from '../site/view.js';
import { hide, keepStill, knock, knocked, run } from './peril.js';
import { heardIn, survive } from './tactics.js';
import type { PerilView, SpiritView } from './view.js';

const ROW = 5;

/** Something else that a player is trying to do through the stalk. */
export interface Errand {
  status: string | false;
  /** Shown if there is room. */
  aside?: Part;
  odds: Part;
  /** The 👉 line with hints off. */
  goal?: string;
  /** With hints on, if the best move is for the errand's sake. */
  hint(move: Action | undefined): string | false | undefined;
  buttons: Control[];
  /** Its status says what they are doing, in place of their posture and what they sense from afar. */
  busy?: boolean;
  doorNote(door: DoorView): string | false;
}

export const stalkErrand = new Query<Errand, Canvas, [PerilView]>();
/** What the player senses and can do about it, in place of every chance. */
export interface Senses {
  /** While the ghost is upon them, in place of the stalk's own. Whatever is heard from elsewhere then waits. */
  heading?: string;
  lines: Sheet['parts'];
  buttons: Control[];
  hint?: string;
}

export const stalkSenses = new Query<Senses, Canvas, [PerilView]>();
export const stalkButtons = new Query<Control, Canvas>();
export const spiritButtons = new Query<Control[], Canvas>();

const runControl = control('run', (room) => act(run({ room })));
const hideControl = control('hide', (place) => act(hide({ place })));
const stillControl = control('still', () => act(keepStill()));
const knockControl = control('knock', (room) => act(knock({ room })));

function sign({ view, t }: Canvas): News {
  const weight = view.mood === 'calm' ? WEIGHT.colour - 2 : WEIGHT.scene;
  return { text: view.sign && t(`sign-${view.mood}`, { sign: view.sign }), at: view.signAt, weight };
}

function coverSpent({ view, t }: Canvas): News | false {
  const hadCover = hasNotice(view, 'stalk-over') && view.room.things.some(({ kind }) => kind === 'place');
  const spent = hadCover && !view.map.rooms.some(({ layer, marks }) => layer === 'here' && marks.includes('hiding'));
  return spent && { text: t('stalk-cover-spent'), weight: WEIGHT.clue + 2 };
}

function takings({ view, board, t }: Canvas): News[] {
  return board.crew.flatMap(({ seat, callSign, room, takenAt: at }) =>
    at === undefined || seat === view.seat
      ? []
      : { text: t('news-taken', { callSign, room }), at, weight: WEIGHT.vital },
  );
}

function heading({ t, countdown }: Canvas, { posture, stalkAt, endsAt = 0 }: PerilView): string {
  if (posture.status === 'found') return t('stalk-found', { when: countdown(posture.takenAt) });
  return t(stalkAt === undefined ? 'stalk-stalking' : 'stalk-warning', { when: countdown(stalkAt ?? endsAt) });
}

function doorLine(
  { view, t }: Canvas,
  { escape: odds }: PerilView,
  door: DoorView,
  withOdds: boolean,
  errand?: Errand,
): Part {
  const notes = present([
    withOdds && odds && t('stalk-escape-odds', { chance: odds.doors[door.id] ?? 0 }),
    odds ? odds.blocked === door.id && t('door-blocked') : heardIn(view, door.id) && t('door-heard'),
    errand?.doorNote(door),
    door.hiding && t('door-hiding'),
    door.dark && t('door-dark'),
    door.deadEnd && t('door-dead-end'),
  ]);
  return notes.length > 0 && t('stalk-door', { room: door.name, notes: raw(notes.join(', ')) });
}

function oddsLine({ t }: Canvas, { posture, places, stillChance }: PerilView): Part {
  if (posture.status === 'found' || (posture.status === 'hidden' && !posture.blown)) return undefined;
  const odds = places.map(({ name, chance }) => t('stalk-hide-odds', { place: name, chance }));
  return t('stalk-odds', { odds: raw([...odds, t('stalk-still-odds', { chance: stillChance })].join(' · ')) });
}

/** It advises what the best scripted player would do, so it never recommends the worse of two choices. */
function advice(canvas: Canvas, peril: PerilView, errand?: Errand): string | undefined {
  const { view, board, t } = canvas;
  if (!board.settings.hints) return pointer(errand?.goal ?? t('goal-survive'));
  const move = survive(view, peril);
  const place = peril.places.find(({ id }) => id === hide.read(move)?.place)?.name;
  const room = view.room.doors.find(({ id }) => id === run.read(move)?.room)?.name;
  const forErrand = errand?.hint(move);
  if (forErrand) return forErrand;
  if (place) return hint(canvas, 'hint-hide', { place });
  if (room) return hint(canvas, peril.escape ? 'hint-found' : 'hint-run', { room });
  return hint(canvas, move ? 'hint-keep-still' : 'hint-stay');
}

function postureLine({ t }: Canvas, { posture, places }: PerilView): Part {
  if (posture.status !== 'hidden') return posture.status === 'still' && t('stalk-still');
  const place = places.find(({ id }) => id === posture.place)?.name ?? '';
  return t(posture.blown ? 'stalk-blown' : 'stalk-hidden', { place });
}

/** Big, simple choices and no picture: nothing may slow it down. Its presses always count, so its buttons never move. */
function stalkScreen(canvas: Canvas, peril: PerilView): Sheet {
  const { view, board, t, id } = canvas;
  const { posture } = peril;
  const errand = stalkErrand.first(canvas, peril);
  const senses = stalkSenses.first(canvas, peril);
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
  const advised = board.settings.hints && !senses?.hint ? run.read(survive(view, peril))?.room : undefined;
  const ways = doors.map((door) =>
    button(id(runControl, door.id), t.plain('label-run', { room: door.name }), {
      style: door.id === advised ? 'success' : 'danger',
    }),
  );
  const heard = found || senses?.heading ? [] : sounds(canvas).map(({ at: _shownWhileItLasts, ...sound }) => sound);
  const [pointed, unused] = [advice(canvas, peril, errand), peril.places.some(({ used }) => !used)];
  const busy = errand?.busy && !senses?.heading;
  const stance = !busy && postureLine(canvas, peril);
  const where = [md`**${view.room.name}**`, ...gauges.each(canvas), view.room.dark && t('door-dark')];
  return sheet(COLOURS.red, [
    senses?.heading ?? heading(canvas, peril),
    senses
      ? spare(senses.heading ? WEIGHT.scene : WEIGHT.result, present(where).join(' · '))
      : present(where).join(' · '),
    spare(WEIGHT.clue, view.room.traces.length > 0 && withTraces(canvas, '-#')),
    spare(WEIGHT.clue, !found && view.room.doors.some(({ van }) => van) && t('stalk-van-locked')),
    errand?.status,
    spare(WEIGHT.clue + 4, errand?.aside),
    senses && sheltered ? spare(WEIGHT.scene + 1, stance) : stance,
    ...newsLines(canvas, heard),
    ...(busy ? [] : (senses?.lines ?? [oddsLine(canvas, peril), errand?.odds])),
    ...doors
      .map((door) => doorLine(canvas, peril, door, !senses, errand))
      .map((line) => (found ? line : spare(WEIGHT.picture, line))),
    senses && !board.settings.hints ? spare(WEIGHT.scene, pointed) : (senses?.hint ?? pointed),
    errand?.buttons,
    // Once they have the best cover there is, what they can do from it takes that row.
    ...(senses && (sheltered || (settled && !found && !unused)) ? [] : inRows([...places, !busy && still], ROW)),
    senses && !found && settled && !busy && senses.buttons,
    ...inRows(ways, ROW),
    [...stalkButtons.each(canvas), comfortButton(canvas)],
  ]);
}

function spiritScreen(canvas: Canvas, { ghostRoom, nextKnockAt }: SpiritView): Sheet {
  const { view, board, t, id } = canvas;
  const rooms = view.map.rooms.flatMap(({ id: value, name, van }) => {
    const crew = board.crew.map(({ taken, room, callSign }) => !board.divided && !taken && room === name && callSign);
    const description = present([name === ghostRoom && t('spirit-ghost-here'), ...crew]).join(', ');
    return van ? [] : { value, label: name, description };
  });
  const { phase } = board;
  const voting = phase.status === 'investigation';
  const own = ownSeat(view);
  const fate = (own && ownStanding.first(canvas, own)) ?? t('crew-taken');
  const knocking = nextKnockAt === undefined;
  return sheet(COLOURS.spirit, [
    spare(WEIGHT.clue, mapPicture(canvas, 'large-still')),
    t(board.threat === 'calm' ? 'spirit-sees' : 'spirit-stalking', { fate, room: ghostRoom }),
    phase.status === 'sending' && t('spirit-sending', { name: phase.name, said: phase.said, sayings: phase.sayings }),
    ...newsLines(canvas),
    knocking
      ? pointer(t('spirit-may', { voting: voting && !view.silenced }))
      : t('spirit-next-knock', { when: canvas.countdown(nextKnockAt) }),
    [knocking && menu(id(knockControl), t('label-knock'), rooms)],
    spiritButtons.each(canvas).flat(),
    [voting && openButton(canvas, 'journal', t('label-journal')), moreButton(canvas)],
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
  goal.add(({ board, t }) => board.threat !== 'calm' && t('hint-safe-in-van'), 10),
  roomNews.add(sign),
  roomNews.add(coverSpent),
  news.add(takings),
  boardLines.add(({ t, board: { threat } }) => threat !== 'calm' && t(`board-${threat}`), 20),
  describeNotice(knocked, ({ t }, where) => t('spirit-knocked', where)),
  guidePages.add({ topic: 'danger', write: dangerPage }, 40),
];
