import { MINUTE } from '../engine/index.js';
import type { Hunts } from '../hunts/hunts.js';
import type { Cancel } from '../system/clock.js';
import { KeyedQueue } from '../system/keyed-queue.js';
import type { Log } from '../system/log.js';
import type { Comforts } from './comforts.js';
import type { Cooldowns } from './cooldowns.js';
import { eraseLiveData, eraseStoredServer, type Stores } from './erasure.js';
import type { Servers } from './servers.js';

const DAY = 24 * 60 * MINUTE;
const SWEEP_EVERY_MS = 60 * MINUTE;
const RETRY_MS = MINUTE;
/** No server has this id. */
const SWEEPING = '';

/** Nothing for a server that is another process's, or whose shard has yet to connect. */
export type Membership = (guildId: string) => 'member' | 'removed' | undefined;

interface Parts extends Stores {
  hunts: Hunts;
  servers: Servers;
  comforts: Comforts;
  cooldowns: Cooldowns;
  membership: Membership;
  /** How long a removed server's archive is kept. 0 is for ever. */
  keepDays: number;
  log: Log;
}

/** When a server removes the bot, its live data goes at once, and the rest later unless the bot is invited back. */
export class Removals {
  readonly #parts: Parts;
  readonly #queue = new KeyedQueue();
  /** A removal may have been missed, so the next sweep looks through both stores. */
  #unsure = false;
  #botId = '';
  /** The stores held nothing at the last survey, so whatever comes into them is this bot's. */
  #fresh = false;
  #hosted = false;
  #cancelSweep: Cancel | undefined;
  #closed = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** A shard has been given its list of servers, which may lack some that it had. */
  connected(botId: string): void {
    this.#botId = botId;
    this.#unsure = true;
    this.#run(SWEEPING, () => this.#sweep());
  }

  /** The bot has just been added to a server, or removed from it. */
  changed(guildId: string): void {
    this.#run(guildId, () => this.#follow(guildId));
  }

  /** A hunt is being played. Until one is, an empty archive stays empty, so that a backup can be restored into it. */
  hosting(): void {
    if (this.#hosted) return;
    this.#hosted = true;
    this.#run(SWEEPING, async () => (this.#fresh ? this.#parts.archive.removals.addOwner(this.#botId) : undefined));
  }

  idle(): Promise<void> {
    return this.#queue.idle();
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelSweep?.();
    await this.idle();
  }

  #run(key: string, work: () => Promise<void>): void {
    if (this.#closed) return;
    this.#queue.add(key, work).catch((error: unknown) => {
      this.#parts.log.warn({ err: error }, 'Clearing up after removed servers will be tried again');
      this.#unsure = true;
      this.#sweepIn(RETRY_MS);
    });
  }

  #sweepIn(delayMs: number): void {
    this.#cancelSweep?.();
    if (!this.#closed)
      this.#cancelSweep = this.#parts.clock.after(delayMs, () => this.#run(SWEEPING, () => this.#sweep()));
  }

  async #follow(guildId: string): Promise<void> {
    const { archive, hunts, cooldowns, membership, clock } = this.#parts;
    if (membership(guildId) === 'member') return archive.removals.cancel(guildId);
    const live = await hunts.all(guildId);
    // Stopped first, so that they are on record if the bot is invited back.
    for (const { key } of live) await hunts.halt(key, 'stopped');
    await cooldowns.idle(guildId);
    for (const { key } of live) await hunts.discard(key);
    const seated = live.flatMap(({ chat }) => chat.seats.map(({ memberId }) => memberId));
    await eraseLiveData(this.#parts, guildId, seated);
    await archive.removals.note(guildId, clock.now());
  }

  /** Goes through the servers that were removed while nobody was listening. */
  async #survey(): Promise<void> {
    const { archive, store, membership, log } = this.#parts;
    const live = await store.servers();
    const kept = [...new Set([...live, ...(await archive.removals.serversKept())])];
    const removed = kept.filter((guildId) => membership(guildId) === 'removed');
    this.#fresh = kept.length === 0;
    // To a token that was set by mistake, every server would seem to have removed the bot.
    if (!(await archive.removals.isOwner(this.#botId))) {
      if (!kept.some((guildId) => membership(guildId) === 'member')) {
        if (removed.length > 0) log.warn("This bot is in none of the stores' servers, so their data is left alone");
        return;
      }
      await archive.removals.addOwner(this.#botId);
    }
    const noted = new Set((await archive.removals.list()).map(({ guildId }) => guildId));
    for (const guildId of removed)
      if (!this.#closed && (live.includes(guildId) || !noted.has(guildId)))
        await this.#queue.add(guildId, () => this.#follow(guildId));
  }

  async #sweep(): Promise<void> {
    this.#sweepIn(SWEEP_EVERY_MS);
    if (this.#unsure) {
      this.#unsure = false;
      await this.#survey();
    }
    for (const { guildId, noticedAt } of await this.#parts.archive.removals.list())
      if (!this.#closed) await this.#queue.add(guildId, () => this.#eraseIfDue(guildId, noticedAt));
  }

  async #eraseIfDue(guildId: string, noticedAt: number): Promise<void> {
    const { archive, servers, comforts, membership, keepDays, clock, log } = this.#parts;
    if (membership(guildId) === 'member') return archive.removals.cancel(guildId);
    if (membership(guildId) !== 'removed' || keepDays === 0 || clock.now() < noticedAt + keepDays * DAY) return;
    const { hunts } = await eraseStoredServer(this.#parts, guildId);
    servers.forget(guildId);
    comforts.forget(guildId);
    log.info({ guild: guildId, hunts }, 'Erased a server that had removed the bot');
  }
}
