import { describe, expect, it } from 'vitest';
import { ANGRIER } from '../../../src/features/pressure/rules.js';
import { exposureOf } from '../../../src/features/stalk/exposure.js';
import { danger } from '../../../src/features/stalk/state.js';
import { QUESTION_PROVOKES } from '../../../src/features/tools/spirit-box/rules.js';
import { stagedHunt } from '../../support/hunt.js';
import { veiledHunt } from '../../support/veil.js';

/** Sits out a stalk in the van. */
function outlast(game) {
  game
    .place(0, 'van')
    .stalk()
    .passUntil(() => game.threat === 'calm');
  return game;
}
const scoreOf = (game) => game.board.phase.debrief.score;

describe('pressure', () => {
  it('counts a question three times as much if it is answered', () => {
    const anger = (answered) => {
      const game = veiledHunt().lock();
      game.luckily(
        (tried) => tried.act(0, { kind: 'ask', question: 'why' }),
        (tried) => (tried.board.journal.answered === 1) === answered,
      );
      return danger(game.hunt).agitation;
    };
    expect(anger(true) - anger(false)).toBeCloseTo(QUESTION_PROVOKES * ANGRIER.alone, 1);
  });

  it('makes each stalk longer and keener than the last', () => {
    const game = veiledHunt();
    const [first, second, third] = [0, 1, 2].map(() => {
      const trial = game.fork().place(0, 'attic').stalk();
      trial.act(0, { kind: 'hide', place: 'trunk' });
      outlast(game);
      return {
        length: danger(trial.hunt).threat.endsAt - trial.hunt.now,
        exposure: exposureOf(trial.stage, trial.player()),
      };
    });
    for (const measure of ['length', 'exposure']) {
      expect(second[measure]).toBeGreaterThan(first[measure]);
      expect(third[measure]).toBeGreaterThan(second[measure]);
    }
  });

  it('pays less for the name with each stalk before it, and nothing for a wrong one', () => {
    const game = veiledHunt();
    const bonuses = [0, 1, 2].map(() => {
      const { early } = scoreOf(game.fork().send());
      outlast(game);
      return early;
    });
    expect(bonuses).toEqual([400, 300, 200]);
    expect(scoreOf(veiledHunt().send('wraith')).early).toBe(0);
  });

  it('pays something for a right name if everyone is taken, and not if the hunt is stopped', () => {
    const lost = (game, name) => scoreOf(game.name(name).take(0)).name;
    expect([lost(veiledHunt()), lost(veiledHunt(), 'wraith'), lost(stagedHunt())]).toEqual([150, 0, 0]);
    const stopped = veiledHunt().name();
    stopped.act(0, { kind: 'stop' });
    expect(scoreOf(stopped).total).toBe(0);
  });
});
