import { questionScreen } from '../../discord/panel/asking.js';
import type { BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { act, control, show } from '../../discord/panel/controls.js';
import { type Sheet, spare } from '../../discord/panel/fit.js';
import { type Control, type MenuOption, menu } from '../../discord/panel/layout.js';
import { type News, news, WEIGHT } from '../../discord/panel/news.js';
import { hint, present } from '../../discord/panel/parts.js';
import { alerts, type NextStep, nextStep, screen } from '../../discord/panel/slots.js';
import { type Ghost, type Handler, Query, type Seat, suspectsIn } from '../../engine/index.js';
import { md } from '../../text/format.js';
import { traitsOf } from '../guide/display.js';
import { journalMenus, unmarked } from '../journal/display.js';
import { vote } from './rules.js';
import { ghostName } from './state.js';

const MOST_RIVALS_NAMED = 4;

export const namingWarnings = new Query<string, Canvas, [Ghost]>();

const nameControl = control('name', (ghost) => show('confirm', ghost));
const voteControl = control('vote', (ghost) => act(vote({ ghost })));

/** Everyone can read the board, so it does not give away a name in the daily hunt. */
export function nameFor({ board, reader, t }: BoardCanvas, name: string): string {
  return board.settings.daily && reader === undefined ? t('ballot-hidden-name') : name;
}

export function nameOptions(canvas: Canvas): MenuOption[] {
  const { view, board, t } = canvas;
  const fits = (ghost: Ghost): boolean => board.journal.possible.includes(ghost.id);
  const fittingFirst = suspectsIn(view).toSorted((one, other) => Number(fits(other)) - Number(fits(one)));
  return fittingFirst.map((ghost) => {
    const traits = traitsOf(canvas, ghost).join(' · ');
    const description = t.plain(fits(ghost) ? 'ballot-fits' : 'ballot-ruled-out', { traits });
    return { value: ghost.id, label: ghost.name, emoji: fits(ghost) ? '👻' : '✖️', description };
  });
}

function nameMenu(canvas: Canvas): Control[] {
  const { view, board, t, id } = canvas;
  return [
    board.phase.status === 'investigation' &&
      !view.silenced &&
      menu(id(nameControl), t('label-name-ghost'), nameOptions(canvas)),
  ];
}

function doubtAbout(canvas: Canvas, ghost: Ghost): string | false {
  const { view, board, t } = canvas;
  const { possible } = board.journal;
  const others = possible.flatMap((other) => (other === ghost.id ? [] : ghostName(view.guide, other)));
  const rivals = { count: others.length, names: t.oneOf(others) };
  if (!possible.includes(ghost.id)) return t('ballot-does-not-fit');
  return others.length > 0 && t(others.length > MOST_RIVALS_NAMED ? 'ballot-many-fit' : 'ballot-others-fit', rivals);
}

function confirmScreen(canvas: Canvas, chosen: string | undefined): Sheet | undefined {
  const { view, board, t, id } = canvas;
  const ghost = suspectsIn(view).find((candidate) => candidate.id === chosen);
  if (!ghost || board.phase.status !== 'investigation') return undefined;
  const alone = board.ballot.voters === 1;
  return questionScreen(canvas, {
    lines: [
      t('ballot-title', { ghost: ghost.name }),
      spare(WEIGHT.clue, md`*${ghost.blurb}*`),
      md`-# ${traitsOf(canvas, ghost).join(' · ')}`,
      doubtAbout(canvas, ghost),
      board.journal.possible.length > 1 && unmarked(canvas).length > 0 && t('ballot-unmarked'),
      ...namingWarnings.each(canvas, ghost),
    ],
    confirm: id(voteControl, ghost.id),
    label: t('label-confirm'),
    caution: t(alone ? 'ballot-final' : 'ballot-is-a-vote'),
  });
}

function tally(canvas: BoardCanvas): string {
  const { board, t } = canvas;
  const voter = (seat: Seat): string => board.crew.find((one) => one.seat === seat)?.callSign ?? '';
  return board.ballot.votes
    .map(({ seat, ghost }) => t.plain('ballot-cast', { voter: voter(seat), name: nameFor(canvas, ghost) }))
    .join(', ');
}

function votesSoFar(canvas: BoardCanvas): string | undefined {
  const { board, t } = canvas;
  const { votes, voters, closesAt, held, leader = '', tieBreak } = board.ballot;
  if (board.phase.status !== 'investigation' || votes.length === 0) return undefined;
  const terms = present([
    tieBreak === 'lot'
      ? t('ballot-tie-lot')
      : tieBreak && t(`ballot-tie-${tieBreak}`, { name: nameFor(canvas, leader) }),
    held ? t('ballot-held') : closesAt !== undefined && t('ballot-closes', { when: canvas.countdown(closesAt) }),
    t('ballot-changeable'),
  ]);
  return `${t('ballot-votes', { cast: votes.length, voters, names: tally(canvas) })}\n-# ${terms.join(' ')}`;
}

/** Someone who hunts alone knows what they chose. */
function outcome({ board, t }: Canvas): News | false {
  const { votes, voters, leader: name = '', tieBreak = 'none', namedAt: at } = board.ballot;
  const count = votes.filter(({ ghost }) => ghost === name).length;
  const text = t('ballot-outcome', { name, count, voters, tieBreak });
  return at !== undefined && voters > 1 && board.phase.status === 'sending' && { text, at, weight: WEIGHT.vital };
}

function whileVoting(canvas: Canvas): NextStep | false {
  const { votes, closesAt } = canvas.board.ballot;
  if (votes.some(({ seat }) => seat === canvas.view.seat)) return { hint: hint(canvas, 'hint-voted') };
  return closesAt !== undefined && { hint: hint(canvas, 'hint-vote'), lit: 'journal' };
}

export const ballotDisplay: Handler[] = [
  nameControl,
  voteControl,
  screen('confirm', 'begun', confirmScreen),
  journalMenus.add(nameMenu),
  alerts.add(votesSoFar),
  news.add(outcome),
  nextStep.add(whileVoting, 30),
];
