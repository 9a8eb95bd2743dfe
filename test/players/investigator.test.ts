import { describe, expect, it } from 'vitest';
import { Investigator } from '../../src/players/investigator.js';
import { cornered } from '../support/danger.js';
import { beginHunt, builtInPack, evidenceIn, stagedHunt } from '../support/hunt.js';

const decide = (style, game, seat = 0) => new Investigator(style).decide(game.view(seat));

/** Plays alone, with a ghost that never angers, until the name is chosen. */
async function investigate(style, setup) {
  const game = beginHunt({ pack: builtInPack, difficulty: 'novice', settings: { agitation: 0 }, ...setup });
  const player = new Investigator(style);
  while (game.hunt.phase.status === 'investigation') {
    const action = await player.decide(game.view());
    if (action) game.act(0, action);
    game.pass(3000);
  }
  return game;
}

describe('the careful player', () => {
  it('names nearly every ghost rightly, with no press refused', async () => {
    const games = await Promise.all(
      builtInPack.ghosts.map(({ id }) => investigate('careful', { ghost: id, seed: id })),
    );
    expect(games.filter(({ hunt }) => hunt.phase.name === hunt.ghost.kind).length).toBeGreaterThanOrEqual(9);
  });

  it('hides at a warning, and stays hidden', async () => {
    const game = stagedHunt().place(0, 'hall').warn();
    const action = await decide('careful', game);
    expect(action).toEqual({ kind: 'hide', place: 'closet' });
    game.act(0, action);
    expect(await decide('careful', game)).toBeUndefined();
  });

  it('runs from the ghost, not past it', async () => {
    expect(await decide('careful', cornered())).toEqual({ kind: 'run', room: 'parlour' });
  });

  it('once taken, knocks far from the living', async () => {
    const game = stagedHunt({ players: 2 }).place(0, 'attic').take(1).stalk();
    expect(await decide('careful', game, 1)).toEqual({ kind: 'knock', room: 'lodge' });
  });
});

describe('the reckless player', () => {
  it('ignores a warning, and runs only when found', async () => {
    expect(await decide('reckless', stagedHunt().place(0, 'hall').warn())).toBeUndefined();
    expect(await decide('reckless', cornered())).toMatchObject({ kind: 'run' });
  });
});

describe('the one-tool player', () => {
  it('asks thirty questions and uses no other tool', async () => {
    const { events } = await investigate('one-tool', { ghost: 'shade' });
    expect(evidenceIn(events).map(({ tool }) => tool)).toEqual(Array(30).fill('spirit-box'));
  });
});
