import { describe, expect, it } from 'vitest';
import { nextRank, RANKS, rankOf } from '../../../src/features/career/ranks.js';

describe('a rank', () => {
  it('is reached at its own figure, and not a point sooner', () => {
    for (const [index, rank] of RANKS.entries()) {
      expect(rank.level).toBe(index + 1);
      expect(rankOf(rank.from)).toBe(rank);
      expect(rankOf(rank.from - 1)).toBe(RANKS[Math.max(0, index - 1)]);
      expect(nextRank(rank.from)).toBe(RANKS[index + 1]);
    }
  });
});
