import { describe, expect, it } from 'vitest';
import { runSimulation } from '../../src/cli/simulate-command.js';
import { MINUTE } from '../../src/engine/time.js';
import { liveThrough, simulateMany, summarise } from '../../src/simulation/simulate.js';
import { simulateHunt } from '../../src/simulation/simulation.js';
import { deadair } from '../support/child.js';
import { ALONE } from './scenarios.js';

const flags = { hunts: 1, seed: '1', player: 'companions', mode: 'hunt', memory: 0, difficulty: 'standard' } as const;

describe('companions alone', () => {
  it('name the ghost', async () => {
    expect(summarise(await simulateMany(2, { ...ALONE, difficulty: 'novice' })).namedRight).toBe(2);
  });

  it('stop as stagnant after five rounds of going in circles', async () => {
    const circles = {
      takeTurn: async ({ room, board }) => ({
        action: { kind: 'move', room: room.van ? room.doors[0].id : board.base },
      }),
    };
    const { ending, debrief, report } = await simulateHunt({
      ...ALONE,
      difficulty: 'novice',
      playerFor: () => circles,
    });
    // The first round finds one room, and the five after it find nothing.
    expect([ending, debrief.durationMs]).toEqual(['stagnant', 6 * MINUTE]);
    expect(report).toContain('Stagnant');
  });

  it('have a Survivor that starts every hunt of a run from what it has lived through', async () => {
    const memories = await liveThrough(2, ALONE);
    const before = await memories.list();
    expect(new Set(before.map(({ huntId }) => huntId))).toEqual(new Set(['1/earlier/0', '1/earlier/1']));
    const odds = new Set();
    const listener = {
      changed: ({ chat }) => odds.add(chat.seats[2]?.briefing?.find((line) => line.includes('odds'))),
    };
    await simulateMany(2, { ...ALONE, memories, listener });
    expect([...odds].filter(Boolean)).toEqual([expect.stringMatching(/(25|75)%/)]);
    expect(await memories.list()).toEqual(before);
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
    ['--crew -1', /whole number from 1 to 8/],
    ['--crew 7', /at most 6 seats/],
    ['--mode possessed --crew 2', /--crew 3 or more/],
    ['--hunts -5', /whole number from 1/],
    ['--player companions --crew 4', /3 companions.*from 1 to 3/],
    ['--crew 5 --companions mediator,survivor', /at most 6 seats.*from 1 to 4/],
  ])('refuses %s, and says what is allowed', async (line, reason) => {
    const { ended } = deadair(['simulate', ...line.split(' ')]);
    expect(await ended).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(reason) });
  });
});
