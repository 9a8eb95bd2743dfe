import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import prism from 'prism-media';
import { CODEC_DELAY, PACKET_SAMPLES, SAMPLE_RATE } from './opus.js';

/** The audio packets of an Ogg Opus file. */
export async function readOgg(path: string): Promise<Buffer[]> {
  const packets: Buffer[] = [];
  const demuxer = new prism.opus.OggDemuxer().on('data', (packet: Buffer) => packets.push(packet));
  await pipeline(createReadStream(path), demuxer);
  if (packets.length === 0) throw new Error(`${path} holds no Opus audio`);
  return packets;
}

/** The same at once, from as much of the file as is given. */
export function packetsOf(path: string, bytes: Buffer): Buffer[] {
  const packets: Buffer[] = [];
  const demuxer = new prism.opus.OggDemuxer().on('error', () => undefined);
  demuxer.write(bytes);
  for (let packet = demuxer.read(); packet; packet = demuxer.read()) packets.push(packet);
  if (demuxer.errored || packets.length === 0) throw new Error(`${path} holds no Opus audio`);
  return packets;
}

const PACKETS_PER_PAGE = 40;
const FIRST_PAGE = 2;
const LAST_PAGE = 4;

function checksum(page: Buffer): number {
  let crc = 0;
  for (const byte of page) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
  }
  return crc >>> 0;
}

function page(packets: readonly Buffer[], sequence: number, samplesSoFar: number, flags: number): Buffer {
  const lacing = packets.flatMap(({ length }) => [...Array(Math.floor(length / 255)).fill(255), length % 255]);
  const header = Buffer.alloc(27);
  header.write('OggS');
  header.writeUInt8(flags, 5);
  header.writeBigUInt64LE(BigInt(samplesSoFar), 6);
  header.writeUInt32LE(1, 14);
  header.writeUInt32LE(sequence, 18);
  header.writeUInt8(lacing.length, 26);
  const whole = Buffer.concat([header, Buffer.from(lacing), ...packets]);
  whole.writeUInt32LE(checksum(whole), 22);
  return whole;
}

/** 20 ms stereo packets as an Ogg Opus file (RFC 7845). prism-media 1 reads Ogg but cannot write it. */
export function oggFile(packets: readonly Buffer[]): Buffer {
  const head = Buffer.alloc(19);
  head.write('OpusHead');
  head.writeUInt8(1, 8);
  head.writeUInt8(2, 9);
  head.writeUInt16LE(CODEC_DELAY, 10);
  head.writeUInt32LE(SAMPLE_RATE, 12);
  const noTags = Buffer.concat([Buffer.from('OpusTags'), Buffer.alloc(8)]);
  const pages = [page([head], 0, 0, FIRST_PAGE), page([noTags], 1, 0, 0)];
  for (let from = 0; from < packets.length; from += PACKETS_PER_PAGE) {
    const to = Math.min(from + PACKETS_PER_PAGE, packets.length);
    pages.push(page(packets.slice(from, to), pages.length, to * PACKET_SAMPLES, to === packets.length ? LAST_PAGE : 0));
  }
  return Buffer.concat(pages);
}
