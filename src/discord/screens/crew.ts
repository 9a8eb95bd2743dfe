import { RATTLED_AT } from '../../game/crew/companions.js';
import { ROLES } from '../../game/pack.js';
import { COMPANIONS, ORDERS } from '../../game/terms.js';
import { BOARD } from '../../text/board.js';
import { LABELS } from '../../text/controls.js';
import { COMPANION_NAMES, ORDER_NAMES, TEAM } from '../../text/crew.js';
import { mention } from '../../text/format.js';
import { LOCKDOWN } from '../../text/lockdown.js';
import { ROLE_NAMES } from '../../text/names.js';
import { COMFORT, CREW } from '../../text/panel.js';
import { button, COLOURS, type Control, type Layout, menu } from '../panel/layout.js';
import { backButton, type Canvas, comfortButton, footerWithBack, hint } from './parts.js';

function roster({ view, snapshot }: Canvas): string[] {
  return view.board.crew.map(({ seat, callSign, role, host, taken, companion, order, stress }) => {
    const notes = [
      ROLE_NAMES[role].name,
      host && CREW.host,
      taken ? CREW.taken : stress >= RATTLED_AT && TEAM.rattled,
      order && ORDER_NAMES[order.kind].doing,
    ].filter((text) => typeof text === 'string');
    const who = companion
      ? `the ${COMPANION_NAMES[companion].name}`
      : mention(snapshot.chat.seats[seat]?.memberId ?? '').text;
    const briefing = !taken && snapshot.chat.seats[seat]?.briefing;
    return [CREW.row(callSign, who, notes), ...(briefing ? [TEAM.briefing(briefing)] : [])].join('\n');
  });
}

function companionsMenu({ view, id }: Canvas): Control {
  const options = COMPANIONS.map((value) => {
    const { name, emoji, about } = COMPANION_NAMES[value];
    return {
      value,
      label: name,
      emoji,
      description: about,
      chosen: view.board.crew.some(({ companion }) => companion === value),
    };
  });
  const mayChoose = view.host && !view.board.settings.daily;
  return (
    mayChoose && { ...menu(id('companions'), TEAM.companionsMenu, options), min_values: 0, max_values: options.length }
  );
}

function requestMenu({ view, id }: Canvas): Control {
  const options = view.board.crew.flatMap(({ seat, callSign, companion, taken }) =>
    companion && !taken
      ? ORDERS.map((order) => ({
          value: `${seat}-${order}`,
          label: `${callSign}: ${ORDER_NAMES[order].ask}`,
          emoji: COMPANION_NAMES[companion].emoji,
        }))
      : [],
  );
  return options.length > 0 && menu(id('request'), TEAM.askMenu, options);
}

function hostControls({ view, id }: Canvas): Control[][] {
  const { crew, crewClosed } = view.board;
  const others = crew
    .filter(({ host }) => !host)
    .map(({ seat, callSign }) => ({ value: String(seat), label: callSign }));
  return [
    [view.host && others.length > 0 && menu(id('remove'), LABELS.removePlayer, others)],
    [
      view.host && button(id('close', Number(!crewClosed)), crewClosed ? LABELS.openCrew : LABELS.closeCrew),
      button(id('leave'), LABELS.leave),
    ],
  ];
}

export function lobbyScreen(canvas: Canvas): Layout {
  const { view, id } = canvas;
  const roles = ROLES.map((role) => {
    const { name, emoji, about } = ROLE_NAMES[role];
    return { value: role, label: name, emoji, description: about, chosen: role === view.role };
  });
  return {
    accent: COLOURS.phosphor,
    parts: [
      CREW.lobbyTitle(view.callSign),
      ROLE_NAMES[view.role].about,
      view.board.lockdown && LOCKDOWN.lobbyNote,
      ...(view.board.crew.length > 1 ? roster(canvas) : []),
      hint(canvas, view.host ? CREW.hostHint : CREW.guestHint),
      [menu(id('role'), LABELS.role, roles)],
      [companionsMenu(canvas)],
      [
        view.host && button(id('begin'), LABELS.begin, { style: 'success' }),
        button(id('guide', 'play'), LABELS.howToPlay),
        comfortButton(canvas),
      ],
      ...hostControls(canvas),
    ],
  };
}

export function crewScreen(canvas: Canvas): Layout {
  const requests = requestMenu(canvas);
  return {
    accent: COLOURS.dim,
    parts: [
      CREW.title,
      ...roster(canvas),
      BOARD.objective(canvas.view.board),
      ...canvas.view.board.team.radio.map(({ callSign, text }) => TEAM.radio(callSign, text)),
      hint(canvas, requests ? TEAM.askHint : CREW.huntHint),
      [requests],
      ...hostControls(canvas),
      footerWithBack(canvas),
    ],
  };
}

const NEXT_CORRUPTION = { full: 'low', low: 'off', off: 'full' } as const;

export function comfortScreen(canvas: Canvas): Layout {
  const { comfort, id, snapshot } = canvas;
  const { muted } = snapshot.chat;
  const toggle = (control: string, label: string, on: boolean): Control[] => [
    button(control, label, { style: on && 'success' }),
  ];
  return {
    accent: COLOURS.dim,
    parts: [
      COMFORT.title,
      COMFORT.about,
      hint(canvas, COMFORT.hint),
      toggle(id('motion', Number(!comfort.motion)), COMFORT.motion(comfort), !comfort.motion),
      toggle(id('plain', Number(!comfort.plainText)), COMFORT.plainText(comfort), comfort.plainText),
      toggle(
        id('corruption', NEXT_CORRUPTION[comfort.corruption]),
        COMFORT.corruption(comfort),
        comfort.corruption !== 'full',
      ),
      toggle(id('mute', Number(!muted)), COMFORT.mute(muted), muted),
      [backButton(canvas)],
    ],
  };
}
