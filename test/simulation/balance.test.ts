import { describe, expect, it } from 'vitest';
import { playHunt } from '../../bench/balance/hunt.mjs';
import { measure } from '../../bench/balance/targets.mjs';
import { simulateHunt } from '../../src/simulation/simulation.js';
import { ALONE } from './scenarios.js';

describe('the balance run', () => {
  it.each([
    ['careful', 1],
    ['checklist', 1],
    ['darer', 2],
    ['driver', 3],
  ])('plays the hunt that simulate does, for %s in a crew of %i', async (player, crew) => {
    const scenario = { ...ALONE, player, crew, seed: player };
    const { debrief, ending, presses } = await simulateHunt(scenario);
    const { ghost, durationMs, score } = debrief;
    expect(await playHunt(scenario, ALONE.content.pack)).toMatchObject({
      ghost: ghost.id,
      ending,
      durationMs,
      points: score.total,
      presses,
    });
  });

  it('misses its targets for a game that every player wins in a minute', async () => {
    const easy = {
      ghost: 'onyx',
      namedId: 'onyx',
      won: true,
      durationMs: 60_000,
      points: 1,
      provedBy: 'test-flour',
      lull: 20_000,
      taken: [true],
      exit: 'door',
      presses: { walk: 1, tune: 1 },
    };
    const met = [];
    for await (const line of measure(async () => [easy])) {
      // From here on a figure is set beside the same game's own, which an easy game meets.
      if (line.label.startsWith('careful wins at ')) break;
      if (line.met) met.push(line.label);
    }
    expect(met).toEqual([
      'careful wins alone on novice',
      'careful wins as four on novice',
      'careful names it rightly on standard',
      'rote names it rightly on novice',
      'hunts that careful settles by a test',
      'gap between the most and least won ghost',
      'obeying the 👉 line wins on novice',
    ]);
  });
});
