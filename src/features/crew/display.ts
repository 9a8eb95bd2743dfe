import type { Account, BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { act, among, control, whole } from '../../discord/panel/controls.js';
import { button, COLOURS, type Control, card, type Layout, menu, type Part } from '../../discord/panel/layout.js';
import { footer, hint, openButton, openControl, present, stillPicture } from '../../discord/panel/parts.js';
import { alerts, boardLayout, boardLines, homeScreen, menuButtons, screen } from '../../discord/panel/slots.js';
import { type Handler, Query, ROLES } from '../../engine/index.js';
import { md, mention, plain, raw } from '../../text/format.js';
import { comfortButton } from '../comfort/display.js';
import { guideControl } from '../guide/display.js';
import { titlePicture } from './picture/index.js';
import { begin, chooseRole, closeCrew, join, leave, remove } from './rules.js';
import type { CrewView } from './view.js';

export const rosterNotes = new Query<string, Canvas, [CrewView]>();
export const lobbyMenus = new Query<Control, Canvas>();
export const crewLines = new Query<Part[], Canvas>();
/** Something to ask of the crew, with its hint. */
export const crewMenu = new Query<{ hint: string; menu: Control }, Canvas>();

const leaveControl = control('leave', () => ({ action: leave() }));
const beginControl = control('begin', () => act(begin()));
const roleControl = control('role', (role) => ({ action: chooseRole({ role: among(ROLES, role) }) }));
const removeControl = control('remove', (seat) => ({ action: remove({ seat: whole(seat) }) }));
const closeControl = control('close', (closed) => ({ action: closeCrew({ closed: closed === '1' }) }));

/** A mention, or the call sign of a seat that no member has. */
export function memberAt({ chat, t }: BoardCanvas, { seat, callSign, companion }: CrewView): string {
  const memberId = chat.seats[seat]?.memberId;
  if (memberId) return mention(memberId).text;
  return companion ? `${t(`companion-${companion}.emoji`)} ${callSign} (${t(`companion-${companion}`)})` : callSign;
}

function modeNote({ t, board }: Account): Part {
  return t.find(`mode-${board.mode}.lobby`);
}

function lobbyBoard(canvas: BoardCanvas): Layout {
  const { board, t, id } = canvas;
  const { site, settings } = board;
  const members = board.crew.map((one) => t('board-member', { member: raw(memberAt(canvas, one)), host: one.host }));
  return card(COLOURS.phosphor, [
    stillPicture(t, titlePicture({ site: site.name, bed: site.bed })),
    t('board-lobby', { site: site.name, difficulty: t(`difficulty-${settings.difficulty}`), dev: settings.dev }),
    plain(site.intro),
    modeNote(canvas),
    settings.daily && t('board-daily', { day: settings.daily }),
    t('board-crew', { members: raw(members.join(', ')) }),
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

function huntBoard(canvas: BoardCanvas): Layout {
  const { board, t, id } = canvas;
  return card(board.threat === 'calm' ? COLOURS.phosphor : COLOURS.red, [
    t('board-title', { site: board.site.name, ends: canvas.countdown(board.endsAt) }),
    ...board.crew.map((one) => `${memberAt(canvas, one)} ${one.taken ? t('board-taken') : plain(one.room)}`),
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
    const standing = [t(`role-${role}`), host && t('crew-host'), taken && t('crew-taken')];
    const notes = present([...standing, ...rosterNotes.each(canvas, one)]);
    const who = companion
      ? t('crew-companion', { name: t(`companion-${companion}`) })
      : mention(chat.seats[seat]?.memberId ?? '').text;
    const briefing = (!taken && chat.seats[seat]?.briefing) || [];
    return [`**${callSign}** ${who} · ${notes.join(', ')}`, ...briefing.map((line) => md`> -# ${line}`)];
  });
}

function hostControls({ view, board, t, id }: Canvas): Control[][] {
  const guests = board.crew.filter(({ host }) => !host);
  const others = guests.map(({ seat, callSign }) => ({ value: String(seat), label: callSign }));
  const closing = t(board.crewClosed ? 'label-open-crew' : 'label-close-crew');
  const close = button(id(closeControl, Number(!board.crewClosed)), closing);
  return [
    [view.host && others.length > 0 && menu(id(removeControl), t('label-remove-player'), others)],
    [view.host && close, button(id(leaveControl), t('label-leave'))],
  ];
}

function lobbyScreen(canvas: Canvas): Layout {
  const { view, board, t, id } = canvas;
  const roles = ROLES.map((value) => ({
    value,
    label: t(`role-${value}`),
    emoji: t(`role-${value}.emoji`),
    description: t(`role-${value}.about`),
    chosen: value === view.role,
  }));
  return card(COLOURS.phosphor, [
    t('lobby-title', { callSign: view.callSign }),
    t(`role-${view.role}.about`),
    modeNote(canvas),
    ...(board.crew.length > 1 ? roster(canvas) : []),
    hint(canvas, view.host ? 'hint-host' : 'hint-guest'),
    [menu(id(roleControl), t('label-role'), roles)],
    lobbyMenus.each(canvas),
    [
      view.host && button(id(beginControl), t('label-begin'), { style: 'success' }),
      button(id(guideControl, 'play'), t('label-how-to-play')),
      comfortButton(canvas),
    ],
    ...hostControls(canvas),
  ]);
}

function crewScreen(canvas: Canvas): Layout {
  const asking = crewMenu.first(canvas);
  return card(COLOURS.dim, [
    canvas.t('crew-title'),
    ...roster(canvas),
    ...crewLines.each(canvas).flat(),
    asking?.hint ?? hint(canvas, 'hint-crew'),
    [asking?.menu],
    ...hostControls(canvas),
    footer(canvas, { back: 'room' }),
  ]);
}

export function crewButton(canvas: Canvas): Control {
  return openButton(canvas, 'crew', canvas.t('label-crew'));
}

export const crewDisplay: Handler[] = [
  openControl,
  control('panel', () => ({})),
  control('join', () => ({ action: join() })),
  ...[leaveControl, beginControl, roleControl, removeControl, closeControl],
  boardLayout.add((canvas) => canvas.board.phase.status === 'lobby' && lobbyBoard(canvas)),
  boardLayout.add(huntBoard, 100),
  boardLines.add((canvas) => alerts.each(canvas).join('\n'), 40),
  homeScreen.add((canvas) => canvas.board.phase.status === 'lobby' && lobbyScreen(canvas)),
  screen('crew', 'begun', (canvas) => canvas.board.phase.status !== 'ended' && crewScreen(canvas)),
  menuButtons.add(crewButton, 30),
];
