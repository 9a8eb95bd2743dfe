import { describe, expect, it, vi } from 'vitest';
import { game } from '../../src/features/index.js';
import { needsRunner, playOnTheRules } from '../../src/simulation/on-the-rules.js';
import { simulateHunt } from '../../src/simulation/simulation.js';
import { ALONE } from './scenarios.js';

const CAREFUL = { ...ALONE, player: 'careful', crew: 1 };

describe('a hunt on the rules alone', () => {
  it.each([
    { difficulty: 'novice' },
    { difficulty: 'standard', crew: 3 },
    { difficulty: 'nightmare', crew: 2, twist: 'storm', player: 'reckless' },
  ])('is the hunt that the runner plays: %j', async (differences) => {
    const scenario = { ...CAREFUL, ...differences };
    const { report: _written, ...ran } = await simulateHunt(scenario);
    expect(needsRunner(scenario)).toBe(false);
    expect(await playOnTheRules(scenario)).toEqual(ran);
  });

  it('is not for companions, a listener or a transcript', () => {
    const cases = [{ companions: ['survivor'] }, { mode: 'lockdown' }, { listener: {} }, { transcript: true }];
    expect([ALONE, ...cases.map((each) => ({ ...CAREFUL, ...each }))].filter((one) => !needsRunner(one))).toEqual([]);
  });

  it('ends as an error if the rules throw', async () => {
    vi.spyOn(game, 'advance').mockImplementationOnce(() => {
      throw new Error('Broken');
    });
    expect((await playOnTheRules(CAREFUL)).ending).toBe('error');
  });
});
