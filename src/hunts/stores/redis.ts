import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Cluster, Redis } from 'ioredis';
import { COMMIT, OWED, REMOVE, RENEW_PACK, SETTLE } from './redis-scripts.js';
import { type Serving, ShardClaim } from './shard-claim.js';
import type { Commit, CommitResult, LiveStore, OwedRecord, StoredHunt, StoreEvents } from './store.js';
import { PACK_LEASE_MS, PROBE } from './store.js';

const PROBE_LASTS_MS = 1000;
const HUNTS_OR_OWED = /\{([^{}]+)\}:(?:hunts|owed)$/g;

type Argument = string | number;

interface Scripts {
  commitHunt(keys: string[], args: Argument[]): Promise<['committed'] | ['conflict'] | ['claimed', string, string]>;
  removeHunt(keys: string[], huntId: string): Promise<null>;
  readOwed(keys: string[], limit: number): Promise<[string, string][]>;
  renewPack(key: string, sha1: string, leaseMs: number): Promise<number>;
  settleOwed(keys: string[], ids: string[]): Promise<null>;
}

function key(guildId: string, name: string): string {
  return `deadair:{${guildId}}:${name}`;
}

function huntKeys(guildId: string, huntId: string): string[] {
  return [key(guildId, 'hunts'), key(guildId, 'claims'), key(guildId, `log:${huntId}`)];
}

function owedKeys(guildId: string): string[] {
  return [key(guildId, 'owed'), key(guildId, 'owed-order')];
}

function packKey(hash: string): string {
  return `deadair:pack:${hash}`;
}

const sha1 = (text: string): string => createHash('sha1').update(text).digest('hex');

/** It outlasts the erasure, so it holds no id. */
function erasedKey(huntId: string): string {
  return `deadair:erased:${sha1(huntId)}`;
}

export class RedisStore implements LiveStore {
  readonly events: StoreEvents = new EventEmitter();
  readonly #redis: (Redis | Cluster) & Scripts;
  #claim: ShardClaim | undefined;

  constructor(redis: Redis | Cluster) {
    redis.defineCommand('commitHunt', { numberOfKeys: 5, lua: COMMIT });
    redis.defineCommand('removeHunt', { numberOfKeys: 3, lua: REMOVE });
    redis.defineCommand('readOwed', { numberOfKeys: 2, lua: OWED });
    redis.defineCommand('settleOwed', { numberOfKeys: 2, lua: SETTLE });
    redis.defineCommand('renewPack', { numberOfKeys: 1, lua: RENEW_PACK });
    this.#redis = redis as (Redis | Cluster) & Scripts;
    redis.on('ready', () => this.events.emit('interrupted'));
  }

  /** Takes some shards for this process, or rejects with an `OperatorError`. */
  async serve(serving: Serving): Promise<void> {
    this.#claim = await ShardClaim.take(this.#redis, serving, this.events);
  }

  async probe(): Promise<void> {
    await this.#claim?.confirm();
    await this.#redis.set('deadair:probe', PROBE, 'PX', PROBE_LASTS_MS);
  }

  async servers(): Promise<string[]> {
    const redis = this.#redis;
    // A scan asks one node, and is not given the prefix for us.
    const prefix = (redis.options.keyPrefix ?? '').replace(/[\\*?[\]]/g, '\\$&');
    const found = new Set<string>();
    for (const node of 'nodes' in redis ? redis.nodes('master') : [redis]) {
      for await (const keys of node.scanStream({ match: prefix + key('*', '*'), count: 1000 }))
        for (const name of keys) for (const [, guildId = ''] of name.matchAll(HUNTS_OR_OWED)) found.add(guildId);
    }
    return [...found];
  }

  async load(guildId: string, huntId: string): Promise<StoredHunt | undefined> {
    await this.#claim?.confirm();
    const [revision, state] = await this.#redis.hmget(key(guildId, 'hunts'), `revision:${huntId}`, `state:${huntId}`);
    return typeof state === 'string' ? { huntId, revision: Number(revision), state } : undefined;
  }

  async list(guildId: string): Promise<StoredHunt[]> {
    const fields = await this.#redis.hgetall(key(guildId, 'hunts'));
    return Object.entries(fields)
      .filter(([field]) => field.startsWith('state:'))
      .map(([field, state]) => {
        const huntId = field.slice('state:'.length);
        return { huntId, revision: Number(fields[`revision:${huntId}`]), state };
      });
  }

  async commit(commit: Commit): Promise<CommitResult> {
    const { guildId, huntId, revision, restoresTo = 0, state, claim, release, log, owed } = commit;
    await this.#claim?.confirm();
    const lists = [claim, release, log, owed.flatMap(({ id, json }) => [id, json])];
    const reply = await this.#redis.commitHunt(
      [...huntKeys(guildId, huntId), ...owedKeys(guildId)],
      [huntId, revision, state, restoresTo, ...lists.flatMap((list) => [list.length, ...list])],
    );
    return reply[0] === 'claimed' ? { kind: 'claimed', claim: reply[1], huntId: reply[2] } : { kind: reply[0] };
  }

  async remove(guildId: string, huntId: string): Promise<void> {
    await this.#claim?.confirm();
    await this.#redis.removeHunt(huntKeys(guildId, huntId), huntId);
  }

  async markErased(huntId: string): Promise<void> {
    await this.#redis.set(erasedKey(huntId), 1, 'PX', PACK_LEASE_MS);
  }

  async wasErased(huntId: string): Promise<boolean> {
    return (await this.#redis.exists(erasedKey(huntId))) === 1;
  }

  async holder(guildId: string, claim: string): Promise<string | undefined> {
    await this.#claim?.confirm();
    return (await this.#redis.hget(key(guildId, 'claims'), claim)) ?? undefined;
  }

  readLog(guildId: string, huntId: string): Promise<string[]> {
    return this.#redis.lrange(key(guildId, `log:${huntId}`), 0, -1);
  }

  async owed(guildId: string, limit: number): Promise<OwedRecord[]> {
    const pairs = await this.#redis.readOwed(owedKeys(guildId), Math.max(0, limit));
    return pairs.map(([id, json]) => ({ id, json }));
  }

  async settle(guildId: string, ids: string[]): Promise<void> {
    await this.#redis.settleOwed(owedKeys(guildId), ids);
  }

  async savePack(hash: string, json: string): Promise<void> {
    const renewed = await this.#redis.renewPack(packKey(hash), sha1(json), PACK_LEASE_MS);
    if (!renewed) await this.#redis.set(packKey(hash), json, 'PX', PACK_LEASE_MS);
  }

  async loadPack(hash: string): Promise<string | undefined> {
    return (await this.#redis.getex(packKey(hash), 'PX', PACK_LEASE_MS)) ?? undefined;
  }

  async dropPack(hash: string): Promise<void> {
    await this.#redis.del(packKey(hash));
  }

  async takeTurn(name: string, ms: number): Promise<{ waitMs: number } | undefined> {
    const turn = `deadair:turn:${name}`;
    if (await this.#redis.set(turn, 1, 'PX', ms, 'NX')) return undefined;
    return { waitMs: Math.max(1, await this.#redis.pttl(turn)) };
  }

  async startCooldown(guildId: string, name: string, now: number, until: number): Promise<void> {
    const cooldown = key(guildId, `cooldown:${name}`);
    if (until > now) await this.#redis.set(cooldown, until, 'PX', Math.ceil(until - now));
    else await this.#redis.del(cooldown);
  }

  async cooldown(guildId: string, name: string, now: number): Promise<number | undefined> {
    const until = await this.#redis.get(key(guildId, `cooldown:${name}`));
    return until !== null && Number(until) > now ? Number(until) : undefined;
  }

  async close(): Promise<void> {
    await this.#claim?.release();
    // QUIT waits for the replies still due, and is refused at once if the connection is down.
    await this.#redis.quit().catch(() => this.#redis.disconnect());
  }
}
