import { describe, expect, it } from 'vitest';
import { layoutOf } from '../../../../src/engine/layout.js';
import { TOOL_REACH_METRES } from '../../../../src/features/journal/evidence.js';
import { emfLevel } from '../../../../src/features/tools/emf/rules.js';
import { builtInPack, stagedHunt, times } from '../../../support/hunt.js';

describe('the EMF meter', () => {
  it('falls from 5 to 1 at 40 m, and reads 0 beyond', () => {
    const levels = times(81, (halfMetres) => emfLevel(halfMetres / 2));
    expect(levels).toEqual(levels.toSorted().reverse());
    expect([...new Set(levels)]).toEqual([5, 4, 3, 2, 1]);
    expect([emfLevel(40), emfLevel(40.01), emfLevel(500)]).toEqual([1, 0, 0]);
  });

  it('reads 4 exactly as far as the tools reach', () => {
    expect([emfLevel(TOOL_REACH_METRES), emfLevel(TOOL_REACH_METRES + 0.01)]).toEqual([4, 3]);
  });

  it('goes by the straight line, not by doors', () => {
    const game = stagedHunt({ players: 2 }).placeGhost('study').place(0, 'cellar').place(1, 'parlour');
    expect([game.view(0).emf.level, game.view(1).emf.level]).toEqual([emfLevel(8), emfLevel(8)]);
  });

  it('says whether the player’s own last move took them nearer or farther', () => {
    const game = stagedHunt().place(0, 'hall');
    game.act(0, { kind: 'move', room: 'parlour' });
    expect(game.view().emf).toEqual({ level: emfLevel(16), trend: 'up' });
    game.act(0, { kind: 'move', room: 'hall' });
    expect(game.view().emf).toEqual({ level: emfLevel(24), trend: 'down' });
    expect(game.placeGhost('scullery').view().emf).toEqual({ level: emfLevel(24), trend: 'down' });
    expect(game.placeGhost('kitchen').view().emf.trend).toBe('down');
    expect(game.placeGhost('hall').view().emf).toEqual({ level: 5, trend: 'level' });
  });

  it('shows no arrow while it stays at 0', () => {
    const game = stagedHunt().placeGhost('attic');
    game.act(0, { kind: 'move', room: 'porch' });
    expect(game.view().emf).toEqual({ level: 0, trend: 'level' });
  });

  it('reads the same for every ghost', () => {
    const walks = builtInPack.ghosts.map(({ id }) => {
      const game = stagedHunt({ ghost: id });
      return ['porch', 'hall', 'parlour', 'study', 'kitchen'].map((room) => game.place(0, room).view().emf);
    });
    expect(walks).toEqual(walks.map(() => walks[0]));
  });

  it('can read 0 on every built-in site, and reads 5 only in the ghost’s own room', () => {
    for (const site of builtInPack.sites) {
      const layout = layoutOf(site);
      const apart = layout.indoors.flatMap((ghost) =>
        site.rooms.filter((room) => room !== ghost).map(({ id }) => emfLevel(layout.metres(id, ghost.id))),
      );
      expect(apart).toContain(0);
      expect(apart).not.toContain(5);
    }
  });
});
