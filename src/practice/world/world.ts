import { randomBytes, randomInt } from 'node:crypto';
import { type Clock, systemClock } from '../../system/clock.js';
import { Bucket, DAY_MS, DEFAULT_LIMITS, type Limits } from '../limits.js';
import type { VoiceService } from '../voice/contract.js';
import { Cdn } from './cdn.js';
import { Interactions } from './interactions.js';
import type { Session } from './session.js';
import { Signal } from './signal.js';
import type { ChannelState, Command, GuildState, MessageState, User } from './state.js';

const DISCORD_EPOCH = 1_420_070_400_000;

export const createdAt = (id: string): number => Number(BigInt(id) >> 22n) + DISCORD_EPOCH;

export interface WorldOptions {
  /** Rules the 3 s deadline, token expiry and the age of messages. Rate limits and heartbeats follow real time. */
  clock?: Clock;
  /** Without one, a bot that joins a voice channel is never given a voice server. */
  voice?: VoiceService;
  limits?: Partial<Limits>;
  botName: string;
}

/** Everything that Discord would remember. The REST server, the gateway and the driver all act on it. */
export class World {
  readonly host: string;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly voice: VoiceService | undefined;
  readonly bot: User;
  readonly guilds = new Map<string, GuildState>();
  readonly channels = new Map<string, ChannelState>();
  /** By a server's id, or `global`. */
  readonly commands = new Map<string, Command[]>();
  readonly sessions = new Map<string, Session>();
  /** Fires when anything that a member might see has changed. */
  readonly changes = new Signal<void>();
  /** Fires for each post and each edit. */
  readonly writes = new Signal<MessageState>();
  readonly sessionStarts: Bucket;
  readonly cdn: Cdn;
  readonly interactions: Interactions;
  token = '';
  #lastId = 0n;
  // The random bits keep apart the ids of stand-ins that share a database and a frozen clock.
  readonly #idOffset = BigInt(randomInt(2 ** 21));

  constructor(host: string, options: WorldOptions) {
    this.host = host;
    this.clock = options.clock ?? systemClock;
    this.limits = { ...DEFAULT_LIMITS, ...options.limits };
    this.voice = options.voice;
    this.bot = { id: this.nextId(), name: options.botName, bot: true };
    this.resetToken();
    this.sessionStarts = new Bucket({ limit: this.limits.sessionStarts, windowMs: DAY_MS }, () => this.clock.now());
    this.cdn = new Cdn(this.host, this.clock, () => this.nextId());
    this.interactions = new Interactions(this.clock, this.cdn);
  }

  /** Whether every server has a connected session. */
  get botOnline(): boolean {
    const connected = [...this.sessions.values()].filter(({ socket }) => socket);
    const served = (guildId: string): boolean => connected.some((session) => session.holds(guildId));
    return connected.length > 0 && [...this.guilds.keys()].every(served);
  }

  nextId(): string {
    const fromClock = (BigInt(Math.floor(this.clock.now()) - DISCORD_EPOCH) << 22n) + this.#idOffset;
    this.#lastId = fromClock > this.#lastId ? fromClock : this.#lastId + 1n;
    return String(this.#lastId);
  }

  resetToken(): void {
    const parts = [Buffer.from(this.bot.id), randomBytes(4), randomBytes(28)];
    this.token = parts.map((part) => part.toString('base64url')).join('.');
  }

  /** Sends a gateway event, unless the bot has lost the server. Gives false if no session, live or resumable, has it. */
  dispatch(guild: GuildState, event: string, data: () => object): boolean {
    if (guild.status !== 'available') return false;
    for (const session of this.sessions.values()) if (session.expired) this.sessions.delete(session.id);
    // Two processes that identify as one shard both get its events.
    const holders = [...this.sessions.values()].filter((session) => session.holds(guild.id));
    for (const session of holders) session.dispatch(event, data);
    return holders.length > 0;
  }

  /** Sends a gateway event about a change that members can see too. */
  announce(guild: GuildState, event: string, data: () => object): void {
    this.dispatch(guild, event, data);
    this.changes.emit();
  }

  close(): void {
    this.interactions.close();
    for (const channel of this.channels.values()) channel.thread?.cancelIdleTimer?.();
  }
}
