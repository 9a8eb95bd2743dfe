import { describe, expect, it } from 'vitest';
import { nextSteps } from '../../support/danger.js';
import { stagedHunt } from '../../support/hunt.js';
import { approaching, ghostsThat } from './stage.js';

describe('the tell slow-and-wet', () => {
  it('the Drowned is slow, and leaves the floor wet', () => {
    const pace = (ghost) => nextSteps(stagedHunt({ ghost }).stalk(), 1)[0].wait;
    expect(ghostsThat((ghost) => pace(ghost) > pace('onyx'))).toEqual(['drowned']);
    expect(
      ghostsThat((ghost) => approaching(ghost).place(0, 'study').view().room.traces.includes('trace-wet')),
    ).toEqual(['drowned']);
  });
});
