import { describe, expect, it } from 'vitest';
import { Dice } from '../../src/engine/dice.js';
import { Pace } from '../../src/players/pace.js';
import { stagedHunt } from '../support/hunt.js';

describe('a scripted player’s pace', () => {
  it('is 2 to 4 s a press', () => {
    const pace = new Pace(Dice.seeded('pace'));
    const presses = Array.from({ length: 500 }, () => pace.press());
    expect(Math.min(...presses)).toBeGreaterThanOrEqual(2000);
    expect(Math.max(...presses)).toBeLessThanOrEqual(4000);
  });

  it('pays for a change of screen once, and never for one that a stalk forces', () => {
    const [pace, view] = [new Pace(Dice.seeded('pace')), stagedHunt().view()];
    const [ask, keepStill] = [{ kind: 'ask', question: 'why' }, { kind: 'keep-still' }];
    const pressed = [ask, ask, ask, keepStill].map((action) => pace.schedule(view, action).action);
    expect(pressed).toEqual([undefined, ask, ask, keepStill]);
  });

  it('takes three presses to reach an item, and loses it to a warning', () => {
    const [pace, game] = [new Pace(Dice.seeded('pace')), stagedHunt().place(0, 'hall')];
    const drop = { kind: 'drop', item: 'camera' };
    expect(pace.schedule(game.view(), drop).wait).toBeGreaterThanOrEqual(6000);
    expect([pace.pending(game.view()), pace.pending(game.warn().view())]).toEqual([drop, undefined]);
  });
});
