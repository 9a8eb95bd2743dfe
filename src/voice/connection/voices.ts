import { setImmediate } from 'node:timers/promises';
import { Events, GatewayDispatchEvents } from 'discord.js';
import type { Ambience, Cue } from '../../engine/cues.js';
import type { Cancel } from '../../system/clock.js';
import type { Deafness, Listener, VoiceRequest, VoiceStatus } from '../contract.js';
import { Gateway, isShownInVoice } from './gateway.js';
import { GuildVoice, type VoicesOptions } from './guild-voice.js';

/** What can change who is in a voice channel, or what the bot may do there. Each event's subject has a `guild`. */
const CHANGES_IN_A_SERVER = [
  Events.VoiceStateUpdate,
  Events.ChannelUpdate,
  Events.ChannelDelete,
  Events.GuildRoleUpdate,
  Events.GuildRoleDelete,
  Events.GuildMemberUpdate,
] as const;
const CHANGES_OF_A_SERVER = [
  Events.GuildAvailable,
  Events.GuildCreate,
  Events.GuildUpdate,
  Events.GuildDelete,
] as const;
const RECONNECTIONS = [Events.ClientReady, Events.ShardReady, Events.ShardResume] as const;

/** The voice of every hunt. No method waits or throws, so voice can never delay or fail a press. */
export class Voices {
  readonly #options: VoicesOptions;
  readonly #gateway: Gateway;
  readonly #guilds = new Map<string, GuildVoice>();
  /** The server of each hunt that has asked and has not been released. */
  readonly #servers = new Map<string, string>();
  readonly #listeners: ((huntId: string) => void)[] = [];
  #closed = false;

  constructor(options: VoicesOptions) {
    this.#options = options;
    this.#gateway = new Gateway(options.clock);
    this.#subscribe('on');
  }

  /** Asking again with another channel moves there; with the same one it changes nothing. */
  request(request: VoiceRequest): void {
    if (this.#closed) return;
    const { guildId, huntId } = request;
    const voice =
      this.#guilds.get(guildId) ??
      new GuildVoice({ ...this.#options, guildId, gateway: this.#gateway, onChange: () => this.#reconcile(guildId) });
    this.#guilds.set(guildId, voice);
    this.#servers.set(huntId, guildId);
    voice.request(request);
    this.#reconcile(guildId);
  }

  play(huntId: string, ambience: Ambience, cues: Cue[]): void {
    const guildId = this.#servers.get(huntId);
    if (guildId && this.#guilds.get(guildId)?.play(huntId, ambience, cues)) this.#reconcile(guildId);
  }

  /** Lets the last cues finish, then leaves or hands over to a waiting hunt. */
  release(huntId: string): void {
    const guildId = this.#servers.get(huntId);
    if (!guildId) return;
    this.#servers.delete(huntId);
    this.#guilds.get(guildId)?.release(huntId);
    this.#reconcile(guildId);
  }

  /** Undeafens the bot, and passes on one member's packets until the result is called. Or says why it cannot. */
  listen(huntId: string, listener: Listener): Cancel | Deafness {
    const guildId = this.#servers.get(huntId);
    const voice = guildId === undefined ? undefined : this.#guilds.get(guildId);
    if (!guildId || !voice) return 'no-call';
    const reason = voice.listen(huntId, listener);
    if (reason) return reason;
    this.#reconcile(guildId);
    return () => {
      voice.stopListening(listener);
      this.#reconcile(guildId);
    };
  }

  status(huntId: string): VoiceStatus {
    const guildId = this.#servers.get(huntId);
    const voice = guildId === undefined ? undefined : this.#guilds.get(guildId);
    return voice?.status(huntId) ?? { status: 'silent', reason: 'not-asked' };
  }

  onStatus(listener: (huntId: string) => void): void {
    this.#listeners.push(listener);
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#subscribe('off');
    for (const voice of this.#guilds.values()) voice.close();
    this.#guilds.clear();
    this.#servers.clear();
    // Lets the requests to leave reach the socket before the caller destroys the client.
    await setImmediate();
  }

  #subscribe(method: 'on' | 'off'): void {
    const { client } = this.#options;
    for (const event of CHANGES_IN_A_SERVER) client[method](event, this.#onChangeInServer);
    for (const event of CHANGES_OF_A_SERVER) client[method](event, this.#onChangeOfServer);
    for (const event of RECONNECTIONS) client[method](event, this.#onReconnection);
    client.ws[method](GatewayDispatchEvents.Ready, this.#onNewSession);
  }

  readonly #onChangeInServer = (subject: { id: string; guild?: { id: string } }, ..._after: unknown[]): void => {
    if (subject.guild) this.#reconcile(subject.guild.id);
  };

  readonly #onChangeOfServer = (guild: { id: string }, ..._after: unknown[]): void => this.#reconcile(guild.id);

  readonly #onNewSession = (_ready: unknown, shardId: number): void => {
    const { cache } = this.#options.client.guilds;
    for (const [guildId, voice] of this.#guilds) if (cache.get(guildId)?.shardId === shardId) voice.sessionEnded();
  };

  readonly #onReconnection = (): void => {
    for (const guild of this.#options.client.guilds.cache.values()) {
      this.#guilds.get(guild.id)?.gatewayResumed();
      if (this.#guilds.has(guild.id)) this.#reconcile(guild.id);
      // Its hunt ended while the gateway or the bot was down, so Discord was never told.
      else if (isShownInVoice(guild)) this.#gateway.leave(guild);
    }
  };

  #reconcile(guildId: string): void {
    const voice = this.#guilds.get(guildId);
    if (!voice) return;
    this.#safely(guildId, () => {
      const changed = voice.reconcile().filter((huntId) => this.#servers.has(huntId));
      if (voice.idle) this.#guilds.delete(guildId);
      for (const huntId of changed)
        for (const listener of this.#listeners) this.#safely(guildId, () => listener(huntId));
    });
  }

  #safely(guildId: string, run: () => void): void {
    try {
      run();
    } catch (err) {
      this.#options.log.error({ err, guildId }, 'voice failed');
    }
  }
}
