import { describe, expect, it } from 'vitest';
import { nextSteps, noiseIn, roomsOf } from '../../support/danger.js';
import { stagedHunt, times } from '../../support/hunt.js';
import { veiledHunt } from '../../support/veil.js';

describe('the tell deaf', () => {
  it('the Matron does not make for a noise', () => {
    const firstSteps = (ghost) => {
      const game = noiseIn(stagedHunt({ ghost }), 'porch');
      return new Set(times(20, (seed) => roomsOf(nextSteps(game.fork(seed).stalk(), 1))[0])).size;
    };
    expect(['matron', 'onyx'].map(firstSteps)).toEqual([3, 1]);
  });

  it('under the veil she still makes for whoever is near', () => {
    const game = noiseIn(veiledHunt({ ghost: 'matron', veil: 'camera' }).place(0, 'attic'), 'porch');
    expect(new Set(times(10, (seed) => roomsOf(nextSteps(game.fork(seed).stalk(), 1))[0]))).toEqual(
      new Set(['pantry']),
    );
  });
});
