import { describe, expect, it } from 'vitest';
import { ether } from '../../../../src/features/tools/spirit-box/signal.js';
import { Tuner } from '../../../../src/features/tools/spirit-box/tactics/tuner.js';
import { COARSE_STEP } from '../../../../src/features/tools/spirit-box/tuning.js';
import { beginHunt, stagedHunt, times } from '../../../support/hunt.js';

function tune(game, tuner = new Tuner()) {
  const presses = [];
  while (game.view().box.signal.status !== 'locked' && presses.length < 40) {
    presses.push(tuner.turn(game.view().box));
    game.act(0, presses.at(-1));
  }
  return presses;
}

describe('a tuner that reads the meters', () => {
  it('locks in 8 presses or fewer at the median, with only the panel’s controls', () => {
    const runs = times(201, (seed) => {
      const game = beginHunt({ seed: `${seed}` });
      return tune(game.place(0, game.hunt.ghost.room));
    });
    const counts = runs.map(({ length }) => length).sort((one, other) => one - other);
    expect(counts[0]).toBeGreaterThan(0);
    expect(counts[100]).toBeLessThanOrEqual(8);
    expect(counts.at(-1)).toBeLessThan(20);
    expect(runs.flat().filter(({ kind, value }) => kind === 'set-knob' && value % COARSE_STEP !== 0)).toEqual([]);
  });

  it('finds every frequency, even when the last one has misled it', () => {
    const game = stagedHunt().place(0, 'kitchen');
    const tuner = new Tuner();
    for (let index = 0; index <= 100; index++) {
      game.edit((hunt) => Object.assign(ether(hunt).frequency, { a: (index * 37) % 101, b: (index * 53) % 101 }));
      game.act(0, { kind: 'observe' });
      expect(tune(game, tuner).length).toBeLessThan(20);
    }
  });
});
