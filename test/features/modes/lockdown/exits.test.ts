import { describe, expect, it } from 'vitest';
import { bag } from '../../../../src/features/bag/state.js';
import { seal } from '../../../../src/features/modes/lockdown/exits.js';
import { ExitSolver } from '../../../../src/features/modes/lockdown/tactics/exits.js';
import { withCompanions } from '../../../support/companions.js';
import { beginHunt, builtInPack, times } from '../../../support/hunt.js';

const sealed = () => withCompanions([], { mode: 'lockdown', settings: { agitation: 0 } });
const work = (exit, control) => ({ kind: 'work-exit', exit, control });

describe('a Lockdown', () => {
  it('makes the crew up to three, and seals the van outside', () => {
    const game = sealed();
    expect(game.board.crew.map(({ companion, room }) => [companion, room])).toEqual([
      [undefined, 'Porch'],
      ['strategist', 'Porch'],
      ['mediator', 'Porch'],
    ]);
    expect(game.refusal(0, { kind: 'move', room: 'van' })).toBe('sealed');
    expect(beginHunt({ mode: 'lockdown', players: 4 }).board.crew).toHaveLength(4);
  });

  it.each(builtInPack.sites.map(({ id }) => id))('has two exits that can be readied on %s', (site) => {
    const readied = times(6, (seed) => {
      const game = beginHunt({
        pack: builtInPack,
        site,
        seed: `${seed}`,
        mode: 'lockdown',
        settings: { agitation: 0 },
      });
      const fitter = new ExitSolver();
      const next = () => fitter.ready(game.view(), 'door') ?? fitter.ready(game.view(), 'vent');
      for (let action = next(), presses = 0; action && presses < 200; action = next(), presses++) game.act(0, action);
      return game.board.lockdown.exits.map(({ ready }) => ready);
    });
    expect(readied).toEqual(times(6, () => [true, true]));
  });

  it('names the room of each missing part, which belongs to the whole crew once found', () => {
    const game = sealed();
    expect(game.board.lockdown.exits[0].parts.map(({ room }) => room.name)).toEqual(['Porch', 'Kitchen']);
    game.verb(0, 'search', 'boots');
    expect(game.board.lockdown.exits[0].parts[0]).toEqual({ item: 'fuse', room: undefined });
    expect(bag(game.player()).items).not.toContain('fuse');
  });
});

describe('the breakers', () => {
  it('each flip a lamp and its neighbours, only at the door, until all four are lit', () => {
    const game = sealed().edit((hunt) => Object.assign(seal(hunt), { lamps: [false, false, false, true] }));
    expect(game.fork().place(0, 'hall').refusal(0, work('door', 1))).toBe('not-here');
    expect(game.refusal(0, work('door', 4))).toBe('not-possible');
    game.act(0, work('door', 1));
    expect(game.board.lockdown.exits[0]).toMatchObject({ solved: true, ready: false });
    expect(game.refusal(0, work('door', 0))).toBe('not-possible');
  });

  it('never start solved', () => {
    const lamps = times(100, (seed) => beginHunt({ seed: `${seed}`, mode: 'lockdown' }).board.lockdown.lamps);
    expect(lamps.filter((row) => row.every(Boolean))).toEqual([]);
  });
});

describe('the valves', () => {
  it('close in a secret order, and a wrong one opens them all and is remembered', () => {
    const game = sealed().edit((hunt) => Object.assign(seal(hunt), { valveOrder: [2, 0, 1] }));
    game.place(0, seal(game.hunt).rooms.vent);
    for (const valve of [2, 1]) game.act(0, work('vent', valve));
    expect([game.board.lockdown.valves.closed, game.view().notice]).toEqual([[], { kind: 'wrong-valve' }]);
    game.act(0, work('vent', 2));
    expect(game.board.lockdown.valves).toEqual({ closed: [2], wrong: [1] });
    for (const valve of [0, 1]) game.act(0, work('vent', valve));
    expect(game.board.lockdown.exits[1].solved).toBe(true);
  });
});
