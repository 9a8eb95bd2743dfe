import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { loadBuiltInPack } from '../../src/packs/load.js';

describe('the built-in pack', () => {
  const { pack, hash } = loadBuiltInPack();

  it('has the ten ghosts of Novice', () => {
    const ten = pack.ghosts.filter(({ novice }) => novice);
    expect(ten.map((g) => [g.name, g.personality, g.answerRate, g.commonRate, g.camera, g.thermal].join(' '))).toEqual([
      'Wraith aggressive 75 20 silhouette normal',
      'Onyx aggressive 75 25 silhouette deep-cold',
      'Trickster contradictory 75 40 glitch cold-spot',
      'Banshee shy 35 25 face normal',
      'Shade shy 35 30 silhouette normal',
      'Poltergeist chaotic 55 30 blur deep-cold',
      'Phantom chaotic 55 35 glitch deep-cold',
      'Stray lost 45 30 blur cold-spot',
      'Drowned lost 45 25 blur deep-cold',
      'Echo contradictory 75 35 face cold-spot',
    ]);
    expect(new Set(ten.map(({ tell }) => tell)).size).toBe(10);
  });

  it('has 32 ghosts, four of them liars, with 15 habits and 20 tells among them', () => {
    const kinds = (field) => new Set(pack.ghosts.flatMap((ghost) => ghost[field])).size;
    expect(['id', 'blurb', 'habits', 'tell'].map(kinds)).toEqual([32, 32, 15, 20]);
    expect(pack.ghosts.filter(({ personality }) => personality === 'contradictory')).toHaveLength(4);
  });

  it('has the fixed common and liars’ words', () => {
    expect(pack.words.common.join(' ')).toBe('Here You Me Now Wait Stay Go Look See Come Help');
    expect(pack.words.liars.join(' ')).toBe('Behind Tease Fool Laugh');
    expect(pack.words.personalities.aggressive.friendly).toEqual(['Run', 'Die', 'No']);
  });

  it('is plain JSON, named by its hash', () => {
    const json = JSON.stringify(pack);
    expect(JSON.parse(json)).toStrictEqual(pack);
    expect(hash).toBe(createHash('sha256').update(json).digest('hex'));
  });
});
