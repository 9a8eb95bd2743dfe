import { describe, expect, it } from 'vitest';
import { LONGEST_REMARK, RATTLED_AT } from '../../../src/features/companions/rules.js';
import { nerves } from '../../../src/features/trust/rules.js';
import { setTrust, withCompanions } from '../../support/companions.js';
import { beginHunt, openLobby, stagedHunt } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

const choose = (...companions) => ({ kind: 'choose-companions', companions });
const seated = (game) => game.board.crew.map(({ companion }) => companion);

describe('a companion', () => {
  it('is chosen by the host, in the lobby, while there is room', () => {
    const game = openLobby({ players: 2, settings: { crewSize: 3 } });
    expect(game.refusal(1, choose('mediator'))).toBe('host-only');
    expect(game.refusal(0, choose('mediator', 'survivor'))).toBe('crew-full');
    for (const companion of ['mediator', 'survivor']) game.act(0, choose(companion));
    expect(seated(game)).toEqual([undefined, undefined, 'survivor']);
    game.act(0, { kind: 'begin' });
    expect(game.refusal(0, choose())).toBe('already-begun');
  });

  it('gives its seat up to a member who would find the crew full', () => {
    const game = withCompanions(['mediator'], { settings: { crewSize: 2 } });
    game.act(2, { kind: 'join' });
    expect(seated(game)).toEqual([undefined, undefined]);
  });

  it('does not keep a hunt going once its last human has left', () => {
    const game = withCompanions();
    game.act(0, { kind: 'leave' });
    expect(game.ending).toBe('stopped');
  });

  it('votes on the name only when no human is seated, living or taken', () => {
    const vote = { kind: 'vote', ghost: 'onyx' };
    expect(withCompanions().take(0).refusal(1, vote)).toBe('humans-only');
    expect(beginHunt({ hostedBy: 'strategist' }).refusal(0, vote)).toBeUndefined();
  });

  it('stops following a player who has left or been taken', () => {
    const follower = (game) => game.board.crew.find(({ companion }) => companion);
    const led = () => {
      const game = withCompanions(['mediator'], { players: 2 }).place(1, 'kitchen');
      game.act(1, { kind: 'request', seat: 2, order: 'follow' });
      expect(follower(game).order).toEqual({ kind: 'follow', from: 1 });
      return game;
    };
    const left = led();
    left.act(1, { kind: 'leave' });
    const taken = led()
      .stalk()
      .luckily(
        (fork) => fork.pass(16_000),
        (fork) => fork.player(1).taken,
      );
    expect([follower(left).order, follower(taken).order]).toEqual([undefined, undefined]);
  });

  it('holds a player’s record against them only once there is one', () => {
    const asked = (game) => new Thumb(game).press('More…', 'Crew', ['Ask a companion…', '1-stay']).text;
    expect(asked(withCompanions(['strategist']))).toContain('I have no data on you yet');
    expect(asked(setTrust(withCompanions(['strategist']), { '0-1': 40 }))).toContain('On your record so far?');
  });

  it('leaves consent choices to the humans', () => {
    expect(withCompanions().refusal(1, { kind: 'consent', consent: 'any', accept: true })).toBe('humans-only');
  });

  it('speaks one short line at a time, on a radio that humans cannot use', () => {
    const game = withCompanions();
    for (const text of ['one', 'two', 'a\nb\u202e c', 'x'.repeat(500)]) game.act(1, { kind: 'radio', text });
    expect(game.board.team.radio.map(({ text }) => text)).toEqual(['two', 'a b c', 'x'.repeat(LONGEST_REMARK)]);
    expect(game.refusal(0, { kind: 'radio', text: 'hello' })).toBe('not-possible');
  });
});

describe('a request', () => {
  it.each([
    ['strategist', 'stay', 60],
    ['mediator', 'follow', 30],
    ['survivor', 'reading', 60],
  ])('for the %s to %s needs a trust of %i hundredths, and more under stress', (companion, order, needed) => {
    const agrees = (trust, stress = 0) => {
      const game = setTrust(withCompanions([companion]), { '0-1': trust });
      game.edit(({ players }) => Object.assign(nerves(players[1]), { stress }));
      game.act(0, { kind: 'request', seat: 1, order });
      expect(game.view().notice.agreed).toBe(game.board.crew[1].order?.kind === order);
      return game.view().notice.agreed;
    };
    expect([agrees(needed - 5), agrees(needed), agrees(needed, RATTLED_AT)]).toEqual([false, true, false]);
  });

  it('cannot be made of a human or of the taken', () => {
    const request = { kind: 'request', seat: 1, order: 'follow' };
    for (const game of [stagedHunt({ players: 2 }), withCompanions().take(1)])
      expect(game.refusal(0, request)).toBe('not-possible');
  });
});
