import { describe, expect, it } from 'vitest';
import { copyOf, isSame } from '../../src/engine/json.js';
import { play } from '../../src/engine/step.js';
import { bag } from '../../src/features/bag/state.js';
import { prowl } from '../../src/features/hiding/state.js';
import { changeStance } from '../../src/features/site/rules.js';
import { roomsSeenBy, walker } from '../../src/features/site/state.js';
import { veil } from '../../src/features/veil/state.js';
import { beginHunt } from '../support/hunt.js';
import { deepFreeze } from '../support/play.js';

function settledHunt() {
  const game = beginHunt({ players: 2 }).edit(() => undefined);
  deepFreeze(game.hunt);
  return game;
}

describe('a change', () => {
  it('shares with the hunt before it every player, slice and field that it left alone', () => {
    const game = settledHunt();
    const before = game.hunt;
    game.act(0, changeStance({ stance: 'crouch' }));
    const [was, is] = [before.players[0], game.player(0)];
    expect([walker(was).stance, walker(is).stance]).toEqual(['walk', 'crouch']);
    expect(walker(is).seen).toBe(walker(was).seen);
    expect(bag(is)).toBe(bag(was));
    expect(game.player(1)).toBe(before.players[1]);
    for (const part of ['features', 'ghost', 'phase', 'settings']) expect(game.hunt[part]).toBe(before[part]);
  });

  it('is plain JSON', () => {
    const game = settledHunt();
    game.act(0, changeStance({ stance: 'crouch' }));
    expect(game.hunt).toStrictEqual(structuredClone(game.hunt));
  });

  it('shows a selection what it has written so far', () => {
    play(settledHunt().stage, ({ hunt }) => {
      const [player] = hunt.players;
      const seen = roomsSeenBy(player);
      walker(player).seen.push('attic');
      expect(roomsSeenBy(player)).toEqual([...seen, 'attic']);
      expect(walker.peek(player).seen).toContain('attic');
    });
  });

  it('loses what it writes to a feature that the hunt is played without', () => {
    const { hunt } = play(settledHunt().stage, (scene) => {
      prowl(scene.hunt).steps = 7;
    });
    expect([hunt.features.hiding, prowl(hunt).steps, prowl.peek(hunt).steps]).toEqual([undefined, 0, 0]);
    expect(() => veil(hunt)).toThrow('tool');
  });
});

describe('plain JSON', () => {
  it('is copied at every depth', () => {
    const value = { list: [{ a: 1 }, null], text: 'a' };
    const copy = copyOf(value);
    expect(copy).toEqual(value);
    expect(copy.list[0]).not.toBe(value.list[0]);
  });

  it.each([
    [{ a: 1, b: undefined }, { a: 1 }, true],
    [{ a: [1, { b: 2 }] }, { a: [1, { b: 2 }] }, true],
    [{ a: 1 }, { a: 1, b: 2 }, false],
    [{ a: 1, b: undefined }, { a: 1, c: 2 }, false],
    [{ a: null }, { a: {} }, false],
    [[1, 2], [1], false],
    [[], {}, false],
  ])('%j beside %j is the same: %s', (one, other, same) => {
    expect([isSame(one, other), isSame(other, one)]).toEqual([same, same]);
  });
});
