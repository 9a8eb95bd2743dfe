import { describe, expect, it } from 'vitest';
import { nextSteps, noiseIn, roomsOf } from '../../support/danger.js';
import { stagedHunt, times } from '../../support/hunt.js';

describe('the tell deaf', () => {
  it('the Matron does not make for a noise', () => {
    const firstSteps = (ghost) => {
      const game = noiseIn(stagedHunt({ ghost }), 'porch');
      return new Set(times(20, (seed) => roomsOf(nextSteps(game.fork(seed).stalk(), 1))[0])).size;
    };
    expect(['matron', 'onyx'].map(firstSteps)).toEqual([3, 1]);
  });
});
