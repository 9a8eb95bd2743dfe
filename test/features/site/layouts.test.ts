import { describe, expect, it } from 'vitest';
import { doorsFrom, layoutOf } from '../../../src/engine/layout.js';
import { builtInPack } from '../../support/hunt.js';

const layoutCalled = (site) => layoutOf(builtInPack.sites.find(({ id }) => id === site));
const withCover = (layout) => layout.indoors.filter(({ id }) => layout.places(id).length > 0);

/** The sizes of the pieces that the site falls into while the ghost stands in this room. */
function piecesWithout(layout, blocked) {
  const exits = (id) => layout.indoorExits(id).filter((exit) => exit !== blocked);
  const pieces = layout.indoorExits(blocked).map((start) => [...doorsFrom(start, exits).keys()].sort().join());
  return [...new Set(pieces)].map((piece) => piece.split(',').length).sort();
}

describe('the built-in sites', () => {
  it('each have a sound and a look of their own', () => {
    expect(new Set(builtInPack.sites.map(({ bed }) => bed)).size).toBe(builtInPack.sites.length);
  });

  it('leave no way round anything in the cavern', () => {
    const layout = layoutCalled('ludwell-cavern');
    const between = layout.indoors.slice(1, -1);
    expect(between.map(({ id }) => piecesWithout(layout, id).length)).toEqual(between.map(() => 2));
  });

  it('join the museum’s wings only at the Rotunda, and keep cover away from it', () => {
    const layout = layoutCalled('ormerod-museum');
    expect(piecesWithout(layout, 'rotunda')).toEqual([1, 3, 3, 3, 3]);
    expect(Math.min(...withCover(layout).map(({ id }) => layout.doors('rotunda', id)))).toBe(2);
  });

  it('join a lit loop to a dark one by a bare bridge at the services', () => {
    const layout = layoutCalled('birk-moss-services');
    expect(piecesWithout(layout, 'footbridge')).toEqual([5, 6]);
    expect(layout.places('footbridge')).toEqual([]);
    for (const { id, dark } of layout.indoors) {
      expect(dark).toBe(layout.doors('van', id) > layout.doors('van', 'footbridge'));
      expect(layout.indoorExits(id).length).toBeGreaterThan(1);
    }
  });
});
