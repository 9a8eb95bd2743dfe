import { randomBytes } from 'node:crypto';
import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import { createServer, type Server } from 'node:https';
import type { AddressInfo } from 'node:net';
import { VoiceCloseCodes as Close, VoiceOpcodes as Op } from 'discord-api-types/voice/v8';
import { type WebSocket, WebSocketServer } from 'ws';
import { Signal } from '../world/signal.js';
import { type Address, Call } from './call.js';
import type { Certificate } from './certificate.js';
import type { HeardFrame, MemberFrame, VoiceService, VoiceSession } from './contract.js';
import { DAVE_VERSION, ExternalSender } from './dave.js';
import { Breach, type ClientMessage, discoveryReply, discoverySsrc, type Payload, parseMessage } from './protocol.js';
import { AES, RTP_HEADER_BYTES, XCHACHA } from './transport.js';

const LOOPBACK = '127.0.0.1';
const HELLO = JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 13_750 } });
const KEEP_ALIVE_BYTES = 8;
/** Room for a hundred streams while this process is kept waiting. The system may grant less. */
const UDP_BUFFER_BYTES = 4 * 2 ** 20;

export interface VoiceFaults {
  /** Answers every Identify by closing with this code. */
  closeWith?: number;
  dropDiscovery?: boolean;
  onlyXChaCha?: boolean;
  /** Sends the first DAVE message cut short. */
  garbleDave?: boolean;
  /** The bot's commit to a new group comes second, and is thrown away. */
  memberCommitsFirst?: boolean;
}

interface Admission {
  session: VoiceSession;
  token: string;
  call?: Call;
}

/** Discord's voice server on loopback: gateway version 8 over TLS, audio over UDP, and one listener in every call. */
export async function startVoiceServer({ certificate }: { certificate: Certificate }): Promise<VoiceServer> {
  const https = createServer(certificate).listen(0, LOOPBACK);
  const udp = createSocket({ type: 'udp4', recvBufferSize: UDP_BUFFER_BYTES }).bind(0, LOOPBACK);
  await Promise.all([once(https, 'listening'), once(udp, 'listening')]);
  return new VoiceServer(https, udp);
}

export class VoiceServer implements VoiceService {
  readonly endpoint: string;
  /** Each way in which a client broke the protocol, once. */
  readonly violations: string[] = [];
  readonly #sockets: WebSocketServer;
  readonly #sender = new ExternalSender();
  readonly #admissions = new Map<string, Admission>();
  readonly #bySsrc = new Map<number, Admission>();
  readonly #tokensIssued = new Set<string>();
  readonly #faults = new Map<string, VoiceFaults>();
  readonly #identifies = new Map<string, number>();
  readonly #frames = new Signal<HeardFrame>();
  #lastSsrc = 0;

  constructor(
    private readonly https: Server,
    private readonly udp: Socket,
  ) {
    this.endpoint = `${LOOPBACK}:${(https.address() as AddressInfo).port}`;
    this.#sockets = new WebSocketServer({ server: https });
    this.#sockets.on('connection', (socket, request) => this.#greet(socket, request.url ?? ''));
    udp.on('message', (packet, from) => this.#onDatagram(packet, from));
  }

  admit(session: VoiceSession): string {
    this.disconnect(session.guildId, Close.Disconnected);
    const token = randomBytes(8).toString('hex');
    this.#tokensIssued.add(token);
    this.#admissions.set(session.guildId, { session, token });
    return token;
  }

  disconnect(guildId: string, closeCode: number): void {
    const admission = this.#admissions.get(guildId);
    if (!admission) return;
    admission.call?.socket.close(closeCode);
    const resumable = closeCode === Close.VoiceServerCrashed || closeCode < 4000;
    if (!resumable) this.#end(admission);
  }

  onFrame(listener: (frame: HeardFrame) => void): () => void {
    return this.#frames.listen(listener);
  }

  enrol(guildId: string, userId: string): boolean {
    return this.#admissions.get(guildId)?.call?.enrol(userId) ?? false;
  }

  relay(frame: MemberFrame): void {
    this.#admissions.get(frame.guildId)?.call?.relay(frame);
  }

  /** Replaces one server's faults, from its next connection on; `{}` mends them. */
  setFaults(guildId: string, faults: VoiceFaults): void {
    this.#faults.set(guildId, faults);
  }

  /** Ends the DAVE group in mid-call, as when its only listener's connection drops and comes back. */
  regroup(guildId: string): void {
    this.#admissions.get(guildId)?.call?.regroup();
  }

  /** The opcodes of the binary messages in this server's call, which show how its DAVE group came about. */
  binarySent(guildId: string): number[] {
    return this.#admissions.get(guildId)?.call?.binarySent ?? [];
  }

  /** How often a client has identified for this server with a good token. */
  identifies(guildId: string): number {
    return this.#identifies.get(guildId) ?? 0;
  }

  async close(): Promise<void> {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
    this.#admissions.clear();
    const closed = [once(this.https.close(), 'close'), once(this.udp.close(), 'close')];
    this.https.closeAllConnections();
    await Promise.all(closed);
  }

  #end(admission: Admission): void {
    const { guildId } = admission.session;
    if (admission.call) this.#bySsrc.delete(admission.call.ssrc);
    if (this.#admissions.get(guildId) === admission) this.#admissions.delete(guildId);
  }

  #report(violation: string): void {
    if (!this.violations.includes(violation)) this.violations.push(violation);
  }

  #greet(socket: WebSocket, url: string): void {
    let admission: Admission | undefined;
    const refuse = (breach: Breach): void => {
      this.#report(breach.message);
      socket.close(breach.closeCode);
      if (admission) this.#end(admission);
    };
    socket.on('error', (error) => this.#report(`a WebSocket frame was malformed: ${error.message}`));
    socket.on('close', (code) => {
      if (code === 1000 && admission?.call?.socket === socket) this.#end(admission);
    });
    socket.on('message', (data: Buffer, binary) => {
      if (socket.readyState !== socket.OPEN) return;
      try {
        admission = this.#onMessage(socket, admission, parseMessage(data, binary));
      } catch (error) {
        if (!(error instanceof Breach)) throw error;
        refuse(error);
      }
    });
    if (/[?&]v=8(&|$)/.test(url)) socket.send(HELLO);
    else refuse(new Breach(Close.BadRequest, 'the voice gateway version is not 8'));
  }

  /** Returns the admission that the socket has proved, if any. */
  #onMessage(socket: WebSocket, admission: Admission | undefined, message: ClientMessage): Admission | undefined {
    if (message.op === Op.Heartbeat) {
      socket.send(JSON.stringify({ op: Op.HeartbeatAck, d: { t: message.d.t } }));
    } else if (message.op === Op.Identify || message.op === Op.Resume) {
      if (admission) throw new Breach(Close.AlreadyAuthenticated, 'a socket identified twice');
      const proved = this.#authenticate(message.d);
      if (proved && message.op === Op.Identify) this.#identify(socket, proved, message.d);
      else if (proved?.call && message.op === Op.Resume) proved.call.resume(socket, message.d.seq_ack);
      else socket.close(Close.SessionNoLongerValid);
      return proved;
    } else if (admission?.call) admission.call.onMessage(message);
    else throw new Breach(Close.NotAuthenticated, `opcode ${message.op} came before Identify`);
    return admission;
  }

  /** A token whose session has ended gives nothing, but is no breach: it may have ended while the socket opened. */
  #authenticate(claim: { server_id: string; session_id: string; token: string }): Admission | undefined {
    if (!this.#tokensIssued.has(claim.token)) throw new Breach(Close.AuthenticationFailed, 'the voice token is wrong');
    const admission = this.#admissions.get(claim.server_id);
    if (admission?.token !== claim.token) return undefined;
    if (admission.session.sessionId !== claim.session_id)
      throw new Breach(Close.SessionNoLongerValid, 'the session id is wrong');
    return admission;
  }

  #identify(socket: WebSocket, admission: Admission, claim: Payload<Op.Identify>): void {
    const { session } = admission;
    const faults = this.#faults.get(session.guildId) ?? {};
    if (claim.user_id !== session.userId) {
      throw new Breach(Close.AuthenticationFailed, "the voice token is another user's");
    }
    this.#identifies.set(session.guildId, this.identifies(session.guildId) + 1);
    if (!session.stage && claim.max_dave_protocol_version < DAVE_VERSION) {
      throw new Breach(Close.EndToEndEncryptionDAVEProtocolRequired, 'DAVE is required outside a stage');
    }
    if (faults.closeWith !== undefined) {
      socket.close(faults.closeWith);
      return;
    }
    if (admission.call) {
      admission.call.socket.close(Close.SessionNoLongerValid);
      this.#bySsrc.delete(admission.call.ssrc);
    }
    admission.call = new Call({
      session,
      socket,
      ssrc: ++this.#lastSsrc,
      udp: this.udp.address(),
      ciphers: faults.onlyXChaCha ? [XCHACHA] : [AES, XCHACHA],
      sender: this.#sender,
      garbleDave: faults.garbleDave ?? false,
      memberCommitsFirst: faults.memberCommitsFirst ?? false,
      hear: (frame) => this.#frames.emit(frame),
      sendPacket: (packet, { port, address }) => this.udp.send(packet, port, address),
      report: (violation) => this.#report(violation),
    });
    this.#bySsrc.set(admission.call.ssrc, admission);
  }

  #onDatagram(packet: Buffer, from: Address): void {
    if (packet.length === KEEP_ALIVE_BYTES) return;
    const asking = discoverySsrc(packet);
    const ssrc = asking ?? (packet.length >= RTP_HEADER_BYTES ? packet.readUInt32BE(8) : 0);
    const admission = this.#bySsrc.get(ssrc);
    if (!admission?.call) {
      // Packets of a call that has just ended are still on their way, and are nobody's fault.
      if (ssrc === 0 || ssrc > this.#lastSsrc) this.#report('a datagram names no SSRC that was given out');
    } else if (asking === undefined) {
      admission.call.onAudio(packet, from);
    } else if (!this.#faults.get(admission.session.guildId)?.dropDiscovery) {
      admission.call.discovered = from;
      this.udp.send(discoveryReply(ssrc, from.address, from.port), from.port, from.address);
    }
  }
}
