import { describe, expect, it } from 'vitest';
import { personalityChance } from '../../src/features/tools/spirit-box/tactics.js';
import { suspects } from '../../src/players/deduction.js';
import { contextOf } from '../../src/players/investigator.js';
import { stagedHunt } from '../support/hunt.js';

const view = stagedHunt().view();
const knowing = (journal) =>
  contextOf({ ...view, board: { ...view.board, journal: { ...view.board.journal, ...journal } } }, {});
const chances = (journal) =>
  Object.fromEntries(suspects(knowing(journal)).map(({ ghost, chance }) => [ghost.id, chance]));
const possible = (journal) => Object.keys(chances(journal)).filter((id) => chances(journal)[id] > 0);
const heard = (question, word) => ({ asked: 1, answered: 1, words: [{ question, word, count: 1 }] });

describe('deduction', () => {
  it('starts with every ghost alike', () => {
    for (const chance of Object.values(chances({}))) expect(chance).toBeCloseTo(0.1);
  });

  it('takes silence as evidence', () => {
    const { banshee, wraith } = chances({ asked: 2 });
    expect(banshee / wraith).toBeCloseTo((0.65 / 0.25) ** 2);
  });

  it('weighs a word by how often each ghost would say it', () => {
    const { wraith, trickster, shade } = chances(heard('friendly', 'Run'));
    expect(wraith / trickster).toBeCloseTo(0.8 / (0.4 / 4));
    expect(shade).toBe(0);
    expect(possible(heard('why', 'Tease')).sort()).toEqual(['echo', 'trickster']);
  });

  it('rules out by photo and reading, and ignores the marks', () => {
    const found = { shown: { camera: 'blur', thermal: 'deep-cold' }, marks: { personality: 'shy' } };
    expect(possible(found).sort()).toEqual(['drowned', 'poltergeist']);
    expect(personalityChance(knowing(found), 'shy')).toBeCloseTo(0.2);
  });
});
