import { describe, expect, it } from 'vitest';
import { caselessPack as pack, rowHouse, stagedHunt } from '../../support/hunt.js';

const layers = (game, seat = 0) => Object.fromEntries(game.view(seat).map.rooms.map(({ id, layer }) => [id, layer]));

function walkedToParlour() {
  const game = stagedHunt({ pack, players: 2 });
  for (const room of ['porch', 'hall', 'parlour']) game.act(0, { kind: 'move', room });
  return game;
}

describe('fog', () => {
  it('has five layers: here, next, seen, outline and the unknown', () => {
    expect(layers(walkedToParlour())).toEqual({
      van: 'seen',
      porch: 'seen',
      lodge: 'plan',
      hall: 'next',
      parlour: 'here',
      study: 'next',
    });
  });

  it('is each player’s own', () => {
    expect(layers(walkedToParlour(), 1)).toEqual({ van: 'here', porch: 'next' });
  });

  it('lifts to outlines with a floor plan, which shows nothing inside them', () => {
    const game = stagedHunt({ pack }).carry(0, 'floor-plan');
    game.act(0, { kind: 'use', item: 'floor-plan' });
    const outlines = game.view().map.rooms.filter(({ layer }) => layer === 'plan');
    expect(outlines).toHaveLength(rowHouse.rooms.length - 2);
    expect(outlines.filter(({ dark, marks }) => dark !== undefined || marks.length > 0)).toEqual([]);
  });

  it('shows people only in the same room, and never the ghost in the calm', () => {
    const game = stagedHunt({ pack, players: 3 }).place(0, 'kitchen').place(1, 'kitchen').place(2, 'study');
    expect(game.view().map.figures).toMatchObject([{ kind: 'you' }, { kind: 'person', name: 'Moth' }]);
  });

  it('keeps back a light that went out far away', () => {
    const game = stagedHunt({ pack, ghost: 'onyx' }).place(0, 'kitchen').place(0, 'hall');
    game.edit(({ features }) => features['puts-out-lights'].rooms.push('kitchen'));
    const dark = () => game.view().map.rooms.find(({ id }) => id === 'kitchen').dark;
    expect(dark()).toBe(false);
    game.place(0, 'study');
    expect(dark()).toBe(true);
  });
});
