import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FACTS } from '../../../src/features/asking/content.js';
import { topicsIn } from '../../../src/features/asking/person.js';
import { cluesFor, roomsFitting } from '../../../src/features/asking/room-clues.js';
import { conversation } from '../../../src/features/asking/state.js';
import { talkAbout } from '../../../src/features/asking/talk.js';
import { caseFileOf, unreadArtifacts } from '../../../src/features/case/inquiry.js';
import { curse } from '../../../src/features/cursed/state.js';
import { sendGhost } from '../../../src/features/sending/tactics.js';
import { walker } from '../../../src/features/site/state.js';
import { furnishings } from '../../../src/features/things/state.js';
import { remarks } from '../../../src/players/companions/hooks.js';
import { contextOf } from '../../../src/players/investigator.js';
import { textFor } from '../../../src/text/messages.js';
import { EXAMPLE, EXAMPLE_CASE, load } from '../../packs/samples.js';
import { withCompanions } from '../../support/companions.js';
import { beginHunt, builtInPack, rowHouse, rowHousePack, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { veiledHunt } from '../../support/veil.js';
import { factsIn, hear, inConversation, replyTo } from './staging.js';

const CLUES = [
  { word: 'Wet', rooms: ['kitchen', 'scullery', 'cellar'] },
  { word: 'Crumbs', rooms: ['kitchen', 'pantry', 'parlour'] },
  { word: 'Ticking', rooms: ['hall', 'study'] },
  { word: 'Draughts', rooms: ['porch', 'attic', 'lodge'] },
];
const pack = { ...rowHousePack, sites: [{ ...rowHouse, clues: CLUES }] };
const talking = (setup = {}) => inConversation({ pack, settings: { agitation: 0 }, ...setup });
const says = (word) => (reply) => reply.word === word;

/** The built-in pack, and the examples, which have none of the fields for questions, laid over it. */
const withOlder = load(`${EXAMPLE}\n---\n${EXAMPLE_CASE}`).pack;
const older = { ...withOlder, sites: withOlder.sites.slice(-1), cases: withOlder.cases.slice(-1) };

describe('a fact', () => {
  it('is a clue that fits several rooms, and names those that the player has been in', () => {
    const game = talking();
    hear(game, 'lair', says('Wet'));
    const thumb = new Thumb(game).press('Spirit Box');
    expect(thumb.text).toContain('Its favourite room: that fits 3 rooms, among them the Kitchen.');
    expect(thumb.press('More…', 'Notes').text).toContain('Its favourite room: **WET**');
    const walking = new Thumb(game).press('Scullery');
    expect(walking.text).toContain('This room fits **WET** (Its favourite room)');
    const ways = walking.controls.find(({ placeholder }) => placeholder === 'Move to…').options;
    expect(ways.filter(({ description }) => description.includes('WET')).map(({ label }) => label)).toEqual([
      'Kitchen',
    ]);
  });

  it('asked again is another clue, and then the same for nothing', () => {
    const game = talking();
    const replies = times(3, () => hear(game, 'lair'));
    expect(replies.map(({ kind }) => kind)).toEqual(['fact', 'fact', 'repeat']);
    expect([replies[0].word, replies[1].word].sort()).toEqual(['Crumbs', 'Wet']);
    expect([replies[2].word, game.board.asking.factsLeft]).toEqual([replies[1].word, 1]);
  });

  it('is one of three for the whole crew, and a silence spends none', () => {
    const game = talking({ players: 2 }).lock(1);
    hear(game, 'secret', ({ kind }) => kind === 'silence');
    const kinds = ['lair', 'keepsake', 'secret', 'whereabouts', 'age'].map(
      (topic, turn) => hear(game, topic, undefined, turn % 2).kind,
    );
    expect(kinds).toEqual(['fact', 'fact', 'fact', 'no-more-facts', 'talk']);
  });

  it('is not spent where there is nothing to tell', () => {
    const game = talking().bringKeepsake();
    expect(['keepsake', 'cursed'].map((topic) => hear(game, topic).kind)).toEqual([
      'nothing-to-tell',
      'nothing-to-tell',
    ]);
    expect(game.board.asking.factsLeft).toBe(3);
  });

  it('about the keepsake is reason enough to find it before the naming', () => {
    const game = veiledHunt({ settings: { agitation: 0 } }).place(0, 'hall');
    game.verb(0, 'search', 'clock');
    expect(game.view().bag.map(({ item }) => item)).not.toContain('keepsake');
    hear(game.drawOut().lock(), 'keepsake');
    game.place(0, 'hall').verb(0, 'search', 'clock');
    expect(game.view().bag.map(({ item }) => item)).toContain('keepsake');
  });

  it('has two or more rooms to it, and at most half, for every room of every site, an older pack’s included', () => {
    for (const site of withOlder.sites) {
      for (const room of site.rooms.filter(({ id }) => id !== site.van)) {
        const sizes = cluesFor(site, room.id).flatMap(({ rooms }) => (rooms.includes(room.id) ? rooms.length : []));
        expect(
          [sizes.length > 0, sizes.filter((size) => size < 2 || size > (site.rooms.length - 1) / 2)],
          room.id,
        ).toEqual([true, []]);
      }
    }
  });
});

describe('a liar', () => {
  it('lies about half the time, which can be checked against the room that it is in', () => {
    const game = talking({ ghost: 'trickster' });
    const forks = times(300, (seed) => game.fork(seed));
    for (const fork of forks) fork.act(0, { kind: 'ask-about', topic: 'whereabouts' });
    const told = forks.filter((fork) => replyTo(fork).word);
    const caught = told.filter((fork) => !fork.view().asker.fitting[0].some(({ id }) => id === 'kitchen'));
    expect(caught).toEqual(told.filter((fork) => factsIn(fork)[0].lie));
    expect(Math.abs(caught.length / told.length - 0.5)).toBeLessThan(0.08);
  });

  it('has its lies set beside the truth only once the hunt is over', () => {
    const game = talking({ ghost: 'trickster' });
    hear(game, 'lair', says('Ticking'));
    expect(JSON.stringify([game.board, game.events])).not.toMatch(/"lies?"/);
    expect(game.send().board.phase.debrief.lies).toEqual([
      { title: 'Its favourite room', word: 'Ticking', room: 'Kitchen' },
    ]);
  });
});

describe('any answer', () => {
  const hunts = fc.record({
    seed: fc.nat().map(String),
    pack: fc.constantFrom(0, 0, 1),
    difficulty: fc.constantFrom('novice', 'standard'),
    topics: fc.array(fc.constantFrom(...FACTS), { minLength: 3, maxLength: 5 }),
  });
  const opened = ({ seed, pack: which, difficulty }) =>
    beginHunt({ seed, pack: [builtInPack, older][which], difficulty, veiled: true, settings: { agitation: 0 } })
      .drawOut()
      .lock();

  /** Worked out from the hunt and the pack, and not from the rules that chose the word. */
  function isTrue({ hunt, stage }, fact, word) {
    const file = caseFileOf(stage);
    const rooms = {
      whereabouts: [hunt.ghost.room],
      lair: [hunt.ghost.favourite],
      keepsake: [furnishings(hunt).keepsakeRoom],
      cursed: [curse(hunt).room],
      papers: unreadArtifacts(file).map(({ id }) => file.inquiry.rooms[id]),
    }[fact];
    if (!rooms) return (file.written.answers?.secret?.[file.truth.id] ?? file.truth.title.split(' ')).includes(word);
    const fitting = stage.site.clues?.find((clue) => clue.word === word)?.rooms ?? roomsFitting(stage.site, word);
    return rooms.some((room) => fitting.includes(room));
  }

  it('of an honest ghost is true of this hunt, and a liar’s lie is false', () => {
    const seen = new Set();
    const property = fc.property(hunts, (drawn) => {
      const game = opened(drawn);
      const honest = game.stage.ghost.personality !== 'contradictory';
      for (const topic of drawn.topics) {
        const { kind, word } = hear(game, topic);
        if (kind !== 'fact' && kind !== 'repeat') continue;
        const { lie } = factsIn(game).findLast((told) => told.fact === topic && told.word === word);
        expect([isTrue(game, topic, word), honest && lie], `${topic}: ${word}`).toEqual([!lie, false]);
        seen.add(topic).add(lie);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 120 });
    expect(seen).toEqual(new Set([...FACTS, true, false]));
  });

  it('names no ghost, and in small talk is the same whichever ghost it is', () => {
    const property = fc.property(hunts, (drawn) => {
      const game = opened(drawn);
      const { ghosts, words } = game.pack;
      const everything = (stage) => topicsIn(stage).map((topic) => talkAbout(stage, game.player(), topic));
      const talk = everything(game.stage);
      const facts = drawn.topics.map((topic) => hear(game, topic).word);
      const said = [...talk.flat(), ...facts].map((word) => word.toLowerCase());
      const telling = [...ghosts.flatMap(({ id, name }) => [id, name]), ...words.liars].map((word) =>
        word.toLowerCase(),
      );
      expect(talk.filter(({ length }) => length === 0)).toEqual([]);
      expect(said.filter((word) => telling.includes(word) || /[{ ]/.test(word))).toEqual([]);
      for (const ghost of ghosts.slice(0, 4)) expect(everything({ ...game.stage, ghost })).toEqual(talk);
    });
    fc.assert(property, { seed: 2, numRuns: 40 });
  });

  it('is held back if a later pack names a ghost after it', () => {
    const [first, ...rest] = pack.ghosts;
    const named = (name) => talking({ pack: { ...pack, ghosts: [{ ...first, name }, ...rest] } });
    expect(['Older', 'Stopped']).toContain(hear(named('Eighty'), 'age').word);
    const game = named('Wet');
    expect(times(2, () => hear(game, 'lair').word)).toEqual(['Crumbs', 'Crumbs']);
  });
});

describe('a scripted player', () => {
  const told = (word) => ({ topic: 'lair', fact: 'lair', word, about: 'kitchen' });

  it('tries the rooms that fit a fact first, unless the crew has marked a liar', () => {
    const game = talking().name().bringKeepsake().place(0, 'hall');
    game.edit((hunt) => Object.assign(walker(hunt.players[0]), { seen: rowHouse.rooms.map(({ id }) => id) }));
    const usual = sendGhost(game.view());
    game.edit((hunt) => conversation(hunt).facts.push(told('Wet')));
    expect([usual.room === 'kitchen', sendGhost(game.view()).room]).toEqual([false, 'kitchen']);
    game.act(0, { kind: 'mark', marks: { personality: 'contradictory' } });
    expect(sendGhost(game.view())).toEqual(usual);
  });

  it('as a companion, says which rooms fit a fact, and what it thinks of rudeness', () => {
    const game = withCompanions(['mediator'], { pack, case: 'a-dry-year' }).place(1, 'scullery').drawOut().lock();
    const said = () => {
      const context = { ...contextOf(game.view(1), {}), companion: 'mediator', t: textFor() };
      return remarks.each(context).flat();
    };
    hear(game, 'whereabouts', says('Wet'));
    expect(said()).toContainEqual(expect.objectContaining({ topic: 'fact', about: 'the Scullery' }));
    hear(game, 'rude');
    expect(said()).toContainEqual(expect.objectContaining({ topic: 'rudeness' }));
  });
});
