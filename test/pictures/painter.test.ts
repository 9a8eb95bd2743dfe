import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { warmPictures } from '../../src/discord/panel/slots.js';
import { titlePicture } from '../../src/features/crew/picture/index.js';
import { game } from '../../src/features/index.js';
import { sitePicture } from '../../src/features/site/picture/index.js';
import { FIXED_SCREENS } from '../../src/features/tools/spirit-box/picture/index.js';
import { DRAWING_DEADLINE_MS } from '../../src/pictures/drawing-process.js';
import { encode } from '../../src/pictures/encode.js';
import { BACKOFF_MS, CRASHES_BEFORE_BACKOFF, createPainter, WARMING_PAUSE_MS } from '../../src/pictures/painter.js';
import { pictureName } from '../../src/pictures/picture.js';
import { ManualClock } from '../../src/system/clock.js';
import { drawn } from './pixels.js';
import { FULLEST, ROW, spec, word } from './specs.js';

const SCRIPTED = fileURLToPath(new URL('scripted-worker.mjs', import.meta.url));
const title = (site) => spec(titlePicture({ site, bed: 'house' }));
const receipt = (picture) => JSON.parse(picture.data.toString());

function start(options = {}) {
  const clock = new ManualClock();
  const warnings = [];
  const log = pino({ level: 'warn' }, { write: (line) => warnings.push(JSON.parse(line).reason) });
  const painter = createPainter({ log, clock, warm: [], workerPath: SCRIPTED, ...options });
  onTestFinished(() => painter.close());
  return { painter, clock, warnings };
}

describe('with the real worker', () => {
  it('gives the same bytes as drawing in this process', async () => {
    const { painter } = start({ workerPath: undefined });
    for (const wanted of [spec(FULLEST.photo), spec(word('Łódź Привет 幽霊'))]) {
      const picture = await painter.paint(wanted);
      expect(picture.name).toBe(pictureName(wanted));
      expect(picture.data.equals(await encode(await drawn(wanted)))).toBe(true);
    }
  });

  it('warms what the features ask for, the Spirit Box first', async () => {
    const { painter } = start({ workerPath: undefined, warm: warmPictures.all(game) });
    await expect.poll(() => painter.cached(FIXED_SCREENS[0])).toBeDefined();
  });

  it('survives a spec that cannot be drawn', async () => {
    const { painter, warnings } = start({ workerPath: undefined });
    expect(await painter.paint(spec(titlePicture({ site: 'Nowhere', bed: 'moon' })))).toBeUndefined();
    expect(warnings).toEqual([expect.stringContaining('TypeError')]);
    expect(await painter.paint(title('Harrow House'))).toBeDefined();
  });
});

describe('the cache', () => {
  it('draws equal specs once, in flight or afterwards', async () => {
    const { painter } = start();
    expect(painter.cached(title('a'))).toBeUndefined();
    const [first, second] = await Promise.all([painter.paint(title('a')), painter.paint(title('a'))]);
    expect(second).toBe(first);
    expect(await painter.paint(title('a'))).toBe(first);
    expect(painter.cached(title('a'))).toBe(first);
    expect(receipt(await painter.paint(title('b'))).drawn).toBe(2);
  });

  it('keeps within its bytes by dropping what was used longest ago', async () => {
    const { painter } = start({ cacheBytes: 3500 });
    for (const site of 'abcade') await painter.paint(title(site));
    expect([...'abcde'].filter((site) => painter.cached(title(site)))).toEqual(['a', 'd', 'e']);
  });

  it('hands over a picture that is too big to keep', async () => {
    const { painter } = start({ cacheBytes: 500 });
    expect(await painter.paint(title('a'))).toBeDefined();
    expect(painter.cached(title('a'))).toBeUndefined();
  });
});

describe('under strain', () => {
  it('turns away what the queue cannot hold, and takes it later', async () => {
    const { painter } = start({ queueLength: 2 });
    const pictures = await Promise.all([...'abcdea'].map((site) => painter.paint(title(site))));
    expect(pictures.map(Boolean)).toEqual([true, true, true, false, false, true]);
    expect(await painter.paint(title('d'))).toBeDefined();
  });

  it('draws maps last and newest first, and gives up the oldest map to make room', async () => {
    const { painter } = start({ queueLength: 3 });
    const map = (site) => spec(sitePicture({ size: 'small', site, map: ROW }));
    const wanted = [map('begun'), map('oldest'), map('older'), title('a'), map('newest')];
    const pictures = await Promise.all(wanted.map((each) => painter.paint(each)));
    expect(pictures.map((picture) => picture && receipt(picture).drawn)).toEqual([1, undefined, 4, 2, 3]);
    expect(await painter.paint(map('oldest'))).toBeDefined();
  });

  it('replaces a crashed worker, and loses only the picture that it held', async () => {
    const { painter, warnings } = start();
    const [before, lost, after] = await Promise.all(['a', 'crash', 'b'].map((site) => painter.paint(title(site))));
    expect(lost).toBeUndefined();
    expect(receipt(after).pid).not.toBe(receipt(before).pid);
    expect(warnings).toEqual([expect.stringContaining('SIGKILL')]);
  });

  it('replaces a worker that hangs', async () => {
    const { painter, clock } = start();
    const hung = painter.paint(title('hang'));
    await new Promise(setImmediate);
    await clock.advance(DRAWING_DEADLINE_MS);
    expect(await hung).toBeUndefined();
    expect(await painter.paint(title('a'))).toBeDefined();
  });

  it('backs off after losing several workers in a row', async () => {
    const { painter, clock } = start();
    for (let i = 0; i < CRASHES_BEFORE_BACKOFF; i++) await painter.paint(title('crash'));
    expect(await painter.paint(title('a'))).toBeUndefined();
    await clock.advance(BACKOFF_MS);
    expect(await painter.paint(title('a'))).toBeDefined();
  });

  it("does not let one hunt's bad pictures stop another's", async () => {
    const { painter } = start();
    for (let i = 0; i < CRASHES_BEFORE_BACKOFF; i++) expect(await painter.paint(title('fail'))).toBeUndefined();
    expect(await painter.paint(title('a'))).toBeDefined();
  });
});

describe('starting and closing', () => {
  it('warms one picture at a time, and gives way to real work', async () => {
    const { painter, clock } = start({ warm: [title('a'), title('b')] });
    await expect.poll(() => painter.cached(title('a'))).toBeDefined();
    const wanted = painter.paint(title('c'));
    await clock.advance(WARMING_PAUSE_MS);
    expect(receipt(await wanted).drawn).toBe(2);
    expect(receipt(await painter.paint(title('d'))).drawn).toBe(3);
    await clock.advance(WARMING_PAUSE_MS);
    await expect.poll(() => painter.cached(title('b'))).toBeDefined();
  });

  it("keeps the bot's settings from the worker", async () => {
    vi.stubEnv('DISCORD_TOKEN', 'practice');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { settings } = receipt(await start().painter.paint(title('a')));
    expect(settings).toContain('DISABLE_SYSTEM_FONTS_LOAD');
    expect(settings).not.toContain('DISCORD_TOKEN');
  });

  it('ends the worker and answers everyone still waiting', async () => {
    const { painter, warnings } = start();
    const { pid } = receipt(await painter.paint(title('a')));
    const waiting = Promise.all([painter.paint(title('hang')), painter.paint(title('b'))]);
    await new Promise(setImmediate);
    await painter.close();
    expect(await waiting).toEqual([undefined, undefined]);
    expect(await painter.paint(title('c'))).toBeUndefined();
    expect(() => process.kill(pid, 0)).toThrow('ESRCH');
    expect(warnings).toEqual([]);
  });
});
