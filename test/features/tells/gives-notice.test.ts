import { describe, expect, it } from 'vitest';
import { stagedHunt } from '../../support/hunt.js';

describe('the tell gives-notice', () => {
  it('the Lodger gives a longer warning', () => {
    const warning = (ghost) => {
      const game = stagedHunt({ ghost }).warn();
      return game.passUntil(() => game.threat === 'stalk');
    };
    expect(['lodger', 'onyx'].map(warning)).toEqual([14_000, 8000]);
  });
});
