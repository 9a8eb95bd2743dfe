import { isDeepStrictEqual } from 'node:util';
import { expect, it } from 'vitest';
import { Dice } from '../../src/engine/index.js';
import { Investigator } from '../../src/players/investigator.js';
import { Pace } from '../../src/players/pace.js';
import { beginHunt, builtInPack } from '../support/hunt.js';
import { Thumb } from '../support/thumb.js';

/** The fewest presses of real controls that make an action, the last of them the one that does. */
function pressesFor(start, action) {
  const ways = [{ thumb: start, presses: [] }];
  const opened = new Set();
  for (const { thumb, presses } of ways) {
    const offers = thumb.controls.flatMap((control) =>
      (control.disabled ? [] : (control.options ?? [{}])).map(({ value }) => ({
        control,
        value,
        ...thumb.wishOf(control, value),
      })),
    );
    const direct = offers.find((offer) => isDeepStrictEqual(offer.action, action));
    if (direct) return [...presses, direct];
    for (const offer of offers.filter((each) => each.screen && !each.action)) {
      const next = thumb.fork().use(offer.control, offer.value);
      const name = JSON.stringify(next.seats[0].screen);
      if (!opened.has(name)) ways.push({ thumb: next, presses: [...presses, offer] });
      opened.add(name);
    }
  }
  throw new Error(`No control makes ${JSON.stringify(action)} from:\n${start.text}`);
}

it('counts the presses that a player makes at the real panel', { timeout: 120_000 }, async () => {
  const [real, counted] = [
    { walk: 0, all: 0 },
    { walk: 0, all: 0 },
  ];
  for (const seed of ['one', 'two', 'three']) {
    const thumb = new Thumb(beginHunt({ pack: builtInPack, seed }));
    const [script, pace, { game }] = [new Investigator('careful'), new Pace(Dice.seeded(seed)), thumb];
    while (!game.ending) {
      const action = await script.decide(game.view());
      if (action) {
        while (!pace.schedule(game.view(), action).action);
        const presses = pressesFor(thumb, action);
        for (const { control, value } of presses) thumb.use(control, value);
        real.all += presses.length;
        real.walk += Number(action.kind === 'move');
      }
      game.pass(4000);
    }
    counted.walk += pace.presses.walk;
    counted.all += Object.values(pace.presses).reduce((sum, count) => sum + count);
  }
  expect(counted.walk).toBe(real.walk);
  // A crowded room can send a button to More…, which the count does not follow.
  expect(Math.abs(counted.all - real.all) / real.all).toBeLessThan(0.03);
});
