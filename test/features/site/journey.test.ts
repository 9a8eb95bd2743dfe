import { describe, expect, it } from 'vitest';
import { GAITS } from '../../../src/features/site/rules.js';
import { STANCES, walker } from '../../../src/features/site/state.js';
import { danger } from '../../../src/features/stalk/state.js';
import { caselessPack, stagedHunt } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

const ROW = ['porch', 'hall', 'parlour', 'study', 'kitchen'];

/** In the van, having seen the house as far as the kitchen, with the ghost well out of the way. */
function backAtTheVan(stance = 'walk', ghostRoom = 'attic') {
  const game = stagedHunt({ pack: caselessPack }).placeGhost(ghostRoom);
  game.edit(({ players }) => {
    walker(players[0]).seen.push(...ROW);
    walker(players[0]).knownThings.push('panel');
  });
  game.act(0, { kind: 'stance', stance });
  return game;
}

const arrival = (game) => game.passUntil(() => !game.view().journey);

describe('Move to…', () => {
  it('offers every room that the player knows a way to, and no other', () => {
    const options = new Thumb(backAtTheVan()).controls.find(({ placeholder }) => placeholder === 'Move to…').options;
    expect(options.map(({ value }) => value).sort()).toEqual([...ROW, 'lodge', 'pantry', 'scullery'].sort());
    expect(backAtTheVan().refusal(0, { kind: 'move', room: 'cellar' })).toBe('no-way');
  });

  it.each(STANCES)('goes all the way in one pick, at the pace and noise of a %s', (stance) => {
    const [picked, stepped] = [backAtTheVan(stance), backAtTheVan(stance)];
    const { rooms, stride } = GAITS[stance];
    picked.act(0, { kind: 'move', room: 'study' });
    expect(arrival(picked)).toBe((4 / rooms - 1) * stride);
    for (const room of ROW.slice(0, 4).filter((_, index) => (index + 1) % rooms === 0)) {
      stepped.act(0, { kind: 'move', room });
      stepped.pass(stride);
    }
    expect([picked.player().room, danger(picked.hunt).agitation]).toEqual(['study', danger(stepped.hunt).agitation]);
  });

  it('goes on to the van, though it passes the ghost', () => {
    const game = backAtTheVan('walk', 'hall').place(0, 'kitchen');
    game.act(0, { kind: 'move', room: 'van' });
    for (let tries = 0; tries < 3 && game.player().room !== 'van'; tries++) {
      arrival(game);
      expect(game.view().stopped?.why).not.toBe('close');
      if (game.player().room !== 'van') game.act(0, { kind: 'move', room: 'van' });
    }
    expect(game.player().room).toBe('van');
  });

  it('stops when the EMF says that it is close, and says so', () => {
    const thumb = new Thumb(backAtTheVan('walk', 'study')).press(['Move to…', 'Kitchen']);
    expect(thumb.labels).toEqual(['Stop here']);
    arrival(thumb.game);
    expect([thumb.game.player().room, thumb.game.view().emf.level]).toEqual(['parlour', 4]);
    expect(thumb.text).toContain('The EMF stops you, short of the Kitchen');
    expect(thumb.press('Go on').game.player().room).toBe('study');
  });

  it('stops at a warning, at something noticed, and when told to', () => {
    const interruptions = [
      (game) => game.warn(),
      (game) => game.act(0, { kind: 'halt' }),
      (game) => game.edit(({ players }) => Object.assign(walker(players[0]), { knownThings: [] })),
    ];
    const stops = interruptions.map((interrupt) => {
      const game = backAtTheVan('careful');
      game.act(0, { kind: 'move', room: 'kitchen' });
      interrupt(game);
      game.pass(7000);
      return game.player().room;
    });
    expect(stops).toEqual(['porch', 'porch', 'parlour']);
  });
});
