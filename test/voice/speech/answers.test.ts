import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Dice } from '../../../src/engine/dice.js';
import { identityOf, MOST_SEATS } from '../../../src/features/crew/roster.js';
import { merge } from '../../../src/packs/merge.js';
import { everyAnswer } from '../../../src/packs/rules/topics.js';
import { canSpeak, spokenForm } from '../../../src/voice/speech/speakable.js';
import { builtIn } from '../../packs/samples.js';
import { periodicity, stretch } from '../../support/acoustics.js';
import { times } from '../../support/hunt.js';
import { BUILT_IN_WORDS, DICTIONARY, recognise, recogniserMissing } from '../../support/recogniser.js';
import { openAudio, Tape } from '../sound/listening.js';

const SAMPLE = Number(process.env.ANSWER_WORDS ?? 10);
const written = everyAnswer(merge([builtIn]).merged).flatMap(({ value }) => (value.startsWith('{') ? [] : value));
const WORDS = [...new Set([...written, ...times(MOST_SEATS, (seat) => identityOf(seat).callSign)])];

/** The second that follows it, over the bed, once it has been synthesised. */
async function whispered(audio, word: string) {
  let tape;
  const starts = () => {
    const before = audio.counts.whispersPlayed;
    tape = new Tape(audio.soundscape({ seed: word }))
      .set()
      .play({ kind: 'question-coming' })
      .run(1)
      .whisper(word)
      .run(0.02);
    return audio.counts.whispersPlayed - before;
  };
  await expect.poll(starts, { timeout: 40_000, interval: 100 }).toBe(1);
  return stretch(tape.run(1.5).pcm(), 1, 2.3);
}

describe('the answers to a player’s own questions', () => {
  it('can all be spoken, on every site and in every case', () => {
    expect([WORDS.length > 300, WORDS.filter((word) => !canSpeak(word))]).toEqual([true, []]);
  });

  it.skipIf(recogniserMissing)(
    'are whispered as clearly as the bank’s words (needs pocketsphinx)',
    { timeout: 600_000 },
    async () => {
      const known = new Set(readFileSync(DICTIONARY, 'utf8').match(/^\S+/gm));
      const words = Dice.seeded('answers').shuffled(WORDS.map(spokenForm).filter((word) => known.has(word)));
      const audio = await openAudio();
      let right = 0;
      // Each is picked from as many as the bank's words are.
      for (let start = 0; start < SAMPLE; start += BUILT_IN_WORDS.length) {
        const among = words.slice(start, start + BUILT_IN_WORDS.length);
        const clips = [];
        for (const word of among.slice(0, SAMPLE - start)) clips.push(await whispered(audio, word));
        expect(Math.max(...clips.map((clip) => periodicity(clip)))).toBeLessThan(0.7);
        right += (await recognise(clips, among)).filter((word, index) => word === among[index]).length;
      }
      if (process.env.ANSWER_WORDS) console.log(`${right} of ${SAMPLE}, from ${words.length} of ${WORDS.length}`);
      expect([right / SAMPLE >= 0.8, audio.counts.whispersUnspeakable], `${right} of ${SAMPLE}`).toEqual([true, 0]);
    },
  );
});
