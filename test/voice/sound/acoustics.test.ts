import { describe, expect, it } from 'vitest';
import { Dice } from '../../../src/engine/dice.js';
import { packagePath } from '../../../src/system/package-path.js';
import { readOgg } from '../../../src/voice/sound/ogg.js';
import { encodeClip } from '../../../src/voice/sound/opus.js';
import { resampled } from '../../../src/voice/sound/signal.js';
import { loadFlite } from '../../../src/voice/speech/flite.js';
import {
  clicksIn,
  clippedSamples,
  decodePackets,
  levelDb,
  periodicity,
  stretch,
  wordsWhispered,
} from '../../support/acoustics.js';
import { recognise, recogniserMissing } from '../../support/recogniser.js';

const sine = (height) =>
  Int16Array.from({ length: 96_000 }, (_, i) =>
    Math.max(-32_768, Math.min(32_767, 32_768 * height * Math.sin((i >> 1) / 40))),
  );
const bank = (path) => readOgg(packagePath('audio', path, '1.opus'));

async function spokenAloud(word) {
  const speech = resampled((await loadFlite())(word, 1), 3);
  return decodePackets(encodeClip([speech, speech]));
}

describe('each measure can fail', () => {
  it('reads a level in decibels', () => {
    expect(levelDb(sine(0.5))).toBeCloseTo(-9, 1);
    expect(levelDb(Buffer.from(sine(0.05).buffer))).toBeCloseTo(-29, 1);
  });

  it('finds clipping', () => {
    expect(clippedSamples(sine(0.9))).toBe(0);
    expect(clippedSamples(sine(1.1))).toBeGreaterThan(1000);
  });

  it('finds the click of a cut in a bed, even through the codec', async () => {
    const bed = stretch(decodePackets(await bank('beds/ward-2')), 1, 3);
    expect(clicksIn(bed)).toEqual([]);

    const left = Float32Array.from({ length: bed.length / 2 }, (_, i) => bed[2 * i] / 32_768);
    const crest = left.findIndex((sample, i) => i > 48_000 && sample > 0.04);
    const cut = left.map((sample, i) => (i < crest ? sample : -sample));
    expect(clicksIn(decodePackets(encodeClip([cut, cut])))).toEqual([expect.closeTo(crest / 48_000, 1)]);
  });

  it('finds the pitch in a word spoken aloud, and none in noise', async () => {
    const dice = Dice.seeded('noise');
    expect(periodicity(await spokenAloud('behind'))).toBeGreaterThan(0.7);
    expect(periodicity(Int16Array.from({ length: 96_000 }, () => dice.spread(4000)))).toBeLessThan(0.3);
  });

  it('matches no word in a bed, in static or in the same word spoken aloud', async () => {
    for (const sound of ['beds/harbour-stalk', 'cues/static'])
      expect(await wordsWhispered(decodePackets(await bank(sound)))).toEqual([]);
    expect(await wordsWhispered(await spokenAloud('behind'))).toEqual([]);
    expect(await wordsWhispered(decodePackets(await bank('whispers/behind')))).toEqual(['behind']);
    await expect(wordsWhispered(new Int16Array(1000))).rejects.toThrow('whole number');
  });

  it.skipIf(recogniserMissing)('recognises a word only when it is there (needs pocketsphinx)', async () => {
    const [aloud, noise] = await recognise([await spokenAloud('mother'), decodePackets(await bank('cues/static'))]);
    expect(aloud).toBe('mother');
    expect(noise).not.toBe('mother');
  });
});
