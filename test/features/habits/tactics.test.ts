import { describe, expect, it } from 'vitest';
import { kit } from '../../../src/features/habits/kit.js';
import { ether } from '../../../src/features/tools/spirit-box/signal.js';
import { readings } from '../../../src/features/tools/thermal/rules.js';
import { Investigator } from '../../../src/players/investigator.js';
import { simulateHunt } from '../../../src/simulation/simulation.js';
import { ALONE } from '../../simulation/scenarios.js';
import { times } from '../../support/hunt.js';
import { readyToTest } from '../../support/veil.js';

/** The words and the thermal leave Onyx and the Matron, whom the Candle or the Doll would part. */
function downToTwins(carried) {
  const words = ['Run', 'Die'].map((word) => ({ question: 'friendly', word, count: 4 }));
  const game = readyToTest(carried, { veil: 'camera' }).edit((hunt) => {
    Object.assign(ether(hunt), { asked: 10, answered: 8, words });
    readings(hunt).fix = { celsius: -2, finding: 'deep-cold' };
  });
  game.act(0, { kind: 'mark', marks: { personality: 'aggressive' } });
  game.act(0, { kind: 'stance', stance: 'careful' });
  return game;
}
const next = (style, game) => new Investigator(style).decide(game.view());

describe('with only twins left', () => {
  it('careful sets a test that parts them, and checklist the first on its list', async () => {
    const game = downToTwins(['flour', 'candle']);
    expect(await next('careful', game)).toEqual({ kind: 'set-test', test: 'candle' });
    expect(await next('checklist', game)).toEqual({ kind: 'set-test', test: 'flour' });
  });

  it('rote guesses, darer waits for a stalk, and driver makes for the van', async () => {
    const game = downToTwins(['flour', 'candle']);
    expect(await next('rote', game)).toMatchObject({ kind: 'vote' });
    expect((await next('darer', game)).kind).toMatch(/knob|ask/);
    expect(await next('driver', game.place(0, 'porch'))).toEqual({ kind: 'move', room: 'van' });
  });

  it('careful goes back for the right kit', async () => {
    const game = downToTwins(['flour', 'bell']).place(0, 'van');
    game.act(0, await next('careful', game));
    expect(kit(game.hunt).carried).toEqual(['candle', 'doll']);
  });

  it('companions run tests, and say why', async () => {
    const hunts = await Promise.all(
      times(4, (seed) => simulateHunt({ ...ALONE, seed: `kit ${seed}`, transcript: true })),
    );
    const said = hunts.flatMap(({ transcript }) => transcript).join('\n');
    expect(said).toMatch(/tests it with the/);
    expect(said).toMatch(/(only|Observe:|They say|read this right,|because) the [A-Z]/);
  });
});
