import { describe, expect, it } from 'vitest';
import { KIT, SHOWS, TESTS } from '../../../src/features/habits/content.js';
import { kit } from '../../../src/features/habits/kit.js';
import { danger } from '../../../src/features/stalk/state.js';
import { builtInPack, evidenceIn, stagedHunt, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { readyToTest, runTest, veiledHunt } from '../../support/veil.js';

const set = (test) => ({ kind: 'set-test', test });
const seen = (game) => game.board.kit.seen;
const showing = (game, test) =>
  game.luckily(
    (fork) => runTest(fork, test),
    (fork) => seen(fork).at(-1).habit,
  );

/** Any ghost, in its kitchen with seat 0, who has this test to hand. */
function facing(ghost, test) {
  const carried = KIT.includes(test) ? [test, test === 'bell' ? 'book' : 'bell'] : ['book', 'bell'];
  const game = stagedHunt({ veiled: true, experience: 0, ghost }).drawOut().place(0, 'kitchen');
  return game.edit((hunt) => Object.assign(kit(hunt), { carried }));
}

function outcomeOf(game, test) {
  game.act(0, set(test));
  if (test === 'call') game.act(0, { kind: 'move', room: 'study' });
  game.passUntil(() => seen(game).length > 0);
  return seen(game)[0].habit;
}

describe('a habit', () => {
  it('shows two meetings in three, and never in a ghost without it', () => {
    const often = (ghost) =>
      readyToTest(undefined, { ghost }).percentOf(240, (game) => outcomeOf(game, 'flour') !== undefined);
    expect(Math.abs(often('wraith') - 67)).toBeLessThan(8);
    expect(often('onyx')).toBe(0);
  });

  it.each(TESTS)('is shown by the test %s, in words of its own', (test) => {
    for (const habit of SHOWS[test]) {
      const game = facing(builtInPack.ghosts.find(({ habits }) => habits.includes(habit)).id, test);
      const outcomes = new Map(
        times(12, (seed) => game.fork(seed)).map((fork) => [outcomeOf(fork, test), new Thumb(fork).text]),
      );
      expect([...outcomes.keys()].sort()).toEqual([habit, undefined]);
      expect(outcomes.get(habit)).not.toBe(outcomes.get(undefined));
    }
  });

  it('is logged in the Journal and as evidence', () => {
    const game = showing(readyToTest(undefined, { ghost: 'wraith' }), 'flour');
    expect(new Thumb(game).press('More…', 'Journal').text).toContain('Flour, Kitchen: crossed, no prints');
    expect(evidenceIn(game.events).at(-1)).toMatchObject({
      tool: 'kit',
      finding: 'no-prints',
      details: { test: 'flour' },
    });
  });

  it('may calm it, darken the room, give its own room away or bring it to the caller', () => {
    const angry = facing('widow', 'candle').edit((hunt) => Object.assign(danger(hunt), { agitation: 50 }));
    expect(danger(showing(angry, 'candle').hunt).agitation).toBeLessThan(50);
    expect(showing(facing('onyx', 'switch'), 'switch').view().room.dark).toBe(true);
    expect(
      showing(facing('drowned', 'doll'), 'doll')
        .view()
        .facts.map(({ id }) => id),
    ).toContain('ghost.favourite');
    const followed = facing('banshee', 'call').luckily(
      (fork) => outcomeOf(fork, 'call'),
      (fork) => seen(fork)[0].habit,
    );
    expect(followed.hunt.ghost.room).toBe('study');
  });
});

describe('a test', () => {
  it('set near the ghost is met within 20 s', () => {
    const waits = times(30, (seed) => {
      const game = readyToTest().place(0, 'study').fork(seed);
      game.act(0, set('flour'));
      return game.passUntil(() => seen(game).length > 0);
    });
    expect(Math.max(...waits)).toBeLessThanOrEqual(20_000);
  });

  it('waits for three words, for the ghost to come near, and for a caller to walk on', () => {
    const early = veiledHunt().place(0, 'kitchen');
    const [far, called] = [readyToTest().place(0, 'porch'), readyToTest()];
    for (const [game, test] of [
      [early, 'switch'],
      [far, 'flour'],
      [called, 'call'],
    ]) {
      game.act(0, set(test));
      game.pass(40_000);
      expect(seen(game)).toEqual([]);
    }
    for (const game of [early.drawOut(), far.placeGhost('hall'), called.place(0, 'study')]) {
      game.pass(15_000);
      expect(seen(game)).toHaveLength(1);
    }
  });

  it('tells nobody what came of it until someone is near', () => {
    const game = readyToTest();
    game.act(0, set('flour'));
    const waiting = game.place(0, 'porch').board.kit;
    game.pass(20_000);
    expect(game.board.kit).toEqual(waiting);
    expect(seen(game.place(0, 'study'))).toHaveLength(1);
  });

  it('is called off by a warning, and keeps', () => {
    const game = readyToTest();
    game.act(0, set('flour'));
    game
      .place(0, 'van')
      .stalk()
      .passUntil(() => game.threat === 'calm');
    expect(kit(game.hunt)).toMatchObject({ worn: {}, laid: [{ test: 'flour' }] });
  });

  it('is good for two meetings, each of which angers it, and more without kit', () => {
    const angerAfter = (test) => {
      const game = readyToTest();
      times(2, () => runTest(game, test));
      expect(game.refusal(0, set(test))).toBe('test-spent');
      return danger(game.hunt).agitation;
    };
    expect(angerAfter('flour')).toBeGreaterThan(0);
    expect(angerAfter('switch')).toBeGreaterThan(1.5 * angerAfter('flour'));
  });
});

describe('the kit', () => {
  const carried = (game) => kit(game.hunt).carried;

  it('is two pieces, chosen with the twins in view and swapped only at the van', () => {
    const thumb = new Thumb(veiledHunt()).press('Kit');
    expect(thumb.text).toContain('**Wraith / Onyx:** 🌾 Flour or 💡 Light switch');
    expect(carried(thumb.press(['Carry two…', 'doll,bell']).game)).toEqual(['doll', 'bell']);
    const game = thumb.game.drawOut().place(0, 'kitchen');
    expect(game.refusal(0, set('flour'))).toBe('kit-in-van');
    expect(game.refusal(0, { kind: 'pack-kit', pieces: ['flour', 'bell'] })).toBe('kit-in-van');
  });

  it('refuses one piece, three, or the same twice', () => {
    for (const pieces of [['doll'], ['doll', 'doll'], ['doll', 'bell', 'book']])
      expect(veiledHunt().refusal(0, { kind: 'pack-kit', pieces })).toBe('not-possible');
  });

  it('is not renewed by a trip to the van', () => {
    const game = readyToTest();
    times(2, () => runTest(game, 'flour'));
    game.place(0, 'van').act(0, { kind: 'pack-kit', pieces: ['doll', 'bell'] });
    game.act(0, { kind: 'pack-kit', pieces: ['flour', 'bell'] });
    expect(game.place(0, 'kitchen').refusal(0, set('flour'))).toBe('test-spent');
  });
});
