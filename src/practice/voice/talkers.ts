import { VoiceOpcodes as Op } from 'discord-api-types/voice/v8';
import type { MemberFrame, VoiceSession } from './contract.js';
import { DaveListener, type ExternalSender } from './dave.js';
import { MemberStream } from './member-stream.js';
import { SILENCE } from './protocol.js';
import type { Transport } from './transport.js';

/** Well clear of the bots' SSRCs, which count up from 1. */
const FIRST_SSRC = 100_000;

export interface TalkersOptions {
  session: VoiceSession;
  sender: ExternalSender;
  transport: Transport;
  send(op: Op, d: object): void;
  sendBinary(op: Op, payload: Buffer): void;
  sendPacket(packet: Buffer): void;
}

interface Joining {
  userId: string;
  member: DaveListener;
  proposal: Buffer;
}

/** The members who talk in one call. Each joins its DAVE group, by the bot's commit, when they first need to. */
export class Talkers {
  readonly #streams = new Map<string, MemberStream>();
  readonly #group = new Map<string, DaveListener>();
  #joining: Joining | undefined;

  constructor(private readonly options: TalkersOptions) {}

  /** Whether the next commit is the one that adds a member. */
  get awaitsCommit(): boolean {
    return this.#joining !== undefined;
  }

  /** Whether the member can be heard yet. If not, it sets about adding them to the group that `first` is in. */
  enrol(userId: string, first: DaveListener | undefined): boolean {
    const { session, sender, send, sendBinary } = this.options;
    if (session.stage || this.#group.has(userId)) return true;
    if (!first || this.#joining) return false;
    const member = new DaveListener(sender, session.channelId, session.userId, userId);
    this.#joining = { userId, member, proposal: member.proposal(first.epoch) };
    send(Op.ClientsConnect, { user_ids: [userId] });
    sendBinary(Op.DaveMlsProposals, this.#joining.proposal);
    return false;
  }

  /** Throws if the commit or the welcome is not for the member who was proposed. */
  commit(first: DaveListener, { commit, welcome }: { commit: Buffer; welcome: Buffer }): void {
    if (!this.#joining) return;
    const { userId, member, proposal } = this.#joining;
    this.#joining = undefined;
    for (const present of [first, ...this.#group.values()]) present.follow(proposal, commit);
    member.join(welcome);
    this.#group.set(userId, member);
  }

  disband(): void {
    this.#group.clear();
    this.#joining = undefined;
  }

  /** Only for a member who is enrolled. A deafened bot is told who has spoken, and is sent no audio. */
  relay({ userId, opus, opening, deafened }: MemberFrame): void {
    const stream = this.#streams.get(userId) ?? this.#announce(userId);
    if (deafened) return;
    const encrypted = opus.equals(SILENCE) ? undefined : this.#group.get(userId)?.encrypt(opus);
    const packets = [...(opening ? stream.burst() : []), stream.packet(encrypted ?? opus, encrypted !== undefined)];
    for (const packet of packets) this.options.sendPacket(packet);
  }

  #announce(userId: string): MemberStream {
    const stream = new MemberStream(FIRST_SSRC + this.#streams.size, this.options.transport);
    this.#streams.set(userId, stream);
    this.options.send(Op.Speaking, { user_id: userId, ssrc: stream.ssrc, speaking: 1 });
    return stream;
  }
}
