import { describe, expect, it } from 'vitest';
import { ARGUMENT } from '../../../../src/features/modes/possessed/seance.js';
import { times } from '../../../support/hunt.js';
import { bind, callSeance, possessedHunt, report } from '../../../support/possessed.js';
import { Thumb } from '../../../support/thumb.js';

const CALL = { kind: 'call-seance' };
const sitOut = (game) => game.passUntil(() => game.board.phase.status !== 'seance');

describe('a séance', () => {
  it('needs something to argue about, a calm house and a living member to call it', () => {
    const game = possessedHunt().take(4);
    expect(game.refusal(0, CALL)).toBe('no-grounds');
    report(game, 2);
    expect([game.refusal(4, CALL), game.fork().warn().refusal(0, CALL)]).toEqual(['taken', 'stalking']);
    new Thumb(game).press('Reports', 'Séance', 'Call it');
    expect(game.board.phase).toMatchObject({ status: 'seance', caller: 0, voters: 4 });
  });

  it('stops the clock for 90 seconds, and nobody who idles can hold it longer', () => {
    const game = callSeance(possessedHunt());
    const left = () => [game.board.endsAt - game.hunt.now, game.board.round, game.hunt.ghost.room, game.threat];
    const before = left();
    expect(game.refusal(2, { kind: 'move', room: 'hall' })).toBe('in-seance');
    expect(game.refusal(5, { kind: 'join' })).toBe('in-seance');
    expect(sitOut(game)).toBe(ARGUMENT);
    game.pass(0);
    expect(left()).toEqual(before);
    expect(new Thumb(game).text).toContain('binds nobody');
  });

  it('gives a vote on the name its full time again', () => {
    const game = possessedHunt({ players: 4 });
    for (const seat of [0, 1]) game.act(seat, { kind: 'vote', ghost: 'wraith' });
    const countdown = game.board.ballot.closesAt - game.hunt.now;
    sitOut(callSeance(game, 2));
    expect(game.board.ballot.closesAt - game.hunt.now).toBe(countdown);
  });

  it('is one of two, and no member can call both', () => {
    const game = possessedHunt();
    sitOut(callSeance(game, 1));
    expect(game.refusal(1, CALL)).toBe('called-already');
    sitOut(callSeance(game, 2));
    expect(game.refusal(3, CALL)).toBe('no-seances');
  });

  it('keeps each vote secret, and gives the taken none', () => {
    const game = callSeance(possessedHunt().take(4));
    const after = (seat) => {
      const tried = game.fork();
      tried.act(0, { kind: 'accuse', seat });
      return tried.view(3);
    };
    expect(after(1)).toEqual(after(2));
    expect(game.refusal(4, { kind: 'accuse', seat: 1 })).toBe('taken');
  });

  it.each([
    [[1, 2, 1, 2, 1], 1],
    [[1, 2, 1, 2, 3], undefined],
    [[1, undefined, 1, undefined, undefined], undefined],
    [[1], undefined],
    [[2, 2], 2],
  ])('binds whoever has the most votes, and at least two: %j', (votes, bound) => {
    const game = callSeance(possessedHunt());
    for (const [seat, against] of votes.entries()) game.act(seat, { kind: 'accuse', seat: against });
    sitOut(game);
    expect(game.board.hearsay.verdicts).toMatchObject([{ bound, guilty: bound === 1 }]);
  });

  it('goes on without someone who leaves, and forgets votes against them', () => {
    const game = callSeance(possessedHunt({ players: 4 }));
    for (const seat of [0, 1]) game.act(seat, { kind: 'accuse', seat: 3 });
    game.act(3, { kind: 'leave' });
    expect(game.board.phase).toMatchObject({ voted: 0, voters: 3 });
    for (const seat of [0, 1, 2]) game.act(seat, { kind: 'accuse', seat: seat === 1 ? 0 : 1 });
    expect(game.board.hearsay.verdicts).toMatchObject([{ bound: 1, guilty: true }]);
  });
});

describe('whoever is bound', () => {
  it('cannot report, vote, mark, tamper or carry, and plays on as the taken do', () => {
    const game = possessedHunt().carry(1, 'salt').place(1, 'study');
    game.act(1, { kind: 'vote', ghost: 'wraith' });
    bind(game, 1);
    const says = [
      { kind: 'report', source: 'camera', finding: 'face' },
      { kind: 'vote', ghost: 'wraith' },
      { kind: 'strike', ghost: 'onyx', out: true },
    ];
    expect(says.map((action) => game.refusal(1, action))).toEqual(times(3, () => 'bound'));
    expect(game.refusal(1, { kind: 'tamper', source: 'flour' })).toBe('bound');
    expect(game.board.ballot).toMatchObject({ votes: [], voters: 4 });
    expect(game.place(0, 'study').thing(0, 'salt')).toBeDefined();
    expect(new Thumb(game, 1).press(['Knock in…', 'Attic']).text).toContain('You have been bound');
  });

  it('has their side told, and binding the possessed pays once the ghost is sent', () => {
    const [guilty, innocent] = [1, 2].map((seat) => bind(possessedHunt(), seat));
    expect(new Thumb(guilty).text).toContain('Moth is bound, and was possessed');
    expect(new Thumb(innocent).text).toContain('Ember is bound, and was innocent');
    expect([guilty, innocent].map((game) => game.send().board.phase.debrief.score.unmasked)).toEqual([200, 0]);
  });

  it('gives up what they tampered with if possessed, and strengthens the ghost if not', () => {
    const game = possessedHunt();
    game.act(1, { kind: 'tamper', source: 'flour' });
    const [guilty, innocent] = [1, 2].map((seat) => bind(game.fork(), seat));
    expect([guilty, innocent].map(({ board }) => [board.hearsay.tampered, board.pressure.worse])).toEqual([
      ['flour', 0],
      [undefined, 2],
    ]);
    expect(new Thumb(guilty).text).toContain('they tampered with **the Flour**');
  });

  it('loses the crew the hunt, if they are the second innocent', () => {
    const game = bind(possessedHunt(), 2);
    expect(new Thumb(callSeance(game.fork(), 3)).text).toContain('Bind another innocent');
    expect(bind(game, 4, 3).ending).toBe('betrayed');
  });
});
