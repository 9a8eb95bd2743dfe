import { describe, expect, it } from 'vitest';
import { DIFFICULTIES, PRESETS } from '../../src/engine/settings.js';
import { MINUTE, SECOND } from '../../src/engine/time.js';
import { danger } from '../../src/features/stalk/state.js';
import { ether } from '../../src/features/tools/spirit-box/signal.js';
import { stagedHunt } from '../support/hunt.js';

describe('difficulty', () => {
  it('never eases from Novice through Standard to Nightmare', () => {
    const values = (key) => DIFFICULTIES.map((difficulty) => PRESETS[difficulty][key]);
    const rising = (list) => list.toSorted((one, other) => one - other);
    for (const key of ['agitation', 'stalkSeconds']) expect(values(key)).toEqual(rising(values(key)));
    for (const key of ['minutes', 'warningSeconds', 'film']) expect(values(key)).toEqual(rising(values(key)).reverse());
    expect(Math.max(...values('minutes'))).toBeLessThanOrEqual(30);
  });

  it('gives hints only on Novice, and drift only on Nightmare', () => {
    expect(DIFFICULTIES.filter((difficulty) => PRESETS[difficulty].hints)).toEqual(['novice']);
    expect(DIFFICULTIES.filter((difficulty) => PRESETS[difficulty].drift)).toEqual(['nightmare']);
  });

  it('follows a moderator’s own mix', () => {
    const mix = { difficulty: 'custom', minutes: 9, warningSeconds: 11, stalkSeconds: 17, film: 2 } as const;
    const game = stagedHunt({ settings: mix });
    expect(game.board).toMatchObject({ endsAt: 9 * MINUTE, journal: { film: 2 } });
    game.warn();
    expect(game.passUntil(() => game.threat === 'stalk')).toBe(11 * SECOND);
    expect(game.passUntil(() => game.threat === 'calm')).toBe(17 * SECOND);
  });

  it('scales agitation by its rate', () => {
    const afterARound = (agitation) => {
      const game = stagedHunt({ settings: { agitation } });
      game.pass(MINUTE);
      return danger(game.hunt).agitation;
    };
    expect(afterARound(50)).toBeGreaterThan(0);
    expect(afterARound(150)).toBeCloseTo(3 * afterARound(50), 1);
  });

  it('changes neither whether the ghost answers nor what it says', () => {
    const [novice, ...others] = DIFFICULTIES.map((difficulty) => {
      const game = stagedHunt({ difficulty }).lock();
      return Array.from({ length: 200 }, (_, seed) => {
        const tried = game.fork(seed);
        tried.act(0, { kind: 'ask', question: 'why' });
        return ether(tried.hunt).lastWord;
      });
    });
    expect(new Set(novice).size).toBeGreaterThan(3);
    expect(others).toEqual([novice, novice]);
  });
});
