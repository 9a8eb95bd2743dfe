import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/engine/time.js';
import { game as rules } from '../../../src/features/index.js';
import { rounds } from '../../../src/features/rounds/rules.js';
import { stagedHunt } from '../../support/hunt.js';

const placid = (setup = {}) => stagedHunt({ ...setup, settings: { agitation: 0, minutes: 30 } });

describe('rounds', () => {
  it('last a minute, and count down the time left', () => {
    const game = placid();
    game.pass(2 * MINUTE - 1);
    expect(game.board.round).toBe(2);
    game.pass(1);
    expect(rounds(game.hunt)).toMatchObject({ round: 2, fingerprint: { puzzles: 0 } });
    expect(game.board.endsAt - game.board.now).toBe(28 * MINUTE);
  });

  it('are stagnant after five unchanged, with a warning a round before', () => {
    const game = placid();
    game.pass(4 * MINUTE - 1);
    expect(game.board.stagnantAt).toBeUndefined();
    game.pass(1);
    expect(game.board.stagnantAt).toBe(5 * MINUTE);
    game.pass(MINUTE - 1);
    expect(game.ending).toBeUndefined();
    game.pass(1);
    expect(game.ending).toBe('stagnant');
  });

  const PROGRESS = {
    'a new room': (game) => game.act(0, { kind: 'move', room: 'pantry' }),
    'a search': (game) => game.verb(0, 'search', 'dresser'),
    'a question': (game) => game.lock().act(0, { kind: 'ask', question: 'why' }),
    'a photo': (game) => game.act(0, { kind: 'photo' }),
    'a temperature': (game) => game.act(0, { kind: 'thermal' }),
    'a fact': (game) => game.act(0, { kind: 'observe' }),
    'a mark': (game) => game.act(0, { kind: 'mark', marks: { thermal: 'normal' } }),
    'the naming': (game) => game.name(),
  };

  function warned() {
    const game = placid().place(0, 'study').place(0, 'kitchen').drawOut();
    game.passUntil(() => game.board.stagnantAt !== undefined);
    return game;
  }

  it.each(Object.keys(PROGRESS))('start the count again after %s', (progress) => {
    const game = warned();
    PROGRESS[progress](game);
    expect(game.board.stagnantAt).toBeUndefined();
    expect(game.passUntil(() => game.ending === 'stagnant')).toBe(6 * MINUTE);
  });

  it('take no account of pacing about or turning knobs', () => {
    const game = warned();
    game.act(0, { kind: 'move', room: 'study' });
    game.act(0, { kind: 'set-knob', knob: 'a', value: 20 });
    expect(game.passUntil(() => game.ending === 'stagnant')).toBe(MINUTE);
  });

  it('never run backwards', () => {
    const game = placid();
    game.pass(5000);
    expect(rules.advance(game.hunt, 1000, game.pack).hunt).toEqual(game.hunt);
  });
});
