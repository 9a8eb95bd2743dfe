import { describe, expect, it } from 'vitest';
import { danger } from '../../../src/features/stalk/state.js';
import { stagedHunt } from '../../support/hunt.js';

describe('the tell blows-over', () => {
  it('the Squall gives up early, and stays angry', () => {
    const stalkOf = (ghost) => {
      const game = stagedHunt({ ghost }).stalk();
      return [game.passUntil(() => game.threat === 'calm'), danger(game.hunt).agitation];
    };
    expect(stalkOf('squall')).toEqual([27_000, 30]);
    expect(stalkOf('onyx')).toEqual([45_000, 0]);
  });
});
