import { describe, expect, it } from 'vitest';
import { danger, FURY } from '../../../src/features/stalk/state.js';
import { stagedHunt } from '../../support/hunt.js';
import { ghostsThat } from './stage.js';

describe('the tell false-warnings', () => {
  it('the Trickster gives false warnings, which look like true ones', () => {
    const warnedEarly = (ghost) => {
      const game = stagedHunt({ ghost }).place(0, 'hall');
      return game.edit((hunt) => Object.assign(danger(hunt), { agitation: FURY - 1 }));
    };
    expect(ghostsThat((ghost) => warnedEarly(ghost).threat === 'warning')).toEqual(['trickster']);
    const game = warnedEarly('trickster');
    expect(game.view().peril).toEqual(stagedHunt().place(0, 'hall').warn().view().peril);
    game.passUntil(() => game.threat !== 'warning');
    expect([game.threat, game.view().notice.kind]).toEqual(['calm', 'false-alarm']);
    expect(game.stalk().threat).toBe('stalk');
  });
});
