import { describe, expect, it } from 'vitest';
import { LOBBY_IDLE } from '../../../src/engine/opening.js';
import { bag } from '../../../src/features/bag/state.js';
import { MOST_SEATS } from '../../../src/features/crew/roster.js';
import { game as rules } from '../../../src/features/index.js';
import { walker } from '../../../src/features/site/state.js';
import { beginHunt, builtInPack, noviceGhosts, openLobby, stagedHunt, times } from '../../support/hunt.js';

const seated = (game) => game.board.crew.map(({ seat }) => seat);

describe('the lobby', () => {
  it('seats whoever starts it as the host', () => {
    const { board } = openLobby();
    expect(board.phase.status).toBe('lobby');
    expect(board.crew).toMatchObject([{ seat: 0, callSign: 'Lantern', host: true }]);
  });

  it('draws the same hunt from the same seed, and every ghost and site from others', () => {
    const open = (seed) => openLobby({ seed, pack: builtInPack }).hunt;
    expect(open('twin')).toEqual(open('twin'));
    const hunts = times(200, (index) => open(`${index}`));
    expect(new Set(hunts.map(({ ghost }) => ghost.kind)).size).toBe(noviceGhosts.length);
    expect(new Set(hunts.map(({ site }) => site)).size).toBe(builtInPack.sites.length);
  });

  it('gives each seat its own call sign and colour', () => {
    const { crew } = openLobby({ players: 6 }).board;
    expect(new Set(crew.map(({ callSign }) => callSign)).size).toBe(6);
    expect(new Set(crew.map(({ colour }) => colour)).size).toBe(6);
  });

  it('lets a player change role until the hunt begins', () => {
    const game = openLobby();
    game.act(0, { kind: 'choose-role', role: 'smuggler' });
    game.act(0, { kind: 'begin' });
    expect(game.view().role).toBe('smuggler');
    expect(game.refusal(0, { kind: 'choose-role', role: 'detective' })).toBe('already-begun');
    expect(game.refusal(0, { kind: 'begin' })).toBe('already-begun');
  });

  it('refuses play before the hunt begins, and from anyone unseated', () => {
    const game = openLobby();
    expect(game.refusal(0, { kind: 'move', room: 'porch' })).toBe('not-begun');
    expect(game.refusal(0, { kind: 'vote', ghost: 'onyx' })).toBe('not-begun');
    expect(game.refusal(1, { kind: 'begin' })).toBe('not-seated');
    expect(game.refusal(0, { kind: 'join' })).toBe('already-seated');
  });

  it('closes when idle, counting from the last press, with no debrief', () => {
    const game = openLobby();
    game.pass(LOBBY_IDLE - 1);
    game.act(1, { kind: 'join' });
    game.pass(LOBBY_IDLE - 1);
    expect(game.ending).toBeUndefined();
    game.pass(1);
    expect(game.board.phase).toEqual({ status: 'ended', ending: 'stopped' });
    expect(rules.nextWake(game.hunt, game.pack)).toBeUndefined();
  });
});

describe('seats', () => {
  it('hold six at most, or the crew size that was set', () => {
    expect(openLobby({ players: 6 }).refusal(6, { kind: 'join' })).toBe('crew-full');
    const pair = openLobby({ players: 2, settings: { crewSize: 2 } });
    expect(pair.refusal(2, { kind: 'join' })).toBe('crew-full');
    pair.act(1, { kind: 'leave' });
    expect(pair.refusal(2, { kind: 'join' })).toBeUndefined();
  });

  it('run out before a call sign would be used twice', () => {
    const game = openLobby();
    for (let seat = 1; seat < MOST_SEATS; seat++) {
      game.act(seat, { kind: 'join' });
      game.act(seat, { kind: 'leave' });
    }
    expect(game.refusal(MOST_SEATS, { kind: 'join' })).toBe('crew-full');
  });

  it('put a late joiner in the van with their own kit, even during a stalk', () => {
    const game = stagedHunt().place(0, 'hall').stalk();
    game.act(1, { kind: 'join' });
    const view = game.view(1);
    expect(view.room.van).toBe(true);
    expect(view.peril).toBeUndefined();
    expect(view.bag.map(({ item }) => item)).toEqual(expect.arrayContaining(['emf', 'spirit-box', 'manifest']));
  });

  it('equip someone who left the lobby and comes back later', () => {
    const game = openLobby({ players: 2 });
    game.act(1, { kind: 'leave' });
    game.act(0, { kind: 'begin' });
    game.act(1, { kind: 'join' });
    expect(bag(game.player(1)).items).toContain('spirit-box');
  });

  it('undo nothing for a player who leaves and joins again', () => {
    const game = stagedHunt({ players: 2 }).place(1, 'attic').take(1);
    game.act(1, { kind: 'leave' });
    expect(game.refusal(1, { kind: 'vote', ghost: 'onyx' })).toBe('not-seated');
    game.act(1, { kind: 'join' });
    expect(game.board.crew[1]).toMatchObject({ callSign: 'Moth', taken: true, room: 'Van' });
    expect(walker(game.player(1)).seen).toContain('attic');
  });
});

describe('the host', () => {
  it('alone may begin, stop, remove a player or close the crew', () => {
    const game = openLobby({ players: 2 });
    const actions = [
      { kind: 'begin' },
      { kind: 'stop' },
      { kind: 'remove', seat: 0 },
      { kind: 'close-crew', closed: true },
    ] as const;
    expect(actions.map((action) => game.refusal(1, action))).toEqual(times(4, () => 'host-only'));
  });

  it('removes a player for good', () => {
    const game = beginHunt({ players: 2 });
    expect(game.refusal(0, { kind: 'remove', seat: 0 })).toBe('not-possible');
    expect(game.refusal(0, { kind: 'remove', seat: 4 })).toBe('not-possible');
    game.act(0, { kind: 'remove', seat: 1 });
    expect(seated(game)).toEqual([0]);
    expect(game.refusal(1, { kind: 'join' })).toBe('removed');
  });

  it('closes the crew and opens it again', () => {
    const game = beginHunt();
    game.act(0, { kind: 'close-crew', closed: true });
    expect(game.refusal(1, { kind: 'join' })).toBe('crew-closed');
    game.act(0, { kind: 'close-crew', closed: false });
    game.act(1, { kind: 'join' });
    expect(seated(game)).toEqual([0, 1]);
  });

  it('is succeeded by the next player, wrapping round', () => {
    const game = beginHunt({ players: 3 });
    const hosts = () => game.board.crew.filter(({ host }) => host).map(({ seat }) => seat);
    game.act(0, { kind: 'leave' });
    game.act(0, { kind: 'join' });
    expect(hosts()).toEqual([1]);
    game.act(1, { kind: 'leave' });
    expect(hosts()).toEqual([2]);
    game.act(2, { kind: 'leave' });
    expect(hosts()).toEqual([0]);
  });
});
