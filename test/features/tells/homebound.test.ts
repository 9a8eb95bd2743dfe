import { describe, expect, it } from 'vitest';
import { stagedHunt } from '../../support/hunt.js';

describe('the tell homebound', () => {
  it('the Widow sets out from its favourite room', () => {
    const start = (ghost) => stagedHunt({ ghost }).placeGhost('porch').stalk().hunt.ghost.room;
    expect(['widow', 'onyx'].map(start)).toEqual(['kitchen', 'porch']);
    expect(stagedHunt({ ghost: 'widow' }).placeGhost('porch').place(0, 'kitchen').stalk().hunt.ghost.room).toBe(
      'porch',
    );
  });
});
