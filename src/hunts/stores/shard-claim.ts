import { createHash, randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster, Redis } from 'ioredis';
import { causeOf, OperatorError } from '../../system/operator-error.js';
import type { StoreEvents } from './store.js';

const BEAT_MS = 1000;
/** A claim that has not been renewed for this long can be taken. */
const LAPSES_MS = 5000;
/** Its holder relies on it for less, which leaves a command time to arrive. */
const TRUSTED_MS = 2500;
const WATCH_MS = 200;

// A full Redis lets a script delete, and lets it go on once it has. So both delete first: a bot must be able to start,
// to empty the outbox that filled it.

/** ARGV: id, entry, then the ids that it replaces. Returns every entry. */
const TAKE = `
redis.call('HDEL', KEYS[1], ARGV[1], unpack(ARGV, 3))
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
return redis.call('HVALS', KEYS[1])
`;

/** ARGV: id, entry. Returns nothing if the entry is no longer there. */
const RENEW = `
if redis.call('HDEL', KEYS[1], ARGV[1]) == 1 then return redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) end
`;

interface Shards {
  count: number;
  ids: number[];
}

export interface Serving {
  token: string;
  /** All of them, if absent. */
  shards?: Shards;
}

/** It stays after its process has gone, until it is replaced, so that a frozen one can tell that it was. */
interface Entry extends Shards {
  id: string;
  host: string;
  pid: number;
  /** Greater than that of any entry which it replaced. */
  since: number;
  beat: number;
  stopped?: boolean;
}

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** Whether some server could be on a shard of each. The counts may differ. */
export function overlap(one: Shards, other: Shards): boolean {
  const factor = commonFactor(one.count, other.count);
  const remainders = new Set(one.ids.map((id) => id % factor));
  return other.ids.some((id) => remainders.has(id % factor));
}

/** Saves waiting out the claim of a process that was killed on this machine. */
function hasEnded({ stopped, host, pid }: Entry): boolean {
  if (stopped || host !== hostname()) return stopped === true;
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

function describe({ host, pid, count, ids }: Entry): string {
  const shards = ids.length === count ? 'every shard' : `SHARD_IDS=${ids.join()} of ${count}`;
  return `Another Dead Air process (${pid} on ${host}, with ${shards})`;
}

const CURE = 'Stop it first, or give each process the same SHARD_COUNT and its own SHARD_IDS.';
const inUse = (rival: Entry): OperatorError =>
  new OperatorError(`${describe(rival)} is serving this one's servers. ${CURE}`);

/** One process's hold on its shards. No clocks are compared: a claim is alive if it is seen to change. */
export class ShardClaim {
  readonly #redis: Redis | Cluster;
  readonly #events: StoreEvents;
  readonly #key: string;
  readonly #own: Entry;
  #renewedAt = { steady: 0, date: 0 };
  #renewing: Promise<void> | undefined;
  #beating: NodeJS.Timeout | undefined;
  #lost: Error | undefined;

  private constructor(
    redis: Redis | Cluster,
    { token, shards = { count: 1, ids: [0] } }: Serving,
    events: StoreEvents,
  ) {
    this.#redis = redis;
    this.#events = events;
    // A token begins with its bot's id, which a reset keeps.
    const [bot = ''] = token.split('.');
    this.#key = `deadair:processes:${createHash('sha256').update(bot).digest('hex').slice(0, 16)}`;
    this.#own = { ...shards, id: randomUUID(), host: hostname(), pid: process.pid, since: 0, beat: 0 };
  }

  static async take(redis: Redis | Cluster, serving: Serving, events: StoreEvents): Promise<ShardClaim> {
    const claim = new ShardClaim(redis, serving, events);
    await claim.#take().catch((error: unknown) => {
      if (error instanceof OperatorError) throw error;
      throw new OperatorError(
        `Redis cannot be written to: ${causeOf(error)}. Point REDIS_URL at a primary that can save, and lets this user run scripts.`,
      );
    });
    claim.#beating = setInterval(() => claim.#renew().catch(() => undefined), BEAT_MS).unref();
    return claim;
  }

  /** Rejects unless the shards are still this process's. It asks Redis only after a freeze or an outage. */
  async confirm(): Promise<void> {
    if (this.#lost) throw this.#lost;
    // Twice, since the first may be the reply to a renewal from before the freeze.
    for (let tries = 0; tries < 2 && this.#isStale(); tries++) await this.#renew();
  }

  async release(): Promise<void> {
    clearInterval(this.#beating);
    await this.#renewing?.catch(() => undefined);
    this.#lost ??= new Error('The live store is closed.');
    await this.#write(RENEW, { ...this.#own, stopped: true }).catch(() => undefined);
  }

  /** The steady clock stands still while a machine sleeps. */
  #isStale(): boolean {
    const { steady, date } = this.#renewedAt;
    return Math.max(performance.now() - steady, Date.now() - date) > TRUSTED_MS;
  }

  async #take(): Promise<void> {
    const seen = await this.#rivals();
    const lapsesAt = performance.now() + LAPSES_MS;
    for (let rivals = seen; !rivals.every(hasEnded) && performance.now() < lapsesAt; ) {
      await sleep(WATCH_MS);
      rivals = await this.#rivals();
      const isNews = ({ id, beat }: Entry): boolean => !seen.some((old) => old.id === id && old.beat === beat);
      const alive = rivals.find((rival) => isNews(rival) && !hasEnded(rival));
      if (alive) throw inUse(alive);
    }
    this.#own.since = Math.max(Date.now(), ...seen.map(({ since }) => since + 1));
    const quicker = await this.#replace(seen);
    if (quicker) throw inUse(quicker);
  }

  /** Gives way to, and resolves with, a rival that has come since these were read. */
  async #replace(rivals: Entry[]): Promise<Entry | undefined> {
    const entries = (await this.#write(TAKE, this.#own, ...rivals.map(({ id }) => id))) as string[];
    const [quicker] = this.#rivalsAmong(entries);
    if (quicker) await this.#redis.hdel(this.#key, this.#own.id);
    return quicker;
  }

  #renew(): Promise<void> {
    this.#renewing ??= this.#beat().finally(() => {
      this.#renewing = undefined;
    });
    return this.#renewing;
  }

  async #beat(): Promise<void> {
    if (this.#lost) throw this.#lost;
    const sentAt = { steady: performance.now(), date: Date.now() };
    this.#own.beat += 1;
    const kept = await this.#write(RENEW, this.#own);
    if (!kept) await this.#regain();
    this.#renewedAt = sentAt;
    if (!kept) this.#events.emit('interrupted');
  }

  /** The entry has gone: either a later process replaced it, or Redis has forgotten it. */
  async #regain(): Promise<void> {
    const rivals = await this.#rivals();
    const successor = rivals.find(({ since }) => since >= this.#own.since) ?? (await this.#replace(rivals));
    if (!successor) return;
    clearInterval(this.#beating);
    const fault = new OperatorError(
      `${describe(successor)} took this one's servers while it was frozen or cut off from Redis, so this one stops. Run one process for each shard.`,
    );
    this.#lost = fault;
    this.#events.emit('ousted', fault);
    throw fault;
  }

  #write(script: string, entry: Entry, ...others: string[]): Promise<unknown> {
    return this.#redis.eval(script, 1, this.#key, entry.id, JSON.stringify(entry), ...others);
  }

  async #rivals(): Promise<Entry[]> {
    return this.#rivalsAmong(await this.#redis.hvals(this.#key));
  }

  #rivalsAmong(entries: string[]): Entry[] {
    const all = entries.map((json): Entry => JSON.parse(json));
    return all.filter((entry) => entry.id !== this.#own.id && overlap(entry, this.#own));
  }
}
