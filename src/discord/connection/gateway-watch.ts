import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Awaitable, Client, IShardingStrategy, SessionInfo, WebSocketOptions } from 'discord.js';
import { GatewayOpcodes, SimpleShardingStrategy } from 'discord.js';
import type { WebSocket } from 'ws';
import type { Log } from '../../system/log.js';
import { backOffMs } from './replies.js';
import { ShardLine, TICK_MS } from './shard-line.js';

const RECONNECT_MS = 1000;
const RECONNECT_AT_MOST_MS = 30_000;

type Manager = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];
/** The library has no public way to drop one shard's socket. */
type Sockets = { shards: Map<number, { connection: WebSocket | null }> };
type ShardEvent = 'ready' | 'resumed' | 'closed' | 'dispatch' | 'heartbeat';

/** discord.js exports an enum of its own in place of the one that names these events. */
function onShard(manager: Manager, event: ShardEvent, listener: (shardId: number) => void): void {
  (manager as unknown as EventEmitter).on(event, ({ shardId }: { shardId: number }) => listener(shardId));
}

/** Stands between the library and its shards, to notice one that has gone silent and to slow one that keeps failing. */
export class GatewayWatch extends EventEmitter<{ silent: [shardId: number]; heard: [shardId: number] }> {
  readonly #client: Client;
  readonly #log: Log;
  readonly #lines = new Map<number, ShardLine>();

  /** Make it before the client logs in. */
  constructor(client: Client, log: Log) {
    super();
    this.#client = client;
    this.#log = log;
    client.options.ws = { ...client.options.ws, buildStrategy: (manager) => this.#strategyFor(manager) };
  }

  get silent(): boolean {
    return [...this.#lines.values()].some((line) => line.silent);
  }

  /** Whether a server's members can reach the bot at this moment. It takes a round trip, or 3 s to say no. */
  async hears(guildId: string): Promise<boolean> {
    const shardId = this.#client.guilds.cache.get(guildId)?.shardId;
    return (shardId === undefined ? undefined : this.#lines.get(shardId)?.hears()) ?? true;
  }

  #strategyFor(manager: Manager): IShardingStrategy {
    const shards = new SimpleShardingStrategy(manager);
    let ticking: NodeJS.Timeout | undefined;
    const cut = (shardId: number): void => (shards as unknown as Sockets).shards.get(shardId)?.connection?.terminate();
    const probe = async (shardId: number): Promise<void> => {
      const session = await manager.options.retrieveSessionInfo(shardId);
      await shards.send(shardId, { op: GatewayOpcodes.Heartbeat, d: session?.sequence ?? null });
    };
    onShard(manager, 'ready', (shardId) => this.#lines.get(shardId)?.opened());
    onShard(manager, 'resumed', (shardId) => this.#lines.get(shardId)?.opened());
    onShard(manager, 'closed', (shardId) => this.#lines.get(shardId)?.closed());
    onShard(manager, 'dispatch', (shardId) => this.#lines.get(shardId)?.heard());
    onShard(manager, 'heartbeat', (shardId) => this.#lines.get(shardId)?.heard());
    const stopped = new AbortController();
    slowReconnects(manager, stopped.signal);
    return {
      spawn: (shardIds) => {
        for (const shardId of shardIds) {
          const line = new ShardLine({
            // One that cannot be sent goes unanswered, which comes to the same.
            probe: () => void probe(shardId).catch(() => undefined),
            cut: () => cut(shardId),
            changed: (silent) => this.#changed(shardId, silent),
          });
          this.#lines.set(shardId, line);
        }
        ticking = setInterval(() => this.#lines.forEach((line) => void line.tick()), TICK_MS).unref();
        return shards.spawn(shardIds);
      },
      connect: () => shards.connect(),
      fetchStatus: () => shards.fetchStatus(),
      send: async (shardId, frame) => {
        await this.#lines.get(shardId)?.turnToSend();
        return shards.send(shardId, frame);
      },
      destroy: (options) => {
        // The library also calls this before it has spawned anything.
        if (ticking) stopped.abort();
        clearInterval(ticking);
        for (const [shardId, line] of this.#lines) {
          if (line.silent) cut(shardId);
          line.closed();
        }
        return shards.destroy(options);
      },
    };
  }

  #changed(shard: number, silent: boolean): void {
    if (silent) this.#log.warn({ shard }, 'A shard has gone silent, and its hunts stand still');
    else this.#log.info({ shard }, 'A shard can be heard again');
    this.emit(silent ? 'silent' : 'heard', shard);
  }
}

/** The library reconnects every 500 ms, whatever it is told. It looks up the session first, so that is where it waits. */
function slowReconnects(manager: Manager, stopped: AbortSignal): void {
  const { retrieveSessionInfo } = manager.options;
  const failing = new Map<number, { closes: number; wait?: Promise<unknown> }>();
  const never = (): Promise<never> => new Promise(() => undefined);
  onShard(manager, 'ready', (shardId) => failing.delete(shardId));
  onShard(manager, 'resumed', (shardId) => failing.delete(shardId));
  onShard(manager, 'closed', (shardId) => {
    const closes = (failing.get(shardId)?.closes ?? 0) + 1;
    const waitMs = closes === 1 ? 0 : backOffMs(closes - 1, RECONNECT_MS, RECONNECT_AT_MOST_MS);
    failing.set(shardId, { closes, wait: sleep(waitMs, undefined, { signal: stopped }).catch(never) });
  });
  manager.options.retrieveSessionInfo = (shardId): Awaitable<SessionInfo | null> => {
    const wait = stopped.aborted ? never() : failing.get(shardId)?.wait;
    return wait ? wait.then(() => retrieveSessionInfo(shardId)) : retrieveSessionInfo(shardId);
  };
}
