import { describe, it } from 'vitest';
import { BEDS } from '../../../src/engine/pack.js';
import {
  clicksIn,
  clippedSamples,
  cuesIn,
  levelDb,
  periodicity,
  stretch,
  whispersIn,
} from '../../support/acoustics.js';
import { BUILT_IN_WORDS, recognise, recogniserMissing } from '../../support/recogniser.js';
import { CALM, until, useScenes, whisper } from './scene.js';

const openScene = useScenes();
const TENSIONS = [0, 1, 2, 'stalk'];

/**
 * Plays one script in each server, all at once, and returns what each listener decoded. A step is
 * `[seconds, ambience, ...cues]`. Steps are counted in packets, so a busy machine cannot move them.
 */
async function perform(test, seconds, scripts) {
  const byPacket = (audio) => ({
    soundscape({ seed }) {
      const { bedSeed = seed, steps } = scripts[Number(seed)];
      const soundscape = audio.soundscape({ seed: bedSeed });
      const nextPacket = soundscape.nextPacket.bind(soundscape);
      let sent = 0;
      soundscape.nextPacket = () => {
        for (const [at, ambience, ...cues] of steps)
          if (Math.round(at * 50) === sent) voices.play(seed, ambience, cues);
        sent++;
        return nextPacket();
      };
      return soundscape;
    },
  });
  const { places, voices, ask } = await openScene(test, { servers: scripts.length, audio: byPacket });
  for (const [index, { attic }] of places.entries()) ask(attic, String(index), scripts[index].steps[0][1]);
  await until(() => places.every(({ ear }) => ear.frames.length >= seconds * 50), 100_000);
  await voices.close();
  test.expect(places.every(({ ear }) => ear.sound().every((frame) => frame.dave))).toBe(true);
  return places.map(({ ear }) => stretch(ear.pcm(), 0, seconds));
}

/** Every built-in word over every bed, as the second that starts with its cue. */
async function whisperEveryWord(test) {
  const times = [1, 2.4, 3.8, 5.2, 6.6];
  const scripts = BEDS.flatMap((bed) =>
    Array.from({ length: Math.ceil(BUILT_IN_WORDS.length / times.length) }, (_, index) => {
      const ambience = { ...CALM, bed, tension: TENSIONS[index % TENSIONS.length] };
      const words = BUILT_IN_WORDS.slice(index * times.length, (index + 1) * times.length);
      return { words, steps: [[0, ambience], ...words.map((word, turn) => [times[turn], ambience, whisper(word)])] };
    }),
  );
  const streams = await perform(test, 8, scripts);
  const whispers = streams.flatMap((pcm, index) =>
    scripts[index].words.map((word, turn) => ({ word, pcm: stretch(pcm, times[turn], times[turn] + 1) })),
  );
  return { streams, whispers };
}

describe('what a listener decodes, with DAVE on', { timeout: 150_000 }, () => {
  it('has each bed dip 6 to 8 dB under dialogue and return to 0 dB, without a click', async (test) => {
    const scripts = BEDS.flatMap((bed) => {
      const steady = { ...CALM, bed, tension: 1 };
      const talk = [
        [1.2, { ...steady, dialogue: true }],
        [2.8, steady],
      ];
      return [
        { bedSeed: bed, steps: [[0, steady]] },
        { bedSeed: bed, steps: [[0, steady], ...talk] },
      ];
    });
    const streams = await perform(test, 4, scripts);

    for (const index of BEDS.keys()) {
      const [steady, dipped] = streams.slice(2 * index);
      const change = (from, to) => levelDb(stretch(dipped, from, to)) - levelDb(stretch(steady, from, to));
      test.expect(change(1.8, 2.8)).toBeLessThan(-6);
      test.expect(change(1.8, 2.8)).toBeGreaterThan(-8);
      test.expect(Math.abs(change(3.4, 4))).toBeLessThan(0.1);
      test.expect(clicksIn(dipped)).toEqual([]);
    }
  });

  it('neither clicks nor clips when cues pile up on a changing bed', async (test) => {
    const scripts = BEDS.map((bed) => {
      const calm = { ...CALM, bed };
      const stalk = { ...calm, tension: 'stalk' };
      const steps = [
        [0, calm],
        [0.5, { ...calm, dialogue: true }, { kind: 'lock' }],
        [0.8, { ...calm, tension: 2 }, { kind: 'static' }],
        [1.4, stalk, { kind: 'warning' }, { kind: 'knock' }],
        [1.8, stalk, whisper('Run'), whisper('Behind'), { kind: 'taken' }],
        [2.6, stalk, { kind: 'signal-lost' }],
      ];
      return { steps };
    });
    for (const pcm of await perform(test, 5, scripts)) {
      test.expect((await whispersIn(pcm)).map(({ name }) => name)).toEqual(['run', 'behind']);
      test.expect((await cuesIn(pcm)).map(({ name }) => name)).toContain('lock');
      test.expect(clicksIn(pcm)).toEqual([]);
      test.expect(clippedSamples(pcm)).toBe(0);
    }
  });

  let everyWord;

  it('has no pitch, click or clipping in any whisper', async (test) => {
    everyWord ??= whisperEveryWord(test);
    const { streams, whispers } = await everyWord;
    test.expect(whispers).toHaveLength(BEDS.length * BUILT_IN_WORDS.length);
    for (const { word, pcm } of whispers) test.expect.soft(periodicity(stretch(pcm, 0, 0.6)), word).toBeLessThan(0.55);
    test.expect(streams.flatMap((pcm) => clicksIn(pcm))).toEqual([]);
    test.expect(streams.filter((pcm) => clippedSamples(pcm) > 0)).toHaveLength(0);
  });

  it.skipIf(recogniserMissing)('has 80% of its whispers named by a recogniser (needs pocketsphinx)', async (test) => {
    everyWord ??= whisperEveryWord(test);
    const { whispers } = await everyWord;
    const heard = await recognise(whispers.map(({ pcm }) => pcm));
    const missed = whispers.filter(({ word }, index) => heard[index] !== word).map(({ word }) => word);
    await test.annotate(`${whispers.length - missed.length} of ${whispers.length} named; missed: ${missed.join(', ')}`);
    test.expect(1 - missed.length / whispers.length).toBeGreaterThanOrEqual(0.8);
  });
});
