import { describe, expect, it } from 'vitest';
import { PHONE_HEIGHT, panelHeight } from '../../../src/discord/panel/height.js';
import { pictureOf } from '../../../src/discord/panel/layout.js';
import { SECOND } from '../../../src/engine/time.js';
import { CALLS } from '../../../src/features/asking/calling.js';
import { MANNERS_SOOTHE, PATIENCE, PROVOKES, TIME_TO_TYPE } from '../../../src/features/asking/rules.js';
import { conversation } from '../../../src/features/asking/state.js';
import { TIME_TO_READ } from '../../../src/features/events/timing.js';
import { rounds } from '../../../src/features/rounds/rules.js';
import { danger, peril } from '../../../src/features/stalk/state.js';
import { ether } from '../../../src/features/tools/spirit-box/signal.js';
import { wandering } from '../../../src/features/wander/rules.js';
import { caselessPack, cuesIn, evidenceIn, rowHousePack, stagedHunt, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { veiledHunt } from '../../support/veil.js';
import { angerOf, hear, inConversation, replyTo, silence } from './staging.js';

const ANYTHING = 'Ask anything…';
const atBox = (game) => new Thumb(game).press('Spirit Box');
const raises = (game, act) => {
  const before = angerOf(game);
  act();
  return angerOf(game) - before;
};

describe('Ask anything', () => {
  it('is a fourth button on a locked box, and on no other', () => {
    expect(atBox(inConversation()).labels.slice(0, 4)).toEqual([
      'Are you friendly?',
      'Are you here?',
      'Why are you here?',
      ANYTHING,
    ]);
    const tuning = stagedHunt().place(0, 'kitchen');
    expect(atBox(tuning).labels).not.toContain(ANYTHING);
    expect(tuning.refusal(0, { kind: 'ask-about', topic: 'age' })).toBe('no-lock');
  });

  it('is not in a hunt whose pack has no topics', () => {
    const game = inConversation({ pack: { ...rowHousePack, topics: undefined } });
    expect(atBox(game).labels).not.toContain(ANYTHING);
    expect(game.refusal(0, { kind: 'ask-about', topic: 'age' })).toBe('not-possible');
  });

  it('is answered in one word, which is typed out, whispered, and logged with its topic', () => {
    const game = inConversation();
    const thumb = times(20, (seed) => atBox(game.fork(seed)).press([ANYTHING, 'wat did u do 4 a living'])).find(
      (one) => replyTo(one.game).word,
    );
    const { word } = replyTo(thumb.game);
    expect(['Rain', 'Measuring']).toContain(word);
    expect(thumb.text).toContain(`## \\> ${word.toUpperCase()}\n-# 💬 Its work`);
    expect(pictureOf(thumb.layout).details).toMatchObject({ state: 'word', word });
    expect(thumb.game.events).toContainEqual({ kind: 'cue', cue: { kind: 'whisper', word } });
    expect(evidenceIn(thumb.game.events)).toMatchObject([
      { tool: 'asking', finding: word, details: { question: 'work', about: 'Its work' } },
    ]);
    expect(thumb.labels).not.toContain(ANYTHING);
    expect(thumb.game.refusal(0, { kind: 'ask-about', topic: 'age' })).toBe('cooling-down');
  });

  it.each(['onyx', 'shade'])('is answered at the usual rate of the %s', (ghost) => {
    const game = inConversation({ ghost });
    const rate = game.percentOf(400, (fork) =>
      cuesIn(fork.act(0, { kind: 'ask-about', topic: 'age' })).includes('whisper'),
    );
    expect(Math.abs(rate - game.stage.ghost.answerRate)).toBeLessThan(7);
  });

  it('can be asked again after a silence, with no typing and no more anger', () => {
    const game = inConversation();
    hear(game, 'age', silence);
    const thumb = atBox(game);
    expect(thumb.text).toContain('No response...');
    expect(thumb.wishOf(thumb.controls.find(({ label }) => label === 'Ask again')).action).toEqual({
      kind: 'ask-about',
      topic: 'age',
    });
    expect(raises(game, () => hear(game, 'age'))).toBe(raises(game, () => hear(game, 'death')));
  });

  it('costs nothing if it is not understood, and suggests a question that would be', () => {
    const thumb = atBox(inConversation());
    const { game } = thumb;
    const before = { dice: game.hunt.dice, anger: angerOf(game), events: game.events.length };
    thumb.use(
      thumb.controls.find(({ label }) => label === ANYTHING),
      '¿quién eres?',
    );
    expect({ dice: game.hunt.dice, anger: angerOf(game), events: game.events.length }).toEqual(before);
    expect(thumb.text).toContain('Try *“Who are you?”*');
    expect(thumb.press([ANYTHING, 'blorp']).text).toContain('Try *“How old are you?”*');
    expect(evidenceIn(thumb.press('Ask that').game.events)).toMatchObject([{ details: { question: 'age' } }]);
  });

  it('refuses more than 100 characters, and a topic that the hunt lacks', () => {
    const thumb = atBox(inConversation());
    const form = thumb.controls.find(({ label }) => label === ANYTHING);
    expect([100, 101].map((length) => thumb.wishOf(form, 'a'.repeat(length)) !== undefined)).toEqual([true, false]);
    expect(thumb.game.refusal(0, { kind: 'ask-about', topic: 'case.object.hat' })).toBe('not-possible');
  });

  it('gives way on the box to the answer to one of the three questions', () => {
    const game = inConversation();
    hear(game, 'age');
    expect(atBox(game.hearWord()).text).not.toContain('EIGHTY');
  });

  it('can be read by the rest of the crew, who hear it', () => {
    const game = inConversation({ players: 2 });
    hear(game, 'age');
    expect(new Thumb(game, 1).text).toContain('Lantern asks. Its age: **EIGHTY**');
  });

  it.each(['novice', 'standard', 'nightmare'])('fits a phone on %s, whatever the reply', (difficulty) => {
    for (const topic of [undefined, 'age', 'rude', 'lair', 'whereabouts', 'secret']) {
      const game = inConversation({ difficulty, settings: { agitation: 20 } });
      hear(game, topic, ({ word }) => !topic || word);
      expect(panelHeight(atBox(game).layout.parts), topic).toBeLessThanOrEqual(PHONE_HEIGHT);
      const left = new Thumb(game.placeGhost('porch')).press('More…', 'Spirit Box');
      expect(panelHeight(left.layout.parts), `${topic}, with the lock lost`).toBeLessThanOrEqual(PHONE_HEIGHT);
    }
  });
});

describe('small talk', () => {
  it('is unlimited, spends no fact, and does not make it slip', () => {
    const game = inConversation({ settings: { agitation: 0 } });
    for (const topic of times(4, () => ['age', 'death', 'place']).flat()) expect(hear(game, topic).kind).toBe('talk');
    expect([game.board.asking.factsLeft, ether(game.hunt).slipAt]).toEqual([3, undefined]);
  });

  it('draws it out as other words do, but puts nothing in the Journal', () => {
    const game = stagedHunt().lock();
    for (const topic of ['age', 'death', 'place']) hear(game, topic);
    expect([game.view().wordsToDrawOut, game.board.journal.words]).toEqual([0, []]);
    game.pass(5 * SECOND);
    expect(game.view().box.signal.status).toBe('lost');
  });

  it('comes from the case, then the site, then the topic', () => {
    const game = inConversation({ settings: { agitation: 0 } });
    const [hat, nobody] = [
      inConversation({ case: 'man-with-hat', truth: 'stand-in' }),
      inConversation({ pack: caselessPack }),
    ];
    expect([hear(game, 'age').word, hear(hat, 'age').word]).toEqual(['Eighty', 'Thirty-four']);
    expect(['Older', 'Stopped']).toContain(hear(nobody, 'age').word);
    expect(game.stage.site.answers.witness).toContain(hear(game, 'witness').word);
    expect(['Wronged', 'Thirsty']).toContain(hear(game, 'case.witness').word);
    expect(hear(game, 'case.object.register').word).toBe('Short');
  });

  it('knows who is asking, how many there are, and who is on their own', () => {
    const game = inConversation({ players: 3, settings: { agitation: 0 } })
      .place(1, 'kitchen')
      .place(2, 'attic');
    expect(['me', 'count', 'next'].map((topic) => hear(game, topic).word)).toEqual(['Lantern', 'Three', 'Ember']);
  });

  it('turns with its temper', () => {
    const game = inConversation().edit((hunt) => Object.assign(danger(hunt), { agitation: 76 }));
    expect(['Soon', 'Shortly']).toContain(hear(game, 'danger').word);
  });

  it('angers it a little, and rudeness a lot, answered or not', () => {
    const cost = (topic, wanted?) => {
      const game = inConversation();
      return raises(game, () => hear(game, topic, wanted));
    };
    const more = PROVOKES.rude - PROVOKES.talk;
    expect([cost('rude') - cost('age'), cost('rude', silence) - cost('age')]).toEqual([more, more]);
    expect(cost('age')).toBeLessThan(cost('lair'));
  });

  it('calms it with good manners, once', () => {
    const game = inConversation().edit((hunt) => Object.assign(danger(hunt), { agitation: 50 }));
    const [first, second] = ['kindness', 'greeting'].map((topic) => raises(game, () => hear(game, topic)));
    expect([first < 0, second - first]).toEqual([true, MANNERS_SOOTHE + PROVOKES.talk]);
  });
});

describe('a player who has the form open', () => {
  function typing(setup = {}) {
    const game = inConversation(setup);
    game.act(0, { kind: 'begin-question' });
    return game;
  }

  it('is waited for: it does not wander off, and a warning is held back', () => {
    const game = inConversation().edit((hunt) => Object.assign(wandering(hunt), { wanderAt: hunt.now + SECOND }));
    game.act(0, { kind: 'begin-question' });
    game.warn().pass(PATIENCE - 1);
    expect([game.threat, game.hunt.ghost.room]).toEqual(['calm', 'kitchen']);
    game.pass(1);
    expect(game.threat).toBe('warning');
  });

  it('is not shown an event while they type, or before they have read the answer', () => {
    const game = veiledHunt({ experience: 1, settings: { agitation: 0 } })
      .drawOut()
      .lock();
    game.pass(25 * SECOND);
    game.act(0, { kind: 'begin-question' });
    game.pass(25 * SECOND);
    hear(game, 'age');
    expect(game.passUntil(() => game.view().event)).toBe(TIME_TO_READ);
  });

  it('cannot put a warning off by opening it again, or by doing something else', () => {
    for (const action of [{ kind: 'begin-question' }, { kind: 'observe' }]) {
      const game = typing().warn();
      game.act(0, action);
      expect(game.threat).toBe('warning');
    }
  });

  it('has the slow player’s time to get away, even after sending the form into a stalk', () => {
    const game = typing().warn();
    game.passUntil(() => game.threat === 'warning');
    expect(game.refusal(0, { kind: 'ask-about', topic: 'age' })).toBe('stalking');
    game.passUntil(() => peril(game.player()).posture.status === 'found');
    expect(peril(game.player()).posture.takenAt - game.hunt.now).toBe(15 * SECOND);
  });

  it('is answered once, though the lock was lost while they typed', () => {
    const game = typing({ settings: { agitation: 0 } }).placeGhost('porch');
    const late = game.fork();
    late.pass(TIME_TO_TYPE + SECOND);
    expect(late.refusal(0, { kind: 'ask-about', topic: 'age' })).toBe('no-lock');
    hear(game, 'age');
    expect(new Thumb(game).press('More…', 'Spirit Box').text).toMatch(/SIGNAL LOST.*EIGHTY/s);
    expect(game.refusal(0, { kind: 'ask-about', topic: 'age' })).toBe('no-lock');
  });
});

describe('an unasked whisper', () => {
  const CREW = { players: 3, settings: { agitation: 0 } };
  /** The words whispered over some minutes in which nobody does anything. */
  function whispered(game, minutes = 4) {
    const cues = times(minutes, () =>
      game.edit((hunt) => Object.assign(rounds(hunt), { unchanged: 0 })).pass(60 * SECOND),
    ).flat();
    return cues.flatMap(({ cue }) => cue?.word ?? []);
  }
  const split = (seed) =>
    stagedHunt({ ...CREW, seed: `call ${seed}` })
      .place(0, 'hall')
      .place(1, 'hall')
      .place(2, 'attic');

  it('is sometimes the call sign of whoever is alone, once, and never of anyone else', () => {
    const hunts = times(30, (seed) => whispered(split(seed).drawOut()));
    expect(new Set(hunts.map(String))).toEqual(new Set(['', 'Ember']));
  });

  it('does not come before it is drawn out, to someone in the van, or more than twice', () => {
    const inVan = (seed) => stagedHunt({ ...CREW, players: 1, seed: `call ${seed}` }).drawOut();
    expect(times(10, (seed) => [whispered(split(seed)), whispered(inVan(seed))]).flat(2)).toEqual([]);
    const most = Math.max(...times(6, (seed) => whispered(split(seed).drawOut().place(1, 'lodge'), 18).length));
    expect(most).toBe(CALLS.aHunt);
  });

  it('is on every panel', () => {
    const game = split(0).edit((hunt) => conversation(hunt).called.push({ seat: 2, at: hunt.now }));
    expect(new Thumb(game, 2).text).toContain('there is nobody with you. **EMBER**');
    expect(new Thumb(game, 0).text).toContain('the box says **EMBER**');
  });
});
