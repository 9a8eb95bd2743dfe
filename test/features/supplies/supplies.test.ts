import { describe, expect, it } from 'vitest';
import { ROLES } from '../../../src/engine/pack.js';
import { bag } from '../../../src/features/bag/state.js';
import { goals } from '../../../src/features/debrief/rules.js';
import { danger } from '../../../src/features/stalk/state.js';
import { furnishings } from '../../../src/features/things/state.js';
import { openLobby, rowHouse, stagedHunt } from '../../support/hunt.js';

const TOOLS = ['emf', 'spirit-box', 'camera', 'thermal'];

describe('supplies', () => {
  it('incense calms the ghost once, and not from the van', () => {
    const game = stagedHunt().carry(0, 'incense');
    game.edit((hunt) => Object.assign(danger(hunt), { agitation: 50 }));
    expect(game.refusal(0, { kind: 'use', item: 'incense' })).toBe('not-possible');
    game.place(0, 'hall').act(0, { kind: 'use', item: 'incense' });
    expect(danger(game.hunt).agitation).toBeLessThan(50);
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

describe('roles', () => {
  function playing(role) {
    const game = openLobby({ seed: 'roles' });
    game.act(0, { kind: 'choose-role', role });
    game.act(0, { kind: 'begin' });
    return game;
  }

  it('start the Detective with two items and the Smuggler with three', () => {
    const own = (role) => bag(playing(role).player()).items.filter((item) => !TOOLS.includes(item));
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
    expect(goals(game.hunt).loud).toBe(false);
    game.verb(0, 'force', other);
    expect(goals(game.hunt).loud).toBe(true);
    expect(furnishings(game.hunt).searched).toEqual([own, other]);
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
    game.edit((hunt) => Object.assign(furnishings(hunt).stash, { crock: 'salt' }));
    game.act(1, { kind: 'use', item: 'manifest' });
    expect(game.view(1).notice).toMatchObject({ rooms: ['Pantry'] });
    game.act(1, { kind: 'use', item: 'comm-log' });
    expect(game.view(1).notice).toMatchObject({ rooms: ['Parlour'] });
    expect(game.place(1, 'parlour').thing(1, 'panel').kind).toBe('place');
  });
});
