import { describe, expect, it } from 'vitest';
import { TOPICS } from '../../../src/features/talk/content.js';
import { FULL_TRUST, mind } from '../../../src/features/talk/state.js';
import { beginHunt, builtInPack, stagedHunt, times } from '../../support/hunt.js';
import { packSaying } from './script.js';

const SITUATIONS = [
  'greeting',
  'return',
  'abandoned',
  'deflect',
  'impressed',
  'unimpressed',
  'farewell',
  'overheard',
  'aside',
];
const pack = packSaying({
  ...Object.fromEntries(SITUATIONS.map((situation) => [situation, { situation }])),
  ...Object.fromEntries(TOPICS.map((topic) => [`ask ${topic}`, { situation: 'ask', topic }])),
  plan: { topic: 'layout', teaches: 'site.plan' },
  places: { topic: 'hiding', teaches: 'site.hiding' },
  lair: { topic: 'haunt', trust: 'warm', teaches: 'ghost.favourite', text: 'Try the {favourite}.' },
});

const memoryOf = (game, seat = 0) => game.thing(seat, 'witness').acquaintance;
const offers = (game, topic) => game.view().talk.replies.some((reply) => reply.topic === topic);

function talking(setup = {}) {
  const game = stagedHunt({ pack, ...setup }).place(0, 'lodge');
  game.verb(0, 'talk', 'witness');
  return game;
}

function finish(game) {
  while (game.view().talk.replies.length > 0) game.act(0, { kind: 'reply', topic: game.view().talk.replies[0].topic });
}

/** Opens a fresh conversation in which the topic is on offer, and raises it. */
function askAbout(game, topic, trust) {
  game.edit(({ players: [player] }) => {
    mind(player).acquaintances['mrs-pell'] = { state: 'met', trust, timesMet: 1, shownPapers: false };
  });
  game.luckily(
    (tried) => tried.verb(0, 'talk', 'witness'),
    (tried) => offers(tried, topic),
  );
  game.act(0, { kind: 'reply', topic });
  return game;
}

const inLodge = (setup = {}) => stagedHunt({ pack, ...setup }).place(0, 'lodge');

describe('the witness', () => {
  it('shows a line above at most three replies, with monologue over it', () => {
    const game = talking();
    const { said, replies } = game.view().talk;
    expect(said).toEqual(['greeting']);
    expect([1, 2, 3]).toContain(replies.length);
    expect(game.refusal(0, { kind: 'reply', topic: 'weather' })).toBe('not-possible');
    game.act(0, { kind: 'reply', topic: replies[0].topic });
    expect(game.view().talk.aside).toBe('aside');
  });

  it('remembers a finished conversation, for each player apart', () => {
    const game = talking({ players: 2 }).place(1, 'lodge');
    expect(memoryOf(game)).toMatchObject({ state: 'talking', timesMet: 1 });
    finish(game);
    expect(game.view().talk.said.at(-1)).toBe('farewell');
    expect(memoryOf(game).state).toBe('met');
    game.verb(0, 'talk', 'witness');
    expect([game.view().talk.said, memoryOf(game).timesMet]).toEqual([['return'], 2]);
    expect(memoryOf(game, 1)).toMatchObject({ state: 'unmet', timesMet: 0 });
  });

  it('remembers being walked away from, and trusts the player less', () => {
    const game = talking();
    const { trust } = memoryOf(game);
    game.act(0, { kind: 'move', room: 'porch' });
    expect(game.view().talk).toBeUndefined();
    game.act(0, { kind: 'move', room: 'lodge' });
    expect(memoryOf(game)).toMatchObject({ state: 'walked-away', trust: trust - 1 });
    game.verb(0, 'talk', 'witness');
    expect(game.view().talk.said).toEqual(['abandoned']);
  });

  it('does not blame a player for a warning', () => {
    const game = talking();
    const { trust } = memoryOf(game);
    expect(game.warn().view().talk).toBeUndefined();
    expect(memoryOf(game)).toMatchObject({ state: 'met', trust });
  });

  it('warms to kindness, and once to the papers that they respect', () => {
    const game = inLodge({ players: 2 }).place(1, 'lodge');
    const { trust } = memoryOf(game);
    for (const seat of [0, 1]) game.verb(seat, 'show', 'witness');
    expect([0, 1].map((seat) => game.view(seat).talk.said)).toEqual([['impressed'], ['unimpressed']]);
    expect([0, 1].map((seat) => memoryOf(game, seat).trust)).toEqual([trust + 1, trust]);
    expect(game.refusal(0, { kind: 'verb', verb: 'show', thing: game.thing(0, 'witness').id })).toBe('not-possible');
    expect(memoryOf(askAbout(inLodge(), 'comfort', 0)).trust).toBe(1);
  });

  it('keeps a secret until they trust the player', () => {
    const guarded = askAbout(inLodge(), 'haunt', FULL_TRUST - 1).view();
    expect([guarded.talk.said, guarded.facts]).toEqual([['deflect'], []]);
    expect(askAbout(inLodge(), 'haunt', FULL_TRUST).view().talk.said).toEqual(['Try the Kitchen.']);
  });

  it('teaches facts that are kept in order of id, with when and from whom, and that mark the map', () => {
    const game = inLodge();
    for (const topic of ['layout', 'haunt', 'hiding']) askAbout(game, topic, FULL_TRUST).pass(100);
    const { facts, map } = game.view();
    expect(facts).toEqual([
      { id: 'ghost.favourite', at: 100, from: 'mrs-pell' },
      { id: 'site.hiding', at: 200, from: 'mrs-pell' },
      { id: 'site.plan', at: 0, from: 'mrs-pell' },
    ]);
    expect(map.rooms.find(({ id }) => id === 'kitchen').marks).toEqual(['hiding', 'favourite']);
  });

  it('yields the plan, hiding places, favourite room and keepsake to either role on every built-in site', () => {
    const useful = ['ghost.favourite', 'ghost.keepsake', 'site.hiding', 'site.plan'];
    for (const { id: site, witness } of builtInPack.sites) {
      for (const seat of [0, 1]) {
        const game = beginHunt({ pack: builtInPack, site, players: 2 }).place(seat, witness.room);
        times(40, () => {
          const [reply] = game.view(seat).talk?.replies ?? [];
          if (reply) game.act(seat, { kind: 'reply', topic: reply.topic });
          else game.verb(seat, 'talk', 'witness');
          expect(game.view(seat).talk.said.join()).toMatch(/^[^{}]+$/);
          expect(game.view(seat).talk.replies.length).toBeLessThanOrEqual(3);
        });
        expect(game.view(seat).facts.map(({ id }) => id)).toEqual(expect.arrayContaining(useful));
      }
    }
  });
});

describe('eavesdropping', () => {
  it('lets a still player nearby overhear, and learn, what a crewmate is told', () => {
    const game = inLodge({ players: 4 }).place(1, 'porch').place(3, 'attic');
    game.act(2, { kind: 'move', room: 'porch' });
    askAbout(game, 'layout', FULL_TRUST);
    expect(game.view(1).overheard.text).toBe('plan');
    expect([1, 2, 3].map((seat) => game.view(seat).facts.map(({ id }) => id))).toEqual([['site.plan'], [], []]);
  });

  it('catches the witness muttering after 3 s of standing still', () => {
    const game = stagedHunt({ pack });
    game.act(0, { kind: 'move', room: 'porch' });
    expect(game.passUntil(() => game.view().overheard)).toBe(3000);
  });
});
