import { describe, expect, it } from 'vitest';
import { ballot } from '../../src/features/ballot/state.js';
import { Investigator } from '../../src/players/investigator.js';
import { investigate } from '../simulation/scenarios.js';
import { cornered } from '../support/danger.js';
import { evidenceIn, stagedHunt } from '../support/hunt.js';

const decide = (style, game, seat = 0) => new Investigator(style).decide(game.view(seat));

describe('the careful player', () => {
  it.each(['wraith', 'shade'])('names the %s by every tool, with no press refused', async (ghost) => {
    const { hunt, events } = await investigate('careful', { ghost, seed: ghost });
    expect(ballot(hunt).name).toBe(ghost);
    expect(new Set(evidenceIn(events).map(({ tool }) => tool))).toEqual(new Set(['spirit-box', 'camera', 'thermal']));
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
