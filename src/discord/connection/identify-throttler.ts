import { setTimeout as sleep } from 'node:timers/promises';
import type { APIGatewayBotInfo, IIdentifyThrottler, REST } from 'discord.js';
import { Routes, SimpleIdentifyThrottler } from 'discord.js';
import type { LiveStore } from '../../hunts/stores/store.js';
import type { Log } from '../../system/log.js';
import { runsEveryShard, type Shards } from './shards.js';

/** Discord allows one identify in 5 s for each key. The rest allows for one that is slow to arrive. */
export const IDENTIFY_GAP_MS = 5500;
/** Of the day's allowance, this share is never spent. */
const RESERVE = 0.1;

type Allowance = APIGatewayBotInfo['session_start_limit'];

function spareOf({ total, remaining }: Allowance): number {
  return remaining - Math.ceil(total * RESERVE);
}

/**
 * Nothing for the first half of the day's allowance. After that, long enough for what is spare to last until it is
 * renewed, even if every shard of the bot keeps identifying.
 */
export function identifyWaitMs(allowance: Allowance, shardCount: number): number {
  if (allowance.remaining > allowance.total / 2) return 0;
  return Math.ceil((allowance.reset_after * shardCount) / Math.max(shardCount, spareOf(allowance)));
}

export function readGateway(rest: REST): Promise<APIGatewayBotInfo> {
  return rest.get(Routes.gatewayBot()) as Promise<APIGatewayBotInfo>;
}

export interface IdentifyOptions {
  rest: REST;
  shards: Shards | undefined;
  store: Pick<LiveStore, 'takeTurn'>;
  log: Log;
}

/** Discord resets the token of a bot that identifies too often in a day, as a crash loop or a flapping link would. */
export class IdentifyThrottler implements IIdentifyThrottler {
  readonly #options: IdentifyOptions;
  readonly #identified = new Set<number>();
  /** A wait outlives the socket that it began on, which Discord closes if it stays silent. */
  readonly #waits = new Map<number, Promise<unknown>>();
  readonly #closed = new AbortController();
  #concurrency = 1;
  #inThisProcess = new SimpleIdentifyThrottler(1);

  constructor(options: IdentifyOptions) {
    this.#options = options;
  }

  /** Call it before logging in. It covers each shard's first identify. */
  async beforeLogin(): Promise<APIGatewayBotInfo> {
    const gateway = await this.#awaitAllowance();
    this.#concurrency = gateway.session_start_limit.max_concurrency;
    this.#inThisProcess = new SimpleIdentifyThrottler(this.#concurrency);
    return gateway;
  }

  /** The library calls this before every identify. It rejects only if the shard's socket has closed meanwhile. */
  async waitForIdentify(shardId: number, signal: AbortSignal): Promise<void> {
    if (this.#identified.has(shardId)) {
      // If the allowance cannot be read, Discord is in trouble, and staying away would only lengthen the outage.
      const wait = this.#waits.get(shardId) ?? this.#awaitAllowance().catch(() => undefined);
      this.#waits.set(shardId, wait);
      await wait;
      signal.throwIfAborted();
      this.#waits.delete(shardId);
    }
    await this.#inThisProcess.waitForIdentify(shardId, signal);
    if (!runsEveryShard(this.#options.shards)) await this.#takeTurn(shardId, signal);
    signal.throwIfAborted();
    this.#identified.add(shardId);
  }

  close(): void {
    this.#closed.abort();
  }

  async #awaitAllowance(): Promise<APIGatewayBotInfo> {
    const { rest, shards, log } = this.#options;
    for (let waited = false; ; waited = true) {
      const gateway = await readGateway(rest);
      const allowance = gateway.session_start_limit;
      const count = shards?.count ?? gateway.shards;
      const waitMs = identifyWaitMs(allowance, count);
      // Other processes may have spent what was spare while this one waited.
      if (waitMs === 0 || (waited && spareOf(allowance) >= (shards?.ids.length ?? count))) return gateway;
      const { remaining, total } = allowance;
      log.warn(
        { remaining, total, waitMs },
        `Only ${remaining} of today's ${total} logins are left, so this one waits ${Math.ceil(waitMs / 1000)} s. Look for a crash loop`,
      );
      await sleep(waitMs, undefined, { signal: this.#closed.signal });
    }
  }

  /** Without the store it goes ahead: Discord turns away an identify that is too soon, and the library tries again. */
  async #takeTurn(shardId: number, signal: AbortSignal): Promise<void> {
    const name = `identify:${shardId % this.#concurrency}`;
    for (;;) {
      const taken = await this.#options.store.takeTurn(name, IDENTIFY_GAP_MS).catch(() => undefined);
      if (!taken) return;
      await sleep(taken.waitMs, undefined, { signal });
    }
  }
}
