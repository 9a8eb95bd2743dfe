import { isDeepStrictEqual } from 'node:util';
import type { Client, Guild } from 'discord.js';
import type { Ambience, Cue } from '../../engine/cues.js';
import type { Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import type { Deafness, Listener, SilenceReason, VoiceRequest, VoiceStatus } from '../contract.js';
import type { AudioEngine } from '../sound/audio-engine.js';
import { type Calls, loadCalls, loadedCalls } from './calls.js';
import type { ConnectionAttempt } from './connection-attempt.js';
import { type Gateway, isReachable } from './gateway.js';
import type { Playback } from './playback.js';
import { Reception, whyDeafTo } from './reception.js';
import { checkChannel, SpeakerPermission } from './speaker-permission.js';
import { VoiceClaim } from './voice-claim.js';

export const LAST_CUES_MS = 10_000;

export interface VoicesOptions {
  /** With the Guilds and GuildVoiceStates intents. It need not have logged in yet. */
  client: Client;
  audio: AudioEngine;
  /** Times deadlines and retries. Packets always go out in real time. */
  clock: Clock;
  log: Log;
}

interface GuildVoiceOptions extends VoicesOptions {
  guildId: string;
  gateway: Gateway;
  /** Asks the owner to call `reconcile`. */
  onChange(): void;
}

interface Session {
  calls: Calls;
  attempt: ConnectionAttempt;
  speaker: SpeakerPermission;
  /** The hunt that is using it. The next hunt reuses it if they share a channel. */
  claim: VoiceClaim;
  openedAt?: number;
  playback?: Playback;
  /** While there is one, the bot is not deafened. */
  reception?: Reception;
}

/** A server's one voice connection, and the hunts that want it, in the order they asked. */
export class GuildVoice {
  readonly #options: GuildVoiceOptions;
  #claims: VoiceClaim[] = [];
  #holder: VoiceClaim | undefined;
  #session: Session | undefined;

  constructor(options: GuildVoiceOptions) {
    this.#options = options;
  }

  get idle(): boolean {
    return this.#claims.length === 0;
  }

  status(huntId: string): VoiceStatus | undefined {
    return this.#claimOf(huntId)?.status;
  }

  request(request: VoiceRequest): void {
    const earlier = this.#claimOf(request.huntId);
    if (earlier?.request.channelId === request.channelId && !earlier.released) return;
    const claim = new VoiceClaim(request, this.#options.clock);
    if (!earlier) {
      this.#claims.push(claim);
      return;
    }
    earlier.close();
    claim.ambience = earlier.ambience;
    this.#claims = this.#claims.map((other) => (other === earlier ? claim : other));
    if (this.#holder === earlier) this.#holder = claim;
  }

  /** Returns whether `reconcile` is due. Most calls only pass cues on. */
  play(huntId: string, ambience: Ambience, cues: Cue[]): boolean {
    const claim = this.#claimOf(huntId);
    if (!claim || claim.released) return false;
    const changed = claim.ambience?.muted !== ambience.muted;
    claim.ambience = ambience;
    const playback = this.#session?.claim === claim ? this.#session.playback : undefined;
    if (ambience.muted || claim.status.status === 'silent') claim.takeCues();
    else if (playback?.live) playback.play(ambience, cues);
    else claim.hold(cues);
    return changed;
  }

  release(huntId: string): void {
    const claim = this.#claimOf(huntId);
    claim?.release(LAST_CUES_MS, () => {
      this.#drop(claim);
      this.#options.onChange();
    });
  }

  /** Returns why it cannot. Otherwise `reconcile` is due, as it is after `stopListening`. */
  listen(huntId: string, listener: Listener): Deafness | undefined {
    const { client, guildId, gateway } = this.#options;
    const [session, guild] = [this.#session, client.guilds.cache.get(guildId)];
    if (!guild || session?.claim.request.huntId !== huntId) return 'no-call';
    const reason = whyDeafTo(listener.memberId, guild, session.attempt) ?? (session.reception && 'taken');
    if (reason || !gateway.hasFramesToSpare(guild)) return reason ?? 'busy';
    session.reception = new Reception(session.attempt, listener);
    return undefined;
  }

  stopListening(listener: Listener): void {
    if (this.#session?.reception?.listener === listener) this.#endReception();
  }

  gatewayResumed(): void {
    this.#session?.attempt.gatewayResumed();
  }

  sessionEnded(): void {
    this.#session?.attempt.sessionEnded();
  }

  close(): void {
    for (const claim of this.#claims) this.#drop(claim);
    this.#disconnect();
  }

  /** Connects, disconnects or hands over to match the current state. Returns the hunts whose status changed. */
  reconcile(): string[] {
    const { client, guildId } = this.#options;
    const guild = client.guilds.cache.get(guildId);
    this.#checkConnection(guild);
    const blockers = new Map(this.#claims.map((claim) => [claim, this.#blocker(guild, claim)]));
    for (const claim of this.#claims)
      if (claim.released && (blockers.get(claim) || this.#isDone(claim))) this.#drop(claim);

    const eligible = this.#claims.filter((claim) => !blockers.get(claim));
    const holder = eligible.find((claim) => claim === this.#holder) ?? eligible[0];
    this.#holder = holder;
    this.#connect(guild, holder);
    this.#updateReception(guild);
    const holderStatus = holder && this.#updatePlayback(holder);
    const next = holder?.released ? eligible.find((claim) => claim !== holder) : undefined;

    const changed: string[] = [];
    for (const claim of this.#claims) {
      const { channelId } = claim;
      let status: VoiceStatus = { status: 'silent', reason: blockers.get(claim) ?? 'busy', channelId };
      if (claim === holder && holderStatus) status = holderStatus;
      else if (claim === next) status = { status: 'joining', channelId };
      if (!isDeepStrictEqual(status, claim.status)) changed.push(claim.request.huntId);
      claim.status = status;
    }
    return changed;
  }

  #claimOf(huntId: string): VoiceClaim | undefined {
    return this.#claims.find((claim) => claim.request.huntId === huntId);
  }

  #drop(claim: VoiceClaim): void {
    claim.close();
    this.#claims = this.#claims.filter((other) => other !== claim);
  }

  #isDone(claim: VoiceClaim): boolean {
    const playing = this.#session?.claim === claim && this.#session.playback;
    return !playing && !claim.holdsCues;
  }

  #blocker(guild: Guild | undefined, claim: VoiceClaim): SilenceReason | undefined {
    if (claim.givenUp) return claim.givenUp;
    if (!guild) return this.#options.client.isReady() ? 'no-permission' : undefined;
    if (!guild.available) return undefined;
    const attempt = this.#session?.attempt;
    return checkChannel(guild, claim.channelId, attempt?.inChannel === true && attempt.channelId === claim.channelId);
  }

  #checkConnection(guild: Guild | undefined): void {
    if (!this.#session) return;
    const { clock, log, guildId, onChange } = this.#options;
    const { attempt, claim } = this.#session;
    // Discord moves a quiet bot to the AFK channel. Not taking that up sends it back.
    if (attempt.channelId !== guild?.afkChannelId) claim.channelId = attempt.channelId;
    if (attempt.state.status === 'open') this.#session.openedAt ??= clock.steady();
    if (attempt.state.status !== 'lost') return;

    const { cause } = attempt.state;
    log.warn({ guildId, huntId: claim.request.huntId, cause }, 'lost the voice connection');
    if (cause === 'broken') claim.fail(clock.steady() - (this.#session.openedAt ?? clock.steady()), onChange);
    // A waiting hunt must not bring the bot straight back to a channel that it was kicked from.
    for (const other of this.#claims) {
      if (cause === 'rate-limited') other.givenUp ??= 'failed';
      if (cause === 'kicked' && other.channelId === attempt.channelId) other.givenUp = 'disconnected';
    }
    this.#disconnect();
  }

  #connect(guild: Guild | undefined, holder: VoiceClaim | undefined): void {
    if (this.#session && this.#session.attempt.channelId !== holder?.channelId) this.#disconnect();
    if (!holder) return;
    if (this.#session && this.#session.claim !== holder) {
      this.#endReception('no-call');
      this.#session.playback?.abort();
      this.#session.claim = holder;
    }
    if (this.#session || holder.backingOff || !guild || !isReachable(guild)) return;
    const calls = loadedCalls();
    if (!calls) return void this.#loadCallsFor(holder);
    const options = { ...this.#options, guild, channelId: holder.channelId };
    const attempt = new calls.ConnectionAttempt(options);
    this.#session = { calls, attempt, speaker: new SpeakerPermission(options), claim: holder };
  }

  async #loadCallsFor(claim: VoiceClaim): Promise<void> {
    await loadCalls().catch((err: unknown) => {
      if (!claim.givenUp)
        this.#options.log.error({ err }, 'Voice cannot work on this machine. `deadair doctor` says why');
      claim.givenUp = 'failed';
    });
    this.#options.onChange();
  }

  /** Starts or stops the holder's sound, and returns its status. */
  #updatePlayback(holder: VoiceClaim): VoiceStatus {
    const { channelId, ambience } = holder;
    const session = this.#session;
    if (session?.attempt.state.status !== 'open') {
      session?.playback?.abort();
      return { status: 'joining', channelId };
    }
    const speaker = session.speaker.ensure();
    if (speaker !== 'granted' || !ambience || ambience.muted) session.playback?.stop();
    else if (!session.playback) this.#startPlayback(session, ambience);
    if (holder.released) session.playback?.finish();

    if (speaker === 'granted') return { status: 'speaking', channelId };
    return speaker === 'pending' ? { status: 'joining', channelId } : { status: 'silent', reason: speaker, channelId };
  }

  #startPlayback(session: Session, ambience: Ambience): void {
    const { audio, log, onChange } = this.#options;
    const { calls, attempt, claim } = session;
    const { huntId, recordings } = claim.request;
    const onEnd = (err?: unknown): void => {
      session.playback = undefined;
      if (err) {
        log.error({ err, huntId }, 'the soundscape failed');
        claim.givenUp = 'failed';
      }
      onChange();
    };
    try {
      const soundscape = audio.soundscape({ seed: huntId, recordings });
      session.playback = new calls.Playback({ attempt, soundscape, onEnd });
      session.playback.play(ambience, claim.takeCues());
    } catch (err) {
      queueMicrotask(() => onEnd(err));
    }
  }

  #updateReception(guild: Guild | undefined): void {
    if (!this.#session || !guild) return;
    const { attempt, reception } = this.#session;
    const reason = reception && whyDeafTo(reception.listener.memberId, guild, attempt);
    if (reason) this.#endReception(reason);
    attempt.setDeaf(!this.#session.reception);
  }

  #endReception(reason?: Deafness): void {
    const reception = this.#session?.reception;
    if (!this.#session || !reception) return;
    this.#session.reception = undefined;
    reception.close();
    if (reason) queueMicrotask(() => reception.listener.onLost(reason));
  }

  #disconnect(): void {
    this.#endReception('no-call');
    this.#session?.playback?.abort();
    this.#session?.speaker.close();
    this.#session?.attempt.close();
    this.#session = undefined;
  }
}
