import { describe, expect, it } from 'vitest';
import { Tracker } from '../../../../src/features/tools/emf/tactics/tracker.js';
import { beginHunt, builtInPack } from '../../../support/hunt.js';

describe('a tracker', () => {
  it.each(builtInPack.sites.map(({ id }) => id))('finds the ghost in every room of %s by the EMF alone', (site) => {
    const start = beginHunt({ pack: builtInPack, site, settings: { agitation: 0 } });
    for (const { id } of start.layout.indoors) {
      const game = start.fork().placeGhost(id);
      const tracker = new Tracker();
      const path = [];
      for (let moves = 0; moves < 2 * start.layout.indoors.length && game.player().room !== id; moves++) {
        tracker.note(game.view());
        game.act(0, tracker.approach(game.view()));
        path.push(game.player().room);
        game.pass(3000);
      }
      expect(game.player().room, path.join(' ')).toBe(id);
    }
  });
});
