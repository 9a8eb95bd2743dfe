import { randomBytes } from 'node:crypto';
import { GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';

const KEPT_FOR_REPLAY = 1000;
const RESUMABLE_MS = 3 * 60_000;

export const shardOf = (guildId: string, shards: number): number => Number((BigInt(guildId) >> 22n) % BigInt(shards));

function intentFor(event: string): number {
  if (event === 'VOICE_STATE_UPDATE') return Intent.GuildVoiceStates;
  if (event.startsWith('MESSAGE_')) return Intent.GuildMessages;
  return /^(GUILD|CHANNEL|THREAD)_/.test(event) ? Intent.Guilds : 0;
}

/** What one Identify starts. It outlives its socket for a while, keeping events for a resume. */
export class Session {
  readonly id = randomBytes(16).toString('hex');
  socket: WebSocket | undefined;
  #sequence = 0;
  #detachedAt = 0;
  readonly #sent: string[] = [];

  constructor(
    readonly shard: readonly [id: number, count: number],
    private readonly intents: number,
  ) {}

  get expired(): boolean {
    return !this.socket && Date.now() - this.#detachedAt > RESUMABLE_MS;
  }

  holds(guildId: string): boolean {
    return shardOf(guildId, this.shard[1]) === this.shard[0];
  }

  /** `data` is built only if the session wants the event. */
  dispatch(event: string, data: () => object): void {
    const intent = intentFor(event);
    if ((this.intents & intent) !== intent) return;
    const frame = JSON.stringify({ op: Op.Dispatch, t: event, s: ++this.#sequence, d: data() });
    if (this.#sent.push(frame) > KEPT_FOR_REPLAY) this.#sent.shift();
    this.socket?.send(frame);
  }

  detach(): void {
    this.socket = undefined;
    this.#detachedAt = Date.now();
  }

  /** The frames after `sequence`, or why there are none. */
  missedSince(sequence: number): string[] | 'ahead' | 'forgotten' {
    const missed = this.#sequence - sequence;
    if (missed < 0) return 'ahead';
    return missed > this.#sent.length ? 'forgotten' : this.#sent.slice(this.#sent.length - missed);
  }
}
