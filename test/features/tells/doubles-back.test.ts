import { describe, expect, it } from 'vitest';
import { nextSteps, noiseIn, roomsOf } from '../../support/danger.js';
import { stagedHunt } from '../../support/hunt.js';

describe('the tell doubles-back', () => {
  it('the Admirer turns back at every third door', () => {
    const way = (ghost) => roomsOf(nextSteps(noiseIn(stagedHunt({ ghost }), 'porch').stalk(), 4)).join(' ');
    expect(['admirer', 'onyx'].map(way)).toEqual(['study parlour study parlour', 'study parlour hall porch']);
  });
});
