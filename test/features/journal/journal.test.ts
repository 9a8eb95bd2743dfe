import { describe, expect, it } from 'vitest';
import { mind } from '../../../src/features/talk/state.js';
import { PERSONALITIES } from '../../../src/features/tools/spirit-box/content.js';
import { evidenceIn, noviceGhosts, stagedHunt } from '../../support/hunt.js';

function fitting(marks, game = stagedHunt()) {
  game.act(0, { kind: 'mark', marks });
  return game.board.journal.fitting;
}

describe('the Journal', () => {
  it('starts unmarked, with every ghost fitting', () => {
    const { journal } = stagedHunt().board;
    expect(journal.marks).toEqual({});
    expect(journal.fitting).toHaveLength(10);
  });

  it('offers five personalities besides Unknown', () => {
    expect(PERSONALITIES).toEqual(['aggressive', 'lost', 'chaotic', 'shy', 'contradictory']);
  });

  it('narrows with each mark, and widens again at Unknown', () => {
    const game = stagedHunt();
    expect(fitting({ personality: 'aggressive' }, game)).toEqual(['wraith', 'onyx', 'trickster']);
    expect(fitting({ camera: 'silhouette' }, game)).toEqual(['wraith', 'onyx']);
    expect(fitting({ thermal: 'normal' }, game)).toEqual(['wraith']);
    expect(fitting({ personality: 'unknown' }, game)).toEqual(['wraith', 'shade']);
  });

  it('filters by the marks alone, never the truth or the evidence', () => {
    for (const { id } of noviceGhosts) {
      const game = stagedHunt({ ghost: id }).drawOut().place(0, 'kitchen');
      game.act(0, { kind: 'thermal' });
      expect(game.board.journal.marks).toEqual({});
      expect(fitting({ personality: 'shy' }, game)).toEqual(['banshee', 'shade']);
    }
  });

  it('matches nothing when a liar is taken for an honest ghost, and the player notices', () => {
    const game = stagedHunt({ ghost: 'echo' });
    expect(fitting({ personality: 'shy', camera: 'face', thermal: 'cold-spot' }, game)).toEqual([]);
    expect(game.pack.lines[mind(game.player()).thought].trigger).toBe('contradiction');
  });

  it('is shared by the crew, the taken included', () => {
    const game = stagedHunt({ players: 2 }).take(1);
    game.act(1, { kind: 'mark', marks: { camera: 'blur' } });
    game.lock().hearWord();
    expect(game.view(0).board.journal).toMatchObject({ marks: { camera: 'blur' }, answered: 1 });
    expect(game.view(1).board.journal).toEqual(game.view(0).board.journal);
  });

  it('tallies every question and word, with the common words set apart', () => {
    const game = stagedHunt({ settings: { dev: true, agitation: 0 } });
    game.act(0, { kind: 'force-lock' });
    for (let question = 0; question < 80; question++) {
      game.act(0, { kind: 'ask', question: 'friendly' });
      game.pass(3000);
    }
    const logged = evidenceIn(game.events).filter(({ finding }) => finding);
    const { asked, answered, words } = game.board.journal;
    const listed = words.flatMap(({ word, common, count }) => Array(count).fill(`${word} ${common}`));
    expect([asked, answered]).toEqual([80, logged.length]);
    expect(listed.sort()).toEqual(
      logged.map(({ finding, details }) => `${finding} ${details.category === 'common'}`).sort(),
    );
  });
});
