import { describe, expect, it } from 'vitest';
import { Dice } from '../../../src/engine/dice.js';
import { game as rules } from '../../../src/features/index.js';
import { TRUSTS } from '../../../src/features/talk/content.js';
import { pickLine } from '../../../src/features/talk/lines.js';
import { script } from '../../../src/features/talk/state.js';
import { builtInPack, openLobby, times } from '../../support/hunt.js';
import { packSaying } from './script.js';

const QUERY = { situation: 'answer', mood: 'calm', characters: ['witness', 'site'], trust: 0, knows: () => false };

/** The ids picked by one query put again and again. With `forgetful`, every line counts as unheard each time. */
function picks(lines, query = {}, { tries = 100, forgetful = true, seed = 'lines' } = {}) {
  const pack = packSaying(lines);
  const scene = {
    ...rules.stage(structuredClone(openLobby({ pack }).hunt), pack),
    dice: Dice.seeded(seed),
    events: [],
  };
  return times(tries, () => {
    if (forgetful) script(scene.hunt).spoken = [];
    return pack.lines[pickLine(scene, { ...QUERY, ...query })]?.id;
  });
}

const possible = (lines, query = {}) => [...new Set(picks(lines, query))].sort();

describe('the line query', () => {
  it('first keeps to the player’s access, trust and knowledge', () => {
    const lines = {
      any: {},
      official: { access: 'official' },
      warm: { trust: 'warm' },
      sequel: { prerequisite: ['a.b', 'c.d'] },
    };
    expect(possible(lines, { access: 'insider', trust: TRUSTS.indexOf('civil'), knows: (id) => id === 'a.b' })).toEqual(
      ['any'],
    );
    expect(possible(lines, { access: 'official' })).toEqual(['any', 'official']);
    expect(possible(lines, { trust: TRUSTS.indexOf('warm') })).toEqual(['any', 'warm']);
    expect(possible(lines, { knows: () => true })).toEqual(['any', 'sequel']);
  });

  it('gives a character their own lines, and never another’s', () => {
    const lines = { plain: {}, theirs: { character: 'stranger' }, local: { character: 'site' } };
    expect(possible(lines)).toEqual(['local', 'plain']);
    expect(possible({ ...lines, own: { character: 'witness' } })).toEqual(['own']);
  });

  it('then keeps to the situation and its trigger', () => {
    const lines = {
      answer: {},
      cold: { situation: 'thought', trigger: 'cold' },
      word: { situation: 'thought', trigger: 'word' },
    };
    expect(possible(lines, { situation: 'thought', trigger: 'cold' })).toEqual(['cold']);
    expect(possible(lines, { situation: 'farewell' })).toEqual([undefined]);
  });

  it('then weighs topic and mood', () => {
    const often = (lines, query) => {
      const picked = picks(lines, query, { tries: 1000 });
      return Object.keys(lines).map((id) => picked.filter((one) => one === id).length);
    };
    const [fitting, neutral, jarring] = often(
      { fitting: { mood: 'afraid' }, neutral: {}, jarring: { mood: 'calm' } },
      { mood: 'afraid' },
    );
    expect(fitting).toBeGreaterThan(neutral);
    expect(neutral).toBeGreaterThan(jarring);
    expect(jarring).toBeGreaterThan(0);
    const [onTopic, general, offTopic] = often(
      { on: { topic: 'self' }, general: {}, off: { topic: 'layout' } },
      { topic: 'self' },
    );
    expect(onTopic).toBeGreaterThan(general);
    expect(general).toBeGreaterThan(offTopic);
  });

  it('then picks by the seed, using every unheard line before any repeat', () => {
    const lines = Object.fromEntries(times(8, (index) => [`line-${index}`, {}]));
    const run = (seed) => picks(lines, {}, { tries: 9, forgetful: false, seed });
    expect(new Set(run('one').slice(0, 8)).size).toBe(8);
    expect(Object.keys(lines)).toContain(run('one')[8]);
    expect(run('one')).toEqual(run('one'));
    expect(run('one')).not.toEqual(run('two'));
  });

  it('has at least 200 built-in lines, each with a well-formed id', () => {
    expect(builtInPack.lines.length).toBeGreaterThanOrEqual(200);
    expect(builtInPack.lines.filter(({ id }) => !/^[a-z0-9-]+_[dme]_\d{3}$/.test(id))).toEqual([]);
  });
});
