import { button, COLOURS, type Control, card, type Layout, menu, type Part } from '../discord/panel/layout.js';
import { pointer, stillPicture } from '../discord/panel/parts.js';
import { dayInWords } from '../text/dates.js';
import { md } from '../text/format.js';
import type { Text } from '../text/messages.js';
import { suspectTable } from './picture/index.js';
import type { Attempt } from './review.js';
import {
  answerTo,
  countsOf,
  leftAfter,
  MOVES_ALLOWED,
  type Suspect,
  splitBy,
  tellingMoves,
  veiledIn,
} from './rules.js';
import { answerName, answerTold, moveEmoji, moveName, traitsInWords } from './words.js';

export interface Sitting extends Attempt {
  day: string;
  /** 0 is the day's own try. Any other is practice, and is kept only in its controls. */
  round: number;
  ranked: boolean;
  named?: string;
}

export type Intent = 'show' | 'move' | 'choose' | 'name' | 'help' | 'line' | 'share';

/** It carries the moves that its screen showed, so one on a screen that is out of date changes nothing. */
export function controlId(
  intent: Intent,
  { day, round, moves }: Pick<Sitting, 'day' | 'round' | 'moves'>,
  ...more: number[]
): string {
  return ['puzzle', intent, day, round, moves.join(), ...more].join(':');
}

export function titleOf(t: Text, { day, round }: Sitting): string {
  return t('puzzle-title', { day: dayInWords(t, day), practice: round > 0 });
}

export function tableOf(t: Text, { puzzle }: Sitting, suspects: Suspect[]): Part {
  const instead = suspects.map((one) => md`-# **${one.name}** ${traitsInWords(t, puzzle, one)}`).join('\n');
  return { ...stillPicture(t, suspectTable({ instrument: puzzle.instrument, suspects })), instead };
}

/** One short line for each move. */
export function movesMade(t: Text, { puzzle, ghost, moves }: Attempt): string[] {
  const counts = countsOf(puzzle, ghost, moves);
  return moves.map((move, turn) => {
    const [emoji, answer] = [moveEmoji(t, puzzle, move), answerName(t, puzzle, move, answerTo(move, ghost))];
    return t('puzzle-made', { emoji, move: moveName(t, puzzle, move), answer, left: counts[turn + 1] ?? 0 });
  });
}

function moveMenu(t: Text, sitting: Sitting, left: Suspect[]): Control {
  const { puzzle, moves } = sitting;
  const options = tellingMoves(left).map((move) => {
    const groups = [...splitBy(move, left)].sort(([, one], [, other]) => other.length - one.length);
    const description = groups
      .map(([answer, { length }]) => `${length} ${answerName(t, puzzle, move, answer)}`)
      .join(' · ');
    return { value: move, label: moveName(t, puzzle, move), emoji: moveEmoji(t, puzzle, move), description };
  });
  return menu(
    controlId('move', sitting),
    t.plain('puzzle-move-menu', { turn: moves.length + 1, turns: MOVES_ALLOWED }),
    options,
  );
}

function nameMenu(t: Text, sitting: Sitting, left: Suspect[]): Control {
  const options = left.map((one) => ({ value: String(sitting.puzzle.suspects.indexOf(one)), label: one.name }));
  return menu(controlId('name', sitting), t.plain('label-puzzle-name'), options);
}

/** What to do now, and the controls that do it. */
function nextStep(t: Text, sitting: Sitting, left: Suspect[], others: Control[]): Part[] {
  const inHand = MOVES_ALLOWED - sitting.moves.length;
  const [only] = left;
  if (only && left.length === 1) {
    const id = controlId('name', sitting, sitting.puzzle.suspects.indexOf(only));
    return [
      pointer(t('puzzle-hint.proved')),
      [button(id, t.plain('label-puzzle-name.only', { name: only.name }), { style: 'success' })],
    ];
  }
  if (inHand === 0 || tellingMoves(left).length === 0)
    return [pointer(t('puzzle-hint.guess', { left: left.length })), [nameMenu(t, sitting, left)], others];
  const hint =
    inHand === MOVES_ALLOWED ? t('puzzle-hint.first') : t('puzzle-hint.later', { left: left.length, inHand });
  return [
    pointer(hint),
    [moveMenu(t, sitting, left)],
    [inHand < MOVES_ALLOWED && button(controlId('choose', sitting), t.plain('label-puzzle-guess')), ...others],
  ];
}

/** `unfinished` is an earlier day whose try can still be ended. */
export function playScreen(t: Text, sitting: Sitting, unfinished?: string): Layout {
  const { puzzle, ghost, moves, round, ranked } = sitting;
  const [left, last] = [leftAfter(puzzle, ghost, moves), moves.at(-1)];
  const told = last && `${moveEmoji(t, puzzle, last)} ${answerTold(t, puzzle, last, answerTo(last, ghost))}`;
  const earlier =
    unfinished &&
    button(controlId('show', { day: unfinished, round: 0, moves: [] }), t.plain('label-puzzle-yesterday'));
  return card(COLOURS.phosphor, [
    titleOf(t, sitting),
    !last && t('puzzle-veiled', { tool: t.plain(`item-${veiledIn(puzzle)}`) }),
    round === 0 && !ranked && t('puzzle-unranked'),
    ...movesMade(t, sitting).slice(0, -1),
    told,
    tableOf(t, sitting, left),
    ...nextStep(t, sitting, left, [
      button(controlId('help', sitting), t.plain('label-how-to-play')),
      earlier || undefined,
    ]),
  ]);
}

/** Naming it with moves in hand cannot be undone, so it has a screen of its own. */
export function guessScreen(t: Text, sitting: Sitting): Layout {
  const left = leftAfter(sitting.puzzle, sitting.ghost, sitting.moves);
  return card(COLOURS.yellow, [
    t('puzzle-guess', { left: left.length, inHand: MOVES_ALLOWED - sitting.moves.length }),
    [nameMenu(t, sitting, left)],
    [button(controlId('show', sitting), t.plain('label-back'))],
  ]);
}

export function helpScreen(t: Text, sitting: Sitting): Layout {
  return card(COLOURS.dim, [t('puzzle-help'), [button(controlId('show', sitting), t.plain('label-back'))]]);
}
