import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openLiveStore } from '../../../src/hunts/stores/open.js';
import { overlap } from '../../../src/hunts/stores/shard-claim.js';
import { silentLog } from '../../../src/system/log.js';
import { redis, scratchRedisUrl } from '../../support/stores.js';
import { built } from './disk.js';

it('finds an overlap just when some server is on a shard of each', () => {
  const shards = fc
    .integer({ min: 1, max: 12 })
    .chain((count) => fc.record({ count: fc.constant(count), ids: fc.array(fc.nat(count - 1), { maxLength: 3 }) }));
  const agrees = fc.property(shards, shards, (one, other) => {
    const servers = Array.from({ length: one.count * other.count }, (_, server) => server);
    const shared = servers.some((server) => [one, other].every(({ count, ids }) => ids.includes(server % count)));
    expect(overlap(one, other)).toBe(shared);
  });
  fc.assert(agrees, { seed: 14, numRuns: 500 });
});

describe.skipIf(redis.missing)(redis.name, () => {
  async function serve(redisUrl: string, token = 'bot.secret') {
    const store = await openLiveStore({ redisUrl, dataDir: '', log: silentLog, serving: { token } });
    onTestFinished(() => store.close());
    return store;
  }

  it('lets in one of those that start together, and another bot, but not the same bot with a new token', async () => {
    const url = scratchRedisUrl();
    const starts = await Promise.allSettled([serve(url), serve(url), serve(url, 'bot.reset'), serve(url, 'other.x')]);
    const served = starts.map(({ status }) => status === 'fulfilled');
    expect([served.slice(0, 3).filter(Boolean).length, served[3]]).toEqual([1, true]);
  });

  it('follows a process that was killed, which never loaded SQLite', async () => {
    const url = scratchRedisUrl();
    const script = `
      const { openLiveStore } = await import(${built('src/hunts/stores/open.js')});
      await openLiveStore({ redisUrl: ${JSON.stringify(url)}, log: console, serving: { token: 'bot' } });
      console.log(process.report.getReport().sharedObjects.filter((path) => /libsql/.test(path)).length);
      process.kill(process.pid, 'SIGKILL');`;
    const { stdout, signal } = spawnSync(process.execPath, ['--input-type=module', '-e', script]);
    expect([String(stdout).trim(), signal]).toEqual(['0', 'SIGKILL']);
    await expect((await serve(url)).probe()).resolves.toBeUndefined();
  });
});
