import { describe, expect, it } from 'vitest';
import { PHONE_HEIGHT, panelHeight } from '../../../src/discord/panel/height.js';
import { MINUTE } from '../../../src/engine/time.js';
import { curse, OBJECTS, WATCH_CALM } from '../../../src/features/cursed/state.js';
import { meet } from '../../../src/features/habits/meeting.js';
import { hider } from '../../../src/features/hiding/state.js';
import { game as rules } from '../../../src/features/index.js';
import { pressure } from '../../../src/features/pressure/rules.js';
import { walker } from '../../../src/features/site/state.js';
import { danger } from '../../../src/features/stalk/state.js';
import { mind } from '../../../src/features/talk/state.js';
import { chore, sendingChore } from '../../../src/players/hooks.js';
import { contextOf } from '../../../src/players/investigator.js';
import { perform } from '../../players/companions/stage.js';
import { withCompanions } from '../../support/companions.js';
import { builtInPack, openLobby, stagedHunt, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { readyToTest, runTest } from '../../support/veil.js';

const USE = { kind: 'use-cursed' };
const hiding = (game, object, room = 'lodge') => game.edit((hunt) => Object.assign(curse(hunt), { object, room }));
const having = (game, object) =>
  game.edit((hunt) => Object.assign(curse(hunt), { object, room: 'lodge', found: { seat: 0, at: 0 } }));
const holding = (object, setup = {}) => having(stagedHunt({ veiled: true, ...setup }), object);
const tell = (game, id) => game.edit(({ players }) => mind(players[0]).facts.push({ id, at: 0, from: 'test' }));
const angered = (game, agitation) => game.edit((hunt) => Object.assign(danger(hunt), { agitation }));

function using(game, seat = 0) {
  game.act(seat, USE);
  return game;
}

describe('a cursed object', () => {
  it('is one of four, and lies off the shortest way to the favourite room', () => {
    const drawn = times(60, (seed) => {
      const { hunt, layout } = openLobby({ veiled: true, pack: builtInPack, seed: `${seed}` });
      const [{ object, room }, { favourite }] = [curse(hunt), hunt.ghost];
      const byWayOf = layout.doors(layout.van, room) + layout.doors(room, favourite);
      // Where the way passes through every room, there is nowhere else.
      const way = layout.doors(layout.van, favourite);
      if (way < layout.indoors.length) expect(byWayOf).toBeGreaterThan(way);
      return object;
    });
    expect(new Set(drawn)).toEqual(new Set(OBJECTS));
  });

  it('is held back for the first two veiled hunts, and rolls none of the hunt’s dice', () => {
    const [before, after] = [1, 2].map((experience) => openLobby({ veiled: true, experience }).hunt);
    expect([before, after].map(({ featureIds }) => featureIds.includes('cursed'))).toEqual([false, true]);
    expect(after.dice).toEqual(before.dice);
    expect(stagedHunt().refusal(0, USE)).toBe('not-possible');
  });

  it('stops a journey, and is then the whole crew’s', () => {
    const game = tell(hiding(stagedHunt({ veiled: true, players: 2 }), 'watch', 'hall'), 'site.plan');
    game.edit(({ players }) => walker(players[0]).seen.push('porch', 'hall'));
    expect([game.board.cursed, game.refusal(0, USE)]).toEqual([undefined, 'not-carried']);
    game.act(0, { kind: 'move', room: 'parlour' });
    game.pass(5000);
    expect(game.player().room).toBe('hall');
    expect(new Thumb(game).text).toContain('glass of water');
    expect(new Thumb(game).labels).toContain('Watch');
    expect(new Thumb(game, 1).text).toContain('has found a cursed **Watch** in the Hall');
    expect(game.refusal(1, USE)).toBeUndefined();
  });

  it.each(OBJECTS)('names its price first, and works once: the %s', (object) => {
    const game = holding(object).place(0, 'parlour');
    const thumb = new Thumb(game).press('More…', new RegExp(object, 'i'));
    expect(thumb.text).toMatch(/\*\*It gives:\*\* .+\n\*\*Its price:\*\* .+/);
    expect(panelHeight(thumb.layout.parts)).toBeLessThanOrEqual(PHONE_HEIGHT);
    expect(game.board.cursed.used).toBeUndefined();
    thumb.press(thumb.labels[0]);
    expect(game.board.cursed.used).toMatchObject({ seat: 0 });
    expect(rules.parse(JSON.parse(JSON.stringify(game.hunt)), game.pack)).toEqual(game.hunt);
    expect(game.refusal(0, USE)).toBe('cursed-spent');
    expect(thumb.press('More…').labels.join()).not.toMatch(new RegExp(object, 'i'));
  });

  it('takes no price when it has nothing to give, nor in a stalk', () => {
    expect(tell(holding('mirror'), 'ghost.favourite').refusal(0, USE)).toBe('cursed-no-use');
    expect(holding('locket').bringKeepsake().refusal(0, USE)).toBe('cursed-no-use');
    expect(holding('planchette').name().refusal(0, USE)).toBe('cursed-no-use');
    expect(holding('watch').warn().refusal(0, USE)).toBe('stalking');
  });

  it('has a page in the guide', () => {
    const thumb = new Thumb(holding('watch')).press('More…', 'How to play');
    const menu = thumb.controls.find(({ options }) => options);
    expect(thumb.use(menu, 'cursed').readOn()).toMatch(/Mirror[\s\S]+Locket[\s\S]+Planchette[\s\S]+Watch/);
  });
});

describe('the mirror', () => {
  it('shows the crew the favourite room, and angers it even while it rests', () => {
    const game = holding('mirror', { players: 2 });
    game.edit((hunt) => Object.assign(danger(hunt).threat, { restsUntil: MINUTE }));
    expect(new Thumb(using(game), 1).text).toContain('Its favourite room is the **Kitchen**');
    expect(
      game
        .place(1, 'study')
        .view(1)
        .map.rooms.find(({ id }) => id === 'kitchen').marks,
    ).toContain('favourite');
    expect(danger(game.hunt).agitation).toBe(30);
  });
});

describe('the locket', () => {
  it('is cold, warm and hot for its wearer, until the keepsake is found', () => {
    const game = using(holding('locket', { players: 2 }));
    const feel = (room) => /Locket: \**(\w+)/.exec(new Thumb(game.place(0, room)).text)?.[1];
    expect(['scullery', 'study', 'parlour', 'hall'].map(feel)).toEqual(['cold', 'warm', 'warm', 'hot']);
    expect(JSON.stringify(new Thumb(game).controls)).toContain('locket warm');
    expect(game.view(1).locket).toBeUndefined();
    game.verb(0, 'search', 'clock');
    expect(game.view().bag.map(({ item }) => item)).toContain('keepsake');
    expect(feel('hall')).toBeUndefined();
  });

  it('costs its wearer a breath, which they must have', () => {
    const game = holding('locket', { players: 2 });
    const breathless = game.fork().edit(({ players }) => Object.assign(hider(players[0]), { breaths: 0 }));
    expect(breathless.refusal(0, USE)).toBe('cursed-no-breath');
    expect(using(game, 1).hunt.players.map((player) => hider(player).breaths)).toEqual([3, 2]);
  });
});

describe('the planchette', () => {
  const steadied = (ghost) => using(having(readyToTest(undefined, { ghost, experience: 2 }), 'planchette'));
  const seen = (game) => game.board.kit.seen;

  it('makes one test certain, and the stalks worse', () => {
    const game = steadied('wraith');
    expect(pressure(game.hunt).worse).toBe(2);
    const shows = (fork) => {
      runTest(fork, 'flour');
      return seen(fork)[0].habit !== undefined;
    };
    expect(game.percentOf(30, shows)).toBe(100);
    for (const test of ['flour', 'flour']) runTest(game, test);
    expect(seen(game).map(({ certain }) => certain)).toEqual([true, false]);
  });

  it('says so when there is no habit to show', () => {
    const game = steadied('onyx');
    runTest(game, 'flour');
    expect(new Thumb(game).text).toContain('It has **no habit** that the Flour would show');
  });

  it('is not wasted on a meeting that nobody set', () => {
    const game = steadied('wraith');
    game.edit((hunt) => {
      const scene = { ...game.stage, hunt, dice: { percent: () => true }, events: [] };
      expect(meet(scene, 'bell', 'kitchen').certain).toBe(false);
    });
    expect(game.board.cursed.steady).toBe(true);
  });
});

describe('the watch', () => {
  it('empties its anger for two minutes, and takes two thirds of the time that is left', () => {
    const game = holding('watch');
    game.pass(2 * MINUTE);
    expect(new Thumb(game).press('More…', 'Watch').text).toContain('5 min, out of 17');
    const wound = using(angered(game, 90)).hunt.now;
    expect(game.board.endsAt - wound).toBeCloseTo((20 * MINUTE - wound) / 3, -4);
    game.pass(WATCH_CALM - 1);
    expect([danger(game.hunt).agitation, game.board.cursed.calmUntil]).toEqual([0, wound + WATCH_CALM]);
    game.pass(MINUTE);
    expect(danger(game.hunt).agitation).toBeGreaterThan(0);
    expect(game.board.cursed.calmUntil).toBeUndefined();
  });

  it('ends the hunt that much sooner', () => {
    const game = using(holding('watch', { settings: { minutes: 6 } }));
    expect(game.passUntil(() => game.ending)).toBe(2 * MINUTE);
    expect(game.ending).toBe('out-of-time');
  });
});

describe('a scripted player', () => {
  function uses(game) {
    const context = contextOf(game.view(), {});
    return (game.view().sending ? sendingChore : chore).each(context).some(({ kind }) => kind === USE.kind);
  }

  it('uses one only when it is worth its price', () => {
    const lost = () => holding('mirror').name().bringKeepsake().place(0, 'hall');
    expect([holding('mirror'), lost(), angered(lost(), 80)].map(uses)).toEqual([false, true, false]);

    const searching = () => tell(holding('locket'), 'site.plan').name();
    expect([holding('locket'), searching(), tell(searching(), 'ghost.keepsake')].map(uses)).toEqual([
      false,
      true,
      false,
    ]);

    const late = (settings) => angered(holding('watch', { settings }).drawOut(), 80);
    expect([holding('watch').drawOut(), late({}), late({ minutes: 9 })].map(uses)).toEqual([false, true, false]);
  });
});

describe('a companion', () => {
  it('leaves it to a human, and says what it thinks', async () => {
    const game = having(withCompanions(['survivor'], { veiled: true }), 'locket');
    expect(game.refusal(1, USE)).toBe('humans-only');
    const show = await perform(game);
    await show.clock.advance(30_000);
    expect(show.board.team.radio.map(({ text }) => text).join()).toContain('A breath, for a trinket');
    expect(show.board.cursed.used).toBeUndefined();
  });
});
