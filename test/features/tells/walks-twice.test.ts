import { describe, expect, it } from 'vitest';
import { approaching, soundsOfGhost } from './stage.js';

describe('the tell walks-twice', () => {
  it('the Fetch has two sets of footsteps', () => {
    const heard = (ghost) => soundsOfGhost(approaching(ghost))[0].sound;
    expect(['fetch', 'onyx'].map(heard)).toEqual(['two-treads', 'footsteps']);
  });
});
