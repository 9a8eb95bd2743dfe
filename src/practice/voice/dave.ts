import { generateKeyPairSync, sign } from 'node:crypto';
import { DAVESession, type MediaType, type ProposalsOperationType } from '@snazzah/davey';

export const DAVE_VERSION = 1;
export const LISTENER_ID = '100000000000000001';

// davey declares these as const enums, which cannot be imported under verbatimModuleSyntax.
const AUDIO: MediaType = 0;
const APPEND: ProposalsOperationType = 0;

// The numbers and layouts are those of RFC 9420, sections 2.1.2, 5.1.2, 6 and 12.1.8.
const MLS_1_0 = 1;
const PUBLIC_MESSAGE = 1;
const BASIC_CREDENTIAL = 1;
const SENT_FROM_OUTSIDE = 2;
const PROPOSAL = 2;
const ADD = 1;
const P256_POINT_BYTES = 65;

function uint(bytes: number, value: bigint | number): Buffer {
  const wide = Buffer.alloc(8);
  wide.writeBigUInt64BE(BigInt(value));
  return wide.subarray(8 - bytes);
}

/** Bytes behind their length, whose top two bits give the length's own size. */
function vector(...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  if (body.length < 2 ** 6) return Buffer.concat([uint(1, body.length), body]);
  if (body.length < 2 ** 14) return Buffer.concat([uint(2, 2 ** 14 + body.length), body]);
  return Buffer.concat([uint(4, 2 ** 31 + body.length), body]);
}

/** The voice server's part in a DAVE group: it holds no media key, and alone may propose who joins. */
export class ExternalSender {
  readonly #keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });

  /** What members are told, so that they can check a proposal's signature. */
  readonly description: Buffer = Buffer.concat([
    vector(this.#keys.publicKey.export({ type: 'spki', format: 'der' }).subarray(-P256_POINT_BYTES)),
    uint(2, BASIC_CREDENTIAL),
    vector(uint(1, 0)),
  ]);

  /** A list of one signed proposal, to add the owner of the key package to the channel's group. */
  proposeAdd(channelId: string, epoch: bigint, keyPackage: Buffer): Buffer {
    const message = Buffer.concat([
      uint(2, MLS_1_0),
      uint(2, PUBLIC_MESSAGE),
      vector(uint(8, BigInt(channelId))),
      uint(8, epoch),
      uint(1, SENT_FROM_OUTSIDE),
      uint(4, 0),
      vector(),
      uint(1, PROPOSAL),
      uint(2, ADD),
      keyPackage,
    ]);
    const labelled = Buffer.concat([vector(Buffer.from('MLS 1.0 FramedContentTBS')), vector(message)]);
    return vector(message, vector(sign('sha256', labelled, this.#keys.privateKey)));
  }
}

/** A client sends its commit and its welcome as one, so the commit's end is found by walking it: sections 6, 7 and 12.4. */
export function splitCommit(message: Buffer): { commit: Buffer; welcome: Buffer } {
  let at = 0;
  const skip = (bytesBefore: number, vectors: number): void => {
    at += bytesBefore;
    for (let left = vectors; left > 0; left--) {
      const size = 2 ** (message.readUInt8(at) >> 6);
      at += size + (message.readUIntBE(at, size) % 2 ** (8 * size - 2));
    }
  };
  skip(4, 1); // version and wire format; group
  skip(13, 1); // epoch and sender; authenticated data
  skip(1, 1); // content type; proposals
  if (message.readUInt8(at++) === 1) {
    skip(0, 2); // the new leaf's keys
    skip(2, 6); // its credential and capabilities
    skip(1, 4); // its source, parent hash, extensions and signature; the path
  }
  skip(0, 3); // signature, confirmation tag and membership tag
  return { commit: message.subarray(0, at), welcome: message.subarray(at) };
}

/** A member of the call's group: by default the one who was in the channel first. It hears only what it can decrypt. */
export class DaveListener {
  readonly #session: DAVESession;
  readonly #speakerId: string;

  constructor(
    private readonly sender: ExternalSender,
    channelId: string,
    speakerId: string,
    userId = LISTENER_ID,
  ) {
    this.#speakerId = speakerId;
    this.#session = new DAVESession(DAVE_VERSION, userId, channelId);
    this.#session.setExternalSender(sender.description);
  }

  get epoch(): bigint {
    return this.#session.epoch ?? 0n;
  }

  /** What asks the group to add this member. A new group is at epoch 0. */
  proposal(epoch = 0n): Buffer {
    const { channelId } = this.#session;
    return Buffer.concat([
      uint(1, APPEND),
      this.sender.proposeAdd(channelId, epoch, this.#session.getSerializedKeyPackage()),
    ]);
  }

  /** Returns the speaker's welcome. Throws if the key package is malformed or someone else's. */
  admit(keyPackage: Buffer): Buffer {
    const proposal = this.sender.proposeAdd(this.#session.channelId, 0n, keyPackage);
    const { commit, welcome } = this.#session.processProposals(APPEND, proposal, [this.#speakerId]);
    if (!commit || !welcome) throw new Error('the key package added nobody');
    this.#session.processCommit(commit);
    return welcome;
  }

  /** Throws if the welcome is malformed or someone else's. */
  join(welcome: Buffer): void {
    this.#session.processWelcome(welcome);
  }

  /** Goes on to the next epoch, by someone else's commit of this proposal. */
  follow(proposal: Buffer, commit: Buffer): void {
    this.#session.processProposals(APPEND, proposal.subarray(1));
    this.#session.processCommit(commit);
  }

  encrypt(opus: Buffer): Buffer {
    return this.#session.encryptOpus(opus);
  }

  decrypt(frame: Buffer): Buffer | undefined {
    // davey lets plain frames through for a while after a group forms, so look for the marker first.
    if (frame.at(-1) !== 0xfa || frame.at(-2) !== 0xfa) return undefined;
    try {
      return this.#session.decrypt(this.#speakerId, AUDIO, frame);
    } catch {
      return undefined;
    }
  }
}
