import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { RTP_HEADER_BYTES, type Transport } from './transport.js';

const VERSION_2 = 0x80;
const PADDED = 0x20;
const EXTENDED = 0x10;
const OPUS = 0x78;
const FRAME_SAMPLES = 960;
/** One-byte header extensions, two words long. The preamble stays in the clear, and the rest is encrypted. */
const PREAMBLE = Buffer.from([0xbe, 0xde, 0, 2]);
const EXTENSIONS = Buffer.from([0x32, 0x5a, 0x11, 0x07, 0x10, 0x9e, 0x90, 0x02]);

const PADDED_PERCENT = 12;
/** Of each kind: damaged outside the transport encryption, and inside it. */
const DAMAGED_PERCENT = 1;
const BURST_PACKETS = 50;

function padding(bytes: number): Buffer {
  return Buffer.alloc(bytes).fill(bytes, Math.max(0, bytes - 1));
}

function damaged(bytes: Buffer, at: number): Buffer {
  const copy = Buffer.from(bytes);
  copy.writeUInt8(copy.readUInt8(at) ^ 0xff, at);
  return copy;
}

/** One member's audio as the bot is sent it, with the untidiness that real clients have been seen to have. */
export class MemberStream {
  #random = mersenne(0);
  #bursts = 0;
  #sequence = 0;
  #timestamp = 0;

  constructor(
    readonly ssrc: number,
    private readonly transport: Transport,
  ) {}

  /** Only a frame that is end-to-end encrypted can be damaged in a way that DAVE would notice. */
  packet(frame: Buffer, dave: boolean): Buffer {
    const percent = (chance: number): boolean => uniformInt(this.#random, 1, 100) <= chance;
    this.#timestamp += FRAME_SAMPLES;
    const payload = dave && percent(DAMAGED_PERCENT) ? damaged(frame, 0) : frame;
    const packet = this.#seal(payload, percent(PADDED_PERCENT) ? uniformInt(this.#random, 1, 255) : 0, true);
    return percent(DAMAGED_PERCENT) ? damaged(packet, RTP_HEADER_BYTES + PREAMBLE.length) : packet;
  }

  /** Packets of nothing but padding, as a client sends to probe its bandwidth. */
  burst(): Buffer[] {
    // So that what is damaged in one stretch of talk does not depend on how much of the last one was sent.
    this.#random = mersenne(this.ssrc + ++this.#bursts);
    return Array.from({ length: BURST_PACKETS }, (_, index) => this.#seal(Buffer.alloc(0), 224, index % 2 === 0));
  }

  #seal(payload: Buffer, paddingBytes: number, extended: boolean): Buffer {
    const header = Buffer.alloc(RTP_HEADER_BYTES);
    header.writeUInt8(VERSION_2 | (paddingBytes > 0 ? PADDED : 0) | (extended ? EXTENDED : 0), 0);
    header.writeUInt8(OPUS, 1);
    header.writeUInt16BE(++this.#sequence % 2 ** 16, 2);
    header.writeUInt32BE(this.#timestamp % 2 ** 32, 4);
    header.writeUInt32BE(this.ssrc, 8);
    const body = [...(extended ? [EXTENSIONS] : []), payload, padding(paddingBytes)];
    return this.transport.seal(extended ? Buffer.concat([header, PREAMBLE]) : header, Buffer.concat(body));
  }
}
