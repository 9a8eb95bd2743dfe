import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/engine/time.js';
import { setTrust, withCompanions } from '../../support/companions.js';
import { stagedHunt } from '../../support/hunt.js';

const bond = (game, index = 0) => game.board.team.bonds[index];
const ask = (game, order) => game.act(0, { kind: 'request', seat: 1, order });

describe('trust', () => {
  it('starts at 0.5 for every pair, and cohesion is the mean', () => {
    const game = withCompanions(['strategist', 'mediator']);
    expect(game.board.team.bonds.map(({ trust }) => trust)).toEqual([0.5, 0.5, 0.5]);
    expect(setTrust(game, { '0-1': 80 }).board.team.cohesion).toBeCloseTo(0.6);
    expect(stagedHunt().board.team.cohesion).toBeUndefined();
  });

  it('gains 0.1 from working together, once a round, with a history', () => {
    const game = stagedHunt({ players: 2 }).carry(0, 'salt', 'incense', 'music-box');
    for (const item of ['salt', 'incense']) game.act(0, { kind: 'give', item, seat: 1 });
    expect(bond(game).trust).toBe(0.6);
    game.pass(MINUTE);
    game.place(1, 'kitchen').lock(0).hearWord();
    expect(bond(game)).toMatchObject({ trust: 0.7, history: [{ over: 'gift' }, { over: 'evidence' }] });
  });

  it('loses 0.05 to a conflict that is resolved', () => {
    const game = withCompanions(['strategist']);
    ask(game, 'stay');
    expect(bond(game)).toMatchObject({ trust: 0.5, quarrelling: true });
    ask(game, 'reading');
    expect(bond(game)).toMatchObject({ trust: 0.45, quarrelling: false, history: [{ change: 'resolved' }] });
  });

  it('loses 0.1 to a conflict that is not', () => {
    const refused = withCompanions(['strategist']);
    ask(refused, 'stay');
    refused.pass(2 * MINUTE);
    const divided = stagedHunt({ players: 2 });
    for (const [seat, ghost] of ['onyx', 'shade'].entries()) divided.act(seat, { kind: 'vote', ghost });
    divided.pass(45_000);
    for (const game of [refused, divided])
      expect(bond(game)).toMatchObject({ trust: 0.4, history: [{ change: 'unresolved' }] });
  });

  it('stays from 0 to 1', () => {
    const [close, cold] = [95, 5].map((trust) => setTrust(withCompanions(['strategist']), { '0-1': trust }));
    for (const game of [close, cold]) {
      ask(game, 'stay');
      game.pass(2 * MINUTE);
    }
    expect([bond(close).trust, bond(cold).trust]).toEqual([1, 0]);
  });
});

describe('stress', () => {
  it('rises with a warning, and falls with a calm round', () => {
    const game = stagedHunt().warn();
    expect(game.board.crew[0].stress).toBe(10);
    game.pass(2 * MINUTE);
    expect(game.board.crew[0].stress).toBe(0);
  });
});
