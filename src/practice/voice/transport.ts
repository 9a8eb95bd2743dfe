import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';

export const AES = 'aead_aes256_gcm_rtpsize';
export const XCHACHA = 'aead_xchacha20_poly1305_rtpsize';
export type Cipher = typeof AES | typeof XCHACHA;

export const RTP_HEADER_BYTES = 12;
const TAG_BYTES = 16;
const COUNTER_BYTES = 4;

/** Whether a counter that wraps has moved forward. */
function isAhead(value: number, last: number, bits: number): boolean {
  const step = (value - last + 2 ** bits) % 2 ** bits;
  return step > 0 && step < 2 ** (bits - 1);
}

/** One call's transport encryption. It checks and opens the bot's packets, and seals those that are sent to it. */
export class Transport {
  readonly key: Buffer = randomBytes(32);
  #last: { sequence: number; timestamp: number; counter: number } | undefined;
  /** Far from the bot's own counter, which shares the key. */
  #counter = 2 ** 31;

  constructor(private readonly cipher: Cipher) {}

  seal(header: Buffer, body: Buffer): Buffer {
    const nonce = Buffer.alloc(this.cipher === AES ? 12 : 24);
    nonce.writeUInt32BE(this.#counter++);
    const counter = nonce.subarray(0, COUNTER_BYTES);
    if (this.cipher === XCHACHA)
      return Buffer.concat([header, xchacha20poly1305(this.key, nonce, header).encrypt(body), counter]);
    const aes = createCipheriv('aes-256-gcm', this.key, nonce).setAAD(header);
    return Buffer.concat([header, aes.update(body), aes.final(), aes.getAuthTag(), counter]);
  }

  open(packet: Buffer): { frame: Buffer } | { fault: string } {
    if (packet.length <= RTP_HEADER_BYTES + TAG_BYTES + COUNTER_BYTES) return { fault: 'an RTP packet holds no audio' };
    if (packet.readUInt16BE(0) !== 0x8078) return { fault: 'an RTP header does not start with 80 78' };
    const frame = this.#decrypt(packet);
    if (!frame) return { fault: `a packet cannot be decrypted with ${this.cipher}` };

    const last = this.#last;
    const sequence = packet.readUInt16BE(2);
    const timestamp = packet.readUInt32BE(4);
    const counter = packet.readUInt32BE(packet.length - COUNTER_BYTES);
    if (last && !isAhead(sequence, last.sequence, 16)) return { fault: 'the RTP sequence did not advance' };
    if (last && !isAhead(timestamp, last.timestamp, 32)) return { fault: 'the RTP timestamp did not advance' };
    if (counter === last?.counter) return { fault: 'a nonce was used twice' };
    this.#last = { sequence, timestamp, counter };
    return { frame };
  }

  #decrypt(packet: Buffer): Buffer | undefined {
    const header = packet.subarray(0, RTP_HEADER_BYTES);
    const sealed = packet.subarray(RTP_HEADER_BYTES, -COUNTER_BYTES);
    const nonce = Buffer.alloc(this.cipher === AES ? 12 : 24);
    packet.copy(nonce, 0, packet.length - COUNTER_BYTES);
    try {
      if (this.cipher === XCHACHA) return Buffer.from(xchacha20poly1305(this.key, nonce, header).decrypt(sealed));
      const aes = createDecipheriv('aes-256-gcm', this.key, nonce);
      aes.setAAD(header).setAuthTag(sealed.subarray(-TAG_BYTES));
      return Buffer.concat([aes.update(sealed.subarray(0, -TAG_BYTES)), aes.final()]);
    } catch {
      return undefined;
    }
  }
}
