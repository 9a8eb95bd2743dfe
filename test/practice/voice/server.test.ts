import { createCipheriv, randomUUID } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { joinVoiceChannel } from '@discordjs/voice';
import { Encoder } from '@evan/opus';
import { DAVESession } from '@snazzah/davey';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { makeCertificate } from '../../../src/practice/voice/certificate.js';
import { startVoiceServer } from '../../../src/practice/voice/server.js';
import { listen } from '../../support/ear.js';
import { trustedCertificate } from '../../support/trust-stand-in.js';

const session = { guildId: '11', channelId: '22', userId: '33', sessionId: 'abc', stage: false, newGroup: false };
const tone = Int16Array.from({ length: 1920 }, (_, index) => 8000 * Math.sin(Math.floor(index / 2) / 10));
const opus = Buffer.from(new Encoder({ channels: 2, sample_rate: 48_000 }).encode(tone));

let server;
let ear;
beforeEach(async () => {
  server = await startVoiceServer({ certificate: trustedCertificate() });
  ear = listen(server, session.guildId);
});
afterEach(() => server.close());

describe('with @discordjs/voice', () => {
  async function join({ stage = false } = {}) {
    const connection = joinVoiceChannel({
      ...session,
      group: randomUUID(),
      adapterCreator: (library) => ({
        destroy() {},
        sendPayload({ d }) {
          if (!d.channel_id) return true;
          const token = server.admit({ ...session, stage });
          queueMicrotask(() => {
            library.onVoiceStateUpdate({ channel_id: d.channel_id, user_id: '33', session_id: 'abc' });
            library.onVoiceServerUpdate({ guild_id: d.guild_id, endpoint: server.endpoint, token });
          });
          return true;
        },
      }),
    });
    onTestFinished(() => connection.destroy());
    await once(connection, stage ? 'ready' : 'transitioned');
    return connection;
  }

  it.each([
    ['aead_aes256_gcm_rtpsize', {}],
    ['aead_xchacha20_poly1305_rtpsize', { onlyXChaCha: true }],
  ])('hears the very frames that were sent, through DAVE and %s', async (cipher, faults) => {
    server.setFaults(session.guildId, faults);
    const connection = await join();
    for (let sent = 0; sent < 3; sent++) connection.playOpusPacket(opus);

    await expect.poll(() => ear.frames).toEqual(Array(3).fill({ guildId: '11', channelId: '22', opus, dave: true }));
    expect(connection.state.networking.state.connectionData.encryptionMode).toBe(cipher);
    expect(Math.max(...ear.pcm())).toBeGreaterThan(4000);
    expect(server.violations).toEqual([]);
  });

  it('does without DAVE on a stage', async () => {
    (await join({ stage: true })).playOpusPacket(opus);
    await expect.poll(() => ear.frames).toMatchObject([{ opus, dave: false }]);
  });

  it('resumes after 4015 with the same keys', async () => {
    const connection = await join();
    server.disconnect(session.guildId, 4015);
    await once(connection, 'ready');
    connection.playOpusPacket(opus);

    await expect.poll(() => ear.frames).toMatchObject([{ opus, dave: true }]);
    expect(server.identifies(session.guildId)).toBe(1);
  });
});

describe('with a client that breaks the rules', () => {
  async function dial(query = 'v=8') {
    const socket = new WebSocket(`wss://${server.endpoint}?${query}`);
    const inbox = [];
    socket.on('message', (data, binary) =>
      inbox.push(binary ? { op: data[2], d: data.subarray(3) } : JSON.parse(data.toString())),
    );
    const closed = once(socket, 'close').then(([code]) => code);
    await once(socket, 'open');
    const send = (op, d) => socket.send(JSON.stringify({ op, d }));
    const receive = async (op) => (await vi.waitUntil(() => inbox.find((m) => m.op === op), { timeout: 15_000 })).d;
    return { socket, inbox, closed, send, receive };
  }

  const claim = (token) => ({ server_id: '11', user_id: '33', session_id: 'abc', token, max_dave_protocol_version: 1 });

  async function discover(change = {}) {
    const client = await dial();
    const token = server.admit({ ...session, ...change });
    client.send(0, claim(token));
    const { ssrc, ip, port } = await client.receive(2);
    const udp = createSocket('udp4');
    onTestFinished(() => void udp.close());
    const ask = Buffer.alloc(74);
    ask.writeUInt32BE(0x0001_0046);
    ask.writeUInt32BE(ssrc, 4);
    udp.send(ask, port, ip);
    const [reply] = await once(udp, 'message');
    const select = (change) => {
      const data = { address: ip, port: reply.readUInt16BE(72), mode: 'aead_aes256_gcm_rtpsize', ...change };
      client.send(1, { protocol: 'udp', data });
    };
    return { ...client, token, ssrc, select, post: (packet) => udp.send(packet, port, ip) };
  }

  async function enter({ speaking = true } = {}) {
    const client = await discover();
    client.select();
    const key = Buffer.from((await client.receive(4)).secret_key);
    const dave = new DAVESession(1, '33', '22');
    dave.setExternalSender(await client.receive(25));
    client.socket.send(Buffer.concat([Buffer.from([26]), dave.getSerializedKeyPackage()]));
    dave.processWelcome((await client.receive(30)).subarray(2));
    if (speaking) client.send(5, { speaking: 1, delay: 0, ssrc: client.ssrc });
    let count = 0;
    function say(change = {}) {
      count++;
      const usual = { start: 0x8078, sequence: count, timestamp: count * 960, ssrc: client.ssrc, counter: count, key };
      const packet = { ...usual, frame: dave.encryptOpus(opus), ...change };
      const header = Buffer.alloc(12);
      header.writeUInt16BE(packet.start);
      header.writeUInt16BE(packet.sequence, 2);
      header.writeUInt32BE(packet.timestamp, 4);
      header.writeUInt32BE(packet.ssrc, 8);
      const nonce = Buffer.alloc(12);
      nonce.writeUInt32BE(packet.counter);
      const aes = createCipheriv('aes-256-gcm', packet.key, nonce).setAAD(header);
      client.post(
        Buffer.concat([header, aes.update(packet.frame), aes.final(), aes.getAuthTag(), nonce.subarray(0, 4)]),
      );
    }
    return { ...client, say };
  }

  it.each([
    ['a commit that nothing proposed', false, /nothing proposed/],
    ['a garbled commit', true, /the commit was refused/],
  ])('closes on %s', async (_, proposed, violation) => {
    const client = await discover({ newGroup: true });
    client.select();
    await client.receive(25);
    const keyPackage = new DAVESession(1, '33', '22').getSerializedKeyPackage();
    if (proposed) client.socket.send(Buffer.concat([Buffer.from([26]), keyPackage]));
    client.socket.send(Buffer.concat([Buffer.from([28]), keyPackage]));
    expect([await client.closed, server.violations]).toEqual([4020, [expect.stringMatching(violation)]]);
  });

  it.each([
    ['no DAVE', { max_dave_protocol_version: 0 }, 4017],
    ['a wrong token', { token: 'wrong' }, 4004],
    ["another user's id", { user_id: '34' }, 4004],
    ['a wrong session', { session_id: 'other' }, 4006],
    ['a missing field', { server_id: undefined }, 4002],
  ])('closes an Identify with %s', async (_, change, code) => {
    const client = await dial();
    client.send(0, { ...claim(server.admit(session)), ...change });
    expect(await client.closed).toBe(code);
    expect(server.violations).toHaveLength(1);
  });

  it.each([
    ['text that is not JSON', '{', 4002],
    ['an unknown opcode', '{"op":99,"d":{}}', 4001],
    ['Speaking before Identify', '{"op":5,"d":{"speaking":1,"ssrc":1}}', 4003],
  ])('closes on %s', async (_, text, code) => {
    const client = await dial();
    client.socket.send(text);
    expect(await client.closed).toBe(code);
  });

  it('speaks only version 8', async () => {
    expect(await (await dial('v=4')).closed).toBe(4020);
  });

  it.each([
    ['a retired cipher', { mode: 'xsalsa20_poly1305' }, 4016],
    ['an address that discovery did not give', { port: 1 }, 4020],
  ])('closes a Select Protocol with %s', async (_, change, code) => {
    const client = await discover();
    client.select(change);
    expect(await client.closed).toBe(code);
  });

  it("refuses another user's key package", async () => {
    const client = await discover();
    client.select();
    client.socket.send(Buffer.concat([Buffer.from([26]), new DAVESession(1, '34', '22').getSerializedKeyPackage()]));
    expect(await client.closed).toBe(4020);
  });

  it.each([
    ['not end-to-end encrypted', { frame: opus }],
    ['not end-to-end encrypted', { frame: Buffer.concat([opus, Buffer.from([0xfa, 0xfa])]) }],
    ['80 78', { start: 0x8060 }],
    ['SSRC', { ssrc: 999 }],
    ['sequence', { sequence: 1 }],
    ['timestamp', { timestamp: 960 }],
    ['nonce', { counter: 1 }],
    ['cannot be decrypted', { key: Buffer.alloc(32) }],
  ])('records a bad packet and does not hear it: %s', async (violation, change) => {
    const { say } = await enter();
    say();
    say(change);
    say({ frame: Buffer.from([0xf8, 0xff, 0xfe]) });

    await expect.poll(() => ear.frames.map((frame) => frame.dave)).toEqual([true, false]);
    expect(server.violations).toEqual([expect.stringContaining(violation)]);
  });

  it('hears nothing from a client that never says it is speaking', async () => {
    const { say } = await enter({ speaking: false });
    for (let sent = 0; sent < 30; sent++) say();
    await expect.poll(() => server.violations).toEqual(['audio came before Speaking']);
    expect(ear.frames).toEqual([]);
  });

  it('answers a heartbeat, and replays on resume only what was missed', async () => {
    const first = await enter();
    first.send(3, { t: 7, seq_ack: 2 });
    expect(await first.receive(6)).toEqual({ t: 7 });
    server.disconnect(session.guildId, 4015);

    const second = await dial();
    second.send(7, { ...claim(first.token), seq_ack: 2 });
    await second.receive(9);
    expect(second.inbox.map(({ op }) => op)).toEqual([8, 25, 30, 9]);
  });

  it('ends a session when the next is admitted', async () => {
    const first = await enter();
    server.admit(session);
    expect(await first.closed).toBe(4014);

    const second = await dial();
    second.send(7, claim(first.token));
    expect(await second.closed).toBe(4006);
  });
});

it('is not trusted with a certificate that NODE_EXTRA_CA_CERTS does not hold', async () => {
  const stranger = await startVoiceServer({ certificate: await makeCertificate() });
  onTestFinished(() => stranger.close());
  await expect(once(new WebSocket(`wss://${stranger.endpoint}?v=8`), 'open')).rejects.toThrow(/certificate/);
});
