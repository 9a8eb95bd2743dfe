import { beforeAll, describe, expect, it } from 'vitest';
import { Dice } from '../../../../src/engine/dice.js';
import { game as rules } from '../../../../src/features/index.js';
import { QUESTIONS } from '../../../../src/features/tools/spirit-box/content.js';
import { ask } from '../../../../src/features/tools/spirit-box/rules.js';
import { box } from '../../../../src/features/tools/spirit-box/signal.js';
import { evidenceIn, rowHousePack, stagedHunt, times } from '../../../support/hunt.js';
import { COMMON, GHOSTS, LIARS, WORDS } from './design-table.js';

// Monologue has no bearing on answers, and picking it would take most of the time.
const pack = { ...rowHousePack, lines: [] };

/** Puts questions to the rule itself, on a box whose cooldown is lifted each time. */
function interrogate(ghost, questions) {
  const hunt = structuredClone(stagedHunt({ ghost, pack }).lock().hunt);
  const scene = { ...rules.stage(hunt, pack), dice: Dice.seeded(ghost), events: [] };
  const [player] = hunt.players;
  times(questions, (index) => {
    box(player).signal = { status: 'locked' };
    ask.run(scene, player.seat, ask({ question: QUESTIONS[index % QUESTIONS.length] }));
  });
  return evidenceIn(scene.events).map(({ finding, details }) => ({ word: finding, ...details }));
}

/** Within four and a half standard errors, which a true rate misses about once in 150,000 times. */
function expectShare(sample, test, percent) {
  const measured = (100 * sample.filter(test).length) / sample.length;
  const allowed = 4.5 * Math.sqrt((percent * (100 - percent)) / sample.length);
  expect(Math.abs(measured - percent), `${measured}% against ${percent}%`).toBeLessThanOrEqual(allowed);
}

describe.each(GHOSTS)('$id, over 20,000 questions', ({ id, personality, answers, common }) => {
  const liar = personality === 'contradictory';
  let asked;
  let said;
  const inCategory = (wanted) => said.filter(({ category }) => category === wanted);

  beforeAll(() => {
    asked = interrogate(id, 20_000);
    said = asked.filter(({ word }) => word);
  });

  it('answers at its rate', () => {
    expect(asked).toHaveLength(20_000);
    expectShare(asked, ({ word }) => word, answers);
  });

  it('draws common words at its rate', () => {
    expectShare(said, ({ category }) => category === 'common', common);
    expect(new Set(inCategory('common').map(({ word }) => word))).toEqual(new Set(COMMON));
  });

  it('says Here in half of its common answers to Are you here?', () => {
    const commonHere = inCategory('common').filter(({ question }) => question === 'here');
    expectShare(commonHere, ({ word }) => word === 'Here', 50);
  });

  it('draws 20% from the liars’ words if it is Contradictory, and otherwise none', () => {
    expectShare(said, ({ category }) => category === 'unique', liar ? 20 : 0);
    expect(new Set(inCategory('unique').map(({ word }) => word))).toEqual(new Set(liar ? LIARS : []));
  });

  it('takes the rest from its own personality for that question, or evenly from all four', () => {
    const voices = liar ? Object.values(WORDS) : [WORDS[personality]];
    for (const question of QUESTIONS) {
      const own = inCategory('personality').filter((answer) => answer.question === question);
      expect(new Set(own.map(({ word }) => word))).toEqual(new Set(voices.flatMap((voice) => voice[question])));
    }
    // Only this question's words belong to one personality each.
    const friendly = inCategory('personality').filter(({ question }) => question === 'friendly');
    for (const voice of voices) expectShare(friendly, ({ word }) => voice.friendly.includes(word), 100 / voices.length);
  });

  it('never says a word twice running, save the Here that is owed', () => {
    const repeats = said.filter(({ word }, index) => word === said[index - 1]?.word);
    expect(repeats.filter(({ word, question }) => word !== 'Here' || question !== 'here')).toEqual([]);
  });
});
