import { describe, expect, it } from 'vitest';
import { haunting } from '../../../src/features/events/state.js';
import { prowl } from '../../../src/features/hiding/state.js';
import { veil } from '../../../src/features/veil/state.js';
import { cuesIn, stagedHunt } from '../../support/hunt.js';

const veiled = (setup = {}) => stagedHunt({ veiled: true, experience: 0, ...setup }).drawOut();

describe('the ghost’s cues', () => {
  it.each([
    ['reveller', 'humming'],
    ['changeling', 'two-treads'],
  ])('give the steps of the %s to voice only when a panel has them', (ghost, sound) => {
    const near = veiled({ ghost }).place(0, 'study').stalk();
    expect(near.view().heard).toMatchObject([{ sound }]);
    expect(cuesIn(near.events)).toContain(sound);
    const far = veiled({ ghost }).stalk();
    expect(far.view().heard).toEqual([]);
    expect(cuesIn(far.events)).not.toContain(sound);
  });

  it('mark the start of a search once for the room, and then a throw', () => {
    const game = veiled({ players: 2 }).place(0, 'kitchen').place(1, 'kitchen').warn();
    for (const seat of [0, 1]) game.act(seat, { kind: 'keep-still' });
    game.passUntil(() => prowl(game.hunt).search !== undefined);
    expect(cuesIn(game.events).filter((kind) => kind === 'search')).toHaveLength(1);
    expect(cuesIn(game.act(0, { kind: 'throw' }))).toContain('throw');
  });

  it('mark a dare, whether or not it works', () => {
    const game = veiled().edit((hunt) => Object.assign(veil(hunt), { tool: 'camera' }));
    game.place(0, 'kitchen').warn().act(0, { kind: 'keep-still' });
    game.passUntil(() => game.threat === 'stalk');
    expect(game.percentOf(20, (one) => cuesIn(one.act(0, { kind: 'dare' })).includes('dare'))).toBe(100);
  });

  it('mark the start of an event', () => {
    const game = veiled({ experience: 5 }).place(0, 'kitchen');
    game.passUntil(() => haunting(game.hunt).open !== undefined);
    expect(cuesIn(game.events).at(-1)).toBe('haunting');
  });
});
