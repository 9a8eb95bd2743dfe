import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { adviceRequest, rig, scratchFolder } from './rig.js';

/** Stands in for the library: it notes how it was loaded, and a model's name or a text can make it misbehave. */
const LIBRARY = `
const fs = require('node:fs');
const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
exports.env = {};
exports.pipeline = async (task, model) => {
  const load = { task, model, ...exports.env, pid: process.pid, env: process.env };
  fs.appendFileSync(__dirname + '/loads', JSON.stringify(load) + '\\n');
  if (model === 'absent') throw new Error('No such model');
  while (model === 'slow' && !fs.existsSync(__dirname + '/downloaded')) await pause();
  return async (texts, { pooling, normalize }) => {
    if (texts[0] === 'crash') process.exit(9);
    while (texts[0] === 'stick') await pause();
    if (pooling !== 'mean' || !normalize) throw new Error('Not a sentence embedding');
    return { tolist: () => (texts[0] === 'garble' ? [] : texts.map((text) => [text.length, 1])) };
  };
};`;

async function installed(settings = {}) {
  const DATA_DIR = scratchFolder();
  const folder = join(DATA_DIR, 'models/node_modules/@huggingface/transformers');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'index.js'), LIBRARY);
  const notes = join(folder, 'loads');
  const loads = () =>
    (existsSync(notes) ? readFileSync(notes, 'utf8').split('\n').slice(0, -1) : []).map((line) => JSON.parse(line));
  return { ...(await rig('anthropic', { DATA_DIR, ...settings })), DATA_DIR, folder, loads };
}

describe('embeddings with an Anthropic key', () => {
  it('are absent without the library, which the log says once how to install', async () => {
    const { adviser, server, lines } = await rig('anthropic');
    expect([await adviser.embed('h', ['a']), await adviser.embed('h', ['b'])]).toEqual([undefined, undefined]);
    expect(lines.filter((line) => /npm install .*@huggingface\/transformers/.test(line))).toHaveLength(1);
    expect(server.requests).toEqual([]);
    expect(await adviser.choose(adviceRequest)).toEqual({ option: 0 });
  });

  it('load once, on demand, in another process that holds no key, outside the cap', async () => {
    vi.stubEnv('DISCORD_TOKEN', 'secret-token');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { adviser, loads, DATA_DIR } = await installed({ MODEL_CALLS_PER_HUNT: '1' });
    await adviser.choose(adviceRequest);
    expect(loads()).toEqual([]);
    const vectors = await Promise.all(['a', 'bcd'].map((text) => adviser.embed(adviceRequest.huntId, [text])));
    expect(vectors).toEqual([[[1, 1]], [[3, 1]]]);
    expect(loads()).toMatchObject([
      {
        task: 'feature-extraction',
        model: 'Xenova/all-MiniLM-L6-v2',
        cacheDir: join(DATA_DIR, 'models/cache'),
        env: { ORT_DISABLE_TELEMETRY: '1' },
      },
    ]);
    expect(loads()[0].pid).not.toBe(process.pid);
    expect(Object.keys(loads()[0].env)).not.toContain('DISCORD_TOKEN');
  });

  it('give nothing while the model downloads, and come once it has', async () => {
    const { adviser, clock, folder, loads } = await installed({ EMBEDDING_MODEL: 'slow' });
    const early = adviser.embed('h', ['a']);
    await clock.advance(5000);
    expect(await early).toBeUndefined();
    writeFileSync(join(folder, 'downloaded'), '');
    expect(await adviser.embed('h', ['ab'])).toEqual([[2, 1]]);
    expect(loads()).toHaveLength(1);
  });

  it('log why a model would not load', async () => {
    const { adviser, logged } = await installed({ EMBEDDING_MODEL: 'absent' });
    expect(await adviser.embed('h', ['a'])).toBeUndefined();
    expect(logged()).toContain('No such model');
  });

  it.each([
    ['crash', 0, 'ended with 9'],
    ['garble', 0, 'one vector for each text'],
    ['stick', 60_000, 'did not answer in time'],
  ])('start afresh ten minutes after a %s', async (text, waitMs, reason) => {
    const { adviser, clock, loads, logged } = await installed();
    await adviser.embed('h', ['a']);
    const failing = adviser.embed('h', [text]);
    await clock.advance(waitMs);
    expect(await failing).toBeUndefined();
    expect(logged()).toContain(reason);
    expect(await adviser.embed('h', ['a'])).toBeUndefined();
    await clock.advance(600_000);
    expect(await adviser.embed('h', ['a'])).toEqual([[1, 1]]);
    expect(loads()).toHaveLength(2);
  });

  it('end their process when the adviser closes', async () => {
    const { adviser, loads } = await installed();
    await adviser.embed('h', ['a']);
    const waiting = adviser.embed('h', ['stick']);
    await adviser.close();
    expect([await waiting, await adviser.embed('h', ['a'])]).toEqual([undefined, undefined]);
    expect(() => process.kill(loads()[0].pid, 0)).toThrow('ESRCH');
  });
});
