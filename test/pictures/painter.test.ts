import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { warmPictures } from '../../src/discord/panel/slots.js';
import { titlePicture } from '../../src/features/crew/picture/index.js';
import { deskPicture } from '../../src/features/dispatch/picture/index.js';
import { game } from '../../src/features/index.js';
import { sitePicture, WARM_UP_MAP } from '../../src/features/site/picture/index.js';
import { MOST_QUICK_IN_A_ROW } from '../../src/pictures/backlog.js';
import { DRAWING_DEADLINE_MS } from '../../src/pictures/drawing-process.js';
import {
  BACKOFF_MS,
  CRASHES_BEFORE_BACKOFF,
  createPainter,
  PERISHES_AFTER_MS,
  QUIET_MS,
  SENT_AT_ONCE,
  WARMING_PAUSE_MS,
} from '../../src/pictures/painter.js';
import { pictureName } from '../../src/pictures/picture.js';
import { ManualClock } from '../../src/system/clock.js';
import { encoded } from './pixels.js';
import { CROWDED, FULLEST, large, ROW, small, spec, word } from './specs.js';

const SCRIPTED = fileURLToPath(new URL('scripted-worker.mjs', import.meta.url));
const title = (site) => spec(titlePicture({ site, bed: 'house' }));
const map = (site) => spec(sitePicture({ size: 'small', site, map: ROW }));
/** Fills the worker's hands, so that whatever is asked for next has to wait. */
const occupy = (painter) => Array.from({ length: SENT_AT_ONCE }, (_, index) => painter.paint(map(`busy ${index}`)));
const turnOf = (picture) => picture && receipt(picture).drawn - SENT_AT_ONCE;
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
      expect(picture.data.equals(await encoded(wanted))).toBe(true);
    }
  });

  it('draws a picture the same whatever it drew before', async () => {
    const recoloured = CROWDED.figures.map((who) => ({ ...who, colour: '#66aaff', fresh: false }));
    const relit = ROW.rooms.map((room, index) => ({ ...room, layer: ROW.rooms.at(index - 1).layer }));
    const desk = { site: '', doors: ROW.doors, field: [], pinged: ['Attic'], lit: 'Cellar' };
    const wanted = [
      spec(large(CROWDED), { corruption: 3 }),
      spec(small({ ...CROWDED, figures: recoloured }), { corruption: 2 }),
      spec(deskPicture({ ...desk, rooms: ROW.rooms.map((room) => ({ ...room, kit: [], places: 0 })) })),
      spec(word('Hungry'), { corruption: 1 }),
      spec(small({ ...ROW, rooms: relit }), { corruption: 1 }),
      spec(word('Hurry')),
      spec(large(ROW)),
      spec(small(ROW)),
    ];
    const inOrder = async (specs) => {
      const { painter } = start({ workerPath: undefined });
      const pictures = [];
      for (const each of specs) pictures.push((await painter.paint(each)).data.toString('base64'));
      return pictures;
    };
    const [forwards, backwards] = await Promise.all([inOrder(wanted), inOrder(wanted.toReversed())]);
    expect(forwards.map((data, index) => data === backwards.at(-1 - index))).toEqual(wanted.map(() => true));
  });

  it('can draw all that the features warm, a map first', async () => {
    const { painter } = start({ workerPath: undefined });
    const [first, ...rest] = warmPictures.all(game);
    expect(first).toBe(WARM_UP_MAP);
    for (const each of [first, rest[0], rest.at(-1)]) expect(await painter.paint(each)).toBeDefined();
  });

  it('survives a spec that cannot be drawn', async () => {
    const { painter, warnings } = start({ workerPath: undefined });
    expect(await painter.paint(spec(titlePicture({ site: 'Nowhere', bed: 'moon' })))).toBeUndefined();
    expect(warnings).toEqual([expect.stringContaining('TypeError')]);
    expect(await painter.paint(title('Harrow House'))).toBeDefined();
  });
});

describe('the cache', () => {
  it('lets a map go once it is no longer asked for, and keeps the rest', async () => {
    const { painter, clock } = start();
    const specs = [map('shown'), map('replaced'), title('a')];
    await clock.advance(1);
    for (const each of specs) await painter.paint(each);
    await clock.advance(PERISHES_AFTER_MS - 1);
    painter.cached(map('shown'));
    await clock.advance(2);
    expect(specs.map((each) => Boolean(painter.cached(each)))).toEqual([true, false, true]);
  });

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

  it('does not let maps wash out the rest', async () => {
    const { painter } = start({ cacheBytes: 3500 });
    for (const wanted of [title('a'), ...[...'bcdef'].map(map)]) await painter.paint(wanted);
    expect([title('a'), map('b'), map('f')].map((each) => Boolean(painter.cached(each)))).toEqual([true, false, true]);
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
    occupy(painter);
    const pictures = await Promise.all([...'abdea'].map((site) => painter.paint(title(site))));
    expect(pictures.map(Boolean)).toEqual([true, true, false, false, true]);
    expect(await painter.paint(title('d'))).toBeDefined();
  });

  it('draws maps before slow pictures and newest first, but gives up the oldest map to make room', async () => {
    const { painter } = start({ queueLength: 3 });
    occupy(painter);
    const wanted = [map('oldest'), map('older'), title('a'), map('newest')];
    const pictures = await Promise.all(wanted.map((each) => painter.paint(each)));
    expect(pictures.map(turnOf)).toEqual([undefined, 2, 3, 1]);
    expect(await painter.paint(map('oldest'))).toBeDefined();
  });

  it('keeps a map waiting behind one slow picture at most', async () => {
    const { painter } = start();
    const pictures = await Promise.all([title('a'), title('b'), title('c'), map('d')].map((one) => painter.paint(one)));
    expect(pictures.map((picture) => receipt(picture).drawn)).toEqual([1, 3, 4, 2]);
  });

  it('does not let a flood of maps hold up a slow picture for long', async () => {
    const { painter } = start();
    occupy(painter);
    const flood = Array.from({ length: 30 }, (_, index) => painter.paint(map(`flood ${index}`)));
    expect(turnOf(await painter.paint(title('a')))).toBe(MOST_QUICK_IN_A_ROW + 1);
    expect((await Promise.all(flood)).every(Boolean)).toBe(true);
  });

  it("draws a press's picture before any redraw's, and gives up a redraw's to make room", async () => {
    const { painter } = start({ queueLength: 3 });
    const redraw = (wanted) => painter.paint(wanted, () => false);
    occupy(painter);
    const pictures = [
      painter.paint(map('pressed')),
      redraw(title('a')),
      redraw(map('both')),
      painter.paint(map('both')),
    ];
    pictures.push(redraw(map('late')));
    expect((await Promise.all(pictures)).map(turnOf)).toEqual([2, 3, 1, 1, undefined]);
  });

  it('does not draw for a redraw that has been overtaken, unless another waits for the same', async () => {
    const { painter } = start();
    let overtaken = false;
    occupy(painter);
    const pictures = ['alone', 'shared'].map((site) => painter.paint(title(site), () => overtaken));
    pictures.push(painter.paint(title('shared'), () => false));
    overtaken = true;
    expect((await Promise.all(pictures)).map(turnOf)).toEqual([undefined, 1, 1]);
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
    const [hung, behind] = ['hang', 'a'].map((site) => painter.paint(title(site)));
    await new Promise(setImmediate);
    await clock.advance(DRAWING_DEADLINE_MS);
    expect(await hung).toBeUndefined();
    expect(await behind).toBeDefined();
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
  it('warms nothing until a picture is asked for, and then gives way to real work', async () => {
    const { painter, clock } = start({ warm: [title('a'), title('b')] });
    await clock.advance(QUIET_MS);
    const wanted = painter.paint(title('c'));
    await clock.advance(WARMING_PAUSE_MS);
    expect(receipt(await wanted).drawn).toBe(1);
    await clock.advance(WARMING_PAUSE_MS);
    await expect.poll(() => painter.cached(title('a'))).toBeDefined();
    expect(receipt(await painter.paint(title('d'))).drawn).toBe(3);
    await clock.advance(WARMING_PAUSE_MS);
    await expect.poll(() => painter.cached(title('b'))).toBeDefined();
  });

  it('ends the worker after a quiet time, and starts another even for a picture that it still has', async () => {
    const { painter, clock, warnings } = start({ warm: [map('warm')] });
    const { pid } = receipt(await painter.paint(title('a')));
    const wake = async () => {
      expect(painter.cached(title('a'))).toBeDefined();
      await clock.advance(WARMING_PAUSE_MS);
      await expect.poll(() => painter.cached(map('warm'))).toBeDefined();
      return receipt(painter.cached(map('warm'))).pid;
    };
    await wake();
    await clock.advance(QUIET_MS - 1);
    expect(receipt(await painter.paint(map('b'))).pid).toBe(pid);
    await clock.advance(QUIET_MS);
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'));
    expect(await wake()).not.toBe(pid);
    expect(warnings).toEqual([]);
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
