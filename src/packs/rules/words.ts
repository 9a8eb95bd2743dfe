import type { Ghost } from '../../engine/index.js';
import { canSpeak } from '../../voice/speech/speakable.js';
import { COUNTS } from '../limits.js';
import type { Merged } from '../merge.js';
import { blame, type Placed, type Problem, repeats, warning } from '../problems.js';
import { nearestName, quote } from '../spelling.js';
import { everyAnswer } from './topics.js';

function drawsFrom({ personality }: Ghost, pool: string): boolean {
  return personality === 'contradictory' || pool === 'common' || pool.startsWith(`personalities.${personality}.`);
}

function poolProblems(pool: string, words: readonly Placed<string>[]): Problem[] {
  const problems = repeats(words, (word) => word).flatMap((pair) =>
    blame(pair, [], `${quote(pair[1].value)} is in the pool ${pool} twice.`),
  );
  if (words.length >= COUNTS.fewestWords && words.length <= COUNTS.words) return problems;
  const rule = `A pool takes ${COUNTS.fewestWords} to ${COUNTS.words} words`;
  return [...problems, ...blame(words, [], `${rule}, and ${pool} has ${words.length}.`)];
}

interface Use extends Placed<string> {
  pool: string;
}

function usesByWord(pools: Merged['pools']): Map<string, Use[]> {
  const uses = new Map<string, Use[]>();
  for (const [pool, words] of pools) {
    for (const word of words) {
      const key = word.value.toLowerCase();
      uses.set(key, [...(uses.get(key) ?? []), { ...word, pool }]);
    }
  }
  return uses;
}

function useProblems(uses: readonly Use[], { ghosts, recordings }: Merged): Problem[] {
  const [first] = uses;
  if (!first) return [];
  const word = quote(first.value);
  const problems: Problem[] = [];
  const other = uses.find(({ pool }) => pool !== 'common');
  if (other && first.pool === 'common') {
    const cause = `${word} is both a common word and in ${other.pool}, so the Journal could not file it.`;
    problems.push(...blame([first, other], [], cause));
  }
  const respelled = uses.find(({ value, pool }) => value !== first.value && pool !== first.pool);
  if (respelled) {
    const cause = `${word} is also written ${quote(respelled.value)}, and the difference shows which pool it came from.`;
    problems.push(...blame([first, respelled], [], cause));
  }
  const [speaker, another] = ghosts.filter(
    ({ value }) => value.novice && uses.some(({ pool }) => drawsFrom(value, pool)),
  );
  if (speaker && !another) {
    const cause = `Only ${speaker.value.name} can say ${word}. No word may belong to one ghost alone.`;
    problems.push(...blame([...ghosts, ...uses], [], cause));
  }
  if (!canSpeak(first.value) && !recordings.has(first.value.toLowerCase())) {
    problems.push(warning(first.at(), `${word} cannot be spoken in voice. Give it a recording, or Latin letters.`));
  }
  return problems;
}

export function wordProblems(merged: Merged): Problem[] {
  const uses = usesByWord(merged.pools);
  const answers = new Set(everyAnswer(merged).map(({ value }) => value.toLowerCase()));
  const unused = [...merged.recordings].filter(([word]) => !uses.has(word) && !answers.has(word));
  return [
    ...[...merged.pools].flatMap(([pool, words]) => poolProblems(pool, words)),
    ...[...uses.values()].flatMap((ofOneWord) => useProblems(ofOneWord, merged)),
    ...unused.map(([word, { at }]) =>
      warning(at(), `${quote(word)} has a recording, but is in no pool.`, nearestName(word, [...uses.keys()])),
    ),
  ];
}
