import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord-api-types/v10';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { Bucket } from './limits.js';
import { guildCreatePayload, userPayload } from './world/payloads.js';
import { Session } from './world/session.js';
import { joinVoice, leaveVoice, setVoiceState, whyNotJoin } from './world/voice-states.js';
import type { World } from './world/world.js';

const MAX_FRAME_BYTES = 4096;
const GUILDS_PER_SHARD = 2500;
const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const KNOWN_INTENTS = Object.values(Intent).reduce<number>((all, bit) => all | (Number(bit) || 0), 0);
const IGNORED = [Op.PresenceUpdate, Op.RequestGuildMembers, Op.RequestSoundboardSounds];

const frame = z.object({ op: z.number(), d: z.unknown().optional() });
const identify = z.object({
  token: z.string(),
  intents: z.number().int(),
  properties: z.object({}),
  shard: z.tuple([z.number().int(), z.number().int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.number().int() });
const selfFlags = { self_mute: z.boolean(), self_deaf: z.boolean() };
const voiceStateUpdate = z.object({ guild_id: z.string(), channel_id: z.string().nullable(), ...selfFlags });

export class Gateway {
  readonly connections = new Set<Connection>();
  /** When each rate-limit key last identified, in real time. */
  readonly identifiedAt = new Map<number, number>();
  readonly counts = { attempts: 0, identifies: 0, resumes: 0, heartbeats: 0 };
  acknowledging = true;
  accepting = true;
  /** While it is not accepting: the HTTP reply of whatever stands in front of it. */
  refusal = '';
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 2 ** 20 });

  constructor(readonly world: World) {}

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const url = URL.parse(`ws://${this.world.host}${request.url}`);
    this.counts.attempts++;
    if (!this.accepting || !url) {
      stream.on('error', () => undefined).end(this.refusal, () => stream.destroy());
      return;
    }
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const connection = new Connection(this, socket, url);
      this.connections.add(connection);
      socket.on('close', () => this.connections.delete(connection));
    });
  }

  close(): void {
    this.accepting = false;
    for (const connection of this.connections) connection.close();
    this.#server.close();
  }
}

class Violation extends Error {
  constructor(readonly closeCode: Close) {
    super(Close[closeCode]);
  }
}

/** One socket's side of the gateway protocol. */
class Connection {
  #session: Session | undefined;
  readonly #frames = new Bucket({ limit: 120, windowMs: 60_000 });
  readonly #silence: NodeJS.Timeout;

  constructor(
    private readonly gateway: Gateway,
    readonly socket: WebSocket,
    private readonly url: URL,
  ) {
    const { heartbeatMs } = gateway.world.limits;
    // The extra seconds spare a bot whose process was merely busy.
    this.#silence = setTimeout(() => this.close(Close.SessionTimedOut), heartbeatMs * 1.5 + 2000);
    socket.on('message', (data: Buffer) => this.#receive(data));
    socket.on('error', () => this.close());
    socket.on('close', (code) => this.#release(code));
    if (url.searchParams.get('v') === '10') this.send(Op.Hello, { heartbeat_interval: heartbeatMs });
    else this.close(Close.InvalidAPIVersion);
  }

  send(op: Op, d: unknown = null): void {
    this.socket.send(JSON.stringify({ op, d, s: null, t: null }));
  }

  /** With no code, the connection just breaks. */
  close(code?: number): void {
    this.#release(code);
    if (code) this.socket.close(code, Close[code]);
    else this.socket.terminate();
  }

  invalidate(): void {
    this.#leaveSession(true);
    this.send(Op.InvalidSession, false);
  }

  #release(code: number | undefined): void {
    clearTimeout(this.#silence);
    this.#leaveSession([1000, 1001, Close.InvalidSeq, Close.SessionTimedOut].includes(code ?? 0));
  }

  #leaveSession(forGood: boolean): void {
    const session = this.#session;
    this.#session = undefined;
    if (session?.socket !== this.socket) return;
    session.detach();
    if (forGood) this.gateway.world.sessions.delete(session.id);
    this.gateway.world.changes.emit();
  }

  #receive(data: Buffer): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    try {
      if (data.length > MAX_FRAME_BYTES) throw new Violation(Close.DecodeError);
      if (!this.#frames.take()) throw new Violation(Close.RateLimited);
      const { op, d } = frame.parse(JSON.parse(data.toString()));
      this.#obey(op, d);
    } catch (error) {
      const unreadable = error instanceof SyntaxError || error instanceof z.ZodError;
      this.close(error instanceof Violation ? error.closeCode : unreadable ? Close.DecodeError : Close.UnknownError);
    }
  }

  #obey(op: number, data: unknown): void {
    if (op === Op.Heartbeat) this.#heartbeat();
    else if (op === Op.Identify) this.#identify(identify.parse(data));
    else if (op === Op.Resume) this.#resume(resume.parse(data));
    else if (op !== Op.VoiceStateUpdate && !IGNORED.includes(op)) throw new Violation(Close.UnknownOpcode);
    else if (!this.#session) throw new Violation(Close.NotAuthenticated);
    else if (op === Op.VoiceStateUpdate) this.#moveInVoice(this.#session, voiceStateUpdate.parse(data));
  }

  #heartbeat(): void {
    this.gateway.counts.heartbeats++;
    this.#silence.refresh();
    if (this.gateway.acknowledging) this.send(Op.HeartbeatAck);
  }

  #authenticate(token: string): void {
    if (this.#session) throw new Violation(Close.AlreadyAuthenticated);
    if (token.replace(/^Bot /, '') !== this.gateway.world.token) throw new Violation(Close.AuthenticationFailed);
  }

  #identify({ token, intents, shard }: z.infer<typeof identify>): void {
    const { world, identifiedAt, counts } = this.gateway;
    this.#authenticate(token);
    if (shard[0] < 0 || shard[0] >= shard[1]) throw new Violation(Close.InvalidShard);
    if (intents & ~KNOWN_INTENTS) throw new Violation(Close.InvalidIntents);
    if (intents & PRIVILEGED) throw new Violation(Close.DisallowedIntents);
    const session = new Session(shard, intents);
    const guilds = [...world.guilds.values()].filter(({ id, status }) => status !== 'removed' && session.holds(id));
    if (guilds.length > GUILDS_PER_SHARD) throw new Violation(Close.ShardingRequired);

    const key = shard[0] % world.limits.identify.limit;
    if (Date.now() - (identifiedAt.get(key) ?? 0) < world.limits.identify.windowMs) {
      this.invalidate();
      return;
    }
    identifiedAt.set(key, Date.now());
    if (!world.sessionStarts.take()) {
      world.resetToken();
      throw new Violation(Close.AuthenticationFailed);
    }
    counts.identifies++;
    world.sessions.set(session.id, session);
    this.#attach(session);
    session.dispatch('READY', () => ({
      v: 10,
      user: userPayload(world.bot),
      application: { id: world.bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: `ws://${world.host}/resume`,
      shard,
    }));
    for (const guild of guilds) {
      if (guild.status === 'available') session.dispatch('GUILD_CREATE', () => guildCreatePayload(guild));
    }
  }

  #resume({ token, session_id, seq }: z.infer<typeof resume>): void {
    this.#authenticate(token);
    const session = this.url.pathname.startsWith('/resume') ? this.gateway.world.sessions.get(session_id) : undefined;
    const missed = session && !session.expired ? session.missedSince(seq) : 'forgotten';
    if (missed === 'ahead') throw new Violation(Close.InvalidSeq);
    if (!session || missed === 'forgotten') {
      this.invalidate();
      return;
    }
    this.gateway.counts.resumes++;
    session.socket?.terminate();
    this.#attach(session);
    for (const replayed of missed) this.socket.send(replayed);
    session.dispatch('RESUMED', () => ({}));
  }

  #attach(session: Session): void {
    this.#session = session;
    session.socket = this.socket;
    this.gateway.world.changes.emit();
  }

  /** A join that cannot be granted is answered with nothing at all. */
  #moveInVoice(session: Session, wish: z.infer<typeof voiceStateUpdate>): void {
    const { world } = this.gateway;
    const guild = world.guilds.get(wish.guild_id);
    const member = guild?.members.get(world.bot.id);
    if (!member || guild?.status !== 'available' || !session.holds(guild.id)) return;
    if (wish.channel_id === null) leaveVoice(world, member);
    const channel = guild.channels.get(wish.channel_id ?? '');
    const [present, flags] = [
      guild.voiceStates.get(world.bot.id),
      { selfMute: wish.self_mute, selfDeaf: wish.self_deaf },
    ];
    // Muting or deafening itself where it is brings no new voice server.
    if (present && present.channel === channel && present.sessionId === session.id)
      setVoiceState(world, { ...present, ...flags });
    else if (channel && !whyNotJoin(member, channel))
      joinVoice(world, { member, channel, sessionId: session.id, ...flags });
  }
}
