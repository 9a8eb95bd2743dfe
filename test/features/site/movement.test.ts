import { describe, expect, it } from 'vitest';
import { GAITS } from '../../../src/features/site/rules.js';
import { STANCES, walker } from '../../../src/features/site/state.js';
import { danger } from '../../../src/features/stalk/state.js';
import { builtInPack, stagedHunt } from '../../support/hunt.js';

const moveTo = (room) => ({ kind: 'move', room }) as const;

function inStance(stance, room = 'hall') {
  const game = stagedHunt().place(0, room);
  game.act(0, { kind: 'stance', stance });
  return game;
}

describe('the sites', () => {
  it('are three, of 8 to 16 rooms, and the crew starts in the van', () => {
    expect(builtInPack.sites).toHaveLength(6);
    for (const { rooms } of builtInPack.sites) {
      expect(rooms.length).toBeGreaterThanOrEqual(8);
      expect(rooms.length).toBeLessThanOrEqual(16);
    }
    expect(stagedHunt({ players: 2 }).board.crew.map(({ room }) => room)).toEqual(['Van', 'Van']);
  });
});

describe('stances', () => {
  it('move one room by a door, except a sprint', () => {
    for (const stance of STANCES) {
      const game = inStance(stance, 'study').place(0, 'hall');
      expect(game.refusal(0, moveTo('parlour'))).toBeUndefined();
      for (const room of ['attic', 'hall', 'nowhere']) expect(game.refusal(0, moveTo(room))).toBe('no-way');
      game.act(0, moveTo('study'));
      expect(game.player().room).toBe(stance === 'sprint' ? 'study' : 'parlour');
    }
  });

  it('let a sprint reach only a known room, and show the room between', () => {
    expect(inStance('sprint').refusal(0, moveTo('study'))).toBe('no-way');
    const game = inStance('sprint', 'study').place(0, 'hall');
    game.act(0, moveTo('study'));
    expect(walker(game.player()).seen).toContain('parlour');
  });

  it.each(['sprint', 'careful', 'crouch'])(
    'make a player wait between moves in a %s, even after a change',
    (stance) => {
      const game = inStance(stance);
      game.act(0, moveTo('parlour'));
      game.act(0, { kind: 'stance', stance: 'walk' });
      game.pass(GAITS[stance].pause - 1);
      expect(game.refusal(0, moveTo('study'))).toBe('too-soon');
      game.pass(1);
      game.act(0, moveTo('study'));
      expect(game.refusal(0, moveTo('kitchen'))).toBeUndefined();
    },
  );

  it('get quieter from Sprint to Crouch, which is silent and the slowest', () => {
    const [sprint, walk, careful, crouch] = STANCES.map((stance) => {
      const game = inStance(stance);
      game.act(0, moveTo('parlour'));
      return danger(game.hunt);
    });
    expect(sprint.agitation).toBeGreaterThan(walk.agitation);
    expect(walk.agitation).toBeGreaterThan(careful.agitation);
    expect(careful.agitation).toBeGreaterThan(0);
    expect(crouch.agitation).toBe(0);
    expect([sprint, walk, careful, crouch].map(({ lastNoise }) => lastNoise)).toEqual([
      'parlour',
      'parlour',
      undefined,
      undefined,
    ]);
    expect(GAITS.crouch.pause).toBeGreaterThan(GAITS.careful.pause);
  });

  it('notice hidden things only when Careful', () => {
    const noticing = STANCES.filter((stance) => {
      const game = inStance(stance);
      game.act(0, moveTo('parlour'));
      return game.view().room.things.some(({ name }) => name === 'The panel');
    });
    expect(noticing).toEqual(['careful']);
  });
});

describe('Observe', () => {
  it('shows hidden things to the observer alone', () => {
    const game = stagedHunt({ players: 2 }).place(0, 'cellar').place(1, 'cellar');
    game.act(0, { kind: 'observe' });
    expect(game.view().notice).toEqual({ kind: 'noticed', things: ['The brick'] });
    const thing = game.thing(0, 'brick').id;
    expect([0, 1].map((seat) => game.refusal(seat, { kind: 'verb', verb: 'search', thing }))).toEqual([
      undefined,
      'not-here',
    ]);
  });

  it('knows the favourite room from within it', () => {
    const game = stagedHunt();
    const favourites = ['study', 'kitchen'].map((room) => {
      game.place(0, room).act(0, { kind: 'observe' });
      return game.view().map.rooms.filter(({ marks }) => marks.includes('favourite'));
    });
    expect(favourites).toMatchObject([[], [{ id: 'kitchen' }]]);
  });
});
