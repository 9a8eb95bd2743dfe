import { describe, expect, it } from 'vitest';
import { stagedHunt } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

/** One vote a seat, in order. A gap abstains. */
function voted(players, ghosts) {
  const game = stagedHunt({ players });
  for (const [seat, ghost] of ghosts.entries()) if (ghost) game.act(seat, { kind: 'vote', ghost });
  return game;
}

const chosen = ({ board: { phase } }) => (phase.status === 'sending' ? phase.name : undefined);
const timeLeft = ({ board }) => board.ballot.closesAt - board.now;

describe('the vote', () => {
  it.each([
    [1, 1],
    [2, 2],
    [3, 2],
    [4, 3],
    [5, 3],
    [6, 4],
  ])('is decided at once in a crew of %i by a majority of %i', (players, majority) => {
    expect(chosen(voted(players, Array(majority - 1).fill('echo')))).toBeUndefined();
    expect(chosen(voted(players, Array(majority).fill('echo')))).toBe('Echo');
  });

  it('starts a countdown only once half have voted', () => {
    expect(voted(5, ['echo', 'shade']).board.ballot.closesAt).toBeUndefined();
    expect(timeLeft(voted(4, ['echo', 'shade']))).toBeGreaterThan(0);
  });

  it('goes to the most votes when the countdown ends, which later votes do not extend', () => {
    const game = voted(6, ['echo', 'shade', 'stray']);
    game.pass(timeLeft(game) - 1);
    game.act(3, { kind: 'vote', ghost: 'stray' });
    expect(chosen(game)).toBeUndefined();
    game.pass(1);
    expect(chosen(game)).toBe('Stray');
  });

  it('lets the host break a tie', () => {
    const game = voted(4, [undefined, 'shade', 'shade', 'echo']);
    game.act(0, { kind: 'vote', ghost: 'echo' });
    game.pass(timeLeft(game));
    expect(chosen(game)).toBe('Echo');
  });

  it('gives a tie to the first name cast when the host backs neither', () => {
    const game = voted(4, [undefined, 'shade', 'echo']);
    game.pass(timeLeft(game));
    expect(chosen(game)).toBe('Shade');
  });

  it('counts a changed vote once', () => {
    const game = voted(3, ['echo']);
    game.act(0, { kind: 'vote', ghost: 'echo' });
    game.act(0, { kind: 'vote', ghost: 'shade' });
    expect(game.board.ballot.votes).toEqual([{ seat: 0, ghost: 'Shade' }]);
    expect(chosen(game)).toBeUndefined();
  });

  it('is counted again when someone leaves or joins', () => {
    const shrinking = voted(2, ['echo', 'shade']);
    shrinking.act(0, { kind: 'leave' });
    expect(chosen(shrinking)).toBe('Shade');
    const growing = voted(2, ['echo']);
    growing.act(2, { kind: 'join' });
    expect(growing.board.ballot.closesAt).toBeUndefined();
  });

  it('counts the taken as voters', () => {
    const game = stagedHunt({ players: 2 }).take(1);
    game.act(0, { kind: 'vote', ghost: 'echo' });
    expect(chosen(game)).toBeUndefined();
    game.act(1, { kind: 'vote', ghost: 'echo' });
    expect(chosen(game)).toBe('Echo');
  });

  it('refuses an unknown ghost, and any vote after the name is chosen', () => {
    expect(stagedHunt().refusal(0, { kind: 'vote', ghost: 'nobody' })).toBe('not-possible');
    expect(voted(1, ['echo']).refusal(0, { kind: 'vote', ghost: 'onyx' })).toBe('already-named');
  });
});

describe('nothing is decided unseen', () => {
  it('waits while a voter is in danger, and then gives its full time', () => {
    const game = stagedHunt({ players: 2 }).placeGhost('attic').place(1, 'lodge');
    game.act(0, { kind: 'vote', ghost: 'echo' });
    game.pass(40_000);
    game.warn();
    expect(new Thumb(game).text).toContain('The vote waits until everyone is safe');
    game.luckily(
      (fork) => fork.passUntil(() => fork.threat === 'calm'),
      (fork) => !fork.player(1).taken,
    );
    expect([chosen(game), timeLeft(game)]).toEqual([undefined, 45_000]);
  });

  it('holds even a majority until then', () => {
    const game = stagedHunt({ players: 3 }).placeGhost('attic').place(2, 'lodge').warn();
    for (const seat of [0, 1]) game.act(seat, { kind: 'vote', ghost: 'echo' });
    expect(chosen(game)).toBeUndefined();
    game.passUntil(() => game.threat === 'calm');
    expect(chosen(game)).toBe('Echo');
  });

  it('says who voted for what, who breaks a tie, that a vote can be changed, and which name won', () => {
    const game = voted(2, ['echo', 'onyx']);
    const thumb = new Thumb(game, 1);
    expect(thumb.text).toMatch(
      /Lantern says Echo, Moth says Onyx\n.*host breaks a tie, so Echo leads.*Votes can be changed/,
    );
    game.pass(45_000);
    expect(thumb.text).toContain('**The crew names the Echo**, by 1 of 2 votes: the host broke the tie.');
  });
});

describe('the question before a name', () => {
  const warningFor = (game, ghost) =>
    new Thumb(game)
      .press('More…', 'Journal', ['Name the ghost', ghost])
      .text.split('\n')
      .filter((line) => line.startsWith('⚠️'));

  it('counts what an instrument has shown, marked or not, and never says both that a ghost fits and that it does not', () => {
    const game = stagedHunt().drawOut().place(0, 'kitchen');
    game.act(0, { kind: 'thermal' });
    game.luckily(
      (fork) => fork.act(0, { kind: 'photo' }),
      ({ board }) => board.journal.form,
    );
    const { camera, thermal } = game.stage.ghost;
    const twins = game.pack.ghosts.filter((ghost) => ghost.camera === camera && ghost.thermal === thermal);
    const stranger = game.pack.ghosts.find((ghost) => !twins.includes(ghost));
    expect(game.board.journal.possible).toEqual(twins.map(({ id }) => id));
    expect(warningFor(game.fork(), 'onyx')).toHaveLength(Number(twins.length > 1));
    expect(warningFor(game.fork(), stranger.id)).toEqual(['⚠️ It does not fit your marks and readings.']);
  });
});
