import { describe, expect, it } from 'vitest';
import { PHONE_HEIGHT, panelHeight } from '../../../src/discord/panel/height.js';
import { bodyOf, pictureOf } from '../../../src/discord/panel/layout.js';
import { boardScreen } from '../../../src/discord/panel/panel.js';
import { PRESETS } from '../../../src/engine/settings.js';
import { albumOf } from '../../../src/features/album/rules.js';
import { careerOf } from '../../../src/features/career/honours.js';
import { commendations } from '../../../src/features/career/outing.js';
import { isEarned, progressOf } from '../../../src/features/career/progress.js';
import { RANKS } from '../../../src/features/career/ranks.js';
import { game as rules } from '../../../src/features/index.js';
import { peril } from '../../../src/features/stalk/state.js';
import { photographed } from '../../../src/features/tools/camera/rules.js';
import { oweRecords } from '../../../src/hunts/records.js';
import { Snapshot } from '../../../src/hunts/snapshot.js';
import { altText } from '../../../src/pictures/picture.js';
import { caseHunt, fileOf, workCase } from '../../support/casework.js';
import { openLobby, rowHouse, stagedHunt, times } from '../../support/hunt.js';
import { english, PSEUDO, untranslated } from '../../support/pseudo-locale.js';
import { Thumb } from '../../support/thumb.js';
import { readyToTest, runTest } from '../../support/veil.js';

const ALL = commendations.all(rules);
const earnedBy = (...outings) => ALL.filter((one) => isEarned(progressOf(rules, outings), one)).map(({ id }) => id);
const outingOf = (game, seat = 0) => game.view(seat).earnings.outing;

function resultOf(game, seats?) {
  const { owed } = oweRecords(new Thumb(game, 0, seats).live, game.pack, [], []);
  return JSON.parse(owed.at(-1).json);
}

function seated(game, points = 0, outings = [], honours = {}) {
  const thumb = new Thumb(game);
  const career = careerOf(rules, outings, points, honours);
  thumb.seats[0].record = { hunts: 1, veiledHunts: 50, collected: ['onyx'], points, career };
  return thumb;
}

function photograph(game, kind = 'photo') {
  game.drawOut().place(0, game.hunt.ghost.room);
  return game.luckily(
    (tried) => tried.act(0, { kind }),
    (tried) => photographed.on(tried.player())?.form !== undefined,
  );
}

describe('nothing is earned', () => {
  /** It has a photograph, and has met an objective that scores even in a loss. */
  function busy(setup = {}) {
    const game = photograph(stagedHunt(setup)).edit((hunt) =>
      Object.assign(hunt.features.debrief, { objective: 'every-room' }),
    );
    for (const { id } of rowHouse.rooms) game.place(0, id);
    return game;
  }
  const earns = (game, seat = 0) => {
    const { points, facts } = resultOf(game).players[seat];
    return points > 0 || facts !== undefined;
  };

  it('by stopping, by a wrong name or by being taken, though they score', () => {
    const [stopped, taken] = [busy(), busy()];
    stopped.act(0, { kind: 'stop' });
    taken.edit((hunt) => Object.assign(hunt.players[0], { taken: true }));
    const lost = [stopped, busy().send('wraith'), taken];
    expect(lost.map((game) => [game.ending, resultOf(game).score > 0, earns(game)])).toEqual([
      ['stopped', true, false],
      ['wrong', true, false],
      ['everyone-taken', true, false],
    ]);
    expect(earns(busy().send())).toBe(true);
    expect(seated(stopped).text).toContain('Only a win counts');
  });

  it('in a dev hunt, or on a custom mix with anything easier than Standard', () => {
    const won = (settings) => {
      const { hunt } = stagedHunt().send();
      return Object.assign(stagedHunt(), { hunt: { ...hunt, settings: { ...hunt.settings, ...settings } } });
    };
    const custom = (mix) => won({ ...PRESETS.standard, difficulty: 'custom', ...mix });
    const easier = {
      minutes: 21,
      agitation: 99,
      warningSeconds: 9,
      stalkSeconds: 44,
      film: 7,
      hints: true,
      veil: false,
    };
    for (const [knob, value] of Object.entries(easier))
      expect(earns(custom({ ...PRESETS.nightmare, [knob]: value })), knob).toBe(false);
    expect([earns(custom({})), earns(custom(PRESETS.nightmare)), earns(won({ dev: true }))]).toEqual([
      true,
      true,
      false,
    ]);
    expect(seated(custom({ agitation: 0 })).text).toContain('easier than Standard');
  });

  it('by joining for the sending, or by leaving a daily hunt to the others', () => {
    const game = stagedHunt({ players: 2, settings: { daily: '2026-10-31' } });
    game.act(1, { kind: 'leave' });
    game.name().act(2, { kind: 'join' });
    game.send();
    expect(times(3, (seat) => earns(game, seat))).toEqual([true, false, false]);
  });
});

describe('a result’s facts', () => {
  it('are each member’s own, from the features that the hunt had', () => {
    const game = photograph(stagedHunt({ players: 2 }));
    const { seed } = photographed.on(game.player());
    game
      .edit((hunt) => Object.assign(peril(hunt.players[0]), { escapes: 2 }))
      .take(1)
      .send();
    const [first, second] = resultOf(game).players;
    expect(first.facts).toMatchObject({ members: 2, survivors: 1, escapes: 2, photo: { seed, room: 'Kitchen' } });
    expect([second.facts.photo, second.facts.escapes, first.facts.proof]).toEqual([undefined, 0, undefined]);
    expect(earnedBy(outingOf(game, 0))).toEqual(expect.arrayContaining(['first-light', 'eel']));
    expect(earnedBy(outingOf(game, 1))).toContain('silent-partner');
  });

  it('tell a proof from a guess between twins', () => {
    const game = readyToTest(['flour', 'candle'], { ghost: 'wraith' });
    const proved = game.fork().luckily(
      (tried) => runTest(tried, 'flour'),
      (tried) => tried.hunt.features.veil.provedBy !== undefined,
    );
    expect([proved, game].map((one) => outingOf(one.send()).facts.proof)).toEqual(['test-flour', 'guess']);
  });

  it('are the same whatever the crew consented to, and whoever had custody', () => {
    const outings = [{ accept: () => true, custody: 'publish' }, { custody: 'return' }].map((approach) => {
      const game = caseHunt();
      workCase(game, approach);
      expect(fileOf(game).inquiry.choices.map(({ accepted }) => accepted)).toContain('accept' in approach);
      const { facts, truth } = outingOf(game.send());
      expect(truth).toBe(resultOf(game).truthId);
      return { facts, truth };
    });
    expect(outings[0]).toEqual(outings[1]);
  });
});

describe('commendations', () => {
  const plain = { ...outingOf(stagedHunt().send()), difficulty: 'novice', facts: {} };

  it('number two dozen or more, and a plain first win earns just one', () => {
    expect(new Set(ALL.map(({ id }) => id)).size).toBe(ALL.length);
    expect(ALL.length).toBeGreaterThanOrEqual(24);
    expect(earnedBy(plain)).toEqual(['first-light']);
  });

  it('count a thing once, however often it is repeated', () => {
    expect(earnedBy(...times(12, () => plain))).toEqual(['first-light', 'night-shift']);
    const kinds = times(10, (ghost) => ({ ...plain, ghost: `g${ghost}` }));
    expect([9, 10].map((count) => earnedBy(...kinds.slice(0, count)).includes('bestiary'))).toEqual([false, true]);
  });

  it('give the possessed their own, and none of the crew’s', () => {
    const facts = { possessed: true, members: 4, survivors: 4 };
    expect(earnedBy({ ...plain, ending: 'wrong', difficulty: 'nightmare', facts })).toEqual(['straight-face']);
  });

  it('keep the best photograph of each ghost, and the earlier of two as good', () => {
    const shot = (seed, ghost, stalking, difficulty = 'standard') => ({
      ...plain,
      ghost,
      difficulty,
      facts: { photo: { seed, stalking } },
    });
    const shots = [shot(1, 'a', false), shot(2, 'a', true), shot(3, 'a', false, 'nightmare'), shot(4, 'b', false)];
    expect(albumOf([plain, ...shots]).map(({ facts }) => facts.photo.seed)).toEqual([2, 4]);
    const stalked = photograph(photograph(stagedHunt()).stalk(), 'snap');
    expect(stalked.player().features.album.best).toMatchObject({ stalking: true });
  });
});

describe('the debrief', () => {
  const won = (setup = {}) => photograph(stagedHunt({ difficulty: 'novice', ...setup })).send();

  it('says what was just earned, and what a new rank opens', () => {
    const thumb = seated(won(), RANKS[1].from - 1);
    expect(thumb.text).toMatch(/Promoted to \*\*Torchbearer\*\* · 🏅 \*\*First Light\*\* · \d more/);
    const pages = thumb.press('Earned');
    expect(panelHeight(pages.layout.parts)).toBeLessThanOrEqual(PHONE_HEIGHT);
    expect(pages.readOn()).toMatch(/Lucky Lantern.*twist.*Send a ghost.*Album\*\* ★☆☆.*Onyx/s);
  });

  it('announces nothing twice, and promises nothing that the archive has not said', () => {
    const game = won();
    const again = seated(game, 0, [outingOf(game)]);
    expect(again.text).toMatch(/-# \+\d+ · [▰▱]{5} \d+ to \*\*Torchbearer/);
    expect([again.text, new Thumb(game).text].join()).not.toMatch(/🏅|Album|Promoted/);
    const daily = won({ settings: { daily: '2026-10-31' } });
    expect(seated(daily).text).not.toContain('no rank');
    daily.hunt = { ...daily.hunt, features: { ...daily.hunt.features, daily: { forFun: true, asked: false } } };
    expect(seated(daily).text).toContain('played for fun counts towards no rank');
  });

  it('is translated', () => {
    const thumb = seated(won(), RANKS[1].from - 1).press('Earned');
    const live = { ...thumb.live, locale: PSEUDO };
    Object.defineProperty(thumb, 'live', { value: live });
    expect(english(thumb.text)).toContain('Promoted');
    expect(untranslated(thumb.layout.parts, ['Lantern', 'Onyx'])).toEqual([]);
  });
});

describe('a call sign and a title', () => {
  const honours = { sign: 'investigator', title: 'rank-listener' };
  const boardOf = (thumb) => boardScreen(new Snapshot(thumb.live, thumb.game.pack, 0), undefined);

  it('are seen in the lobby and the verdict, but not in play or the report', () => {
    const [lobby, playing, ended] = [openLobby(), stagedHunt(), stagedHunt().send()].map((game) =>
      seated(game, 20_000, [], honours),
    );
    expect(lobby.text).toContain('You are Iron Lantern');
    for (const thumb of [lobby, ended])
      expect(JSON.stringify(bodyOf(boardOf(thumb)))).toContain('<@m0> *Iron Lantern, Listener*');
    expect(altText(pictureOf(boardOf(ended)))).toContain('Iron Lantern');
    const withoutThem = (thumb) => new Thumb(thumb.game);
    expect(bodyOf(boardOf(playing))).toEqual(bodyOf(boardOf(withoutThem(playing))));
    expect(resultOf(ended.game, ended.seats)).toEqual(resultOf(ended.game));
  });

  it('change nothing in the hunt, at any rank', () => {
    const [highest, lowest] = [RANKS.at(-1).from, 0].map((points) => {
      const thumb = seated(openLobby({ veiled: true }), points, [], honours).press('Begin');
      thumb.game.pass(120_000);
      return [thumb.game.hunt, thumb.game.events, thumb.text, thumb.labels];
    });
    expect(highest).toEqual(lowest);
  });

  it('lapse if the rank that opened them is lost', () => {
    expect(careerOf(rules, [], RANKS[1].from, honours)).toMatchObject({ sign: undefined, title: 'rank-torchbearer' });
    expect(careerOf(rules, [], 0, { title: 'commendation-first-light' }).title).toBeUndefined();
  });
});
