import type {
  DiscordGatewayAdapterLibraryMethods,
  Networking,
  VoiceConnectionState,
  VoiceWebSocket,
} from '@discordjs/voice';
import { NetworkingStatusCode, VoiceConnection, VoiceConnectionStatus } from '@discordjs/voice';
import type { GatewayVoiceServerUpdateDispatchData, GatewayVoiceState, Guild } from 'discord.js';
import type { Cancel, Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import { type Gateway, isReachable } from './gateway.js';

export const CONNECT_MS = 10_000;

const DISCONNECTED = 4014;
const RATE_LIMITED = 4021;
const CALL_ENDED = 4022;

type Loss = 'kicked' | 'rate-limited' | 'broken' | 'session-ended';
export type ConnectionState = { status: 'connecting' } | { status: 'open' } | { status: 'lost'; cause: Loss };

export interface ConnectionAttemptOptions {
  guild: Guild;
  channelId: string;
  gateway: Gateway;
  clock: Clock;
  log: Log;
  onChange(): void;
}

/**
 * One try at being in a voice channel. It follows a resume, a move and a new server, and never rejoins: the library would, at once
 * and without limit, so it is given an adapter that cannot reach the gateway.
 */
export class ConnectionAttempt {
  state: ConnectionState = { status: 'connecting' };
  /** Where the bot is, which a moderator can change. */
  channelId: string;
  /** Whether Discord has shown the bot in the channel. */
  inChannel = false;
  readonly connection: VoiceConnection;
  readonly #options: ConnectionAttemptOptions;
  readonly #stopListening: () => void;
  #library: DiscordGatewayAdapterLibraryMethods | undefined;
  #earlyServer: GatewayVoiceServerUpdateDispatchData | undefined;
  #networking: Networking | undefined;
  #socket: VoiceWebSocket | undefined;
  #everOpen = false;
  /** What Discord was last asked for, and what it last showed. */
  readonly #deaf = { asked: true, shown: true };
  #closed = false;
  #cancelDeadline: Cancel | undefined;

  constructor(options: ConnectionAttemptOptions) {
    const { guild, channelId, gateway, log } = options;
    this.#options = options;
    this.channelId = channelId;
    // Unlike joinVoiceChannel, the constructor stays out of the library's registry, which all clients would share.
    this.connection = new VoiceConnection(
      { guildId: guild.id, channelId, selfDeaf: true, selfMute: false, group: guild.client.user.id },
      {
        daveEncryption: true,
        // The library counts each packet of pure padding as a failure, and one burst would make it leave the group.
        decryptionFailureTolerance: Number.POSITIVE_INFINITY,
        adapterCreator: (library) => {
          this.#library = library;
          return { sendPayload: () => false, destroy: () => {} };
        },
      },
    );
    this.connection.on('error', (err) => log.warn({ err, guildId: guild.id }, 'voice connection error'));
    this.connection.on('stateChange', (_, state) => this.#onConnectionState(state));
    this.connection.on('transitioned', () => this.#openIfEncrypted());
    this.#stopListening = guild.voiceAdapterCreator({
      onVoiceStateUpdate: (state) => this.#onVoiceState(state),
      onVoiceServerUpdate: (server) => this.#onVoiceServer(server),
      destroy: () => this.#break(),
    }).destroy;
    this.#connectWithin(CONNECT_MS + gateway.join(guild, channelId));
  }

  /** Whether a packet sent now would be heard. The library sends plain ones while it has no DAVE key. */
  get encrypted(): boolean {
    const state = this.#networking?.state;
    if (state?.code !== NetworkingStatusCode.Ready) return false;
    return !state.dave || state.dave.protocolVersion === 0 || state.dave.session?.ready === true;
  }

  /** A call belongs to the gateway session that asked for it. Discord soon ends it too, in a way that looks like a kick. */
  sessionEnded(): void {
    this.#setState({ status: 'lost', cause: 'session-ended' });
  }

  /**
   * Safe to repeat, and to be repeated after any change. It waits for the gateway, and for an open call: a call that has
   * just closed may mean a kick or a move, which a frame naming the old channel would undo.
   */
  setDeaf(deaf: boolean): void {
    const { guild, gateway } = this.#options;
    if (deaf === this.#deaf.asked || this.state.status !== 'open' || !isReachable(guild)) return;
    this.#deaf.asked = deaf;
    gateway.setDeaf(guild, this.channelId, deaf);
  }

  /** A frame that was sent as the gateway dropped may never have arrived. */
  gatewayResumed(): void {
    this.#deaf.asked &&= this.#deaf.shown;
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#cancelDeadline?.();
    this.#stopListening();
    this.#options.gateway.leave(this.#options.guild);
    this.#destroyWhenSafe();
  }

  /** A new UDP socket sends its first keep-alive from setImmediate, and throws there if it has been closed. */
  #destroyWhenSafe(): void {
    const destroy = (): void => this.connection.destroy(false);
    if (this.#networking?.state.code === NetworkingStatusCode.UdpHandshaking) setImmediate(destroy);
    else destroy();
  }

  #onVoiceState(state: GatewayVoiceState): void {
    if (!this.inChannel && state.channel_id !== this.channelId) {
      // An answer to an earlier attempt's request, as was any server that came before it.
      this.#earlyServer = undefined;
    } else if (state.channel_id === null) {
      this.#setState({ status: 'lost', cause: this.#everOpen ? 'kicked' : 'broken' });
    } else {
      this.inChannel = true;
      this.#deaf.shown = state.self_deaf;
      this.channelId = state.channel_id;
      this.#library?.onVoiceStateUpdate(state);
      if (this.#earlyServer) this.#library?.onVoiceServerUpdate(this.#earlyServer);
      this.#earlyServer = undefined;
    }
  }

  /** The library ignores a voice server update that arrives before the voice state. */
  #onVoiceServer(server: GatewayVoiceServerUpdateDispatchData): void {
    if (this.inChannel) this.#library?.onVoiceServerUpdate(server);
    else this.#earlyServer = server;
  }

  #onConnectionState(state: VoiceConnectionState): void {
    if ('networking' in state && state.networking !== this.#networking) {
      this.#networking = state.networking.once('close', (code) => this.#onClose(code));
      this.#connectWithin(CONNECT_MS);
    }
    const network = this.#networking?.state;
    if (network && 'ws' in network && network.ws !== this.#socket) this.#guard(network.ws);
    if (state.status === VoiceConnectionStatus.Ready) this.#openIfEncrypted();
    else if (this.state.status === 'open') this.#connectWithin(CONNECT_MS);
  }

  /** The library throws from the socket's handler at a DAVE message that it rejects, which would end the process. */
  #guard(socket: VoiceWebSocket): void {
    const onMessage = socket.onMessage.bind(socket);
    this.#socket = socket;
    socket.onMessage = (event) => {
      try {
        onMessage(event);
      } catch (err) {
        this.#options.log.warn({ err, guildId: this.#options.guild.id }, 'the voice server sent something unusable');
        this.#break();
      }
    };
  }

  #onClose(code: number): void {
    this.#options.log.debug({ guildId: this.#options.guild.id, code }, 'voice socket closed');
    if (code === DISCONNECTED || code === CALL_ENDED) this.#awaitWord();
    else this.#setState({ status: 'lost', cause: code === RATE_LIMITED ? 'rate-limited' : 'broken' });
  }

  /**
   * The socket closes alike for a kick, a move, a change of region and the end of the gateway session. Only the gateway
   * tells them apart, so the wait does not run out while it is away.
   */
  #awaitWord(): void {
    const { guild } = this.#options;
    this.#connectWithin(CONNECT_MS, () => (isReachable(guild) ? this.#break() : this.#awaitWord()));
  }

  #break(): void {
    this.#setState({ status: 'lost', cause: 'broken' });
  }

  #openIfEncrypted(): void {
    if (!this.encrypted || this.state.status === 'open') return;
    this.#everOpen = true;
    this.#setState({ status: 'open' });
  }

  #connectWithin(ms: number, onLate = (): void => this.#break()): void {
    if (!this.#setState({ status: 'connecting' })) return;
    this.#cancelDeadline = this.#options.clock.after(ms, onLate);
  }

  #setState(state: ConnectionState): boolean {
    if (this.#closed || this.state.status === 'lost') return false;
    this.#cancelDeadline?.();
    this.state = state;
    // Deferred, because the library is in the middle of its own state change.
    queueMicrotask(this.#options.onChange);
    return true;
  }
}
