import { describe, expect, it } from 'vitest';
import { wandering } from '../../../src/features/wander/rules.js';
import { nextSteps, roomsOf } from '../../support/danger.js';
import { beginHunt, builtInPack, stagedHunt, times } from '../../support/hunt.js';

describe('the ghost in the calm', () => {
  it('wanders door by door near its favourite room, and never into the van', () => {
    for (const { id: site } of builtInPack.sites) {
      const walks = times(10, (seed) => {
        const game = beginHunt({
          pack: builtInPack,
          site,
          ghost: 'stray',
          seed: `${seed}`,
          settings: { agitation: 0 },
        });
        const { favourite } = game.hunt.ghost;
        const rooms = [favourite, ...roomsOf(nextSteps(game, 6))];
        for (const [index, room] of rooms.slice(1).entries())
          expect(game.layout.indoorExits(rooms[index])).toContain(room);
        return rooms.map((room) => game.layout.doors(room, favourite));
      });
      expect(Math.max(...walks.flat())).toBeLessThanOrEqual(3);
    }
  });

  it('heads home from wherever a stalk left it', () => {
    const game = stagedHunt().placeGhost('lodge');
    game.edit((hunt) => Object.assign(wandering(hunt), { wanderAt: 1 }));
    expect(roomsOf(nextSteps(game, 2))).toEqual(['porch', 'hall']);
  });

  it('does not wander off during a question’s cooldown', () => {
    const game = stagedHunt().lock();
    game.edit((hunt) => Object.assign(wandering(hunt), { wanderAt: 1 })).act(0, { kind: 'ask', question: 'why' });
    expect(nextSteps(game, 1)[0].wait).toBeGreaterThan(3000);
  });
});
