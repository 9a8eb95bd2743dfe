import { describe, expect, it } from 'vitest';
import { boardScreen } from '../../../../src/discord/panel/panel.js';
import { MINUTE } from '../../../../src/engine/time.js';
import { LONGEST_HOLD } from '../../../../src/features/modes/possessed/keepsake.js';
import { possession } from '../../../../src/features/modes/possessed/state.js';
import { isDark } from '../../../../src/features/site/state.js';
import { Snapshot } from '../../../../src/hunts/snapshot.js';
import { beginHunt, openLobby, times } from '../../../support/hunt.js';
import { bind, callSeance, possessedHunt } from '../../../support/possessed.js';
import { Thumb } from '../../../support/thumb.js';
import { veiledHunt } from '../../../support/veil.js';

const resultOf = (game) => [game.ending, game.board.phase.debrief.won, game.board.phase.debrief.apart.won];

describe('a Possessed lobby', () => {
  it('does not begin with fewer than three members, and says why', () => {
    const game = openLobby({ mode: 'possessed', players: 2 });
    game.act(0, { kind: 'choose-companions', companions: ['mediator', 'survivor'] });
    expect(new Thumb(game).hint).toBe('One more member must join before it can begin.');
    expect(game.refusal(0, { kind: 'begin' })).toBe('too-few-members');
    game.act(4, { kind: 'join' });
    expect(game.refusal(0, { kind: 'begin' })).toBeUndefined();
  });

  it('seats eight, or as few as a moderator’s mix allows, but never under three', () => {
    expect(openLobby({ mode: 'possessed', players: 8 }).refusal(8, { kind: 'join' })).toBe('crew-full');
    const seats = (crewSize) => openLobby({ mode: 'possessed', settings: { crewSize } }).board.seats;
    expect([6, 4, 1].map(seats)).toEqual([8, 4, 3]);
  });

  it('draws the possessed evenly from the members, and never a companion', () => {
    const drawn = times(90, (seed) => {
      const game = openLobby({ mode: 'possessed', players: 3, seed: String(seed) });
      game.act(0, { kind: 'choose-companions', companions: ['mediator'] });
      game.act(0, { kind: 'begin' });
      return possession(game.hunt).seat;
    });
    const counts = times(4, (seat) => drawn.filter((one) => one === seat).length);
    expect(Math.min(...counts.slice(0, 3))).toBeGreaterThan(18);
    expect(counts[3]).toBe(0);
  });
});

describe('a side', () => {
  it('is told on a card with the same one button, and only the possessed learns the name', () => {
    const game = beginHunt({ mode: 'possessed', players: 3, ghost: 'onyx' });
    const cards = times(3, (seat) => new Thumb(game, seat));
    expect(cards.map(({ text }) => text.includes('Onyx'))).toEqual(
      times(3, (seat) => seat === possession(game.hunt).seat),
    );
    expect(cards.map(({ labels }) => labels)).toEqual(times(3, () => ['Keep a straight face']));
    expect(new Set(cards.map((card) => card.press('Keep a straight face').labels.join())).size).toBe(1);
  });

  it('leaves the host no powers, and nobody a way to drive off', () => {
    const game = possessedHunt();
    const powers = [{ kind: 'stop' }, { kind: 'remove', seat: 1 }, { kind: 'close-crew', closed: true }];
    expect(powers.map((action) => game.refusal(0, action))).toEqual(times(3, () => 'host-suspended'));
    expect(new Thumb(game).press('More…', 'Crew').labels).toEqual(['Leave', 'Back', 'More…']);
    expect(game.board.features).not.toContain('dispatch');
    expect(game.refusal(0, { kind: 'drive-away', ghost: 'onyx' })).toBe('not-possible');
  });

  it('settles a tied name by lot, whoever is host or first', () => {
    const game = possessedHunt({ players: 4 });
    for (const seat of [0, 1, 2, 3]) game.act(seat, { kind: 'vote', ghost: seat < 2 ? 'wraith' : 'onyx' });
    const right = game.percentOf(
      100,
      (tried) => tried.passUntil(() => tried.board.phase.name) && tried.board.phase.name === 'Onyx',
    );
    expect(Math.abs(right - 50)).toBeLessThan(15);
  });

  it('shows nobody’s room on the board, and no player to the taken', () => {
    const game = possessedHunt().place(2, 'attic').take(3);
    const thumb = new Thumb(game, 3);
    expect(JSON.stringify(boardScreen(new Snapshot(thumb.live, game.pack, 0), undefined))).not.toMatch(/Attic|Van/);
    expect(JSON.stringify(thumb.layout)).not.toMatch(/Lantern|Moth|Ember/);
  });
});

describe('the ghost, in Possessed', () => {
  it('stalks without its tell, which would give the name to everyone', () => {
    const darkens = (game) => isDark(game.place(0, 'attic').stalk().stage, 'kitchen');
    expect([veiledHunt({ players: 5 }), possessedHunt()].map(darkens)).toEqual([true, false]);
  });
});

describe('the possessed', () => {
  it('wins by a wrong name, by the clock, or as the last member standing', () => {
    const late = possessedHunt({ settings: { minutes: 3, agitation: 0 } });
    late.pass(3 * MINUTE);
    expect([possessedHunt().send('wraith'), late, possessedHunt({ players: 3 }).take(0).take(2)].map(resultOf)).toEqual(
      [
        ['wrong', false, true],
        ['out-of-time', false, true],
        ['everyone-taken', false, true],
      ],
    );
  });

  it('can be taken and still win, and loses when the ghost is sent', () => {
    expect(resultOf(possessedHunt().take(1).send('wraith'))).toEqual(['wrong', false, true]);
    expect(resultOf(possessedHunt().send())).toEqual(['solved', true, false]);
  });

  it('is paid by the minute, so a thrown hunt is worth nothing', () => {
    const paid = (minutes) => {
      const game = possessedHunt({ settings: { agitation: 0 } });
      game.pass(minutes * MINUTE);
      return bind(bind(game, 2), 3, 4).board.phase.debrief.apart;
    };
    expect([paid(0), paid(4)]).toMatchObject([
      { won: true, score: 0 },
      { won: true, score: 600 },
    ]);
  });

  it('ends the hunt openly by leaving, even in a séance, and nobody wins', () => {
    for (const game of [possessedHunt(), callSeance(possessedHunt())]) {
      game.act(1, { kind: 'leave' });
      expect(resultOf(game)).toEqual(['deserted', false, false]);
      expect(new Thumb(game).text).toContain('Moth was possessed');
    }
  });

  it('cannot rob the crew by leaving once it has the right name, or has bound them', () => {
    const [named, bound] = [possessedHunt().name(), bind(possessedHunt(), 1)];
    for (const game of [named, bound]) game.act(1, { kind: 'leave' });
    expect(resultOf(named)).toEqual(['solved', true, false]);
    expect(resultOf(bound.send())).toEqual(['solved', true, false]);
  });

  it('cannot keep the keepsake from the others, even by putting it down', () => {
    const game = possessedHunt({ settings: { agitation: 0 } })
      .name()
      .bringKeepsake(1);
    game.pass(LONGEST_HOLD - 1000);
    game.act(1, { kind: 'drop', item: 'keepsake' });
    game.verb(1, 'take', 'keepsake');
    expect(game.passUntil(() => game.board.phase.carrier === 2)).toBe(1000);
    expect(new Thumb(game, 2).text).toContain('You have the keepsake');
  });
});

describe('a loyal member', () => {
  it('can leave and come back, and the hunt stops only when none is left', () => {
    const game = possessedHunt({ players: 3 });
    game.act(0, { kind: 'leave' });
    game.act(0, { kind: 'join' });
    expect(game.view(0).side.readingsLeft).toBe(2);
    game.act(0, { kind: 'leave' });
    expect(game.ending).toBeUndefined();
    game.act(2, { kind: 'leave' });
    expect(resultOf(game)).toEqual(['stopped', false, false]);
  });

  it('who joins late is told so, has no readings, and cannot be accused', () => {
    const game = possessedHunt();
    game.act(5, { kind: 'join' });
    expect(new Thumb(game, 5).text).toContain('You came late');
    expect(game.place(5, 'kitchen').refusal(5, { kind: 'photo' })).toBe('came-late');
    expect(game.board.hearsay.accusable).toEqual([0, 1, 2, 3, 4]);
  });
});
