import type { BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { act, control, show } from '../../discord/panel/controls.js';
import { button, COLOURS, type Control, card, type Layout, menu } from '../../discord/panel/layout.js';
import { footer, hint } from '../../discord/panel/parts.js';
import { alerts, type NextStep, nextStep, screen } from '../../discord/panel/slots.js';
import { type Ghost, type Handler, Query } from '../../engine/index.js';
import { md } from '../../text/format.js';
import { traitsOf } from '../guide/display.js';
import { journalMenus } from '../journal/display.js';
import { vote } from './rules.js';
import { ghostName } from './state.js';

export const namingWarnings = new Query<string, Canvas>();

const nameControl = control('name', (ghost) => show('confirm', ghost));
const voteControl = control('vote', (ghost) => act(vote({ ghost })));

/** Everyone can read the board, so it does not give away a name in the daily hunt. */
export function nameFor({ board, reader, t }: BoardCanvas, name: string): string {
  return board.settings.daily && reader === undefined ? t('ballot-hidden-name') : name;
}

function nameMenu(canvas: Canvas): Control[] {
  const { view, board, t, id } = canvas;
  const fits = (ghost: Ghost): boolean => board.journal.fitting.includes(ghost.id);
  const fittingFirst = view.guide.ghosts.toSorted((one, other) => Number(fits(other)) - Number(fits(one)));
  const options = fittingFirst.map((ghost) => {
    const traits = traitsOf(canvas, ghost).join(' · ');
    const description = t.plain(fits(ghost) ? 'ballot-fits' : 'ballot-ruled-out', { traits });
    return { value: ghost.id, label: ghost.name, emoji: fits(ghost) ? '👻' : '✖️', description };
  });
  return [menu(id(nameControl), t('label-name-ghost'), options, board.phase.status !== 'investigation')];
}

function confirmScreen(canvas: Canvas, chosen: string | undefined): Layout | undefined {
  const { view, board, t, id } = canvas;
  const ghost = view.guide.ghosts.find((candidate) => candidate.id === chosen);
  if (!ghost || board.phase.status !== 'investigation') return undefined;
  const { fitting } = board.journal;
  const others = fitting.flatMap((other) => (other === ghost.id ? [] : ghostName(view.guide, other)));
  return card(COLOURS.orange, [
    t('ballot-title', { ghost: ghost.name }),
    md`*${ghost.blurb}*\n-# ${traitsOf(canvas, ghost).join(' · ')}`,
    !fitting.includes(ghost.id) && t('ballot-does-not-fit'),
    others.length > 0 && t('ballot-others-fit', { names: t.allOf(others), count: others.length }),
    ...namingWarnings.each(canvas),
    hint(canvas, board.ballot.voters === 1 ? 'hint-confirm-alone' : 'hint-confirm-vote'),
    [button(id(voteControl, ghost.id), t('label-confirm'), { style: 'danger' })],
    footer(canvas, { back: 'journal', open: 'journal' }),
  ]);
}

function votesSoFar(canvas: BoardCanvas): string | undefined {
  const { board, t } = canvas;
  const { votes, voters, closesAt } = board.ballot;
  if (board.phase.status !== 'investigation' || votes.length === 0) return undefined;
  const names = votes.map(({ ghost }) => nameFor(canvas, ghost)).join(', ');
  const line = t('ballot-votes', { cast: votes.length, voters, names });
  return closesAt === undefined ? line : `${line} · ${t('ballot-closes', { when: canvas.countdown(closesAt) })}`;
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
  nextStep.add(whileVoting, 30),
];
