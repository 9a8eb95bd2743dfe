import { describe, expect, it } from 'vitest';
import { Dice } from '../../src/engine/dice.js';
import { Pace } from '../../src/players/pace.js';

describe('a scripted player’s pace', () => {
  it('is 2 to 4 s a press', () => {
    const pace = new Pace(Dice.seeded('pace'));
    const presses = Array.from({ length: 500 }, () => pace.press());
    expect(Math.min(...presses)).toBeGreaterThanOrEqual(2000);
    expect(Math.max(...presses)).toBeLessThanOrEqual(4000);
  });

  it('pays for a change of screen once, and never for one that a stalk forces', () => {
    const pace = new Pace(Dice.seeded('pace'));
    const ask = { kind: 'ask', question: 'why' } as const;
    expect(pace.detour(ask)).toBeGreaterThanOrEqual(2000);
    expect([pace.detour(ask), pace.detour({ kind: 'keep-still' })]).toEqual([0, 0]);
  });
});
