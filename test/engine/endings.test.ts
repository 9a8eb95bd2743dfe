import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/engine/time.js';
import { game as rules } from '../../src/features/index.js';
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
  error: (game) => game.apply(rules.halt(game.hunt, 'error', game.pack)),
};

describe('the end of a hunt', () => {
  it.each(Object.keys(STOPS))('can be %s, with a debrief, one verdict and nothing left to happen', (ending) => {
    const game = placid();
    STOPS[ending](game);
    expect(game.board.phase).toMatchObject({ ending, debrief: { ghost: { id: 'onyx' }, won: ending === 'solved' } });
    expect(cuesIn(game.events).filter((cue) => cue === 'verdict')).toHaveLength(1);
    expect(rules.nextWake(game.hunt, game.pack)).toBeUndefined();
    expect(game.refusal(1, { kind: 'join' })).toBe('ended');
    expect(rules.halt(game.hunt, 'stopped', game.pack).hunt).toEqual(game.hunt);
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
