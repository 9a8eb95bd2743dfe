import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/engine/time.js';
import { bag, floors, holds } from '../../../src/features/bag/state.js';
import { FILM_ROLL } from '../../../src/features/tools/camera/rules.js';
import { beginHunt, stagedHunt, times } from '../../support/hunt.js';

const holders = (game, item) => game.hunt.players.filter((player) => holds(player, item)).length;
const fill = (game, seat) => game.carry(seat, ...times(9 - bag(game.player(seat)).items.length, () => 'incense'));

describe('the bag', () => {
  it('holds nine items and no more', () => {
    const game = fill(stagedHunt({ players: 2 }), 0);
    const take = { kind: 'verb', verb: 'take', thing: game.thing(0, 'thermal').id } as const;
    expect(game.refusal(0, take)).toBe('bag-full');
    expect(game.refusal(1, { kind: 'give', item: 'manifest', seat: 0 })).toBe('their-bag-full');
    game.act(0, { kind: 'drop', item: 'incense' });
    game.act(0, take);
    expect(game.view().bag).toHaveLength(9);
  });

  it('leaves a find on the floor when it is full', () => {
    const game = fill(stagedHunt().place(0, 'hall'), 0);
    game.verb(0, 'search', 'clock');
    expect(game.view().notice).toMatchObject({ item: 'keepsake', leftBehind: true });
    expect(game.thing(0, 'keepsake').kind).toBe('item');
  });

  it('drops an item where anyone can pick it up', () => {
    const game = stagedHunt({ players: 2 }).place(0, 'hall').place(1, 'hall');
    game.act(0, { kind: 'drop', item: 'badge' });
    game.verb(1, 'take', 'badge');
    expect([0, 1].map((seat) => bag(game.player(seat)).items.includes('badge'))).toEqual([false, true]);
    expect(floors(game.hunt).floor.hall).toEqual([]);
    expect(game.refusal(0, { kind: 'drop', item: 'badge' })).toBe('not-carried');
  });

  it('hands an item only to a living player in the same room', () => {
    const game = stagedHunt({ players: 4 }).place(2, 'hall').take(3);
    const give = (seat) => ({ kind: 'give', item: 'badge', seat }) as const;
    expect([0, 2, 3, 9].map((seat) => game.refusal(0, give(seat)))).toEqual(times(4, () => 'not-here'));
    game.act(0, give(1));
    expect(game.view(1).notice).toEqual({ kind: 'received', item: 'badge', callSign: 'Lantern' });
    expect([0, 1].map((seat) => bag(game.player(seat)).items.includes('badge'))).toEqual([false, true]);
  });

  it('always holds an EMF meter and a Spirit Box', () => {
    const game = beginHunt({ players: 6 });
    for (const item of ['emf', 'spirit-box'] as const) {
      expect(holders(game, item)).toBe(6);
      expect(game.refusal(0, { kind: 'drop', item })).toBe('not-possible');
      expect(game.refusal(0, { kind: 'give', item, seat: 1 })).toBe('not-possible');
    }
  });

  it('loads film for the whole crew without taking a slot', () => {
    const game = fill(stagedHunt({ players: 2 }), 0);
    game.verb(0, 'take', 'film');
    expect(game.view(1).board.journal.film).toBe(game.hunt.settings.film + FILM_ROLL);
    expect(game.view().bag).toHaveLength(9);
  });

  it('spills what the crew may need when its player leaves', () => {
    const game = stagedHunt({ players: 2 }).place(0, 'attic').carry(0, 'keepsake');
    game.act(0, { kind: 'leave' });
    expect(floors(game.hunt).floor.attic).toEqual(['camera', 'keepsake']);
  });
});

describe('shared tools', () => {
  it('go to everyone on Novice, and to a lone player', () => {
    for (const tool of ['camera', 'thermal']) {
      expect(holders(beginHunt({ players: 4, difficulty: 'novice' }), tool)).toBe(4);
      expect(holders(beginHunt({ difficulty: 'nightmare' }), tool)).toBe(1);
    }
  });

  it.each(['standard', 'nightmare'] as const)('are one camera and one thermal a crew on %s', (difficulty) => {
    const game = beginHunt({ players: 4, difficulty });
    game.act(4, { kind: 'join' });
    expect([holders(game, 'camera'), holders(game, 'thermal')]).toEqual([1, 1]);
  });

  it('have spares in the van, so that an idle holder blocks nobody', () => {
    const game = stagedHunt({ players: 4 });
    for (const seat of [2, 3]) {
      game.verb(seat, 'take', 'camera');
      game.verb(seat, 'take', 'thermal');
      game.pass(MINUTE);
    }
    expect([holders(game, 'camera'), holders(game, 'thermal')]).toEqual([3, 3]);
  });
});
