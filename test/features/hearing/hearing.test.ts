import { describe, expect, it } from 'vitest';
import { centreOf } from '../../../src/engine/layout.js';
import { SOUND_LASTS, TILE_METRES } from '../../../src/features/hearing/rules.js';
import { mind } from '../../../src/features/talk/state.js';
import { cuesIn, caselessPack as pack, stagedHunt, times } from '../../support/hunt.js';

const ROW = ['attic', 'pantry', 'kitchen', 'study', 'parlour', 'hall'];
const walk = (game, seat, ...rooms) => rooms.flatMap((room) => game.act(seat, { kind: 'move', room }));
const figures = (game) => game.view().map.figures.filter(({ kind }) => kind !== 'you');

/** Seat 0 has just stepped into the attic, at the end of the row, out of the witness's hearing. */
function justArrived(stance = 'walk') {
  const game = stagedHunt({ pack, players: 2 }).place(0, 'pantry');
  game.act(0, { kind: 'stance', stance });
  walk(game, 0, 'attic');
  return game;
}

/** The most doors across which seat 0 hears a step in this stance. */
function range(listening, stance) {
  const heard = [1, 2, 3, 4].filter((doors) => {
    const game = listening.fork().place(1, ROW[doors + 1]);
    game.act(1, { kind: 'stance', stance });
    walk(game, 1, ROW[doors]);
    return game.view().heard.length > 0;
  });
  return Math.max(0, ...heard);
}

/** Moth has just stepped into the pantry, next door to seat 0. */
function overheard(game = justArrived()) {
  walk(game.place(1, 'kitchen'), 1, 'pantry');
  return game;
}

describe('hearing', () => {
  it('carries a louder step farther, and a crouch not at all', () => {
    const game = justArrived();
    expect(range(game, 'sprint')).toBeGreaterThan(range(game, 'walk'));
    expect(range(game, 'walk')).toBeGreaterThan(range(game, 'careful'));
    game.pass(3000);
    expect(range(game, 'crouch')).toBe(0);
  });

  it('widens by a room after 3 s of standing still, until the next move', () => {
    const game = justArrived();
    const usual = range(game, 'walk');
    game.pass(2999);
    expect([game.view().listening, range(game, 'walk')]).toEqual([false, usual]);
    game.pass(1);
    expect([game.view().listening, range(game, 'walk')]).toEqual([true, usual + 1]);
    walk(game, 0, 'pantry', 'attic');
    expect([game.view().listening, range(game, 'walk')]).toEqual([false, usual]);
  });

  it('misses quiet sounds in a sprint', () => {
    const game = justArrived('sprint');
    expect(range(game, 'walk')).toBe(0);
    expect(range(game, 'sprint')).toBeGreaterThan(0);
  });

  it('shows rings for 1.5 s, and keeps the sound in words for longer', () => {
    const game = overheard();
    game.pass(1499);
    expect(game.view().map.sounds).toHaveLength(1);
    game.pass(1);
    expect(game.view().map.sounds).toEqual([]);
    expect(game.view().heard).toMatchObject([{ sound: 'footsteps', place: { kind: 'in', id: 'pantry' } }]);
    game.pass(SOUND_LASTS);
    expect(game.view().heard).toEqual([]);
  });

  it('gives only a direction for a room that the player does not know', () => {
    const game = stagedHunt({ pack, players: 2 }).place(0, 'attic').place(1, 'study');
    walk(game, 1, 'kitchen');
    expect(game.view().heard).toMatchObject([{ place: { kind: 'beyond', id: 'pantry' } }]);
  });
});

describe('recognition', () => {
  it('starts as a nameless blob within half a tile, with a thought', () => {
    const base = justArrived();
    const centre = centreOf(base.layout.room('pantry'));
    const strays = times(40, (seed) => {
      const game = overheard(base.fork(seed));
      const [blob] = figures(game);
      expect(blob).toEqual({ kind: 'blob', x: expect.any(Number), y: expect.any(Number) });
      expect(game.pack.lines[mind(game.player()).thought].trigger).toBe('hear-someone');
      return Math.max(Math.abs(blob.x - centre.x), Math.abs(blob.y - centre.y)) / TILE_METRES;
    });
    expect(Math.max(...strays)).toBeLessThanOrEqual(0.5);
    expect(new Set(strays).size).toBeGreaterThan(1);
  });

  it('names a crewmate after 0.6 s and no sooner, in their colour, with a chime', () => {
    const game = overheard();
    game.pass(599);
    expect(game.view().heard).toMatchObject([{ who: undefined, pending: { msLeft: 1 } }]);
    expect(cuesIn(game.pass(1))).toEqual(['recognition']);
    expect(game.view().heard).toMatchObject([{ who: 'Moth', pending: undefined }]);
    expect(figures(game)).toMatchObject([
      { kind: 'person', name: 'Moth', colour: game.board.crew[1].colour, fresh: true },
    ]);
  });

  it('takes 0.3 s when it is urgent', () => {
    const game = justArrived().place(1, 'kitchen').warn();
    game.act(1, { kind: 'run', room: 'pantry' });
    expect(game.passUntil(() => game.view().heard[0].who === 'Moth')).toBe(300);
  });

  it('is logged with its place, time left and trigger', () => {
    expect(overheard().events).toContainEqual({
      kind: 'debug',
      message: 'Recognising',
      details: { seat: 0, room: 'Pantry', msLeft: 600, trigger: 'footsteps' },
    });
  });

  it('is cancelled by leaving earshot, and starts again on returning', () => {
    const game = overheard();
    game.pass(400);
    walk(game, 1, 'kitchen', 'study', 'parlour');
    expect(game.view().heard).toEqual([]);
    expect(cuesIn(game.pass(400))).toEqual([]);
    walk(game, 1, 'study', 'kitchen', 'pantry');
    expect(game.passUntil(() => game.view().heard[0].who === 'Moth')).toBe(600);
  });

  it('is cancelled when the listener walks out of earshot', () => {
    const game = stagedHunt({ pack, players: 2 }).place(0, 'kitchen').place(1, 'attic');
    walk(game, 1, 'pantry');
    expect(game.view().heard).toHaveLength(1);
    walk(game, 0, 'study', 'parlour', 'hall');
    expect(game.view().heard).toEqual([]);
  });

  it('is not put back by a second sound', () => {
    const game = overheard();
    game.pass(400);
    game.verb(1, 'search', 'crock');
    expect(game.view().heard).toMatchObject([{ sound: 'rummaging', pending: { msLeft: 200 } }]);
  });

  it('never names the ghost', () => {
    const game = stagedHunt({ pack }).place(0, 'study').stalk();
    expect(cuesIn(game.pass(1000))).toEqual([]);
    expect(game.view().heard).toMatchObject([{ sound: 'footsteps', who: undefined, pending: undefined }]);
    expect(figures(game)).toMatchObject([{ kind: 'blob' }]);
  });

  it('names the witness only to someone who has met them', () => {
    const who = (met) => {
      const game = stagedHunt({ pack }).place(0, 'lodge');
      if (met) game.verb(0, 'talk', 'witness');
      walk(game, 0, 'porch');
      game.pass(3600);
      return game.view().heard.map((heard) => heard.who);
    };
    expect([who(false), who(true)]).toEqual([[undefined], ['Mrs Pell']]);
  });
});
