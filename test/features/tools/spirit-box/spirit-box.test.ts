import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../../../src/engine/time.js';
import { danger } from '../../../../src/features/stalk/state.js';
import { QUESTION_PROVOKES } from '../../../../src/features/tools/spirit-box/rules.js';
import { ether } from '../../../../src/features/tools/spirit-box/signal.js';
import {
  BARS_TO_LOCK,
  bandOf,
  FINE_STEP,
  KNOBS,
  METER_BARS,
  strength,
} from '../../../../src/features/tools/spirit-box/tuning.js';
import { cuesIn, evidenceIn, stagedHunt, times } from '../../../support/hunt.js';

const ASK = { kind: 'ask', question: 'why' } as const;
const signalOf = (game, seat = 0) => game.view(seat).box.signal;
const coolDown = (game) => game.passUntil(() => signalOf(game).readyAt === undefined);

function locked(setup = {}) {
  return stagedHunt(setup)
    .edit((hunt) => Object.assign(ether(hunt), { frequency: { a: 40, b: 60 } }))
    .lock();
}

function hearSilence(game) {
  return game.luckily(
    (tried) => tried.act(0, ASK),
    (tried) => signalOf(tried).answer === 'silence',
  );
}

function hearWords(game, words) {
  for (let word = 0; word < words; word++) {
    coolDown(game);
    game.hearWord();
  }
  return game;
}

describe('tuning', () => {
  it.each([
    [0.0, 'LOCKED'],
    [0.05, 'LOCKED'],
    [0.06, 'NEAR'],
    [0.08, 'NEAR'],
    [0.09, 'CLOSE'],
    [0.15, 'CLOSE'],
    [0.16, 'FAR'],
  ])('shows a knob that is %f off as %s', (distance, band) => {
    const base = locked();
    for (const knob of KNOBS) {
      for (const side of [1, -1]) {
        const game = base.fork();
        const value = ether(game.hunt).frequency[knob] + side * Math.round(distance * 100);
        game.act(0, { kind: 'set-knob', knob, value: 100 });
        game.act(0, { kind: 'set-knob', knob, value });
        expect(signalOf(game)).toEqual(band === 'LOCKED' ? { status: 'locked' } : { status: 'searching', band });
      }
    }
  });

  it('takes the larger of the two distances', () => {
    const target = { a: 50, b: 50 };
    expect([bandOf({ a: 55, b: 45 }, target), bandOf({ a: 58, b: 35 }, target)]).toEqual(['LOCKED', 'CLOSE']);
  });

  it('keeps each knob to whole hundredths from 0.00 to 1.00', () => {
    const game = stagedHunt();
    for (const value of [-1, 101, 0.5, Number.NaN]) {
      expect(game.refusal(0, { kind: 'set-knob', knob: 'a', value })).toBe('not-possible');
    }
    game.act(0, { kind: 'set-knob', knob: 'a', value: 100 });
    game.act(0, { kind: 'nudge-knob', knob: 'a', direction: 1 });
    game.act(0, { kind: 'set-knob', knob: 'b', value: 0 });
    game.act(0, { kind: 'nudge-knob', knob: 'b', direction: -1 });
    expect(game.view().box.knobs).toEqual({ a: 100, b: 0 });
    game.act(0, { kind: 'nudge-knob', knob: 'b', direction: 1 });
    expect(game.view().box.knobs.b).toBe(FINE_STEP);
  });

  it('gives each knob a meter of its own, which rises towards the lock', () => {
    const bars = times(101, (distance) => strength(distance, 0));
    expect(bars).toEqual(bars.toSorted((one, other) => other - one));
    expect(bars.findLastIndex((lit) => lit >= BARS_TO_LOCK)).toBe(5);
    const game = locked();
    game.act(0, { kind: 'set-knob', knob: 'a', value: 100 });
    expect(game.view().box.strength).toEqual({ a: bars[60], b: METER_BARS });
    game.act(0, { kind: 'set-knob', knob: 'a', value: 60 });
    expect(game.view().box.lastTurn).toEqual({ knob: 'a', trend: 'up' });
  });

  it('works through a wall, and shows nothing out of reach', () => {
    const game = locked().placeGhost('cellar').place(0, 'study');
    expect(signalOf(game).status).toBe('locked');
    game.place(0, 'hall').act(0, { kind: 'nudge-knob', knob: 'a', direction: 1 });
    expect(game.view().box).toMatchObject({ signal: { status: 'out-of-range' }, strength: { a: 0, b: 0 } });
    expect(game.view().box.lastTurn.trend).toBe('level');
  });
});

describe('the lock', () => {
  it('is confirmed once, and is needed to ask', () => {
    const game = locked();
    game.act(0, { kind: 'set-knob', knob: 'a', value: 100 });
    expect(game.refusal(0, ASK)).toBe('no-lock');
    expect(cuesIn(game.act(0, { kind: 'set-knob', knob: 'a', value: 40 }))).toEqual(['lock']);
    expect(cuesIn(game.act(0, { kind: 'set-knob', knob: 'a', value: 41 }))).toEqual([]);
    expect(game.refusal(0, ASK)).toBeUndefined();
  });

  it('holds back questions for 2 to 3 s after each, then gives them back by itself', () => {
    const base = locked();
    const waits = times(100, (seed) => {
      const game = base.fork(seed);
      game.act(0, ASK);
      expect(game.refusal(0, ASK)).toBe('cooling-down');
      return game.passUntil(() => game.refusal(0, ASK) === undefined);
    });
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(2 * SECOND);
    expect(Math.max(...waits)).toBeLessThanOrEqual(3 * SECOND);
  });

  it('and its cooldown belong to one player', () => {
    const game = locked({ players: 3 }).lock(1);
    game.act(0, ASK);
    expect([1, 2].map((seat) => game.refusal(seat, ASK))).toEqual([undefined, 'no-lock']);
  });

  const LOSSES = {
    'a knob': (game) => game.act(0, { kind: 'set-knob', knob: 'b', value: 0 }),
    'walking away': (game) => game.place(0, 'study').act(0, { kind: 'move', room: 'parlour' }),
    'the ghost leaving': (game) => game.placeGhost('hall'),
  };

  it.each(Object.keys(LOSSES))('is lost to %s, which cancels the cooldown', (loss) => {
    const game = locked().fork();
    game.act(0, ASK);
    LOSSES[loss](game);
    expect(signalOf(game)).toEqual({ status: 'lost' });
    expect(cuesIn(game.events)).toContain('signal-lost');
    expect(game.refusal(0, ASK)).toBe('no-lock');
    expect(game.fork().lock().refusal(0, ASK)).toBeUndefined();
    game.pass(3 * SECOND);
    expect(signalOf(game)).toEqual({ status: 'lost' });
  });

  it('is lost to a warning', () => {
    expect(signalOf(locked().warn())).toEqual({ status: 'lost' });
  });

  it('can be forced from anywhere, with a forced answer, in a dev hunt only', () => {
    const ordinary = locked();
    expect(ordinary.refusal(0, { kind: 'force-lock' })).toBe('dev-only');
    expect(ordinary.refusal(0, { ...ASK, forced: true })).toBe('dev-only');
    expect(ordinary.view().box.answerRate).toBeUndefined();
    const game = stagedHunt({ ghost: 'shade', settings: { dev: true, agitation: 0 } });
    game.act(0, { kind: 'force-lock' });
    for (let question = 0; question < 12; question++) {
      game.act(0, { ...ASK, forced: true });
      coolDown(game);
    }
    expect(game.board.journal.answered).toBe(12);
    expect(game.view().box.answerRate).toBe(35);
  });
});

describe('a question', () => {
  it('is answered by one word, whispered and logged, which replaces the last', () => {
    const game = hearWords(locked().fork(), 2);
    const [, { finding: word, details }] = evidenceIn(game.events);
    expect(word).toMatch(/^\w+$/);
    expect(['common', 'personality']).toContain(details.category);
    expect(game.view().box).toMatchObject({ lastWord: word, signal: { answer: { word } } });
    expect(game.events).toContainEqual({ kind: 'cue', cue: { kind: 'whisper', word } });
  });

  it('may get static and no response, which is logged too', () => {
    const game = hearSilence(locked().fork());
    expect(cuesIn(game.events)).toEqual(['static']);
    expect(evidenceIn(game.events)).toEqual([
      { at: 0, seat: 0, room: 'Kitchen', tool: 'spirit-box', details: { question: 'why' } },
    ]);
  });

  it('brings a remark after three silences running, until the next word', () => {
    const game = locked();
    const remarks = times(3, () => {
      coolDown(hearSilence(game));
      return game.view().box.silenceIsEvidence;
    });
    expect(remarks).toEqual([false, false, true]);
    expect(game.hearWord().view().box.silenceIsEvidence).toBe(false);
  });

  it('angers it double when put twice running', () => {
    const game = locked({ settings: { agitation: 100 } });
    game.act(0, ASK);
    coolDown(game);
    const after = (question) => {
      const tried = game.fork();
      tried.act(0, { kind: 'ask', question });
      return danger(tried.hunt).agitation;
    };
    expect(after('why') - after('here')).toBeCloseTo(QUESTION_PROVOKES);
  });
});

describe('the frequency', () => {
  it('slips, with the ghost, a few seconds after every third word', () => {
    const game = locked({ settings: { agitation: 0 } });
    for (let round = 0; round < 3; round++) {
      const { room } = game.lock().hunt.ghost;
      const { frequency } = ether(game.hunt);
      hearWords(game, 2).pass(8 * SECOND);
      expect(signalOf(game).status).toBe('locked');
      const wait = game.hearWord().passUntil(() => game.hunt.ghost.room !== room);
      expect(wait).toBeGreaterThan(SECOND);
      expect(wait).toBeLessThan(8 * SECOND);
      expect(bandOf(frequency, ether(game.hunt).frequency)).toBe('FAR');
      expect(game.view()).toMatchObject({ notice: { kind: 'slipped' }, box: { signal: { status: 'lost' } } });
    }
  });

  it.each([
    ['novice', false],
    ['standard', false],
    ['nightmare', true],
  ] as const)('on %s drifts: %s', (difficulty, drifts) => {
    const game = stagedHunt({ difficulty });
    game.edit((hunt) => Object.assign(ether(hunt), { frequency: { a: 0, b: 100 } }));
    const seen = times(18, () => {
      game.pass(MINUTE / 6);
      return Object.values(ether(game.hunt).frequency);
    });
    expect(new Set(seen.map(String)).size > 1).toBe(drifts);
    expect(seen.flat().every((value) => Number.isInteger(value) && value >= 0 && value <= 100)).toBe(true);
  });
});

describe('the ghost', () => {
  it('leaves one knob to retune when it slips away, or has stalked', () => {
    for (let seed = 0; seed < 20; seed++) {
      const slipping = stagedHunt()
        .fork(seed)
        .edit((hunt) => Object.assign(ether(hunt), { slipAt: hunt.now + 1 }));
      const stalking = stagedHunt().fork(seed).stalk();
      for (const game of [slipping, stalking]) {
        const before = ether(game.hunt).frequency;
        game.pass(1);
        game.passUntil(() => game.threat === 'calm');
        const moved = ['a', 'b'].map((knob) => Math.abs(ether(game.hunt).frequency[knob] - before[knob]));
        expect([Math.min(...moved), Math.max(...moved) > 15]).toEqual([0, true]);
      }
    }
  });

  it('gives a player who has just arrived time to try, and stays while they tune', () => {
    const game = stagedHunt().place(0, 'parlour');
    game.edit((hunt) => Object.assign(hunt.features.wander, { wanderAt: hunt.now + 1000 }));
    game.act(0, { kind: 'move', room: 'study' });
    game.pass(19_000);
    for (let turn = 0; turn < 4; turn++) {
      game.act(0, { kind: 'nudge-knob', knob: 'a', direction: 1 });
      game.pass(8000);
      expect(game.hunt.ghost.room).toBe('kitchen');
    }
    expect(game.passUntil(() => game.hunt.ghost.room !== 'kitchen')).toBe(2000);
  });
});
