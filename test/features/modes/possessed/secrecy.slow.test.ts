import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boardScreen } from '../../../../src/discord/panel/panel.js';
import { DIFFICULTIES, Dice } from '../../../../src/engine/index.js';
import { game as rules } from '../../../../src/features/index.js';
import { possession } from '../../../../src/features/modes/possessed/state.js';
import { Snapshot } from '../../../../src/hunts/snapshot.js';
import { Investigator } from '../../../../src/players/investigator.js';
import { beginHunt, builtInPack, TestHunt } from '../../../support/hunt.js';
import { randomAction } from '../../../support/play.js';
import { possessedHunt } from '../../../support/possessed.js';
import { Thumb } from '../../../support/thumb.js';

const RUNS = { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: Number(process.env.PROPERTY_RUNS ?? 6) };
const CALL = { kind: 'call-seance' };
const MOST_TURNS = 260;
/** Those that act on who is possessed, or that end the hunt. */
const TELLING = ['tamper', 'steer', 'leave', 'stop'];

/** All that leaves the rules for a seat, the channel, the voice channel and the log, and when it is next woken. */
function outwardly(game, seats, drawn) {
  const snapshot = new Snapshot(new Thumb(game).live, game.pack, 0);
  return JSON.stringify([
    game.events.splice(0),
    snapshot.ambience,
    rules.nextWake(game.hunt, game.pack),
    drawn && boardScreen(snapshot, undefined),
    seats.map((seat) => (drawn ? new Thumb(game, seat).layout : { ...game.view(seat), guide: undefined })),
  ]);
}

const withPossessed = ({ hunt, pack }, seat) =>
  new TestHunt({ ...hunt, features: { ...hunt.features, possessed: { ...possession(hunt), seat } } }, pack);

describe('two hunts that differ only in who is possessed', () => {
  it('give the loyal, the board and the voice channel the same, until someone acts on it', async () => {
    const reached = new Set();
    const hunts = fc.record({
      seed: fc.nat().map(String),
      players: fc.integer({ min: 3, max: 8 }),
      difficulty: fc.constantFrom(...DIFFICULTIES),
    });
    const property = fc.asyncProperty(hunts, async (setup) => {
      const dice = Dice.seeded(setup.seed);
      const begun = beginHunt({ ...setup, mode: 'possessed', veiled: true, pack: builtInPack });
      const [one, other, loyal] = dice.shuffled(begun.board.crew.map(({ seat }) => seat));
      const games = [one, other].map((seat) => withPossessed(begun, seat));
      const scripts = begun.board.crew.map(() => new Investigator('careful'));
      for (let turn = 0; turn < MOST_TURNS; turn++) {
        const seat = turn % setup.players;
        // Each plays as they would in the hunt in which they are loyal.
        const view = games[Number(seat === one)].view(seat);
        const chosen = dice.percent(15) ? randomAction(view, dice, TELLING) : await scripts[seat].decide(view);
        // Chance alone may never call one.
        const action = !reached.has('accuse') && !games[0].refusal(seat, CALL) ? CALL : chosen;
        const [refusal, twinsRefusal] = games.map((game) => action && game.refusal(seat, action));
        expect(twinsRefusal).toBe(refusal);
        for (const game of games) if (action && !refusal) game.act(seat, action);
        for (const game of games) game.pass(Math.round(5000 / setup.players));
        const unmasked = games[0].board.hearsay.verdicts.some(({ bound }) => bound === one || bound === other);
        if (unmasked || games.some(({ ending }) => ending)) break;
        const [first, second] = games.map((game) => outwardly(game, [loyal], turn % 4 === 0));
        expect(second).toBe(first);
        reached
          .add(games[0].board.phase.status)
          .add(games[0].threat)
          .add(!refusal && action?.kind);
      }
    });
    await fc.assert(property, { ...RUNS, unbiased: true, endOnFailure: true });
    expect([...reached]).toEqual(expect.arrayContaining(['seance', 'stalk', 'report', 'accuse', 'vote']));
  });

  it('would be told apart if they did not', () => {
    const games = [1, 2].map((possessed) => possessedHunt({ possessed }));
    expect(outwardly(games[0], [1], false)).not.toBe(outwardly(games[1], [1], false));
  });
});

describe('a power', () => {
  it.each([
    { kind: 'tamper', source: 'flour' },
    { kind: 'steer', seat: 0 },
  ])('changes nothing that anyone else sees or hears as it is used: $kind', (action) => {
    const idle = possessedHunt().place(0, 'study').place(1, 'study');
    const acted = idle.fork();
    idle.events = [];
    acted.act(1, action);
    for (const drawn of [true, false]) expect(outwardly(acted, [0, 2], drawn)).toBe(outwardly(idle, [0, 2], drawn));
    expect(acted.hunt.dice).toEqual(idle.hunt.dice);
  });
});
