import { describe, expect, it } from 'vitest';
import { stagedHunt } from '../../support/hunt.js';
import { noticeAfter } from '../tools/instruments.js';

describe('drawing the ghost out', () => {
  it.each([
    ['photo', 'camera'],
    ['thermal', 'thermal'],
  ])('takes three words, and until then a %s says so and costs nothing', (kind, tool) => {
    const game = stagedHunt().lock();
    for (const wordsLeft of [3, 2, 1]) {
      expect(noticeAfter(game, kind)).toEqual({ kind: 'not-drawn-out', tool, wordsLeft });
      game.passUntil(() => game.view().box.signal.readyAt === undefined);
      game.hearWord();
    }
    expect(game.board.journal).toMatchObject({ photos: 0, film: game.hunt.settings.film, temperature: undefined });
    expect(noticeAfter(game, kind).kind).toBe(kind);
  });
});
