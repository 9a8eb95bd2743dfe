import { describe, expect, it } from 'vitest';
import { stagedHunt, times } from '../../../support/hunt.js';
import { noticeAfter, ready } from '../instruments.js';

describe('the thermal', () => {
  it.each([
    ['wraith', 'normal', 19],
    ['stray', 'cold-spot', 7],
    ['onyx', 'deep-cold', -2],
  ])('gets a fix on %s within reach: %s, about %i °C', (ghost, finding, about) => {
    const game = ready({ ghost }).place(0, 'study');
    for (const notice of times(30, (seed) => noticeAfter(game.fork(seed), 'thermal'))) {
      expect(notice.finding).toBe(finding);
      expect(Math.abs(notice.celsius - about)).toBeLessThan(2);
    }
  });

  it('has no fix out of reach, and leaves the Journal’s reading alone', () => {
    const game = ready();
    const { celsius } = noticeAfter(game, 'thermal');
    const far = noticeAfter(game.place(0, 'parlour'), 'thermal');
    expect(far.finding).toBeUndefined();
    expect(far.celsius).toBeGreaterThan(15);
    expect(game.board.journal.temperature).toEqual({ celsius, finding: 'deep-cold' });
  });

  it('must be carried', () => {
    expect(ready({ players: 3 }).refusal(2, { kind: 'thermal' })).toBe('no-thermal');
  });

  it('tints a room by the temperature that this player read there', () => {
    const game = stagedHunt({ players: 2 }).drawOut().place(0, 'kitchen').place(1, 'kitchen');
    game.act(1, { kind: 'thermal' });
    const { celsius } = game.view(1).notice;
    const tint = (seat) =>
      game
        .place(seat, 'hall')
        .view(seat)
        .map.rooms.find(({ id }) => id === 'kitchen').celsius;
    expect([tint(0), tint(1)]).toEqual([undefined, celsius]);
  });
});
