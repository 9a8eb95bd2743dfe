import { describe, expect, it, vi } from 'vitest';
import { Game } from '../../src/engine/game.js';
import { remembered } from '../../src/engine/memo.js';
import { seatView } from '../../src/engine/view.js';
import { FEATURES } from '../../src/features/index.js';
import { changeStance, move } from '../../src/features/site/rules.js';
import { roomsSeenBy, walker } from '../../src/features/site/state.js';
import { beginHunt } from '../support/hunt.js';

/** A hunt of two, and a way to see it with one more view handler. */
function withHandler(handler) {
  const game = beginHunt({ players: 2 });
  const last = game.hunt.featureIds.at(-1);
  const add = (feature) => ({ ...feature, hooks: [...(feature.hooks ?? []), seatView.add(handler)] });
  const rules = new Game(FEATURES.map((feature) => (feature.id === last ? add(feature) : feature)));
  return { game, look: (hunt = game.hunt) => rules.view(hunt, 0, game.pack) };
}

const walk = (game, seat) => game.act(seat, move({ room: game.layout.entrance }));

describe('a view', () => {
  it('keeps the fields that a change left alone, while other hunts take their turns', () => {
    const [game, other] = [beginHunt({ players: 2 }), beginHunt({ players: 2 })];
    const before = game.view(1);
    other.view(1);
    game.act(0, changeStance({ stance: 'crouch' }));
    game.pass(1);
    const after = game.view(1);
    expect(after.board.now).toBe(before.board.now + 1);
    for (const field of ['room', 'map', 'bag']) expect(after[field]).toBe(before[field]);
    expect(after.board.journal).toBe(before.board.journal);
  });

  it('asks a handler again only when what it read has changed', () => {
    const handler = vi.fn((_stage, player) => ({ rooms: roomsSeenBy(player).length }));
    const { game, look } = withHandler(handler);
    look();
    game.act(0, changeStance({ stance: 'careful' }));
    walk(game, 1);
    expect([look().rooms, handler.mock.calls.length]).toEqual([1, 1]);
    walk(game, 0);
    expect([look().rooms, handler.mock.calls.length]).toEqual([2, 2]);
  });

  it('follows what a remembered piece read, even when that piece was not worked out again', () => {
    const where = vi.fn((_stage, player) => player.room);
    const piece = remembered(where);
    const { game, look } = withHandler((stage, player) => ({ said: [walker(player).stance, piece(stage, player)] }));
    look();
    game.act(0, changeStance({ stance: 'careful' }));
    expect([look().said, where.mock.calls.length]).toEqual([['careful', game.layout.van], 1]);
    const elsewhere = {
      ...game.hunt,
      players: game.hunt.players.with(0, { ...game.player(0), room: game.layout.entrance }),
    };
    expect(look(elsewhere).said).toEqual(['careful', game.layout.entrance]);
  });

  it('loses a field that its handler no longer gives, and leaves an earlier view as it was', () => {
    const { game, look } = withHandler(({ layout }, { room }) => room === layout.van && { inVan: true });
    const [earlier, before] = [game.hunt, look()];
    walk(game, 0);
    expect([look().inVan, before.inVan, look(earlier).inVan]).toEqual([undefined, true, true]);
  });

  it('throws each time that a handler does, and recovers', () => {
    const { game, look } = withHandler(({ layout }, { room }) => ({
      van: layout.room(room === layout.van ? room : '?').id,
    }));
    const earlier = game.hunt;
    look();
    walk(game, 0);
    for (const _ of [1, 2]) expect(look).toThrow('There is no room ?');
    expect(look(earlier).van).toBe(game.layout.van);
  });
});
