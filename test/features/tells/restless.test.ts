import { describe, expect, it } from 'vitest';
import { nextSteps } from '../../support/danger.js';
import { beginHunt, times } from '../../support/hunt.js';

describe('the tell restless', () => {
  it('the Stray wanders twice as often', () => {
    const meanWait = (ghost) =>
      times(60, (seed) => nextSteps(beginHunt({ ghost, seed: `${seed}` }), 1)[0].wait).reduce(
        (sum, wait) => sum + wait,
      );
    expect(meanWait('onyx') / meanWait('stray')).toBeCloseTo(2, 1);
  });
});
