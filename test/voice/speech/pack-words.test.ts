import { copyFileSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Encoder } from '@evan/opus';
import { pino } from 'pino';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../../src/system/package-path.js';
import { oggFile, readOgg } from '../../../src/voice/sound/ogg.js';
import { SILENT_PACKET } from '../../../src/voice/sound/opus.js';
import { WordCache } from '../../../src/voice/speech/word-cache.js';
import {
  clicksIn,
  clippedSamples,
  cuesIn,
  levelDb,
  periodicity,
  stretch,
  wordsWhispered,
} from '../../support/acoustics.js';
import { BUILT_IN_WORDS, recognise, recogniserMissing } from '../../support/recogniser.js';
import { openAudio, scratchFolder, Tape } from '../sound/listening.js';

function keptLog() {
  const lines: string[] = [];
  return { lines, log: pino({ level: 'warn' }, { write: (line) => void lines.push(line) }) };
}

/** Asks until the word is ready, as a busy machine may need, and returns two seconds from its start. */
async function onceReady(audio, word, recordings?) {
  let tape;
  await expect
    .poll(
      () => {
        const before = audio.counts.whispersPlayed;
        tape = new Tape(audio.soundscape({ seed: 'a', recordings })).whisper(word).run(0.02);
        return audio.counts.whispersPlayed - before;
      },
      { timeout: 40_000 },
    )
    .toBe(1);
  return tape.run(1.98).pcm();
}

describe('a pack’s own word', () => {
  it('waits while it is synthesised, without holding up the bed or other words', async () => {
    const audio = await openAudio();
    const tape = new Tape(audio.soundscape({ seed: 'a' })).set().whisper('Candle', 'Run').run(1.2);
    expect(await wordsWhispered(tape.pcm())).toEqual(['run']);
    expect(tape.soundscape.busy).toBe(true);

    const word = await onceReady(audio, 'Candle');
    expect(levelDb(stretch(word, 0, 0.6))).toBeGreaterThan(-28);
    expect(periodicity(word)).toBeLessThan(0.55);
    expect(levelDb(stretch(tape.run(1).pcm(), 1.2, 1.8))).toBeGreaterThan(-28);
    expect(audio.counts.whispersDropped).toBe(0);
  });

  it('is dropped if it is not ready within 2 s', async () => {
    const audio = await openAudio();
    const tape = new Tape(audio.soundscape({ seed: 'a' })).whisper('Candle').run(2);
    expect(audio.counts.whispersDropped).toBe(0);
    expect(tape.run(0.02).soundscape.busy).toBe(false);
    expect(audio.counts.whispersDropped).toBe(1);
  });

  it.skipIf(recogniserMissing)('is understood (needs pocketsphinx)', async () => {
    const audio = await openAudio();
    const words = ['cellar', 'forgotten'];
    const heard = [await onceReady(audio, 'Cellar'), await onceReady(audio, 'Forgotten')];
    expect(
      await recognise(
        heard.map((pcm) => stretch(pcm, 0, 1)),
        [...BUILT_IN_WORDS, ...words],
      ),
    ).toEqual(words);
  });

  it('comes from the cache after a restart, and is remade if the cache is damaged', async () => {
    const cacheDir = scratchFolder();
    const first = await onceReady(await openAudio(cacheDir), 'Candle');
    const files = readdirSync(join(cacheDir, 'whispers')).map((name) => join(cacheDir, 'whispers', name));
    expect(files).toHaveLength(3);

    for (const file of files) copyFileSync(packagePath('audio/whispers/run/1.opus'), file);
    expect(await wordsWhispered(await onceReady(await openAudio(cacheDir), 'Candle'))).toEqual(['run']);

    writeFileSync(files[1], oggFile([Buffer.from([0xff, 0xff, 0xff])]));
    expect(await onceReady(await openAudio(cacheDir), 'Candle')).toEqual(first);
  });

  it('is still whispered when the cache cannot be written', async () => {
    const notAFolder = join(scratchFolder(), 'file');
    writeFileSync(notAFolder, '');
    const { lines, log } = keptLog();
    expect(levelDb(await onceReady(await openAudio(notAFolder, log), 'Candle'))).toBeGreaterThan(-35);
    expect(lines).toEqual([expect.stringContaining('Could not cache a whisper')]);
  });

  it('becomes static if it cannot be spoken', async () => {
    const audio = await openAudio();
    expect(await cuesIn(await onceReady(audio, '逃げろ'))).toMatchObject([{ name: 'static' }]);
    expect(audio.counts.whispersUnspeakable).toBe(1);
  });

  it('does not keep a closing audio engine waiting', async () => {
    const { lines, log } = keptLog();
    const cacheDir = scratchFolder();
    const audio = await openAudio(cacheDir, log);
    new Tape(audio.soundscape({ seed: 'a' })).whisper('Candle', 'Cellar');
    await audio.close();
    expect(readdirSync(cacheDir)).toEqual([]);
    expect(lines).toEqual([]);
  });
});

describe('the cache of words', () => {
  it('keeps to its bound by forgetting the word unused for longest', async () => {
    const cacheDir = scratchFolder();
    const cache = new WordCache(cacheDir, 2);
    const take = await readOgg(packagePath('audio/whispers/run/1.opus'));
    await cache.write('old', [take, take, take]);
    await cache.write('used', [take, take, take]);
    for (const name of readdirSync(join(cacheDir, 'whispers'))) utimesSync(join(cacheDir, 'whispers', name), 1, 1);
    await cache.read('used');
    await cache.write('new', [take, take, take]);

    expect(await cache.read('old')).toBeUndefined();
    expect(await cache.read('used')).toEqual([take, take, take]);
    expect(readdirSync(join(cacheDir, 'whispers'))).toHaveLength(6);
  });
});

describe('a pack’s recording', () => {
  /** A very loud note, in mono, in the speech mode's 60 ms packets: as unlike the bank as Opus allows. */
  function recordedNote(seconds) {
    const encoder = new Encoder({ channels: 1, sample_rate: 16_000, application: 'voip' });
    const packets = Array.from({ length: Math.round(seconds / 0.06) }, (_, packet) =>
      Buffer.from(
        encoder.encode(Int16Array.from({ length: 960 }, (_, i) => 32_000 * Math.sin((packet * 960 + i) / 12))),
      ),
    );
    const path = join(scratchFolder(), 'note.opus');
    writeFileSync(path, oggFile(packets));
    return path;
  }

  it('replaces the synthesised word in that hunt alone, at a whisper’s loudness', async () => {
    const audio = await openAudio();
    const pcm = await onceReady(audio, 'Run', { run: [recordedNote(0.9)] });
    expect(pcm).toHaveLength(2 * 96_000);
    expect(periodicity(pcm)).toBeGreaterThan(0.9);
    expect(levelDb(stretch(pcm, 0.1, 0.8))).toBeCloseTo(-23, 0);
    expect([clicksIn(pcm), clippedSamples(pcm)]).toEqual([[], 0]);
    expect(await wordsWhispered(await onceReady(audio, 'Run'))).toEqual(['run']);
  });

  it('gives a voice to a word that cannot be synthesised, and is cut at 3 s', async () => {
    const audio = await openAudio();
    const recordings = { беги: [recordedNote(8)] };
    expect(periodicity(await onceReady(audio, 'Беги', recordings))).toBeGreaterThan(0.9);
    const tape = new Tape(audio.soundscape({ seed: 'a', recordings })).whisper('Беги');
    expect([tape.run(3).soundscape.busy, tape.run(0.4).soundscape.busy]).toEqual([true, false]);
  });

  it('is read again when its file changes', async () => {
    const audio = await openAudio();
    const recordings = { candle: [recordedNote(0.6)] };
    expect(await wordsWhispered(await onceReady(audio, 'Candle', recordings))).toEqual([]);
    copyFileSync(packagePath('audio/whispers/run/1.opus'), recordings.candle[0]);
    expect(periodicity(await onceReady(audio, 'Candle', recordings))).toBeLessThan(0.55);
  });

  it('falls back to the synthesised word, naming each file that is at fault', async () => {
    const folder = scratchFolder();
    const faults = {
      'text.opus': 'This is a text file and was never a recording.',
      'broken.opus': oggFile([Buffer.from([0xff, 0xff, 0xff])]),
      'silent.opus': oggFile(Array(20).fill(SILENT_PACKET)),
      'huge.opus': Buffer.alloc(2 ** 21),
    };
    for (const [name, bytes] of Object.entries(faults)) writeFileSync(join(folder, name), bytes);
    const paths = [...Object.keys(faults), 'missing.opus'].map((name) => join(folder, name));
    const { lines, log } = keptLog();

    const pcm = await onceReady(await openAudio(folder, log), 'Run', { run: paths });
    expect(await wordsWhispered(pcm)).toEqual(['run']);
    expect(lines.map((line) => JSON.parse(line).path)).toEqual(paths);
  });
});
