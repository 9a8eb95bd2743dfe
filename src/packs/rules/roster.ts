import type { Ghost } from '../../engine/index.js';
import { testFor } from '../../features/habits/content.js';
import type { EvidenceKind } from '../../features/journal/evidence.js';
import { PERSONALITIES, type Personality } from '../../features/tools/spirit-box/content.js';
import { COUNTS } from '../limits.js';
import type { Merged } from '../merge.js';
import { blame, error, type Placed, type Problem, repeats } from '../problems.js';
import { INSTRUMENTS, LEFT_OUT } from '../schema.js';
import { quote } from '../spelling.js';
import { lineupProblems } from './lineups.js';

type Roster = readonly Placed<Ghost>[];
type Band = readonly [least: number, most: number];

const TRICKSTER = 'trickster';
const TRICKSTER_ANSWERS: Band = [70, 80];
const COMMON_WORDS: Band = [20, 40];
const ANSWERS: Record<Personality, Band> = {
  aggressive: [70, 80],
  chaotic: [50, 60],
  shy: [30, 40],
  lost: [30, 80],
  contradictory: [30, 80],
};

function bandProblems({ value: ghost, at }: Placed<Ghost>): Problem[] {
  const bands: ['answerRate' | 'commonRate', Band, string][] = [
    ['answerRate', ANSWERS[ghost.personality], `${ghost.personality} ghosts`],
    ['commonRate', COMMON_WORDS, 'every ghost'],
  ];
  if (ghost.id === TRICKSTER) bands.push(['answerRate', TRICKSTER_ANSWERS, 'the Trickster']);
  return bands
    .filter(([rate, [least, most]]) => ghost[rate] < least || ghost[rate] > most)
    .map(([rate, [least, most], whom]) =>
      error(at(rate), `"${rate}" is ${ghost[rate]}%, outside the ${least}–${most}% fixed for ${whom}.`),
    );
}

function habitProblems({ value: { habits = [] }, at }: Placed<Ghost>): Problem[] {
  const [test, other] = habits.map(testFor);
  const cause = `The ${test} test would show both ${habits.join(' and ')}. A ghost's habits need different tests.`;
  return test === other ? [error(at('habits'), cause)] : [];
}

function tricksterProblems(roster: Roster): Problem[] {
  const trickster = roster.find(({ value }) => value.id === TRICKSTER);
  if (!trickster) return [];
  const highest = trickster.value.commonRate;
  return roster
    .filter((ghost) => ghost !== trickster && ghost.value.commonRate >= highest)
    .flatMap((rival) =>
      blame(
        [trickster, rival],
        ['commonRate'],
        `The Trickster's "commonRate" (${highest}%) must be the highest, but ${rival.value.name} has ${rival.value.commonRate}%.`,
      ),
    );
}

function markedAs(roster: Roster, mark: Personality): Roster {
  return roster.filter(({ value }) => value.personality === mark || value.alsoListedAs.includes(mark));
}

/** Tries every set of marks that a crew can make in the Journal, in a hunt with no veil. */
function journalProblems(roster: Roster): Problem[] {
  const problems: Problem[] = [];
  function expectLeft(marks: string, left: Roster, [least, most]: Band, field: string, rule: string): void {
    if (left.length >= least && left.length <= most) return;
    const names = left.map(({ value }) => value.name).join(', ') || 'no ghost';
    // Too few are left when a ghost was taken out, so the one to blame is no longer among them.
    problems.push(
      ...blame(left.length > most ? left : [...roster, ...left], [field], `${marks} leaves ${names}. ${rule}`),
    );
  }
  const showing = (ghosts: Roster, kind: EvidenceKind, finding: string): Roster =>
    ghosts.filter(({ value }) => kind.of(value) === finding);

  /** Each instrument in turn must leave fewer, and the last of them one. */
  function narrow(ghosts: Roster, marks: string[], [kind, ...later]: readonly EvidenceKind[]): void {
    if (!kind) return;
    for (const finding of kind.findings) {
      const left = showing(ghosts, kind, finding);
      const marking = `Marking ${marks.join(', ')} and ${finding}`;
      if (later.length > 0)
        expectLeft(marking, left, [0, 2], kind.id, `Personality and ${kind.id} must leave at most 2.`);
      else if (LEFT_OUT.length === 0)
        expectLeft(marking, left, [0, 1], kind.id, 'All three marks must leave one ghost.');
      narrow(left, [...marks, finding], later);
    }
  }

  for (const kind of INSTRUMENTS) {
    for (const finding of kind.findings) {
      const left = showing(roster, kind, finding);
      const rule = 'One finding must leave at least 2 ghosts.';
      if (left.length > 0) expectLeft(`The ${kind.id} finding ${finding}`, left, [2, Infinity], kind.id, rule);
    }
  }
  for (const mark of PERSONALITIES) {
    const listed = markedAs(roster, mark);
    expectLeft(`The personality ${mark}`, listed, [2, 3], 'personality', 'A personality must leave 2 or 3 ghosts.');
    narrow(listed, [mark], INSTRUMENTS);
  }
  return problems;
}

function liarProblems(roster: Roster): Problem[] {
  const liars = roster.filter(({ value }) => value.personality === 'contradictory');
  const honest = roster.filter((ghost) => !liars.includes(ghost));
  const findingsOf = ({ value }: Placed<Ghost>): string => INSTRUMENTS.map((kind) => kind.of(value)).join(' and ');
  return liars.flatMap((liar) => {
    const { name, alsoListedAs } = liar.value;
    const doubles = honest.filter((ghost) => LEFT_OUT.length === 0 && findingsOf(ghost) === findingsOf(liar));
    const why = 'A crew that believes a liar must end with no match.';
    return [
      ...doubles.flatMap((double) =>
        blame(
          [liar, double],
          ['camera'],
          `${double.value.name} shares ${findingsOf(liar)} with the liar ${name}. ${why}`,
        ),
      ),
      ...alsoListedAs
        .filter((mark) => mark !== 'aggressive' && mark !== 'contradictory')
        .map((mark) => error(liar.at('alsoListedAs'), `The liar ${name} cannot be listed as ${mark}. ${why}`)),
    ];
  });
}

/** What is wrong with each ghost, whatever the others are. */
export function ghostProblems({ ghosts }: Pick<Merged, 'ghosts'>): Problem[] {
  return [...ghosts.flatMap(bandProblems), ...ghosts.flatMap(habitProblems)];
}

export function promiseProblems({ ghosts }: Merged): Problem[] {
  if (ghosts.length > COUNTS.ghosts) {
    return blame(ghosts, [], `This makes ${ghosts.length} ghosts, and the most is ${COUNTS.ghosts}.`);
  }
  const unveiled = ghosts.filter(({ value }) => value.novice);
  return [
    ...repeats(ghosts, ({ name }) => name).flatMap((pair) =>
      blame(pair, ['name'], `Two ghosts are called ${quote(pair[0].value.name)}.`),
    ),
    ...ghostProblems({ ghosts }),
    // A pack may have lowered the Trickster's rate before the other built-in ghosts were written.
    ...tricksterProblems(ghosts.filter(({ value, layer }) => value.novice || layer > 0)),
    ...journalProblems(unveiled),
    ...liarProblems(unveiled),
  ];
}

export function rosterProblems(merged: Merged): Problem[] {
  const broken = promiseProblems(merged);
  return broken.length > 0 ? broken : lineupProblems(merged.ghosts);
}
