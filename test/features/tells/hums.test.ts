import { describe, expect, it } from 'vitest';
import { approaching, soundsOfGhost } from './stage.js';

describe('the tell hums', () => {
  it('the Reveller is heard humming', () => {
    const heard = (ghost) => soundsOfGhost(approaching(ghost))[0].sound;
    expect(['reveller', 'onyx'].map(heard)).toEqual(['humming', 'footsteps']);
  });
});
