import { describe, expect, it } from 'vitest';
import { PHONE_HEIGHT, panelHeight } from '../../../src/discord/panel/height.js';
import { panelScreen } from '../../../src/discord/panel/panel.js';
import { topicsFor } from '../../../src/features/asking/topics.js';
import { MOST_PHRASES, phrasesOf, thingsToSay } from '../../../src/features/speaking/phrases.js';
import { Snapshot } from '../../../src/hunts/snapshot.js';
import { wordsOf } from '../../../src/voice/recognition/grammar.js';
import { builtInPack, stagedHunt, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

const TOPICS = builtInPack.cases.map((written) => topicsFor(builtInPack, builtInPack.sites[0], written));

describe('what can be said', () => {
  it('gives every topic a way to be said, within the limit', () => {
    const crowded = times(100, (index) => ({ id: `topic-${index}`, examples: times(12, (way) => `${index} ${way}`) }));
    for (const topics of [...TOPICS, crowded]) {
      const phrases = phrasesOf(topics);
      const reached = new Set(phrases.flatMap(({ text, action }) => (wordsOf(text).length > 0 && action.topic) || []));
      expect([...reached].sort()).toEqual(topics.map(({ id }) => id).sort());
      expect(phrases.length).toBeLessThanOrEqual(MOST_PHRASES);
    }
  });

  it('suggests things that it would understand, with a fact only while there are any left', () => {
    const [topics] = TOPICS;
    const topicOf = (said) =>
      topics.find(({ id }) => id === phrasesOf(topics).find(({ text }) => text === said).action.topic);
    const kinds = (turn, withFact) => thingsToSay(topics, turn, withFact).map((said) => Boolean(topicOf(said).fact));
    for (let turn = 0; turn < 20; turn++) {
      expect(kinds(turn, true)).toEqual([false, false, false, true]);
      expect(kinds(turn, false)).toEqual([false, false, false]);
    }
    expect(thingsToSay(topics, 1, true)).not.toEqual(thingsToSay(topics, 0, true));
    expect(thingsToSay([], 0, true)).toEqual([]);
  });
});

describe("Speak's screens", () => {
  function shown(game, speech) {
    const thumb = new Thumb(game);
    thumb.seats[0] = {
      ...thumb.seats[0],
      screen: { name: 'box' },
      screenOpenedAt: game.hunt.now,
      readAt: game.hunt.now,
    };
    const { parts } = panelScreen(new Snapshot(thumb.live, game.pack, 0), 'm0', speech);
    return { text: JSON.stringify(parts), height: panelHeight(parts) };
  }
  const locked = (setup = {}) =>
    stagedHunt({ case: 'a-dry-year', ...setup })
      .drawOut()
      .lock();

  it('offers it only on a locked box, where the server has it', () => {
    expect(shown(locked(), { status: 'ready' }).text).toContain('"Speak"');
    expect(shown(locked(), undefined).text).not.toContain('"Speak"');
    expect(shown(stagedHunt(), { status: 'ready' }).text).not.toContain('"Speak"');
  });

  it('fits a phone at every step', () => {
    const heights = {};
    for (const difficulty of ['novice', 'standard', 'nightmare']) {
      const before = [
        { status: 'ready' },
        { status: 'needs-consent' },
        { status: 'listening', examples: thingsToSay(TOPICS[0], 0, true) },
        { status: 'missed', why: 'nothing' },
      ];
      for (const speech of before)
        heights[`${difficulty} ${speech.status}`] = shown(locked({ difficulty }), speech).height;
      for (const topic of ['death', 'keepsake']) {
        for (const answers of [true, false]) {
          const game = locked({ difficulty });
          game.luckily(
            (fork) => fork.act(0, { kind: 'ask-about', topic }),
            (fork) => Boolean(fork.view(0).asker.reply.word) === answers,
          );
          const { text, height } = shown(game, { status: 'heard', text: 'Where is your keepsake?' });
          expect(text).toContain('“Where is your keepsake?”');
          heights[`${difficulty} ${topic} ${answers}`] = height;
        }
      }
    }
    expect(Object.entries(heights).filter(([, height]) => height > PHONE_HEIGHT)).toEqual([]);
  });
});
