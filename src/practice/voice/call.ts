import { VoiceCloseCodes as Close, VoiceOpcodes as Op } from 'discord-api-types/voice/v8';
import type { WebSocket } from 'ws';
import type { HeardFrame, MemberFrame, VoiceSession } from './contract.js';
import { DAVE_VERSION, DaveListener, type ExternalSender, LISTENER_ID, splitCommit } from './dave.js';
import { Breach, type ClientMessage, type Payload, SILENCE } from './protocol.js';
import { Talkers } from './talkers.js';
import { type Cipher, Transport } from './transport.js';

/** Speaking travels by WebSocket and audio by UDP, so audio sent second can arrive first. It may lead by this much. */
const FRAMES_AHEAD_OF_SPEAKING = 25;

function orBreach<Result>(what: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw new Breach(Close.BadRequest, `${what} was refused: ${String(error)}`);
  }
}

export interface Address {
  address: string;
  port: number;
}

export interface CallOptions {
  session: VoiceSession;
  socket: WebSocket;
  ssrc: number;
  udp: Address;
  ciphers: Cipher[];
  sender: ExternalSender;
  garbleDave: boolean;
  /** In a new group both members commit, and the first commit to arrive stands. */
  memberCommitsFirst: boolean;
  hear(frame: HeardFrame): void;
  sendPacket(packet: Buffer, to: Address): void;
  report(violation: string): void;
}

/** One identified speaker, from Ready until the session ends. It outlives its socket, so that it can be resumed. */
export class Call {
  readonly ssrc: number;
  socket: WebSocket;
  /** Where IP discovery found the speaker. */
  discovered: Address | undefined;
  readonly #numbered: (string | Buffer)[] = [];
  #transport: Transport | undefined;
  #talkers: Talkers | undefined;
  #listener: DaveListener | undefined;
  /** Frames of the group before may still be on their way. */
  #formerListener: DaveListener | undefined;
  /** Until the speaker commits: the member as it is if that commit stands, and as it is if its own does. */
  #forming: { pending: DaveListener; listener: DaveListener; welcome: Buffer } | undefined;
  #newGroup: boolean;
  #transitionId = 0;
  /** Audio that awaits the first Speaking. */
  #early: Buffer[] | undefined = [];

  constructor(private readonly options: CallOptions) {
    this.ssrc = options.ssrc;
    this.socket = options.socket;
    this.#newGroup = options.session.newGroup;
    const ready = { ssrc: this.ssrc, ip: options.udp.address, port: options.udp.port, modes: options.ciphers };
    this.socket.send(JSON.stringify({ op: Op.Ready, d: ready }));
  }

  get binarySent(): number[] {
    return this.#numbered.flatMap((message) => (typeof message === 'string' ? [] : message.readUInt8(2)));
  }

  resume(socket: WebSocket, lastSeen: number): void {
    this.socket.close(Close.SessionNoLongerValid);
    this.socket = socket;
    for (const missed of this.#numbered.slice(Math.max(0, lastSeen))) socket.send(missed);
    socket.send(JSON.stringify({ op: Op.Resumed, d: null }));
  }

  /** The only listener's connection has dropped and come back, which ends the group. */
  regroup(): void {
    this.#formerListener = this.#listener;
    this.#listener = undefined;
    this.#talkers?.disband();
    this.#newGroup = true;
    this.#send(Op.ClientDisconnect, { user_id: LISTENER_ID });
    this.#send(Op.DavePrepareEpoch, { protocol_version: DAVE_VERSION, epoch: 1 });
    this.#send(Op.DavePrepareTransition, { protocol_version: DAVE_VERSION, transition_id: 0 });
    this.#send(Op.ClientsConnect, { user_ids: [LISTENER_ID] });
  }

  enrol(userId: string): boolean {
    return this.#talkers?.enrol(userId, this.#listener) ?? false;
  }

  relay(frame: MemberFrame): void {
    if (this.enrol(frame.userId)) this.#talkers?.relay(frame);
  }

  onMessage(message: ClientMessage): void {
    if (message.op === Op.SelectProtocol) this.#selectProtocol(message.d);
    else if (message.op === Op.Speaking) this.#speaking(message.d);
    else if (message.op === Op.DaveMlsKeyPackage) this.#keyPackage(message.d);
    else if (message.op === Op.DaveMlsCommitWelcome && this.#talkers?.awaitsCommit) this.#addTalker(message.d);
    else if (message.op === Op.DaveMlsCommitWelcome) this.#commit(message.d);
    else if (message.op === Op.DaveMlsInvalidCommitWelcome) this.#listener = undefined;
    else if (message.op === Op.DaveTransitionReady && message.d.transition_id === this.#transitionId) {
      this.#send(Op.DaveExecuteTransition, message.d);
    }
  }

  onAudio(packet: Buffer, from: Address): void {
    const { report } = this.options;
    const transport = this.#isDiscovered(from) ? this.#transport : undefined;
    const opened = transport?.open(packet) ?? { fault: 'audio came from an address that Select Protocol did not name' };
    if ('fault' in opened) report(opened.fault);
    else if (!this.#early) this.#deliver(opened.frame);
    else if (this.#early.push(opened.frame) > FRAMES_AHEAD_OF_SPEAKING) {
      this.#early = [];
      report('audio came before Speaking');
    }
  }

  #deliver(frame: Buffer): void {
    const { session, hear, report } = this.options;
    const dave = !session.stage && !frame.equals(SILENCE);
    const opus = dave ? this.#listener?.decrypt(frame) : frame;
    if (opus) hear({ guildId: session.guildId, channelId: session.channelId, opus, dave });
    // Until there is a group the speaker has no key. Its frames break no rule, but nobody can hear them.
    else if (this.#listener && !this.#formerListener?.decrypt(frame))
      report('a frame was not end-to-end encrypted for the group');
  }

  #isDiscovered({ address, port }: Address): boolean {
    return this.discovered?.address === address && this.discovered.port === port;
  }

  #selectProtocol({ protocol, data }: Payload<Op.SelectProtocol>): void {
    const { session, ciphers, sender, garbleDave, sendPacket } = this.options;
    const mode = ciphers.find((cipher) => cipher === data.mode);
    if (protocol !== 'udp') throw new Breach(Close.UnknownProtocol, `the protocol ${protocol} is unknown`);
    if (!mode) throw new Breach(Close.UnknownEncryptionMode, `the cipher ${data.mode} was not offered`);
    if (!this.#isDiscovered(data)) throw new Breach(Close.BadRequest, 'Select Protocol names an undiscovered address');

    this.#transport = new Transport(mode);
    this.#talkers = new Talkers({
      session,
      sender,
      transport: this.#transport,
      send: (op, d) => this.#send(op, d),
      sendBinary: (op, payload) => this.#sendBinary(op, payload),
      sendPacket: (packet) => sendPacket(packet, data),
    });
    this.#send(Op.ClientsConnect, { user_ids: [LISTENER_ID] });
    const dave_protocol_version = session.stage ? 0 : DAVE_VERSION;
    this.#send(Op.SessionDescription, { mode, secret_key: [...this.#transport.key], dave_protocol_version });
    const description = garbleDave ? sender.description.subarray(0, 9) : sender.description;
    if (!session.stage) this.#sendBinary(Op.DaveMlsExternalSender, description);
  }

  #speaking({ speaking, ssrc }: Payload<Op.Speaking>): void {
    if (ssrc !== this.ssrc) throw new Breach(Close.BadRequest, "Speaking names another's SSRC");
    if (speaking === 0) return;
    const early = this.#early ?? [];
    this.#early = undefined;
    for (const frame of early) this.#deliver(frame);
  }

  #keyPackage(keyPackage: Buffer): void {
    const { session, sender } = this.options;
    this.#talkers?.disband();
    const newListener = (): DaveListener => new DaveListener(sender, session.channelId, session.userId);
    // The member commits at once, which also checks the package. Whether that commit stands is settled later.
    const listener = newListener();
    const welcome = orBreach('the key package', () => listener.admit(keyPackage));
    if (!this.#newGroup) {
      this.#transition(listener, Op.DaveMlsWelcome, ++this.#transitionId, welcome);
      return;
    }
    this.#forming = { pending: newListener(), listener, welcome };
    this.#sendBinary(Op.DaveMlsProposals, this.#forming.pending.proposal());
  }

  /** A new group begins with transition 0, which takes effect with no Ready and no Execute. */
  #commit(message: Buffer): void {
    if (!this.#forming) throw new Breach(Close.BadRequest, 'a commit came with nothing proposed');
    const { pending, listener, welcome } = this.#forming;
    this.#forming = undefined;
    const commit = orBreach('the commit', () => {
      const parts = splitCommit(message);
      pending.join(parts.welcome);
      return parts.commit;
    });
    if (this.options.memberCommitsFirst) this.#transition(listener, Op.DaveMlsWelcome, 0, welcome);
    else this.#transition(pending, Op.DaveMlsAnnounceCommitTransition, 0, commit);
  }

  #addTalker(message: Buffer): void {
    const listener = this.#listener;
    if (!listener) return;
    const commit = orBreach('the commit', () => {
      const parts = splitCommit(message);
      this.#talkers?.commit(listener, parts);
      return parts.commit;
    });
    this.#transition(listener, Op.DaveMlsAnnounceCommitTransition, ++this.#transitionId, commit);
  }

  #transition(listener: DaveListener, op: Op, id: number, message: Buffer): void {
    const transition = Buffer.alloc(2);
    transition.writeUInt16BE(id);
    this.#listener = listener;
    this.#sendBinary(op, Buffer.concat([transition, message]));
  }

  #send(op: Op, d: object): void {
    this.#post(JSON.stringify({ op, d, seq: this.#numbered.length + 1 }));
  }

  #sendBinary(op: Op, payload: Buffer): void {
    const head = Buffer.from([0, 0, op]);
    head.writeUInt16BE(this.#numbered.length + 1);
    this.#post(Buffer.concat([head, payload]));
  }

  #post(message: string | Buffer): void {
    this.#numbered.push(message);
    this.socket.send(message);
  }
}
