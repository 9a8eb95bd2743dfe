import { describe, expect, it } from 'vitest';
import { hider, prowl } from '../../../src/features/hiding/state.js';
import { game as rules } from '../../../src/features/index.js';
import { ether } from '../../../src/features/tools/spirit-box/signal.js';
import { postureOf } from '../../support/danger.js';
import { times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { searchedFor, veiledHunt } from '../../support/veil.js';

const [BREATH, THROW, PEEK] = ['hold-breath', 'throw', 'peek'].map((kind) => ({ kind }));
const searchOf = (game) => game.view().hiding.search;

function foundAfter(manner, ...actions) {
  return searchedFor(manner).percentOf(120, (game) => {
    for (const action of actions) game.act(0, action);
    game.passUntil(() => !searchOf(game));
    return postureOf(game) === 'found';
  });
}

describe('a search', () => {
  it('has one right answer for each manner', () => {
    const safe = (manner) => [[], [BREATH], [THROW]].map((actions) => foundAfter(manner, ...actions) < 20);
    expect(safe('listening')).toEqual([false, true, false]);
    expect(safe('rummaging')).toEqual([false, false, true]);
    expect(safe('passing')).toEqual([true, true, false]);
  });

  it('shows what the player senses, and no odds', () => {
    const texts = ['listening', 'rummaging', 'passing'].map((manner) => new Thumb(searchedFor(manner)).text);
    expect(new Set(texts).size).toBe(3);
    expect(texts.join()).not.toContain('%');
    expect(new Thumb(searchedFor('listening')).labels).toEqual(
      expect.arrayContaining(['Hold breath ×3', 'Peek', 'Throw ×2']),
    );
  });

  it('gives 8 s to answer, and all of it again after time spent down', () => {
    const game = searchedFor('listening');
    game.pass(7000);
    game.apply(rules.resume(game.hunt, game.pack));
    expect(game.passUntil(() => !searchOf(game))).toBe(8000);
  });

  it('tells whoever it finds why', () => {
    const game = searchedFor('rummaging').luckily(
      (fork) => fork.passUntil(() => !searchOf(fork)),
      (fork) => postureOf(fork) === 'found',
    );
    expect(new Thumb(game).text).toContain('It was looking in everything');
  });

  it('blames the peek, if that was what it felt', () => {
    const game = searchedFor('passing').luckily(
      (fork) => [fork.act(0, PEEK), fork.passUntil(() => !searchOf(fork))],
      (fork) => postureOf(fork) === 'found',
    );
    expect(new Thumb(game).text).toContain('It felt you looking');
  });

  it('can be slipped out of only while it rummages', () => {
    const gamble = (manner) =>
      searchedFor(manner).percentOf(60, (game) => {
        game.act(0, { kind: 'run', room: 'hall' });
        return game.player().taken;
      });
    expect(gamble('rummaging')).toBe(0);
    expect(gamble('listening')).toBeGreaterThan(10);
  });

  it('comes to someone who has made no noise', () => {
    const game = veiledHunt().place(0, 'hall').warn();
    game.act(0, { kind: 'hide', place: 'closet' });
    expect(game.passUntil(() => searchOf(game) || game.threat === 'calm')).toBe(8000 + 3 * 4000);
  });

  it('is soon given up with nobody indoors', () => {
    const game = veiledHunt().stalk();
    expect(game.passUntil(() => game.threat === 'calm')).toBe(10_000);
  });
});

describe('from hiding', () => {
  it('breath and throws run out, and are not spent unless it is searching', () => {
    const spent = searchedFor('listening').edit(({ players }) =>
      Object.assign(hider(players[0]), { breaths: 0, throws: 0 }),
    );
    expect([BREATH, THROW].map((action) => spent.refusal(0, action))).toEqual(['no-breath', 'nothing-to-throw']);
    expect(veiledHunt().place(0, 'hall').warn().refusal(0, BREATH)).toBe('not-searched');
    const game = searchedFor('listening');
    for (const action of [BREATH, BREATH]) game.act(0, action);
    expect(game.view().hiding.breaths).toBe(2);
  });

  it('a throw sends it next door, and the panel says who is there', () => {
    const game = searchedFor('rummaging').place(1, 'hall');
    expect(new Thumb(game).text).toContain('would land in the Hall, **with Moth**');
    game.luckily(
      (fork) => [fork.act(0, THROW), fork.passUntil(() => !searchOf(fork))],
      (fork) => postureOf(fork) === 'hidden',
    );
    game.pass(1000);
    expect(game.hunt.ghost.room).toBe('hall');
  });

  it('a peek shows its tell to the crew, at a risk that is least when its back is turned', () => {
    const game = searchedFor('passing').edit((hunt) => Object.assign(prowl(hunt).search, { inSight: true }));
    game.act(0, PEEK);
    expect(new Thumb(game).text).toContain('The light bends towards it');
    expect(new Thumb(game, 1).press('More…', 'Journal').text).toContain('The light bends towards it');
    expect(foundAfter('passing', PEEK)).toBeGreaterThan(15);
    expect(foundAfter('rummaging', PEEK, THROW)).toBeGreaterThan(foundAfter('passing', PEEK) + 10);
  });

  it('a peek finds it in sight one search in two', () => {
    const sighted = times(120, (seed) => searchedFor('passing', { seed: `${seed}` })).filter((game) => {
      game.act(0, PEEK);
      return game.board.glimpsed;
    });
    expect(Math.abs(sighted.length - 60)).toBeLessThan(18);
  });

  it('a peek shows nothing until it has said three words', () => {
    const game = searchedFor('passing').edit((hunt) => Object.assign(ether(hunt), { answered: 2 }));
    expect(game.refusal(0, PEEK)).toBe('no-shape');
  });
});
