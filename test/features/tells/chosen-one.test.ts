import { describe, expect, it } from 'vitest';
import { hider } from '../../../src/features/hiding/state.js';
import { quarry } from '../../../src/features/stalk/hooks.js';
import { danger } from '../../../src/features/stalk/state.js';
import { nextSteps, noiseIn, roomsOf } from '../../support/danger.js';
import { stagedHunt } from '../../support/hunt.js';
import { veiledHunt } from '../../support/veil.js';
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

  it('under the veil she comes back for them, after the usual respite', () => {
    const game = veiledHunt({ ghost: 'banshee', veil: 'camera' }).place(0, 'attic').stalk();
    const targetAfter = (ms) => {
      const tried = game.fork().edit((hunt) => {
        hunt.players[0].notice = { kind: 'passed-over' };
        hider(hunt.players[0]).leftUntil = hunt.now + ms;
      });
      return quarry.apply('hall', tried.stage);
    };
    expect([5000, 0].map(targetAfter)).toEqual([undefined, 'attic']);
  });
});
