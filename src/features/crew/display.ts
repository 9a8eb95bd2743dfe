import { askFirst } from '../../discord/panel/asking.js';
import type { Account, BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { act, among, control, whole } from '../../discord/panel/controls.js';
import { pages, type Sheet, sheet, spare } from '../../discord/panel/fit.js';
import { button, COLOURS, type Control, card, type Layout, menu, type Part } from '../../discord/panel/layout.js';
import { newsLines, WEIGHT } from '../../discord/panel/news.js';
import { footer, openControl, opens, pointer, present, stillPicture } from '../../discord/panel/parts.js';
import { alerts, boardLayout, boardLines, homeScreen, offers, screen } from '../../discord/panel/slots.js';
import { type Handler, Modifier, Query, ROLES, type Seat } from '../../engine/index.js';
import { md, mention, plain, raw } from '../../text/format.js';
import { comfortButton } from '../comfort/display.js';
import { guideControl } from '../guide/display.js';
import { titlePicture } from './picture/index.js';
import { begin, chooseRole, closeCrew, join, leave, remove } from './rules.js';
import type { CrewView } from './view.js';

export const rosterNotes = new Query<string, Canvas, [CrewView]>();
/** In place of "taken", for someone who is out of the hunt in another way. */
export const ownStanding = new Query<string, Account, [CrewView]>();
/** A member's mention, on the lobby's board and the verdict. */
export const introduction = new Modifier<string, BoardCanvas, [CrewView]>();
/** A call sign where the crew is listed. Play, the ghost and the report use the seat's own. */
export const signSaid = new Modifier<string, BoardCanvas, [Seat]>();
export const lobbyMenus = new Query<Control, Canvas>();
/** On the lobby's board, and on each panel. */
export const lobbyLines = new Query<string, BoardCanvas>();
export const lobbyButtons = new Query<Control, Canvas>();
export const crewLines = new Query<Part[], Canvas>();
/** Something to ask of the crew. */
export const crewMenu = new Query<{ about: string; menu: Control }, Canvas>();

const leaveControl = control('leave', () => ({ action: leave() }));
const beginControl = control('begin', () => act(begin()));
const roleControl = control('role', (role) => ({ action: chooseRole({ role: among(ROLES, role) }) }));
const removeControl = control('remove', (seat) => act(remove({ seat: whole(seat) }), 'crew'));
const closeControl = control('close', (closed) => ({ action: closeCrew({ closed: closed === '1' }) }));

const askToLeave = askFirst('leave', ({ view, board, t, id }) => {
  const last = !board.crew.some(({ seat, companion }) => seat !== view.seat && !companion);
  const lines = [t('leave-question'), t(last ? 'leave-ends-hunt' : 'leave-drops-things')];
  return board.phase.status !== 'ended' && { lines, confirm: id(leaveControl), label: t('label-leave-hunt') };
});
const askToRemove = askFirst('remove', ({ view, board, t, id }, chosen) => {
  const guest = board.crew.find(({ seat, host }) => String(seat) === chosen && !host);
  if (!guest || !view.host) return undefined;
  return {
    lines: [t('remove-question', { callSign: guest.callSign })],
    confirm: id(removeControl, guest.seat),
    label: t('label-remove'),
  };
});

/** A mention, or the call sign of a seat that no member has. */
export function memberAt({ chat, t }: BoardCanvas, { seat, callSign, companion }: CrewView): string {
  const memberId = chat.seats[seat]?.memberId;
  if (memberId) return mention(memberId).text;
  return companion ? `${t(`companion-${companion}.emoji`)} ${callSign} (${t(`companion-${companion}`)})` : callSign;
}

export function introduced(canvas: BoardCanvas, one: CrewView): string {
  return introduction.apply(memberAt(canvas, one), canvas, one);
}

function modeNote({ t, board }: Account): Part {
  return t.find(`mode-${board.mode}.lobby`);
}

function membersWanted({ t, board: { membersWanted: count } }: Account): string | false {
  return count > 0 && t('lobby-members-wanted', { count });
}

function lobbyBoard(canvas: BoardCanvas): Layout {
  const { board, t, id } = canvas;
  const { site, settings } = board;
  const members = board.crew.map((one) => t('board-member', { member: raw(introduced(canvas, one)), host: one.host }));
  return card(COLOURS.phosphor, [
    stillPicture(t, titlePicture({ site: site.name, bed: site.bed })),
    t('board-lobby', { site: site.name, difficulty: t(`difficulty-${settings.difficulty}`), dev: settings.dev }),
    plain(site.intro),
    modeNote(canvas),
    ...lobbyLines.each(canvas),
    settings.daily && t('board-daily', { day: settings.daily }),
    t('board-crew', { members: raw(members.join(', ')) }),
    membersWanted(canvas),
    board.crewClosed && t('board-crew-closed'),
    canvas.voice,
    t('board-content-note'),
    [
      button(id('join'), t('label-join'), { style: 'primary' }),
      button(id(leaveControl), t('label-leave')),
      button(id(beginControl), t('label-begin'), { style: 'success' }),
      button(id('help'), t('label-how-to-play')),
    ],
  ]);
}

/** Members argue by call sign in a divided crew, so the board gives that in place of a room. */
function whereabouts(canvas: BoardCanvas, one: CrewView): string {
  const { board, t } = canvas;
  const fate = one.taken && t('board-fate', { fate: ownStanding.first(canvas, one) ?? t('crew-taken') });
  if (!board.divided) return fate || plain(one.room);
  return present([!one.companion && md`**${one.callSign}**`, fate]).join(' ');
}

function huntBoard(canvas: BoardCanvas): Layout {
  const { board, t, id } = canvas;
  return card(board.threat === 'calm' ? COLOURS.phosphor : COLOURS.red, [
    t('board-title', { site: board.site.name, ends: canvas.countdown(board.endsAt) }),
    ...board.crew.map((one) => `${memberAt(canvas, one)} ${whereabouts(canvas, one)}`),
    ...boardLines.each(canvas),
    canvas.voice,
    [
      button(id('panel'), t('label-my-panel'), { style: 'primary' }),
      button(id('join'), t('label-join'), { disabled: board.crewClosed }),
      button(id('help'), t('label-how-to-play')),
    ],
  ]);
}

function roster(canvas: Canvas): string[] {
  const { board, chat, t } = canvas;
  return board.crew.flatMap((one) => {
    const { seat, callSign, role, host, taken, companion } = one;
    const standing = [
      t(`role-${role}`),
      host && t('crew-host'),
      taken && (ownStanding.first(canvas, one) ?? t('crew-taken')),
    ];
    const notes = present([...standing, ...rosterNotes.each(canvas, one)]);
    const who = companion
      ? t('crew-companion', { name: t(`companion-${companion}`) })
      : mention(chat.seats[seat]?.memberId ?? '').text;
    const briefing = (!taken && chat.seats[seat]?.briefing) || [];
    return [
      `**${signSaid.apply(callSign, canvas, seat)}** ${who} · ${notes.join(', ')}`,
      ...briefing.map((line) => md`> -# ${line}`),
    ];
  });
}

/** A lobby can be joined again, so leaving one needs no question. */
function hostControls(canvas: Canvas): [Control[], Control[]] {
  const { view, board, t, id } = canvas;
  const leaving = board.phase.status === 'lobby' ? id(leaveControl) : askToLeave.id(canvas, view.seat);
  const rules = view.host && (board.phase.status === 'lobby' || !board.divided);
  const guests = board.crew.filter(({ host }) => !host);
  const others = guests.map(({ seat, callSign }) => ({ value: String(seat), label: callSign }));
  const closing = t(board.crewClosed ? 'label-open-crew' : 'label-close-crew');
  const close = button(id(closeControl, Number(!board.crewClosed)), closing);
  return [
    [rules && others.length > 0 && menu(askToRemove.id(canvas), t('label-remove-player'), others)],
    [rules && close, button(leaving, t('label-leave'))],
  ];
}

function lobbyScreen(canvas: Canvas): Sheet {
  const { view, board, t, id } = canvas;
  const roles = ROLES.map((value) => ({
    value,
    label: t(`role-${value}`),
    emoji: t(`role-${value}.emoji`),
    description: t(`role-${value}.about`),
    chosen: value === view.role,
  }));
  const open = !board.crewClosed && board.memberSeats > board.crew.filter(({ companion }) => !companion).length;
  return sheet(COLOURS.phosphor, [
    t('lobby-title', { callSign: signSaid.apply(view.callSign, canvas, view.seat) }),
    spare(WEIGHT.clue, t(`role-${view.role}.about`)),
    spare(WEIGHT.clue + 1, modeNote(canvas)),
    ...lobbyLines.each(canvas),
    ...newsLines(canvas),
    spare(WEIGHT.colour, board.crew.length > 1 && roster(canvas).join('\n')),
    pointer(membersWanted(canvas) || (view.host ? t('hint-host', { open }) : t('hint-guest'))),
    [menu(id(roleControl), t('label-role'), roles)],
    lobbyMenus.each(canvas),
    lobbyButtons.each(canvas),
    [
      view.host && button(id(beginControl), t('label-begin'), { style: 'success' }),
      button(id(guideControl, 'play'), t('label-how-to-play')),
      comfortButton(canvas),
    ],
    ...hostControls(canvas),
  ]);
}

function crewScreen(canvas: Canvas): Sheet {
  const asking = crewMenu.first(canvas);
  return pages(COLOURS.dim, [
    canvas.t('crew-title'),
    ...roster(canvas),
    ...crewLines.each(canvas).flat(),
    asking?.about ?? canvas.t('crew-lost-panel'),
    [asking?.menu],
    ...hostControls(canvas),
    footer(canvas),
  ]);
}

export const crewDisplay: Handler[] = [
  openControl,
  control('panel', () => ({})),
  control('join', () => ({ action: join() })),
  ...[leaveControl, beginControl, roleControl, removeControl, closeControl, askToLeave, askToRemove],
  boardLayout.add((canvas) => canvas.board.phase.status === 'lobby' && lobbyBoard(canvas)),
  boardLayout.add(huntBoard, 100),
  boardLines.add((canvas) => alerts.each(canvas).join('\n'), 40),
  homeScreen.add((canvas) => canvas.board.phase.status === 'lobby' && lobbyScreen(canvas)),
  screen('crew', 'begun', (canvas) => canvas.board.phase.status !== 'ended' && crewScreen(canvas)),
  offers.add(
    (canvas) =>
      !['lobby', 'ended'].includes(canvas.board.phase.status) && opens(canvas, 'crew', canvas.t('label-crew')),
    40,
  ),
];
