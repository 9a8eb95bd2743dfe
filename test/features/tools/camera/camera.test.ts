import { describe, expect, it } from 'vitest';
import { builtInPack, evidenceIn, times } from '../../../support/hunt.js';
import { noticeAfter, ready } from '../instruments.js';

describe('the camera', () => {
  it('shows the form in about three photos of four in its room', () => {
    const percent = ready().percentOf(1000, (game) => noticeAfter(game, 'photo').form !== undefined);
    expect(Math.abs(percent - 75)).toBeLessThan(6);
  });

  it('never shows the wrong form', () => {
    for (const { id, camera } of builtInPack.ghosts) {
      const game = ready({ ghost: id });
      const forms = times(50, (seed) => noticeAfter(game.fork(seed), 'photo').form);
      expect(new Set(forms)).toEqual(new Set([camera, undefined]));
    }
  });

  it('shows an empty room anywhere else', () => {
    const next = ready().place(0, 'study');
    expect(next.percentOf(100, (game) => noticeAfter(game, 'photo').form !== undefined)).toBe(0);
  });

  it('runs out of film, and finds more in the van', () => {
    const game = ready({ settings: { film: 2 } });
    times(2, () => game.act(0, { kind: 'photo' }));
    expect(evidenceIn(game.events)).toMatchObject([{ tool: 'camera' }, { tool: 'camera' }]);
    expect(game.refusal(0, { kind: 'photo' })).toBe('no-film');
    game.place(0, 'van').verb(0, 'take', 'film');
    expect(game.refusal(0, { kind: 'photo' })).toBeUndefined();
  });

  it('must be carried', () => {
    expect(ready({ players: 3 }).refusal(2, { kind: 'photo' })).toBe('no-camera');
  });
});
