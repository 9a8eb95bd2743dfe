// Loaded into the bot by `--sabotage`, to show that the audit notices each kind of fault.
import { setTimeout as sleep } from 'node:timers/promises';
import { REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MemoryStore } from '../../dist/src/hunts/stores/memory.js';
import { RedisStore } from '../../dist/src/hunts/stores/redis.js';

const LAG_MS = 400;

function replace(owners, method, wrap) {
  for (const { prototype } of owners) {
    const original = prototype[method];
    prototype[method] = function (...args) {
      return wrap.call(this, original.bind(this), ...args);
    };
  }
}

const SABOTAGES = {
  'answer-first': () =>
    replace([MemoryStore, RedisStore], 'commit', async (commit, change) => {
      if (change.claim.length + change.release.length > 0) return sleep(LAG_MS).then(() => commit(change));
      void sleep(LAG_MS).then(() => commit(change));
      return { kind: 'committed' };
    }),
  'settle-first': () =>
    replace([MemoryStore, RedisStore], 'owed', async function (owed, guildId, limit) {
      const records = await owed(guildId, limit);
      const ids = records.map(({ id }) => id);
      await this.settle(guildId, ids);
      return sleep(LAG_MS, records);
    }),
  'no-nonce': () =>
    replace([REST], 'post', (post, route, options) =>
      post(route, options.body?.nonce ? { ...options, body: { ...options.body, enforce_nonce: false } } : options),
    ),
  'trust-duplicates': () => replace([LRUCache], 'has', (has, key) => !/^\d{17,}$/.test(key) && has(key)),
};

SABOTAGES[process.env.SABOTAGE]();
