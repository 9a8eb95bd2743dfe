import { describe, expect, it } from 'vitest';
import { danger } from '../../../src/features/stalk/state.js';
import { nextSteps, noiseIn, roomsOf } from '../../support/danger.js';
import { stagedHunt } from '../../support/hunt.js';
import { ghostsThat } from './stage.js';

describe('the tell chosen-one', () => {
  it('the Banshee stalks one chosen player, whoever makes the noise', () => {
    const ignoresNoise = (ghost) => {
      const game = stagedHunt({ ghost, players: 2 }).place(0, 'attic').place(1, 'hall').stalk();
      const [own, other] = danger(game.hunt).chosen === 0 ? ['pantry', 'hall'] : ['study', 'attic'];
      return roomsOf(nextSteps(noiseIn(game, other), 1))[0] === own;
    };
    expect(ghostsThat(ignoresNoise)).toEqual(['banshee']);
  });
});
