import { describe, expect, it } from 'vitest';
import { advance } from '../../src/engine/step.js';
import { MINUTE } from '../../src/engine/time.js';
import { halt, nextWake } from '../../src/game/rules.js';
import { cuesIn, openLobby, stagedHunt } from '../support/hunt.js';

const placid = (setup = {}) => stagedHunt({ ...setup, settings: { agitation: 0, minutes: 30 } });

function keepBusyUntilTheEnd(game) {
  for (let round = 0; !game.ending; round++) {
    game.act(0, { kind: 'mark', marks: { camera: round % 2 ? 'face' : 'blur' } });
    game.pass(MINUTE);
  }
}

const STOPS = {
  solved: (game) => game.send(),
  wrong: (game) => game.send('echo'),
  'everyone-taken': (game) => game.take(0),
  stopped: (game) => game.act(0, { kind: 'stop' }),
  'out-of-time': keepBusyUntilTheEnd,
  stagnant: (game) => game.pass(5 * MINUTE),
  error: (game) => game.apply(halt(game.hunt, 'error', game.pack)),
};

describe('the end of a hunt', () => {
  it.each(Object.keys(STOPS))('can be %s, with a debrief, one verdict and nothing left to happen', (ending) => {
    const game = placid();
    STOPS[ending](game);
    expect(game.board.phase).toMatchObject({ ending, debrief: { ghost: { id: 'onyx' }, won: ending === 'solved' } });
    expect(cuesIn(game.events).filter((cue) => cue === 'verdict')).toHaveLength(1);
    expect(nextWake(game.hunt)).toBeUndefined();
    expect(game.refusal(1, { kind: 'join' })).toBe('ended');
    expect(halt(game.hunt, 'stopped', game.pack).hunt).toEqual(game.hunt);
  });

  it('comes when the last player leaves, or the last living one', () => {
    const alone = placid();
    alone.act(0, { kind: 'leave' });
    expect(alone.ending).toBe('stopped');
    const haunted = placid({ players: 2 }).take(1);
    haunted.act(0, { kind: 'leave' });
    expect(haunted.ending).toBe('everyone-taken');
  });

  it('counts the time limit from Begin, not from the lobby', () => {
    const game = openLobby({ settings: { agitation: 0, minutes: 7 } });
    game.pass(90_000);
    game.act(0, { kind: 'begin' });
    keepBusyUntilTheEnd(game);
    expect(game.board.phase).toMatchObject({ ending: 'out-of-time', debrief: { durationMs: 7 * MINUTE } });
  });

  it('comes within 30 minutes, whatever the settings ask', () => {
    const game = stagedHunt({ settings: { agitation: 0, minutes: 45 } });
    keepBusyUntilTheEnd(game);
    expect(game.board.phase).toMatchObject({ ending: 'out-of-time', debrief: { durationMs: 30 * MINUTE } });
  });

  it('clears a stalk from every panel', () => {
    const game = stagedHunt().place(0, 'hall').stalk();
    game.act(0, { kind: 'stop' });
    expect(game.view().peril).toBeUndefined();
  });
});

describe('rounds', () => {
  it('last a minute, and fingerprint the round and the time left', () => {
    const game = placid();
    game.pass(2 * MINUTE - 1);
    expect(game.board.round).toBe(2);
    game.pass(1);
    expect(game.hunt.rounds.fingerprint).toMatchObject({ round: 2, timeLeft: 28 * MINUTE, puzzles: 0 });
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
    expect(advance(game.hunt, 1000, game.pack).hunt).toEqual(game.hunt);
  });
});
