import { describe, expect, it } from 'vitest';
import { ROLES } from '../../../src/engine/pack.js';
import { MINUTE } from '../../../src/engine/time.js';
import { FILM_ROLL } from '../../../src/features/tools/camera/rules.js';
import { beginHunt, openLobby, rowHouse, stagedHunt, times } from '../../support/hunt.js';

const TOOLS = ['emf', 'spirit-box', 'camera', 'thermal'];
const holders = (game, item) => game.hunt.players.filter(({ bag }) => bag.includes(item)).length;
const fill = (game, seat) => game.carry(seat, ...times(9 - game.player(seat).bag.length, () => 'incense'));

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
    expect([0, 1].map((seat) => game.player(seat).bag.includes('badge'))).toEqual([false, true]);
    expect(game.hunt.world.floor.hall).toEqual([]);
    expect(game.refusal(0, { kind: 'drop', item: 'badge' })).toBe('not-carried');
  });

  it('hands an item only to a living player in the same room', () => {
    const game = stagedHunt({ players: 4 }).place(2, 'hall').take(3);
    const give = (seat) => ({ kind: 'give', item: 'badge', seat }) as const;
    expect([0, 2, 3, 9].map((seat) => game.refusal(0, give(seat)))).toEqual(times(4, () => 'not-here'));
    game.act(0, give(1));
    expect(game.view(1).notice).toEqual({ kind: 'received', item: 'badge', callSign: 'Lantern' });
    expect([0, 1].map((seat) => game.player(seat).bag.includes('badge'))).toEqual([false, true]);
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
    expect(game.hunt.world.floor.attic).toEqual(['camera', 'keepsake']);
  });
});

describe('supplies', () => {
  it('incense calms the ghost once, and not from the van', () => {
    const game = stagedHunt().carry(0, 'incense');
    game.edit(({ danger }) => Object.assign(danger, { agitation: 50 }));
    expect(game.refusal(0, { kind: 'use', item: 'incense' })).toBe('not-possible');
    game.place(0, 'hall').act(0, { kind: 'use', item: 'incense' });
    expect(game.hunt.danger.agitation).toBeLessThan(50);
    expect(game.refusal(0, { kind: 'use', item: 'incense' })).toBe('not-carried');
  });

  it('a music box draws the next stalk, whatever the last noise', () => {
    const game = stagedHunt().place(0, 'attic').carry(0, 'music-box');
    game.act(0, { kind: 'use', item: 'music-box' });
    game.place(0, 'hall').act(0, { kind: 'move', room: 'porch' });
    game.stalk().passUntil(() => game.hunt.ghost.room !== 'kitchen');
    expect(game.hunt.ghost.room).toBe('pantry');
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

describe('roles', () => {
  function playing(role) {
    const game = openLobby({ seed: 'roles' });
    game.act(0, { kind: 'choose-role', role });
    game.act(0, { kind: 'begin' });
    return game;
  }

  it('start the Detective with two items and the Smuggler with three', () => {
    const own = (role) =>
      playing(role)
        .player()
        .bag.filter((item) => !TOOLS.includes(item));
    expect(own('detective')).toEqual(['badge', 'case-file']);
    expect(own('smuggler')).toEqual(['manifest', 'access-token', 'comm-log']);
  });

  it('read the same thing differently', () => {
    const readings = ROLES.map((role) => playing(role).place(0, 'hall').thing(0, 'clock'));
    expect(readings).toMatchObject([{ reading: 'A record of the clock.' }, { reading: 'A memory of the clock.' }]);
  });

  it.each([
    ['detective', 'bureau', 'safe'],
    ['smuggler', 'safe', 'bureau'],
  ])('let the %s unlock one kind of lock and force the other', (role, own, other) => {
    const game = playing(role).place(0, 'study');
    expect(game.refusal(0, { kind: 'verb', verb: 'unlock', thing: game.thing(0, other).id })).toBe('not-carried');
    game.verb(0, 'unlock', own);
    expect(game.hunt.feats.loud).toBe(false);
    game.verb(0, 'force', other);
    expect(game.hunt.feats.loud).toBe(true);
    expect(game.hunt.world.searched).toEqual([own, other]);
  });

  it('give the Detective two rooms, one the favourite, in an order that tells nothing', () => {
    const read = (favourite, rumoured) => {
      const game = stagedHunt().edit(({ ghost }) => Object.assign(ghost, { favourite, rumoured }));
      game.act(0, { kind: 'use', item: 'case-file' });
      return game.view().notice;
    };
    expect(read('kitchen', 'attic')).toMatchObject({ rooms: ['Attic', 'Kitchen'] });
    expect(read('attic', 'kitchen')).toEqual(read('kitchen', 'attic'));
  });

  it('tell the Smuggler where the salt and the hidden hiding places are', () => {
    const game = stagedHunt({ players: 2, site: rowHouse.id });
    game.edit(({ world }) => Object.assign(world.stash, { crock: 'salt' }));
    game.act(1, { kind: 'use', item: 'manifest' });
    expect(game.view(1).notice).toMatchObject({ rooms: ['Pantry'] });
    game.act(1, { kind: 'use', item: 'comm-log' });
    expect(game.view(1).notice).toMatchObject({ rooms: ['Parlour'] });
    expect(game.place(1, 'parlour').thing(1, 'panel').kind).toBe('place');
  });
});
