import { describe, expect, it } from 'vitest';
import { nextSteps } from '../../support/danger.js';
import { stagedHunt } from '../../support/hunt.js';
import { ghostsThat } from './stage.js';

describe('the tell repeats-sounds', () => {
  it('the Echo repeats the last sound that a player made', () => {
    const rummages = (ghost) => {
      const game = stagedHunt({ ghost }).place(0, 'hall');
      game.verb(0, 'search', 'closet');
      nextSteps(game.stalk(), 1);
      return game.view().heard.some(({ sound }) => sound === 'rummaging');
    };
    expect(ghostsThat(rummages)).toEqual(['echo']);
  });
});
