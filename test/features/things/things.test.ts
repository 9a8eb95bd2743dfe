import { describe, expect, it } from 'vitest';
import { bag } from '../../../src/features/bag/state.js';
import { beginHunt, builtInPack, stagedHunt } from '../../support/hunt.js';

describe('verbs', () => {
  it('number two to four on every thing of every built-in site, and each kind of thing is told apart', () => {
    const things = builtInPack.sites.flatMap(({ id: site, rooms }) => {
      const game = beginHunt({ pack: builtInPack, site, players: 2 });
      return rooms.flatMap(({ id }) => {
        game.place(0, id).act(0, { kind: 'observe' });
        return game.view().room.things;
      });
    });
    expect(things.filter(({ verbs }) => verbs.length < 2 || verbs.length > 4)).toEqual([]);
    expect(things.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['crewmate', 'item', 'object', 'place', 'witness']),
    );
  });

  it('are offered alike to everyone, then checked against what each player carries', () => {
    const game = stagedHunt({ players: 2 }).place(0, 'study').place(1, 'study');
    const [detective, smuggler] = [0, 1].map((seat) => game.thing(seat, 'bureau').verbs);
    expect(detective).toEqual([{ verb: 'unlock' }, { verb: 'force' }, { verb: 'examine' }]);
    expect(smuggler).toEqual([{ verb: 'unlock', obstacle: 'not-carried' }, { verb: 'force' }, { verb: 'examine' }]);
    game.act(0, { kind: 'give', item: 'badge', seat: 1 });
    expect(game.thing(1, 'bureau').verbs).toEqual(detective);
  });

  it('are refused when the thing does not offer them, or is elsewhere', () => {
    const game = stagedHunt().place(0, 'study');
    const thing = game.thing(0, 'bureau').id;
    for (const verb of ['search', 'talk', 'take'] as const) {
      expect(game.refusal(0, { kind: 'verb', verb, thing })).toBe('not-possible');
    }
    expect(game.place(0, 'hall').refusal(0, { kind: 'verb', verb: 'examine', thing })).toBe('not-here');
  });

  it('search a thing once for the whole crew', () => {
    const game = stagedHunt({ players: 2 }).place(0, 'hall').place(1, 'hall');
    game.verb(0, 'search', 'clock');
    expect(bag(game.player()).items).toContain('keepsake');
    expect(game.refusal(1, { kind: 'verb', verb: 'search', thing: game.thing(1, 'clock').id })).toBe('not-possible');
  });

  it('examine without a sound or a find', () => {
    const game = stagedHunt().place(0, 'hall');
    const { features } = game.hunt;
    game.verb(0, 'examine', 'clock');
    expect(game.view().notice.kind).toBe('examined');
    expect(game.hunt.features).toEqual(features);
  });
});
