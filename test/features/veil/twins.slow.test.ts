import { describe, expect, it } from 'vitest';
import { bodyOf } from '../../../src/discord/panel/layout.js';
import { Dice } from '../../../src/engine/dice.js';
import { Investigator } from '../../../src/players/investigator.js';
import { beginHunt, builtInPack, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

/** These tells show in the calm too, where they are evidence from the start. */
const SEEN_IN_CALM = ['restless', 'false-warnings', 'never-in-company'];

const screenOf = (game) => {
  const { layout } = new Thumb(game);
  return JSON.stringify([layout.parts.find((part) => part?.picture), bodyOf(layout, 'picture')]);
};

/** A habit that only one of them has, the veiled instrument's finding, or a warning, after which tells show. */
function parted(games) {
  const [one, other] = games.map(({ board }) =>
    JSON.stringify([board.kit.seen.map(({ habit }) => habit), board.journal.shown]),
  );
  return one !== other || games.some(({ threat, ending }) => threat !== 'calm' || ending);
}

describe('two hunts that differ only in which twin is the ghost', () => {
  it('give the same screens until evidence parts them', async () => {
    let [compared, byHabit] = [0, 0];
    for (const seed of times(24, String)) {
      // A ghost that never angers leaves the calm long enough for every test.
      const setup = { seed, veiled: true, pack: builtInPack, settings: seed % 3 ? { agitation: 0 } : {} };
      const calm = (id) => !SEEN_IN_CALM.includes(builtInPack.ghosts.find((ghost) => ghost.id === id).tell);
      const pairs = beginHunt(setup).board.veil.twins.filter((pair) => pair.length === 2 && pair.every(calm));
      const games = Dice.seeded(seed)
        .pick(pairs)
        .map((ghost) => beginHunt({ ...setup, ghost }));
      const player = new Investigator('checklist');
      while (!parted(games)) {
        expect(JSON.stringify(games[1].view())).toBe(JSON.stringify(games[0].view()));
        if (compared++ % 3 === 0) expect(screenOf(games[1])).toBe(screenOf(games[0]));
        const action = await player.decide(games[0].view());
        const [refusal, twinsRefusal] = games.map((game) => action && game.refusal(0, action));
        expect(twinsRefusal).toBe(refusal);
        for (const game of games) if (action && !refusal) game.act(0, action);
        for (const game of games) game.pass(3000);
      }
      if (games.every(({ threat }) => threat === 'calm')) byHabit += 1;
    }
    expect(compared).toBeGreaterThan(600);
    expect(byHabit).toBeGreaterThan(8);
  });
});
