import { describe, expect, it } from 'vitest';
import { nextSteps, noiseIn, roomsOf } from '../../support/danger.js';
import { beginHunt, builtInPack, stagedHunt } from '../../support/hunt.js';
import { approaching, ghostsThat, soundsOfGhost } from './stage.js';

describe('the tell through-walls', () => {
  it('the Wraith stalks through walls, without footsteps', () => {
    const throughTheWall = (ghost) => {
      const game = noiseIn(stagedHunt({ ghost }).placeGhost('study'), 'cellar').stalk();
      return roomsOf(nextSteps(game, 1))[0] === 'cellar';
    };
    expect(ghostsThat(throughTheWall)).toEqual(['wraith']);
    expect(ghostsThat((ghost) => soundsOfGhost(approaching(ghost)).length === 0)).toEqual(['wraith']);
  });

  it('the Wraith reaches a noise no later than doors would take it, on every built-in site', () => {
    const late = builtInPack.sites.flatMap(({ id: site }) => {
      const base = beginHunt({ pack: builtInPack, site, ghost: 'wraith', settings: { stalkSeconds: 120 } }).stalk();
      const { layout } = base;
      const pairs = layout.indoors.flatMap((from) => layout.indoors.map((to) => [from.id, to.id]));
      return pairs
        .filter(([from, to]) => {
          if (from === to) return false;
          const game = noiseIn(base.fork().placeGhost(from), to);
          return !roomsOf(nextSteps(game, layout.doors(from, to))).includes(to);
        })
        .map(([from, to]) => `${site}: ${from} to ${to}`);
    });
    expect(late).toEqual([]);
  });
});
