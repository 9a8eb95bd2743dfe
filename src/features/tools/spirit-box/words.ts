import type { Dice, Ghost } from '../../../engine/index.js';
import { HONEST_PERSONALITIES, type Question, type WordCategory, type Words } from './content.js';

const LIAR_RATE = 20;
const HERE = 'Here';

export interface Pool {
  words: string[];
  category: WordCategory;
  /** Its share of the ghost's answers. The shares add up to 1. */
  share: number;
}

/** Twins speak alike, at the higher of their rates, so that no amount of asking parts them. */
export function voiceOf(ghost: Ghost, groups: Ghost[][] = []): Ghost {
  const twins = groups.find((group) => group.some(({ id }) => id === ghost.id)) ?? [ghost];
  const highest = (rate: 'answerRate' | 'commonRate'): number => Math.max(...twins.map((twin) => twin[rate]));
  const [answerRate, commonRate] = [highest('answerRate'), highest('commonRate')];
  return answerRate === ghost.answerRate && commonRate === ghost.commonRate
    ? ghost
    : { ...ghost, answerRate, commonRate };
}

/** Public knowledge: the field guide says as much, and scripted players reason from it. */
export function poolsOf(ghost: Ghost, words: Words, question: Question): Pool[] {
  const common = ghost.commonRate / 100;
  const others = words.common.filter((word) => word !== HERE);
  const commonPools: Pool[] =
    question === 'here' && others.length < words.common.length
      ? [
          { words: [HERE], category: 'common', share: common / 2 },
          { words: others, category: 'common', share: common / 2 },
        ]
      : [{ words: words.common, category: 'common', share: common }];
  if (ghost.personality !== 'contradictory') {
    const own = words.personalities[ghost.personality][question];
    return [...commonPools, { words: own, category: 'personality', share: 1 - common }];
  }
  const lies = LIAR_RATE / 100;
  const borrowed = HONEST_PERSONALITIES.map(
    (personality): Pool => ({
      words: words.personalities[personality][question],
      category: 'personality',
      share: (1 - common - lies) / HONEST_PERSONALITIES.length,
    }),
  );
  return [...commonPools, { words: words.liars, category: 'unique', share: lies }, ...borrowed];
}

export function drawWord(dice: Dice, pools: Pool[], lastWord?: string): { word: string; category: WordCategory } {
  const pool = dice.weighted(pools, ({ share }) => Math.round(share * 10_000));
  if (!pool) throw new Error('The ghost has no words');
  const fresh = pool.words.filter((word) => word !== lastWord);
  return { word: dice.pick(fresh.length > 0 ? fresh : pool.words), category: pool.category };
}
