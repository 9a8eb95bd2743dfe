import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/engine/time.js';
import { danger, FURY } from '../../../src/features/stalk/state.js';
import { MOODS } from '../../../src/features/talk/content.js';
import { stagedHunt, times } from '../../support/hunt.js';

const agitated = (game, agitation) => game.edit((hunt) => Object.assign(danger(hunt), { agitation }));

describe('agitation', () => {
  const CAUSES = {
    noise: (game) => game.act(0, { kind: 'move', room: 'study' }),
    questions: (game) => game.act(0, { kind: 'ask', question: 'why' }),
    flashes: (game) => game.act(0, { kind: 'photo' }),
    time: (game) => game.pass(MINUTE),
  };

  it.each(Object.keys(CAUSES))('rises with %s, and at 100 brings the warning', (cause) => {
    const game = stagedHunt().drawOut().lock();
    const furious = agitated(game.fork(), FURY - 0.01);
    CAUSES[cause](game);
    expect(danger(game.hunt).agitation).toBeGreaterThan(0);
    expect(game.threat).toBe('calm');
    CAUSES[cause](furious);
    expect(danger(furious.hunt)).toMatchObject({ agitation: 100, threat: { status: 'warning' } });
  });

  it('does not rise for looking, tuning, marking or the thermal', () => {
    const game = stagedHunt().drawOut().lock();
    game.act(0, { kind: 'observe' });
    game.act(0, { kind: 'thermal' });
    game.act(0, { kind: 'set-knob', knob: 'a', value: 0 });
    game.act(0, { kind: 'mark', marks: { camera: 'face' } });
    expect(danger(game.hunt).agitation).toBe(0);
  });

  it('is felt through signs that follow its temper, and never shown as a number', () => {
    const game = stagedHunt().place(0, 'hall');
    const moods = times(20, (index) => {
      const { mood, sign } = agitated(game, index * 5 + 0.37).view();
      expect(sign).toBeTruthy();
      expect(game.pack.lines[danger(game.hunt).sign].mood).toBe(mood);
      return mood;
    });
    expect([...new Set(moods)]).toEqual(MOODS);
    expect(JSON.stringify(game.view())).not.toContain('95.37');
  });

  it('rests for a while after a stalk, then builds from nothing', () => {
    const game = stagedHunt().stalk();
    game.passUntil(() => game.threat === 'calm');
    game.place(0, 'porch').pass(danger(game.hunt).threat.restsUntil - game.hunt.now - 1);
    game.act(0, { kind: 'move', room: 'hall' });
    expect(danger(game.hunt).agitation).toBe(0);
    game.pass(1);
    game.act(0, { kind: 'move', room: 'porch' });
    expect(danger(game.hunt).agitation).toBeGreaterThan(0);
  });
});
