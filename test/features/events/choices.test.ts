import { describe, expect, it } from 'vitest';
import { BAG_SLOTS, bag } from '../../../src/features/bag/state.js';
import { testOf } from '../../../src/features/events/content.js';
import { drawEvent } from '../../../src/features/events/draw.js';
import { ANGERS, STAYS, TEST_PROVOKES } from '../../../src/features/events/effects.js';
import { haunting } from '../../../src/features/events/state.js';
import { CALMS, RESTS_LONGER } from '../../../src/features/events/temper.js';
import { TESTS } from '../../../src/features/habits/content.js';
import { hider } from '../../../src/features/hiding/state.js';
import { ANGRIER } from '../../../src/features/pressure/rules.js';
import { danger } from '../../../src/features/stalk/state.js';
import { ether } from '../../../src/features/tools/spirit-box/signal.js';
import { wandering } from '../../../src/features/wander/rules.js';
import { builtInPack, evidenceIn, type TestHunt, times } from '../../support/hunt.js';
import { veiledHunt } from '../../support/veil.js';
import {
  agitationOf,
  choose,
  EVENTS,
  eventNamed,
  facing,
  madeUp,
  nearGhost,
  openEvent,
  outcomeOf,
  packWith,
  setAgitation,
  untilEvent,
} from './staging.js';

/** At which a point of provocation is a point of agitation. */
const atFullRate = { settings: { agitation: 100 / ANGRIER.alone } };
const canBeDrawn = (game: TestHunt) => drawEvent(game.stage, game.player()) !== undefined;
const marked = (game: TestHunt, mark: string) =>
  game.view().map.rooms.flatMap(({ id, marks }) => (marks.includes(mark) ? id : []));

/** The events of one hunt, each left to pass. */
function eventsIn(game: TestHunt, count: number) {
  return times(count, () => {
    untilEvent(setAgitation(game, 0));
    const event = openEvent(game);
    game.passUntil(() => !openEvent(game));
    return event;
  });
}

describe('effects', () => {
  it.each([
    ['angers', agitationOf, 50, 50 + ANGERS],
    ['calms', agitationOf, 50, 50 - CALMS],
    ['noise', (game) => [danger(game.hunt).lastNoise, agitationOf(game)], [undefined, 50], ['study', 58]],
    ['comes-in', (game) => game.hunt.ghost.room, 'kitchen', 'study'],
    ['withdraws', (game) => game.layout.doors('study', game.hunt.ghost.room), 1, 2],
    ['gain-breath', (game) => game.view().hiding.breaths, 3, 4],
    ['lose-breath', (game) => game.view().hiding.breaths, 3, 2],
    ['gain-throw', (game) => game.view().hiding.throws, 2, 3],
    ['lose-throw', (game) => game.view().hiding.throws, 2, 1],
    ['hiding-places', (game) => marked(game, 'hiding').includes('kitchen'), false, true],
    ['favourite-room', (game) => marked(game, 'favourite'), [], ['kitchen']],
  ])('%s does what it says', (effect, measure, before, after) => {
    const game = facing(madeUp('trade', { effects: [effect] }), atFullRate);
    expect(measure(game)).toEqual(before);
    game.act(0, choose(0));
    expect(measure(game)).toEqual(after);
    expect(outcomeOf(game)).toEqual({ line: 'You try it.', effects: [effect] });
  });

  it('keeps a ghost that stays from wandering', () => {
    const game = facing(madeUp('trade', { effects: ['stays'] }));
    game.edit((hunt) => Object.assign(wandering(hunt), { wanderAt: 0 })).act(0, choose(0));
    expect(game.passUntil(() => game.hunt.ghost.room !== 'kitchen')).toBe(STAYS);
  });

  it('puts an item in the bag, unless that has since been filled', () => {
    const game = facing(madeUp('gift', { item: 'salt' }));
    const full = game.fork().carry(0, ...times(BAG_SLOTS - bag(game.player()).items.length, () => 'incense'));
    for (const each of [game, full]) each.act(0, choose(0));
    expect([game, full].map((each) => bag(each.player()).items.includes('salt'))).toEqual([true, false]);
    expect([game, full].map((each) => outcomeOf(each).item)).toEqual(['salt', undefined]);
  });
});

describe('a choice while the ghost rests', () => {
  function chosenAtRest(first) {
    const game = setAgitation(facing(madeUp('trade', first), atFullRate), 0);
    game.edit((hunt) => Object.assign(danger(hunt).threat, { restsUntil: hunt.now + 5000 })).act(0, choose(0));
    return game;
  }

  it.each([
    [{ effects: ['angers'] }, ANGERS],
    [{ effects: ['noise'] }, 8],
    [{ effects: [], test: 'flour' }, TEST_PROVOKES],
  ])('is paid for once it wakes: %j', (first, price) => {
    const game = chosenAtRest(first);
    const after = (ms: number) => game.pass(ms) && agitationOf(game);
    expect([after(4999), after(1), after(1000)]).toEqual([0, price, price]);
  });

  it('lengthens the rest, if it calms', () => {
    const { hunt } = chosenAtRest({ effects: ['calms'] });
    expect(danger(hunt).threat.restsUntil - hunt.now).toBe(5000 + RESTS_LONGER);
  });
});

describe('a test in an event', () => {
  const [candle] = eventNamed('last-match').choices;

  it('is a meeting that angers it, goes in the Journal and uses no kit', () => {
    const game = facing('last-match', atFullRate);
    const { tests } = game.board.kit;
    game.luckily(
      (lucky) => lucky.act(0, choose(0)),
      (lucky) => outcomeOf(lucky).habit !== undefined,
    );
    expect(outcomeOf(game)).toMatchObject({ line: candle.habits['snuffs-candle'], effects: ['angers'] });
    expect([agitationOf(game), game.hunt.ghost.room]).toEqual([50 + TEST_PROVOKES, 'study']);
    expect(game.board.kit).toMatchObject({ tests, seen: [{ test: 'candle', room: 'Study', habit: 'snuffs-candle' }] });
    expect(evidenceIn(game.events)).toMatchObject([{ tool: 'kit', finding: 'snuffs-candle' }]);
  });

  it('shows a habit two times in three, and never one that the ghost lacks', () => {
    const lineOf = (game: TestHunt) => game.act(0, choose(0)) && outcomeOf(game).line;
    const usual = (game: TestHunt) => game.percentOf(300, (tried) => lineOf(tried) === candle.outcome);
    expect(Math.abs(usual(facing('last-match')) - 33.3)).toBeLessThan(8);
    expect(usual(facing('last-match', { ghost: 'banshee' }))).toBe(100);
  });

  it('says that a ghost which sits with the candle is calmer', () => {
    const ghost = builtInPack.ghosts.find(({ habits }) => habits.includes('sits-with-candle')).id;
    const game = facing('last-match', { ghost }).luckily(
      (lucky) => lucky.act(0, choose(0)),
      (lucky) => outcomeOf(lucky).habit !== undefined,
    );
    expect([outcomeOf(game).effects, agitationOf(game) < 50]).toEqual([['calms'], true]);
  });
});

describe('the draw', () => {
  it.each([
    ['in the dark', madeUp('x', {}, { light: 'dark' }), (game) => game.place(0, 'pantry')],
    ['in company', madeUp('x', {}, { company: 'together' }), (game) => game.place(1, 'study')],
  ])('keeps an event that is set %s until then', (_where, event, arrange) => {
    const game = nearGhost({ players: 2, pack: packWith(event) });
    expect([canBeDrawn(game), canBeDrawn(arrange(game))]).toEqual([false, true]);
  });

  const holding = (charges) => (game) => game.edit(({ players }) => Object.assign(hider(players[0]), charges));
  it.each([
    ['needs a light', madeUp('x', {}, { light: 'lit' }), (game) => game.place(0, 'pantry')],
    ['needs solitude', madeUp('x', {}, { company: 'alone' }), (game) => game.place(1, 'study')],
    ['has a price that cannot be paid', madeUp('x', { effects: ['lose-throw'] }), holding({ throws: 0 })],
    ['gives more than can be held', madeUp('x', { effects: ['gain-breath'] }), holding({ breaths: 4 })],
    ['brings in what is there', madeUp('x', { effects: ['comes-in'] }), (game) => game.place(0, 'kitchen')],
    [
      'tells what is known',
      madeUp('x', { effects: ['favourite-room'] }),
      (game) => game.place(0, 'kitchen').act(0, { kind: 'observe' }),
    ],
    [
      'tests before three words',
      'last-match',
      (game) => game.edit((hunt) => Object.assign(ether(hunt), { answered: 2 })),
    ],
    ['tests what has been named', 'last-match', (game) => game.name()],
  ])('leaves out an event that %s', (_why, event, arrange) => {
    const game = nearGhost({ players: 2, pack: packWith(event) });
    expect(canBeDrawn(game)).toBe(true);
    arrange(game);
    expect(canBeDrawn(game)).toBe(false);
  });

  it('keeps an event to its kind of site', () => {
    const drawable = (bed: string) => canBeDrawn(nearGhost({ pack: packWith(madeUp('x', {}, { bed })) }));
    expect(['house', 'ward'].map(drawable)).toEqual([true, false]);
  });

  it('repeats no event in a hunt, and goes quiet once there are none left', () => {
    const game = nearGhost({ pack: packWith(madeUp('a'), madeUp('b'), madeUp('c')) });
    expect(eventsIn(game, 3).sort()).toEqual(['a', 'b', 'c']);
    setAgitation(game, 0).pass(60_000);
    expect(haunting(game.hunt).drawn).toHaveLength(3);
  });

  it('offers no test twice while anything else is left', () => {
    const pack = packWith('last-match', 'birthday', madeUp('plain'));
    for (const seed of ['1', '2', '3', '4', '5', '6'])
      expect(eventsIn(nearGhost({ seed, pack }), 2)).toContain('plain');
  });

  it('passes over a test that cannot part the ghosts that fit the marks', () => {
    const drawn = (seed) => {
      const game = veiledHunt({ seed, experience: 1 }).drawOut().place(0, 'study');
      game.act(0, { kind: 'mark', marks: { personality: 'shy' } });
      return testOf(drawEvent(game.stage, game.player()));
    };
    expect([...new Set(times(60, (seed) => drawn(`${seed}`)))].sort()).toEqual(['candle', 'doll', undefined]);
  });

  it('draws the same events at the same times, whatever the ghost and the hunt’s dice', () => {
    const history = (game: TestHunt) => [eventsIn(game, 3), game.hunt.now];
    const usual = history(nearGhost());
    for (const id of nearGhost().board.suspects) expect(history(nearGhost({ ghost: id }).fork(id))).toEqual(usual);
    expect(history(nearGhost({ seed: 'another' }))).not.toEqual(usual);
  });
});

describe('the built-in events', () => {
  it('number at least 32, over a third with a test, and two or more for each test', () => {
    const tests = EVENTS.flatMap((event) => testOf(event) ?? []);
    expect(EVENTS.length).toBeGreaterThanOrEqual(32);
    expect(tests.length).toBeGreaterThan(EVENTS.length / 3);
    expect(TESTS.filter((test) => tests.filter((each) => each === test).length < 2)).toEqual([]);
  });
});
