import { describe, expect, it } from 'vitest';
import { TIME_TO_CHOOSE } from '../../../src/features/events/rules.js';
import { haunting } from '../../../src/features/events/state.js';
import { TIME_TO_READ } from '../../../src/features/events/timing.js';
import { game as rules } from '../../../src/features/index.js';
import { box, ether } from '../../../src/features/tools/spirit-box/signal.js';
import { wandering } from '../../../src/features/wander/rules.js';
import { beginHunt, caselessPack, cuesIn, type TestHunt, times } from '../../support/hunt.js';
import {
  agitationOf,
  choose,
  facing,
  madeUp,
  nearGhost,
  outcomeOf,
  packWith,
  setAgitation,
  untilEvent,
} from './staging.js';

const drawnIn = (game: TestHunt) => haunting(game.hunt).drawn;
const several = packWith(...times(4, (index) => madeUp(`event-${index}`)));

/** Stops one second short of seat 0's first event. */
function aboutToOpen(game: TestHunt) {
  game.pass(untilEvent(game.fork()) - 1000);
  return game;
}

describe('which hunts have events', () => {
  it.each([
    ['a veiled hunt', true, { veiled: true }],
    ['the host’s second veiled hunt', true, { veiled: true, experience: 1 }],
    ['the host’s first veiled hunt', false, { veiled: true, experience: 0 }],
    ['Novice', false, { veiled: true, difficulty: 'novice' }],
    ['a hunt with no veil', false, {}],
    ['a pack from before there were any', false, { veiled: true, pack: { ...caselessPack, events: undefined } }],
    ['a pack with none', false, { veiled: true, pack: packWith() }],
  ])('events play in %s: %s', (_what, plays, setup) => {
    expect(beginHunt(setup).hunt.featureIds.includes('events')).toBe(plays);
  });
});

describe('when an event comes', () => {
  it('comes after every 30 to 45 s near the ghost, with a sound', () => {
    const waits = times(12, (seed) => {
      const game = nearGhost({ seed: `wait ${seed}`, pack: several });
      const first = untilEvent(game);
      expect(cuesIn(game.events)).toContain('haunting');
      setAgitation(game, 0).act(0, choose(0));
      return [first, untilEvent(game)];
    }).flat();
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(30_000);
    expect(Math.max(...waits)).toBeLessThanOrEqual(45_000);
    expect(Math.max(...waits) - Math.min(...waits)).toBeGreaterThan(8000);
  });

  it('counts time near it over several visits, and none spent away', () => {
    const game = nearGhost();
    const wait = untilEvent(game.fork());
    game.pass(20_000);
    game.place(0, 'hall').pass(50_000);
    expect([game.view().emf.level, drawnIn(game)]).toEqual([2, []]);
    expect(untilEvent(game.place(0, 'kitchen'))).toBe(wait - 20_000);
  });

  it('never comes in the van, or to the taken', () => {
    const game = nearGhost({ players: 2 }).placeGhost('porch').place(0, 'porch').take(0);
    game.pass(60_000);
    expect([game.view(1).room.van, game.view(1).emf.level, drawnIn(game)]).toEqual([true, 4, []]);
  });

  it('waits for the cooldown of a question', () => {
    const game = aboutToOpen(nearGhost()).lock();
    game.act(0, { kind: 'ask', question: 'why' });
    const cooldown = box(game.player()).signal.readyAt - game.hunt.now;
    expect(cooldown).toBeGreaterThan(1000);
    expect(untilEvent(game)).toBe(cooldown);
  });

  it('waits for a conversation to end', () => {
    const game = aboutToOpen(nearGhost().placeGhost('porch').place(0, 'lodge'));
    game.verb(0, 'talk', 'witness');
    game.pass(20_000);
    expect(drawnIn(game)).toEqual([]);
    game.act(0, { kind: 'move', room: 'porch' });
    expect(untilEvent(game)).toBe(0);
  });

  it('leaves time to read a result', () => {
    const game = aboutToOpen(nearGhost().place(0, 'kitchen'));
    game.verb(0, 'search', 'dresser');
    expect(untilEvent(game)).toBe(TIME_TO_READ);
  });

  it('does not start when the ghost is about to slip away', () => {
    const game = aboutToOpen(nearGhost());
    game.edit((hunt) => Object.assign(ether(hunt), { slipAt: hunt.now + 3000 })).pass(5000);
    expect(drawnIn(game)).toEqual([]);
  });

  it('comes to one player at a time, and to each in turn', () => {
    const game = nearGhost({ players: 3, pack: several }).place(1, 'study').place(2, 'kitchen');
    const turns = times(3, () => {
      game.passUntil(() => haunting(game.hunt).open !== undefined);
      const facingOne = [0, 1, 2].filter((seat) => game.view(seat).event);
      expect(game.pass(TIME_TO_CHOOSE - 1) && game.view(facingOne[0]).event).toBeDefined();
      setAgitation(game, 0).pass(1);
      return facingOne;
    });
    expect(turns.sort()).toEqual([[0], [1], [2]]);
  });

  it('stops a player who is passing through', () => {
    const game = aboutToOpen(nearGhost().place(0, 'kitchen').place(0, 'pantry'));
    game.act(0, { kind: 'move', room: 'study' });
    game.pass(3000);
    expect([game.player().room, game.view().journey, drawnIn(game).length]).toEqual(['kitchen', undefined, 1]);
  });
});

describe('while an event is open', () => {
  it('passes with its own line and no effect, if nothing is pressed', () => {
    const game = facing(madeUp('draught'));
    game.pass(TIME_TO_CHOOSE - 1);
    expect(game.view().event).toBeDefined();
    const before = agitationOf(game);
    game.pass(1);
    expect([game.view().event, agitationOf(game)]).toEqual([undefined, before]);
    expect(outcomeOf(game)).toEqual({ line: 'It comes to nothing.', effects: [] });
    expect(game.refusal(0, choose(0))).toBe('event-over');
  });

  it('keeps the ghost from wandering off or slipping away', () => {
    const game = facing(madeUp('draught'));
    game.edit((hunt) => {
      wandering(hunt).wanderAt = hunt.now + 1000;
      ether(hunt).slipAt = hunt.now + 2000;
    });
    const answered = game.fork();
    game.pass(TIME_TO_CHOOSE);
    expect(game.hunt.ghost.room).toBe('kitchen');
    answered.act(0, choose(1));
    expect(answered.passUntil(() => answered.hunt.ghost.room !== 'kitchen')).toBe(TIME_TO_READ);
  });

  it('ends with no effect at a warning', () => {
    const game = facing(madeUp('gift', { item: 'salt' })).warn();
    expect([game.threat, game.view().event, game.view().notice]).toEqual(['warning', undefined, undefined]);
    expect(game.refusal(0, choose(0))).toBe('stalking');
    expect(haunting(game.hunt).open).toBeUndefined();
  });

  it('ends if its player walks out or leaves', () => {
    const game = facing(madeUp('draught'), { players: 2 });
    for (const action of [{ kind: 'move', room: 'parlour' }, { kind: 'leave' }]) {
      const gone = game.fork();
      gone.act(0, action);
      expect(haunting(gone.hunt).open).toBeUndefined();
    }
  });

  it('starts its time again after downtime', () => {
    const game = facing(madeUp('draught'));
    game.pass(TIME_TO_CHOOSE - 1000);
    game.apply(rules.resume(rules.parse(JSON.parse(JSON.stringify(game.hunt)), game.pack), game.pack));
    expect(game.passUntil(() => !game.view().event)).toBe(TIME_TO_CHOOSE);
  });

  it('takes no answer from a crewmate, from an earlier event’s button, or for a third choice', () => {
    const game = facing(madeUp('draught'), { players: 2 }).place(1, 'study');
    expect(game.refusal(1, choose(0))).toBe('event-over');
    expect(game.refusal(0, choose(0, 0))).toBe('event-over');
    expect(game.refusal(0, choose(2))).toBe('not-possible');
    expect(game.refusal(0, choose(0, 1))).toBeUndefined();
  });

  it('leaves time to read the outcome of a choice that brings the warning', () => {
    const game = setAgitation(facing(madeUp('draught')), 95);
    game.act(0, choose(0));
    expect(outcomeOf(game).line).toBe('You try it.');
    expect(game.passUntil(() => game.threat === 'warning')).toBe(TIME_TO_READ);
  });
});
