import type { Cluster, Redis } from 'ioredis';
import { COMMIT, OWED, REMOVE, SETTLE } from './redis-scripts.js';
import type { Commit, CommitResult, LiveStore, OwedRecord, StoredHunt } from './store.js';
import { PACK_LEASE_MS } from './store.js';

type Argument = string | number;

interface Scripts {
  commitHunt(keys: string[], args: Argument[]): Promise<['committed'] | ['conflict'] | ['claimed', string, string]>;
  removeHunt(keys: string[], huntId: string): Promise<null>;
  readOwed(keys: string[], limit: number): Promise<[string, string][]>;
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

export class RedisStore implements LiveStore {
  readonly #redis: (Redis | Cluster) & Scripts;

  constructor(redis: Redis | Cluster) {
    redis.defineCommand('commitHunt', { numberOfKeys: 5, lua: COMMIT });
    redis.defineCommand('removeHunt', { numberOfKeys: 3, lua: REMOVE });
    redis.defineCommand('readOwed', { numberOfKeys: 2, lua: OWED });
    redis.defineCommand('settleOwed', { numberOfKeys: 2, lua: SETTLE });
    this.#redis = redis as (Redis | Cluster) & Scripts;
  }

  async load(guildId: string, huntId: string): Promise<StoredHunt | undefined> {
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

  async commit({ guildId, huntId, revision, state, claim, release, log, owed }: Commit): Promise<CommitResult> {
    const lists = [claim, release, log, owed.flatMap(({ id, json }) => [id, json])];
    const reply = await this.#redis.commitHunt(
      [...huntKeys(guildId, huntId), ...owedKeys(guildId)],
      [huntId, revision, state, ...lists.flatMap((list) => [list.length, ...list])],
    );
    return reply[0] === 'claimed' ? { kind: 'claimed', claim: reply[1], huntId: reply[2] } : { kind: reply[0] };
  }

  async remove(guildId: string, huntId: string): Promise<void> {
    await this.#redis.removeHunt(huntKeys(guildId, huntId), huntId);
  }

  async holder(guildId: string, claim: string): Promise<string | undefined> {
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
    const renewed = await this.#redis.pexpire(packKey(hash), PACK_LEASE_MS);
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
    // QUIT waits for the replies still due, and is refused at once if the connection is down.
    await this.#redis.quit().catch(() => this.#redis.disconnect());
  }
}
