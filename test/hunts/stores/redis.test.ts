import { describe, expect, it, onTestFinished } from 'vitest';
import { openLiveStore } from '../../../src/hunts/stores/open.js';
import { PACK_LEASE_MS } from '../../../src/hunts/stores/store.js';
import { silentLog } from '../../../src/system/log.js';
import { OperatorError } from '../../../src/system/operator-error.js';
import { redis, scratchRedisUrl, withRedisKeys } from '../../support/stores.js';
import { commitOf, owing } from './commits.js';
import { freePort, relayTo } from './relay.js';

async function open(redisUrl: string) {
  const store = await openLiveStore({ redisUrl, dataDir: '', log: silentLog });
  onTestFinished(() => store.close());
  return store;
}

async function refusal(redisUrl: string) {
  const error = await open(redisUrl).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).toContain('REDIS_URL');
  expect(error.message).not.toMatch(/hunter2|\n/);
  return error.message;
}

it.each(['hunter2', 'http://:hunter2@127.0.0.1', 'redis://:hunter2/x@127.0.0.1', 'redis://:hunter2@127.0.0.1:1/x'])(
  'refuses the REDIS_URL %s in one line without the password',
  async (url) => expect(await refusal(url)).toContain('redis://'),
);

it('says that Redis cannot be reached', async () => {
  expect(await refusal(`redis://:hunter2@127.0.0.1:${await freePort()}`)).toContain('ECONNREFUSED');
});

describe.skipIf(redis.missing)(redis.name, () => {
  it('says that the password is wrong', async () => {
    const url = Object.assign(new URL(scratchRedisUrl()), { username: 'nobody', password: 'hunter2' });
    expect(await refusal(url.href)).toContain('WRONGPASS');
  });

  it("tags a server's keys alike, and leaves none behind", async () => {
    const url = scratchRedisUrl();
    const store = await open(url);
    await store.commit(commitOf({ claim: ['a'], log: ['line'], owed: owing('r1') }));
    const tags = await withRedisKeys(url, (keys) => keys.map((key) => key.match(/\{(.*?)\}/)?.[1]));
    expect(tags).toEqual(Array(5).fill('g1'));
    await store.remove('g1', 'h1');
    await store.settle('g1', ['r1']);
    expect(await withRedisKeys(url, (keys) => keys)).toEqual([]);
  });

  it('lets a pack expire unless it is saved or loaded again', async () => {
    const url = scratchRedisUrl();
    const store = await open(url);
    for (const use of [() => store.savePack('a', '{}'), () => store.loadPack('a'), () => store.savePack('a', '{}')]) {
      await use();
      await withRedisKeys(url, async ([key = ''], client) => {
        expect(await client.pttl(key)).toBeGreaterThan(PACK_LEASE_MS - 60_000);
        await client.pexpire(key, 60_000);
      });
    }
  });

  it('reconnects by itself, and a commit that it rejected never comes true', async () => {
    const relay = await relayTo(scratchRedisUrl(), 6379);
    const store = await open(relay.url);
    await store.commit(commitOf({ state: 'before' }));

    relay.become('silent');
    await expect(store.commit(commitOf({ revision: 1, state: 'unanswered' }))).rejects.toThrow(/timed out/);
    const inFlight = store.commit(commitOf({ revision: 1, state: 'in flight' }));
    relay.become('cut');
    await expect(inFlight).rejects.toThrow();
    await expect(store.commit(commitOf({ revision: 1, state: 'offline' }))).rejects.toThrow();

    relay.become('open');
    await expect.poll(() => store.load('g1', 'h1')).toEqual({ huntId: 'h1', revision: 1, state: 'before' });
    expect(await store.commit(commitOf({ revision: 1 }))).toEqual({ kind: 'committed' });
  });
});
