import { addDays } from '../archive/days.js';
import type { PuzzleDay, PuzzleStreak } from '../archive/puzzles.js';
import { button, COLOURS, card, type Layout } from '../discord/panel/layout.js';
import { stillPicture } from '../discord/panel/parts.js';
import type { Ghost } from '../engine/index.js';
import { portraitOf } from '../features/guide/picture/index.js';
import { dayInWords } from '../text/dates.js';
import { countdown, mention, raw, stars } from '../text/format.js';
import type { Text } from '../text/messages.js';
import { bestLine, firstSlip, type Line, STARS, starsFor } from './review.js';
import { countsOf, type Move, type Suspect } from './rules.js';
import { controlId, movesMade, type Sitting, tableOf } from './screens.js';
import { answerName, moveName } from './words.js';

export type Finished = Sitting & { named: string };

/** What a result says beyond the try itself. Practice has none of it. */
export interface Standing {
  streak: PuzzleStreak;
  server: PuzzleDay;
  today: string;
  shared: boolean;
}

const VERDICTS = ['wrong', 'guessed', 'proved', 'flawless'] as const;
export const OPEN_PUZZLE = 'puzzle:open';

const namesOf = (t: Text, suspects: Suspect[]): string => t.allOf(suspects.map(({ name }) => name));
const namedIndex = ({ puzzle, named }: Finished): number => puzzle.suspects.findIndex(({ id }) => id === named);

/** Where their own line first left the safe ones. */
function slipLine(t: Text, finished: Finished): string | undefined {
  const { puzzle, ghost } = finished;
  const slip = firstSlip(finished);
  if (!slip) return undefined;
  const { turn, move, answer, stuck, safe } = slip;
  return t('puzzle-slip', {
    ...{ turn: turn + 1, move: moveName(t, puzzle, move), answer: answerName(t, puzzle, move, answer) },
    ...{ happened: stuck.includes(ghost), stuck: stuck.length > 4 ? String(stuck.length) : namesOf(t, stuck) },
    safe: t.oneOf(safe.map((way) => moveName(t, puzzle, way))),
  });
}

function standingLine(t: Text, { day }: Finished, { streak, server, today }: Standing): string {
  const next =
    day === today
      ? t('puzzle-standing.next', { when: countdown(Date.parse(addDays(day, 1))) })
      : t('puzzle-standing.waiting');
  const company =
    server.finished > 1 ? ` ${t('puzzle-standing.server', { solved: server.solved, finished: server.finished })}` : '';
  return `-# ${t('puzzle-standing', { days: streak.streak })}${company} ${next}`;
}

/** `portrayed` is the ghost as the packs have it, if they still do. */
export function resultScreen(t: Text, finished: Finished, standing?: Standing, portrayed?: Ghost): Layout {
  const { puzzle, ghost, named, day, round, ranked } = finished;
  const earned = starsFor(finished, named);
  const verdict = VERDICTS[earned] ?? 'wrong';
  const share =
    standing &&
    button(controlId('share', finished), t.plain('label-puzzle-share'), {
      style: 'success',
      disabled: standing.shared,
    });
  const again = controlId('show', { day, round: round + 1, moves: [] });
  return card(earned > STARS.wrong ? COLOURS.phosphor : COLOURS.red, [
    t('puzzle-verdict', { stars: stars(earned), ghost: ghost.name }),
    portrayed && stillPicture(t, portraitOf(portrayed)),
    t(`puzzle-verdict.${verdict}`, { named: puzzle.suspects[namedIndex(finished)]?.name ?? named }),
    ...movesMade(t, finished),
    slipLine(t, finished),
    standing && ranked && standingLine(t, finished, standing),
    standing && !ranked && t('puzzle-unranked'),
    [
      share,
      button(controlId('line', finished, namedIndex(finished)), t.plain('label-puzzle-line')),
      standing && standing.today !== day
        ? button(OPEN_PUZZLE, t.plain('label-puzzle-today'), { style: 'primary' })
        : button(again, t.plain('label-puzzle-again')),
    ],
  ]);
}

function branchLine(t: Text, { puzzle, ghost }: Finished, opening: Move, answer: string, line: Line): string {
  const name = (move: Move): string => moveName(t, puzzle, move);
  const lastMoves = line.branches.flatMap((branch) =>
    line.move && branch.line.move
      ? t('puzzle-line.if', { answer: answerName(t, puzzle, line.move, branch.answer), move: name(branch.line.move) })
      : [],
  );
  const heading = { answer: answerName(t, puzzle, opening, answer), yours: line.left.includes(ghost) };
  if (!line.move) return t('puzzle-line.settled', { ...heading, name: namesOf(t, line.left) });
  return t('puzzle-line.branch', {
    ...heading,
    left: line.left.length,
    move: name(line.move),
    after: raw(lastMoves.length > 0 ? t('puzzle-line.then', { moves: raw(t.oneOf(lastMoves)) }) : ''),
  });
}

export function bestLineScreen(t: Text, finished: Finished): Layout {
  const { puzzle } = finished;
  const { move: opening = 'box', branches } = bestLine(finished);
  // An answer that leaves one suspect needs no explaining.
  const told = branches.filter(({ line }) => line.move || line.left.includes(finished.ghost));
  return card(COLOURS.dim, [
    tableOf(t, finished, puzzle.suspects),
    t('puzzle-line', { move: moveName(t, puzzle, opening) }),
    ...told.map(({ answer, line }) => branchLine(t, finished, opening, answer, line)),
    [button(controlId('show', finished, namedIndex(finished)), t.plain('label-back'))],
  ]);
}

/** It names no move, answer or ghost, and gives no stars, which would mark the line as a safe one. */
export function shareCard(t: Text, memberId: string, finished: Finished, streak: number): Layout {
  const { puzzle, ghost, moves, named, day, ranked } = finished;
  const counts = countsOf(puzzle, ghost, moves);
  const outcome = named !== ghost.id ? 'wrong' : counts.at(-1) === 1 ? 'proved' : 'guessed';
  return card(outcome === 'wrong' ? COLOURS.red : COLOURS.phosphor, [
    t('puzzle-title', { day: dayInWords(t, day), practice: false }),
    t('puzzle-share', { member: mention(memberId), outcome }),
    ...counts.map((left) => `${'👻'.repeat(left)} ${left}`),
    ranked ? t('puzzle-share.streak', { days: streak }) : t('puzzle-share.unranked'),
    [button(OPEN_PUZZLE, t.plain('label-puzzle-today'), { style: 'primary' })],
  ]);
}
