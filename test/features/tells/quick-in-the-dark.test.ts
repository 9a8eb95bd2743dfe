import { describe, expect, it } from 'vitest';
import { nextSteps } from '../../support/danger.js';
import { stagedHunt } from '../../support/hunt.js';

describe('the tell quick-in-the-dark', () => {
  it('the Night Nurse leaves a dark room sooner than a lit one', () => {
    const wait = (room) => nextSteps(stagedHunt({ ghost: 'night-nurse' }).placeGhost(room).stalk(), 1)[0].wait;
    expect(['pantry', 'kitchen'].map(wait)).toEqual([3000, 6000]);
  });
});
