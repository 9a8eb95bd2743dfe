import { describe, expect, it } from 'vitest';
import { FORMS } from '../../../src/features/tools/camera/rules.js';
import { PERSONALITIES, QUESTIONS } from '../../../src/features/tools/spirit-box/content.js';
import { poolsOf } from '../../../src/features/tools/spirit-box/words.js';
import { THERMALS } from '../../../src/features/tools/thermal/rules.js';
import { builtInPack, noviceGhosts, stagedHunt } from '../../support/hunt.js';

const [ghosts, { words }] = [noviceGhosts, builtInPack];
const rightMarks = ghosts.flatMap((ghost) =>
  [ghost.personality, ...ghost.alsoListedAs].map((personality) => ({ ...ghost, personality })),
);
const liars = ghosts.filter(({ personality }) => personality === 'contradictory');
const unmarked = stagedHunt();

function left(marks) {
  const game = unmarked.fork();
  game.act(0, { kind: 'mark', marks });
  return game.board.journal.fitting;
}

describe('the roster', () => {
  it('lets no one tool name a ghost', () => {
    for (const personality of PERSONALITIES) expect([2, 3]).toContain(left({ personality }).length);
    for (const camera of FORMS) expect(left({ camera }).length).toBeGreaterThanOrEqual(2);
    for (const thermal of THERMALS) expect(left({ thermal }).length).toBeGreaterThanOrEqual(2);
  });

  it('leaves one or two after personality and camera', () => {
    for (const { personality, camera } of rightMarks) expect([1, 2]).toContain(left({ personality, camera }).length);
  });

  it('leaves the one ghost after all three', () => {
    for (const { id, personality, camera, thermal } of rightMarks)
      expect(left({ personality, camera, thermal })).toEqual([id]);
  });

  it('leaves none when a liar is taken for Shy, Chaotic or Lost', () => {
    expect(liars).toHaveLength(2);
    for (const { id, camera, thermal } of liars) {
      expect(left({ camera, thermal })).toEqual([id]);
      for (const personality of ['shy', 'chaotic', 'lost']) expect(left({ personality, camera, thermal })).toEqual([]);
    }
  });

  it('gives no word to one ghost alone', () => {
    for (const question of QUESTIONS) {
      const vocabularies = ghosts.map((ghost) => poolsOf(ghost, words, question).flatMap((pool) => pool.words));
      for (const word of new Set(vocabularies.flat())) {
        expect(vocabularies.filter((vocabulary) => vocabulary.includes(word)).length, word).toBeGreaterThan(1);
      }
    }
  });

  it('keeps every rate within its band, with the Trickster’s common words the highest', () => {
    const bands = { shy: [30, 40], chaotic: [50, 60], aggressive: [70, 80] };
    const trickster = ghosts.find(({ id }) => id === 'trickster');
    for (const ghost of ghosts) {
      const [least, most] = bands[ghost === trickster ? 'aggressive' : ghost.personality] ?? [30, 80];
      expect(ghost.answerRate).toBeGreaterThanOrEqual(least);
      expect(ghost.answerRate).toBeLessThanOrEqual(most);
      expect(ghost.commonRate).toBeGreaterThanOrEqual(20);
      expect(ghost.commonRate < 40).toBe(ghost !== trickster);
    }
    expect(trickster.commonRate).toBe(40);
  });
});
