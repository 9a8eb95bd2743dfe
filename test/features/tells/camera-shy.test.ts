import { describe, expect, it } from 'vitest';
import { stagedHunt } from '../../support/hunt.js';
import { ghostsThat } from './stage.js';

describe('the tell camera-shy', () => {
  it('a photograph ends the Phantom’s stalk', () => {
    const endsOnFilm = (ghost) => {
      const game = stagedHunt({ ghost }).drawOut().place(0, 'hall').stalk().place(0, 'kitchen');
      game.luckily(
        (tried) => tried.act(0, { kind: 'snap' }),
        (tried) => tried.board.journal.form !== undefined,
      );
      return game.threat === 'calm';
    };
    expect(ghostsThat(endsOnFilm)).toEqual(['phantom']);
  });
});
