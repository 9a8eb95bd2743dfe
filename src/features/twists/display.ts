import type { Account, BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { act, control, type Wording } from '../../discord/panel/controls.js';
import { type Sheet, sheet } from '../../discord/panel/fit.js';
import { button, COLOURS } from '../../discord/panel/layout.js';
import { describeNotice, type News, news, roomNews, WEIGHT } from '../../discord/panel/news.js';
import { footer, isOnSite, opens } from '../../discord/panel/parts.js';
import { boardLines, CLAIM, type Offer, offers, screen } from '../../discord/panel/slots.js';
import { type Handler, Query } from '../../engine/index.js';
import { raw } from '../../text/format.js';
import type { Arguments, Text } from '../../text/messages.js';
import { rankOpens } from '../career/screens.js';
import { lobbyLines } from '../crew/display.js';
import { reportFacts } from '../debrief/report.js';
import { guidePages } from '../guide/display.js';
import { doorNotes } from '../site/display.js';
import { recovered } from './last-crew.js';
import { meddle } from './rules.js';
import { twists } from './twist.js';

interface Priced {
  id: string;
  multiplier: number;
}

const meddleControl = control('meddle', () => act(meddle()));

/** In place of a twist's own name, and of the line that tells it. */
export const ownWords = new Query<{ name: string; about: string }, Account, [string]>();

export function twistName(account: Account, id: string): string {
  return ownWords.first(account, id)?.name ?? account.t.nameOf('twist', id);
}

export function aboutTwist(account: Account, id: string): string {
  return ownWords.first(account, id)?.about ?? account.t.nameOf('twist', `${id}.about`);
}

function titled(t: Text, { id, multiplier }: Priced, twist: string): string {
  return t('contract-twist', { emoji: t.nameOf('twist', `${id}.emoji`), twist, multiplier });
}

/** "🔦 **Blackout** ×1.15" */
export function twistTitle(account: Account, priced: Priced): string {
  return titled(account.t, priced, twistName(account, priced.id));
}

function onLobbyBoard(canvas: BoardCanvas): string | false | undefined {
  const { twist } = canvas.board;
  return canvas.reader === undefined && twist && `${twistTitle(canvas, twist)}\n${aboutTwist(canvas, twist.id)}`;
}

/** A crew's lobby may have no room for it, so the button names the contract too. */
function onLobbyPanel(canvas: Canvas): News[] | false {
  const { twist, phase, site } = canvas.board;
  if (!twist || phase.status !== 'lobby' || canvas.seated.screen.name !== 'room') return false;
  return [
    {
      text: canvas.t('contract-offer', { title: raw(twistTitle(canvas, twist)), site: site.name }),
      weight: WEIGHT.clue + 2,
    },
    { text: `-# ${aboutTwist(canvas, twist.id)}`, weight: WEIGHT.clue + 1 },
  ];
}

function notesInWords({ view, t }: Canvas): string {
  const named = view.twist?.notes?.flatMap(({ room, note }) => {
    const name = view.map.rooms.find(({ id }) => id === room)?.name;
    return name ? t.plain('contract-note', { note: t.find(note) ?? '', room: name }) : [];
  });
  return named?.join(' · ') ?? '';
}

function feltLine(canvas: Canvas): string | undefined {
  const { view, t } = canvas;
  if (!view.twist) return undefined;
  const { line, values = {}, until, bearing, names } = view.twist;
  const own = Object.entries(values).map(([key, value]) => [key, Array.isArray(value) ? t.allOf(value) : value]);
  const all: Arguments = {
    ...Object.fromEntries(own),
    ...names,
    doors: bearing?.doors ?? 0,
    notes: notesInWords(canvas),
  };
  return t.find(line, until === undefined ? all : { ...all, when: canvas.countdown(until) });
}

function standing(canvas: Canvas): News | false {
  const { view, board, seated } = canvas;
  if (view.peril) return view.twist?.weight === 'urgent' && { text: feltLine(canvas), weight: WEIGHT.result - 1 };
  const open = seated.screenOpenedAt < board.phaseSince ? 'room' : seated.screen.name;
  const shown = !view.event && !view.talk && (open === 'room' || board.twist?.screens.includes(open) === true);
  const faint = view.twist?.weight === 'faint' && open === 'room';
  return shown && { text: feltLine(canvas), weight: faint ? WEIGHT.scene + 2 : WEIGHT.result - 1 };
}

/** Until they have left the van, for whoever did not read the lobby. */
function briefing(canvas: Canvas): News | false {
  const { twist } = canvas.board;
  const text = twist && `${twistTitle(canvas, twist)}\n-# ${aboutTwist(canvas, twist.id)}`;
  return canvas.view.room.cameFrom === undefined && { text, weight: WEIGHT.result + 1 };
}

function contractScreen(canvas: Canvas): Sheet | undefined {
  const { twist } = canvas.board;
  const { t } = canvas;
  return twist && sheet(COLOURS.dim, [twistTitle(canvas, twist), t(`twist-${twist.id}.rules`), footer(canvas)]);
}

function meddling({ view, board, t, id }: Canvas): Offer | false {
  const label = isOnSite(view) && board.threat === 'calm' && view.twist?.button && t.find(view.twist.button);
  return !!label && { name: 'meddle', button: button(id(meddleControl), label), claim: CLAIM.tool - 1 };
}

function twistsPage(wording: Wording): string {
  const { t } = wording;
  const rows = twists.all(wording).flatMap((one) => {
    const about = { title: raw(titled(t, one, t(`twist-${one.id}`))), about: t(`twist-${one.id}.about`) };
    return one.opensAt ? t('guide-contracts.row', { ...about, rank: t(`rank-${one.opensAt}`) }) : [];
  });
  return t('guide-contracts.text', { rows: raw(rows.join('\n')) });
}

export const twistDisplay: Handler[] = [
  meddleControl,
  rankOpens.add(({ t, hooks }, rank) => {
    const names = twists
      .all({ hooks })
      .flatMap(({ id, opensAt }) => (opensAt === rank.id ? t.plain(`twist-${id}`) : []));
    return names.length > 0 && t('earned-opens.twists', { count: names.length, names: t.allOf(names) });
  }),
  lobbyLines.add(onLobbyBoard, 10),
  news.add(onLobbyPanel),
  news.add(standing),
  roomNews.add(briefing),
  offers.add(meddling, 5),
  offers.add((canvas) => isOnSite(canvas.view) && opens(canvas, 'contract', canvas.t('label-contract')), 42),
  screen('contract', 'begun', contractScreen),
  doorNotes.add(({ view, t }, door) => {
    const notes = view.twist?.notes?.flatMap(({ room, note }) => (room === door.id && t.find(note)) || []);
    return notes?.join(', ') || undefined;
  }),
  describeNotice(recovered, ({ t }, { piece }) =>
    t('contract-recovered', {
      emoji: t(`test-${piece}.emoji`),
      piece: t(`test-${piece}`),
      scene: t(`contract-left.${piece}`),
    }),
  ),
  boardLines.add((canvas) => canvas.board.twist && `-# ${twistTitle(canvas, canvas.board.twist)}`, 45),
  reportFacts.add(({ board: { twist }, t }) => twist && t('report-twist', { twist: t(`twist-${twist.id}`) }), -1),
  guidePages.add({ topic: 'contracts', write: twistsPage }, 65),
];
