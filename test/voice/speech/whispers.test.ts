import { describe, expect, it } from 'vitest';
import { BEDS } from '../../../src/engine/pack.js';
import { TAKES_PER_WORD, TENSIONS } from '../../../src/voice/sound/bank.js';
import { clicksIn, levelDb, periodicity, stretch, whispersIn } from '../../support/acoustics.js';
import { BUILT_IN_WORDS, recognise, recogniserMissing } from '../../support/recogniser.js';
import { openAudio, Tape } from '../sound/listening.js';

/** Every word over each bed, through every tension, and the second that follows each. */
async function everyWordOverEveryBed() {
  const tape = new Tape((await openAudio()).soundscape({ seed: 'a' }));
  const said = BEDS.flatMap((bed) =>
    BUILT_IN_WORDS.map((word, index) => {
      tape.set({ bed, tension: TENSIONS[Math.floor((index * TENSIONS.length) / BUILT_IN_WORDS.length)] }).run(0.4);
      const at = tape.seconds;
      tape.whisper(word).run(1.4);
      return { word, at };
    }),
  );
  const pcm = tape.pcm();
  return { pcm, said, seconds: said.map(({ at }) => stretch(pcm, at, at + 1)) };
}

describe('the built-in whispers', () => {
  it('are the words asked for, on time, audible, unpitched and free of clicks', async () => {
    const { pcm, said, seconds } = await everyWordOverEveryBed();
    expect((await whispersIn(pcm)).map(({ name, at }) => ({ word: name, at }))).toEqual(said);
    expect(Math.min(...seconds.map(levelDb))).toBeGreaterThan(-32);
    expect(Math.max(...seconds.map((second) => periodicity(stretch(second, 0, 0.6))))).toBeLessThan(0.55);
    expect(clicksIn(pcm)).toEqual([]);
  });

  it.skipIf(recogniserMissing)('are understood over the beds (needs pocketsphinx)', async () => {
    const { said, seconds } = await everyWordOverEveryBed();
    const heard = await recognise(seconds);
    expect(said.filter(({ word }, index) => heard[index] === word).length / said.length).toBeGreaterThan(0.85);
  });

  it('come in takes that the seed chooses, never the same twice running', async () => {
    const audio = await openAudio();
    const takesFor = async (seed) => {
      const tape = new Tape(audio.soundscape({ seed }));
      for (let count = 0; count < 10; count++) tape.whisper('Here').run(1.2);
      return (await whispersIn(tape.pcm())).map(({ take }) => take);
    };
    const takes = await takesFor('a');
    expect(new Set(takes).size).toBe(TAKES_PER_WORD);
    expect(takes.filter((take, index) => take === takes[index - 1])).toEqual([]);
    expect(await takesFor('a')).toEqual(takes);
    expect(await takesFor('b')).not.toEqual(takes);
  });
});
