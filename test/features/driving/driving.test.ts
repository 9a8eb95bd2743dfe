import { describe, expect, it } from 'vitest';
import { Thumb } from '../../support/thumb.js';
import { readyToTest, veiledHunt } from '../../support/veil.js';

const drive = (ghost) => ({ kind: 'drive-away', ghost });

/** With three words and a reading, back in the van. */
function readyToGo(setup) {
  const game = readyToTest(undefined, { veil: 'camera', ...setup }).carry(0, 'thermal');
  game.act(0, { kind: 'thermal' });
  return game.place(0, 'van');
}

describe('driving away', () => {
  it('takes three words, one reading and the van', () => {
    expect(veiledHunt().refusal(0, drive('onyx'))).toBe('nothing-to-go-on');
    expect(veiledHunt().drawOut().refusal(0, drive('onyx'))).toBe('nothing-to-go-on');
    expect(readyToGo().place(0, 'porch').refusal(0, drive('onyx'))).toBe('not-in-van');
  });

  it('asks first, pays half for a right name, and is never a win', () => {
    const sent = readyToGo().send().board.phase.debrief.score;
    const thumb = new Thumb(readyToGo()).press('Drive away', ['Drive away with the name…', 'Onyx']);
    expect(thumb.game.ending).toBeUndefined();
    const { ending, debrief } = thumb.press('Drive away').game.board.phase;
    expect([ending, debrief.won]).toEqual(['drove-away', false]);
    expect(debrief.score).toMatchObject({ name: sent.name / 2, early: sent.early / 2 });
  });

  it('loses points for a wrong name', () => {
    const game = readyToGo();
    game.act(0, drive('matron'));
    expect(game.board.phase.debrief.score.total).toBeLessThan(0);
    expect(new Thumb(game).text).toContain('a wrong report -250');
  });

  it('can be chosen after the name, with that name', () => {
    const thumb = new Thumb(readyToGo().name()).press('Drive away', 'Drive away');
    expect(thumb.game.board.phase).toMatchObject({ ending: 'drove-away', debrief: { named: 'Onyx' } });
  });

  it('leaves no living member behind', () => {
    const game = readyToGo({ players: 2 }).place(1, 'porch');
    game.act(0, drive('onyx'));
    expect(new Thumb(game, 1).text).toContain('has the engine running');
    game.act(1, { kind: 'vote', ghost: 'onyx' });
    expect(game.ending).toBeUndefined();
    game.place(1, 'van').act(1, drive());
    expect(game.ending).toBe('drove-away');
  });

  it('is called off by going back in', () => {
    const game = readyToGo({ players: 2 });
    game.act(0, drive('onyx'));
    game.act(0, { kind: 'move', room: 'porch' });
    game.act(1, drive('onyx'));
    expect([game.ending, game.board.leaving]).toEqual([undefined, [1]]);
  });
});
