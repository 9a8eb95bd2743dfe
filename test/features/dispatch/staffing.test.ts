import { describe, expect, it } from 'vitest';
import { bag } from '../../../src/features/bag/state.js';
import { game as rules } from '../../../src/features/index.js';
import { roll } from '../../../src/features/tools/camera/rules.js';
import { oweRecords } from '../../../src/hunts/records.js';
import { crewmates } from '../../../src/players/crewmates.js';
import { Investigator } from '../../../src/players/investigator.js';
import { builtInPack, openLobby } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { veiledHunt } from '../../support/veil.js';
import { deskOf, staffed, stalked } from './staging.js';

const TAKE = { kind: 'take-desk' };
const toolsOf = (game, seat) => bag(game.player(seat)).items.filter((item) => ['camera', 'thermal'].includes(item));

/** Dispatch, with a photograph in the Journal and everyone else taken. */
function lastOne(players = 2) {
  const game = staffed({ players }).edit((hunt) => Object.assign(roll(hunt), { form: 'face' }));
  for (const { seat } of game.board.crew) if (seat !== 1) game.take(seat);
  return game;
}

describe('taking the desk', () => {
  it('can be done in the lobby, and the tools then go to the field team', () => {
    const game = openLobby({ pack: builtInPack, veiled: true, players: 2 });
    new Thumb(game).press('Dispatch', 'Take the desk');
    expect(new Thumb(game, 1).text).toContain('**Lantern** has the desk.');
    game.act(0, { kind: 'begin' });
    expect(new Thumb(game, 1).text).toContain('Ask by **Radio**');
    expect([toolsOf(game, 0), toolsOf(game, 1)]).toEqual([[], ['camera', 'thermal']]);
    expect(new Thumb(game).hint).toContain('EMF 5 is its room');
  });

  it('needs the van and a field team, and hands any tools over', () => {
    expect(veiledHunt().refusal(0, TAKE)).toBe('no-field-team');
    expect(staffed().refusal(0, TAKE)).toBe('desk-in-van');
    expect(toolsOf(staffed(), 0)).toEqual(['camera', 'thermal']);
  });

  it('is open to anyone in the van, so an idle Dispatch holds nobody up', () => {
    const game = staffed({ players: 3 });
    new Thumb(game, 2).press('Dispatch', 'Take over the desk');
    expect(game.board.dispatch.seat).toBe(2);
    expect(new Thumb(game, 1).text).toContain('**Ember** has taken over');
  });

  it('ends on walking out, leaving or being removed, and when the field team leaves', () => {
    const after = (seat, action) => {
      const game = staffed();
      game.act(seat, action);
      return game.board.dispatch;
    };
    const ways = [
      after(1, { kind: 'move', room: 'porch' }),
      after(1, { kind: 'leave' }),
      after(0, { kind: 'remove', seat: 1 }),
      after(0, { kind: 'leave' }),
    ];
    for (const dispatch of ways) expect(dispatch).toEqual({ alone: false });
  });
});

describe('the last one alive', () => {
  it('can go in, with the plan', () => {
    const game = lastOne();
    expect(new Thumb(game, 0).text).toContain('Only Moth is left');
    expect(game.refusal(1, { kind: 'leave-desk' })).toBe('desk-dead');
    new Thumb(game, 1).press('Go in');
    game.pass(61_000);
    expect([game.ending, game.view(1).map.rooms.length]).toEqual([undefined, game.stage.site.rooms.length]);
  });

  it('can drive away, though none of the taken votes', () => {
    const game = lastOne(4);
    new Thumb(game, 1).press('Drive away', ['Drive away with the name…', 'onyx'], 'Drive away');
    game.pass(60_000);
    expect([game.ending, game.board.phase.debrief.namedId]).toEqual(['drove-away', 'onyx']);
  });

  it('is fetched after a minute of calm, which downtime starts again', () => {
    const game = lastOne();
    game.pass(50_000);
    game.apply(rules.resume(game.hunt, game.pack));
    expect(game.passUntil(() => game.ending)).toBe(60_000);
    expect([game.ending, new Thumb(game).text.includes('and it came out')]).toEqual(['everyone-taken', true]);
  });

  it('does not wait out a stalk in an empty house', () => {
    const game = stalked().take(0);
    expect(game.passUntil(() => game.board.dispatch.decideBy)).toBeLessThanOrEqual(6000);
  });

  it('gets the desk back when someone joins', () => {
    const game = lastOne();
    game.act(2, { kind: 'join' });
    expect(game.board.dispatch).toEqual({ seat: 1, since: 0, alone: false });
  });
});

describe('the record of a hunt', () => {
  it('names as Dispatch whoever had the desk for a minute', () => {
    const postsAfter = (ms) => {
      const game = staffed({ settings: { agitation: 0 } });
      game.pass(ms);
      game.act(1, { kind: 'leave-desk' });
      game.act(0, { kind: 'stop' });
      return JSON.parse(oweRecords(new Thumb(game).live, game.pack, [], []).owed[0].json);
    };
    const { players, report } = postsAfter(60_000);
    expect(players.map(({ post }) => post)).toEqual([undefined, 'dispatch']);
    expect(report.text).toContain('Moth (Smuggler, Dispatch)');
    expect(postsAfter(59_000).players.map(({ post }) => post)).toEqual([undefined, undefined]);
  });
});

describe('a companion', () => {
  it('walks back to the desk when asked, and is then no part of the field team', async () => {
    const game = openLobby({ pack: builtInPack, veiled: true });
    game.act(0, { kind: 'choose-companions', companions: ['survivor'] });
    game.act(0, { kind: 'begin' });
    game.place(1, game.layout.entrance);
    new Thumb(game).press('Dispatch', 'Desk: Moth');
    const script = new Investigator('careful');
    for (let turn = 0; turn < 2; turn++) game.act(1, await script.decide(game.view(1)));
    expect([game.board.dispatch.seat, crewmates(game.view(0))]).toEqual([1, []]);
    new Thumb(game).press('Dispatch', 'Send Moth in');
    expect(game.board.dispatch.seat).toBeUndefined();
  });

  it.each([
    ['where', { kind: 'radio-call', call: 'ghost', room: expect.stringMatching(/kitchen|scullery|cellar/) }],
    ['shelter', { kind: 'radio-call', call: 'hide', room: 'parlour' }],
    ['lights', { kind: 'flare-lights', room: 'parlour' }],
  ])('answers the call %s from what the desk shows', async (call, answer) => {
    const game = staffed({ players: 3 }).place(2, 'attic');
    game.act(0, { kind: 'radio-call', call });
    expect(await new Investigator('careful').decide(game.view(1))).toEqual(answer);
  });

  it('lights another room for someone who is trapped', async () => {
    const game = stalked();
    game.passUntil(() => game.view(0).hiding.search);
    game.act(0, { kind: 'radio-call', call: 'help' });
    game.act(1, await new Investigator('careful').decide(game.view(1)));
    expect([game.view(0).notice.kind, deskOf(game).cells]).toEqual(['drawn-off', 4]);
  });
});
