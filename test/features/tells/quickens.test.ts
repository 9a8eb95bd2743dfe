import { describe, expect, it } from 'vitest';
import { nextSteps } from '../../support/danger.js';
import { stagedHunt } from '../../support/hunt.js';

describe('the tell quickens', () => {
  it('the Revenant takes each step faster than the last', () => {
    const waits = (ghost) => nextSteps(stagedHunt({ ghost }).stalk(), 4).map(({ wait }) => wait);
    expect(new Set(waits('revenant')).size).toBe(4);
    expect(waits('revenant')).toEqual(waits('revenant').sort((one, other) => other - one));
    expect(new Set(waits('onyx')).size).toBe(1);
  });
});
