import { describe, expect, it } from 'vitest';
import type { StoredMemory } from '../../../src/archive/memories.js';
import { runSimulation } from '../../../src/cli/simulate-command.js';
import { MINUTE } from '../../../src/engine/time.js';
import { loadBuiltInPack } from '../../../src/packs/load.js';
import { SimulatedArchive } from '../../../src/simulation/archive.js';
import { liveThrough, simulateMany, summarise } from '../../../src/simulation/simulate.js';
import { type Scenario, simulateHunt } from '../../../src/simulation/simulation.js';
import { deadair } from '../../support/child.js';

const content = loadBuiltInPack();
const alone: Scenario = { seed: '1', player: 'companions', crew: 3, difficulty: 'standard', content };
const flags = { hunts: 1, seed: '1', player: 'companions', mode: 'hunt', memory: 0, difficulty: 'standard' } as const;
const SLOW = { timeout: 900_000 };

describe('companions alone', () => {
  it('name the ghost in at least three Standard hunts in four', SLOW, async () => {
    expect(summarise(await simulateMany(12, alone)).namedRight).toBeGreaterThanOrEqual(9);
  });

  it('stop as stagnant after five rounds of going in circles', async () => {
    const circles = {
      takeTurn: async ({ room, board }) => ({
        action: { kind: 'move', room: room.van ? room.doors[0].id : board.base },
      }),
    };
    const { ending, debrief, report } = await simulateHunt({
      ...alone,
      difficulty: 'novice',
      playerFor: () => circles,
    });
    // The first round finds one room, and the five after it find nothing.
    expect([ending, debrief.durationMs]).toEqual(['stagnant', 6 * MINUTE]);
    expect(report).toContain('Stagnant');
  });

  // Being found is the only way to be taken, and common enough to show in a few hunts.
  it('have a Survivor that is found less often once it has lived through some hunts', SLOW, async () => {
    async function closeCalls(remembered: StoredMemory[]) {
      let count = 0;
      for (let seed = 0; seed < 24; seed++) {
        const memories = new SimulatedArchive(remembered);
        await simulateHunt({ ...alone, seed: `trial ${seed}`, memories });
        count += (await memories.list()).filter(
          ({ huntId, kind }) => huntId === `trial ${seed}` && kind === 'close-call',
        ).length;
      }
      return count;
    }
    const [fresh, seasoned] = [await closeCalls([]), await closeCalls(await (await liveThrough(16, alone)).list())];
    expect(seasoned).toBeLessThan(fresh);
  });
});

describe('simulated Lockdowns', () => {
  it('never let more than two out, and always stop with a reason', SLOW, async () => {
    const results = [
      ...(await simulateMany(8, { ...alone, mode: 'lockdown' })),
      ...(await simulateMany(2, { ...alone, mode: 'lockdown', player: 'careful', crew: 6 })),
      ...(await simulateMany(2, { ...alone, mode: 'lockdown', player: 'reckless', crew: 1 })),
    ];
    expect(Math.max(...results.map(({ lockdown }) => lockdown.survivors))).toBe(2);
    for (const { ending, report } of results) {
      expect(['solved', 'wrong', 'everyone-taken', 'out-of-time']).toContain(ending);
      expect(report).toContain('Lockdown');
    }
  });
});

describe('deadair simulate', () => {
  it.each(['hunt', 'lockdown'])(
    'prints a %s as a transcript, then why it stopped, the same each time',
    async (mode) => {
      const printed = await runSimulation({ ...flags, mode });
      expect(printed).toMatch(
        /^ 0:00 .*Lantern the Strategist.*hears “.*Report: .*\n(Solved|Wrong name|Everyone taken)\. .*Endings/s,
      );
      expect(await runSimulation({ ...flags, mode })).toBe(printed);
    },
  );

  it.each([
    ['--companions oracle', /Strategist, Mediator or Survivor/],
    ['--companions -1', /from 0 to 3/],
    ['--crew -1', /whole number from 1 to 6/],
    ['--hunts -5', /whole number from 1/],
    ['--player companions --crew 4', /3 companions.*from 1 to 3/],
    ['--crew 5 --companions mediator,survivor', /at most 6 seats.*from 1 to 4/],
  ])('refuses %s, and says what is allowed', async (line, reason) => {
    const { ended } = deadair(['simulate', ...line.split(' ')]);
    expect(await ended).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(reason) });
  });
});
