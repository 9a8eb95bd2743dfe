import { GatewayOpcodes, type Guild, Status } from 'discord.js';
import type { Clock } from '../../system/clock.js';

/** Discord allows a shard 120 frames a minute, of which heartbeats and probes for silence take up to a third. The rest queue. */
const FRAMES_A_MINUTE = 80;
/** Listening costs two frames, and leaves this many a minute for joining and leaving. */
const KEPT_FOR_JOINS = 20;
const MINUTE_MS = 60_000;

export function isReachable(guild: Guild): boolean {
  return guild.client.isReady() && guild.available && guild.shard.status === Status.Ready;
}

export function isShownInVoice(guild: Guild): boolean {
  return Boolean(guild.voiceStates.cache.get(guild.client.user.id)?.channelId);
}

/** Tells Discord's gateway where the bot wants to be. */
export class Gateway {
  readonly #clock: Clock;
  /** For each shard, when its recent frames went out or will. */
  readonly #sendTimes = new Map<number, number[]>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Returns how long the request may wait in the shard's queue, as it will when a hundred hunts resume at once. */
  join(guild: Guild, channelId: string): number {
    // Discord gives no voice server to a bot that it still shows in the channel, as it does after a crash.
    if (isShownInVoice(guild)) this.leave(guild);
    return this.#send(guild, channelId);
  }

  leave(guild: Guild): void {
    this.#send(guild, null);
  }

  /** Whether the bot could undeafen now and deafen again, with neither frame waiting in the shard's queue. */
  hasFramesToSpare(guild: Guild): boolean {
    const recent = this.#sendTimes.get(guild.shardId)?.filter((at) => at > this.#clock.steady() - MINUTE_MS) ?? [];
    return isReachable(guild) && recent.length < FRAMES_A_MINUTE - KEPT_FOR_JOINS;
  }

  /** The channel must be the one that the bot is in, or this would move it. */
  setDeaf(guild: Guild, channelId: string, deaf: boolean): void {
    this.#send(guild, channelId, deaf);
  }

  #send(guild: Guild, channelId: string | null, deaf = true): number {
    if (!isReachable(guild)) return 0;
    const d = { guild_id: guild.id, channel_id: channelId, self_deaf: deaf, self_mute: false };
    guild.shard.send({ op: GatewayOpcodes.VoiceStateUpdate, d });

    const now = this.#clock.steady();
    const recent = this.#sendTimes.get(guild.shardId)?.slice(-FRAMES_A_MINUTE) ?? [];
    const sendAt = Math.max(now, (recent.at(-FRAMES_A_MINUTE) ?? -Infinity) + MINUTE_MS);
    this.#sendTimes.set(guild.shardId, [...recent, sendAt]);
    return sendAt - now;
  }
}
