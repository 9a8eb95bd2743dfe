import { VoiceCloseCodes as Close, VoiceOpcodes as Op } from 'discord-api-types/voice/v8';
import { z } from 'zod';

/** The frame that ends a stretch of sound. It is never end-to-end encrypted. */
export const SILENCE = Buffer.from([0xf8, 0xff, 0xfe]);

/** A breach of the protocol that costs the client its socket. */
export class Breach extends Error {
  constructor(
    readonly closeCode: Close,
    message: string,
  ) {
    super(message);
  }
}

const credentials = { server_id: z.string(), session_id: z.string(), token: z.string() };
const identity = z.object({ ...credentials, user_id: z.string(), max_dave_protocol_version: z.int().default(0) });
const udpChoice = z.object({ address: z.string(), port: z.int(), mode: z.string() });
const transition = z.object({ transition_id: z.int() });

const textMessage = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.Identify), d: identity }),
  z.object({ op: z.literal(Op.Resume), d: z.object({ ...credentials, seq_ack: z.int().default(-1) }) }),
  z.object({ op: z.literal(Op.SelectProtocol), d: z.object({ protocol: z.string(), data: udpChoice }) }),
  z.object({ op: z.literal(Op.Heartbeat), d: z.object({ t: z.number(), seq_ack: z.int().optional() }) }),
  z.object({ op: z.literal(Op.Speaking), d: z.object({ speaking: z.int(), ssrc: z.int() }) }),
  z.object({ op: z.literal(Op.DaveTransitionReady), d: transition }),
  z.object({ op: z.literal(Op.DaveMlsInvalidCommitWelcome), d: transition }),
]);

export type ClientMessage =
  z.infer<typeof textMessage> | { op: Op.DaveMlsKeyPackage | Op.DaveMlsCommitWelcome; d: Buffer };
export type Payload<Code extends ClientMessage['op']> = Extract<ClientMessage, { op: Code }>['d'];

export function parseMessage(data: Buffer, binary: boolean): ClientMessage {
  const [op] = data;
  if (binary && (op === Op.DaveMlsKeyPackage || op === Op.DaveMlsCommitWelcome)) return { op, d: data.subarray(1) };
  if (binary) throw new Breach(Close.UnknownOpcode, `binary opcode ${op} was not asked for`);
  let json: unknown;
  try {
    json = JSON.parse(data.toString());
  } catch {
    throw new Breach(Close.FailedToDecode, 'a message is not JSON');
  }
  const parsed = textMessage.safeParse(json);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.');
  if (field === 'op') throw new Breach(Close.UnknownOpcode, 'a message has an unknown opcode');
  throw new Breach(Close.FailedToDecode, `a message has a bad ${field || 'shape'}`);
}

const DISCOVERY_BYTES = 74;

/** The SSRC that asks for its own address, if this is an IP discovery request. */
export function discoverySsrc(packet: Buffer): number | undefined {
  const asks = packet.length === DISCOVERY_BYTES && packet.readUInt16BE(0) === 1 && packet.readUInt16BE(2) === 70;
  return asks ? packet.readUInt32BE(4) : undefined;
}

export function discoveryReply(ssrc: number, address: string, port: number): Buffer {
  const reply = Buffer.alloc(DISCOVERY_BYTES);
  reply.writeUInt16BE(2, 0);
  reply.writeUInt16BE(70, 2);
  reply.writeUInt32BE(ssrc, 4);
  reply.write(address, 8);
  reply.writeUInt16BE(port, DISCOVERY_BYTES - 2);
  return reply;
}
