import { once } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { shown } from '../support/stand-in.mjs';
import { MINUTE, receive, scene, times } from './scene.js';

async function open(discord, path = '/gateway?v=10') {
  const socket = new WebSocket(new URL(path, discord.apiUrl.replace('http', 'ws')));
  const frames = [];
  socket.on('message', (data) => frames.push(JSON.parse(data.toString())));
  const closed = once(socket, 'close').then(([code]) => code);
  await once(socket, 'open');
  const send = (op, d) => socket.send(JSON.stringify({ op, d }));
  const events = (name) => frames.filter(({ t }) => t === name).map(({ d }) => d);
  return {
    socket,
    frames,
    closed,
    send,
    events,
    identify: (more = {}) => send(2, { token: discord.token, intents: 129, properties: {}, ...more }),
    /** Everything that the gateway had to say has arrived once it acknowledges a heartbeat. */
    async settle() {
      const acks = () => frames.filter(({ op }) => op === 11).length;
      const before = acks();
      send(1, null);
      await vi.waitUntil(() => acks() > before, { interval: 2, timeout: 10_000 });
    },
  };
}

async function identified(discord, more?) {
  const wire = await open(discord);
  wire.identify(more);
  await wire.settle();
  return wire;
}

describe('the gateway', () => {
  it('refuses a wrong token, as does REST', async () => {
    const { newClient, discord } = await scene();
    await expect(newClient().login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
    expect(discord.refused).toMatchObject([{ name: 'getGateway', status: 401 }]);
  });

  it.each([
    ['a wrong token', 4004, (wire) => wire.identify({ token: 'wrong' })],
    ['a privileged intent', 4014, (wire) => wire.identify({ intents: 1 << 15 })],
    ['an unknown intent', 4013, (wire) => wire.identify({ intents: 1 << 30 })],
    ['a shard out of range', 4010, (wire) => wire.identify({ shard: [2, 2] })],
    ['a second identify', 4005, (wire) => times(2, () => wire.identify())],
    ['a voice join before identifying', 4003, (wire) => wire.send(4, {})],
    ['an unknown opcode', 4001, (wire) => wire.send(99, {})],
    ['text that is not JSON', 4002, (wire) => wire.socket.send('{')],
    ['a frame over 4096 bytes', 4002, (wire) => wire.send(1, 'x'.repeat(4096))],
    ['121 frames in a minute', 4008, (wire) => times(121, () => wire.send(1, null))],
  ])('closes on %s with %i', async (_, code, offend) => {
    const wire = await open((await scene()).discord);
    offend(wire);
    expect(await wire.closed).toBe(code);
  });

  it('closes on an old version, and on silence', async () => {
    const { discord } = await scene({ limits: { heartbeatMs: 10 } });
    expect(await (await open(discord, '/gateway?v=6')).closed).toBe(4012);
    expect(await (await open(discord)).closed).toBe(4009);
  });

  it('replays what discord.js missed when it resumes', async () => {
    const { connect, discord, ash, channel } = await scene();
    const client = await connect();
    client.on('interactionCreate', (interaction) => interaction.reply('back'));
    discord.gateway.drop();
    expect((await shown(ash.run(channel, 'go'))).text).toBe('back');
    expect(discord.gateway.counts).toMatchObject({ identifies: 1, resumes: 1 });
  });

  it('makes discord.js identify afresh on op 9, at the cost of a session start', async () => {
    const { connect, discord, api } = await scene();
    await connect();
    discord.gateway.invalidate();
    await discord.botReady();
    expect(discord.gateway.counts).toMatchObject({ identifies: 2, resumes: 0 });
    expect((await api('GET', '/gateway/bot')).body.session_start_limit.remaining).toBe(998);
  });

  it('makes discord.js resume on op 7, and when its heartbeats go unanswered', async () => {
    const { connect, discord } = await scene({ limits: { heartbeatMs: 400 } });
    await connect();
    discord.gateway.askToReconnect();
    await expect.poll(() => discord.gateway.counts.resumes).toBeGreaterThanOrEqual(1);
    const { resumes } = discord.gateway.counts;
    discord.gateway.goDeaf();
    await expect.poll(() => discord.gateway.counts.resumes).toBeGreaterThan(resumes);
    expect(discord.gateway.counts.identifies).toBe(1);
  });

  it.each([
    ['a close with 1000', (wire) => wire.socket.close(1000)],
    ['op 9', (wire, discord) => [discord.gateway.invalidate(), wire.socket.terminate()]],
  ])('cannot resume after %s', async (_, end) => {
    const { discord } = await scene();
    const first = await identified(discord);
    end(first, discord);
    await expect.poll(() => discord.gateway.online).toBe(false);
    const second = await open(discord, '/resume?v=10');
    second.send(6, { token: discord.token, session_id: first.events('READY')[0].session_id, seq: 1 });
    await second.settle();
    expect(second.frames[1]).toMatchObject({ op: 9, d: false });
  });

  it('gives each shard its own servers', async () => {
    const { connect, discord, guild, ash, channel } = await scene();
    const other = discord.addGuild();
    const shardFor = (each) => connect(undefined, { shards: [each.shard(2)], shardCount: 2 });
    const mine = await shardFor(guild);
    expect(discord.gateway.online).toBe(false);
    const theirs = await shardFor(other);
    await discord.botReady();
    expect([mine, theirs].map((client) => [...client.guilds.cache.keys()])).toEqual([[guild.id], [other.id]]);
    expect((await receive(mine, () => ash.run(channel, 'go'))).interaction.guildId).toBe(guild.id);
  });

  it('turns away identifies past max_concurrency', async () => {
    const { discord } = await scene({ limits: { identify: { limit: 2, windowMs: MINUTE } } });
    const ops = [];
    for (const id of [0, 1, 2]) ops.push((await identified(discord, { shard: [id, 4] })).frames[1].op);
    expect(ops).toEqual([0, 0, 9]);
  });

  it('resets the token of a bot that spends its daily identifies', async () => {
    const { discord, api } = await scene({ limits: { sessionStarts: 1 } });
    await identified(discord);
    expect((await api('GET', '/gateway/bot')).body.session_start_limit).toMatchObject({ total: 1, remaining: 0 });
    const second = await open(discord);
    second.identify();
    expect(await second.closed).toBe(4004);
    expect((await api('GET', '/gateway/bot')).status).toBe(401);
  });

  it('tells an outage from a removal, and sends no message events without their intent', async () => {
    const { discord, guild, ash, channel } = await scene();
    const wire = await identified(discord);
    ash.say(channel, 'hi').delete();
    guild.beginOutage();
    guild.restore();
    guild.removeBot();
    await wire.settle();
    expect(wire.events('GUILD_DELETE')).toEqual([{ id: guild.id, unavailable: true }, { id: guild.id }]);
    expect(wire.events('MESSAGE_DELETE')).toEqual([]);
  });
});

describe('voice states', () => {
  async function inVoice(plan = {}) {
    let tokens = 0;
    const listeners = [];
    const voice = {
      endpoint: '127.0.0.1:1',
      admit: vi.fn(() => `token ${++tokens}`),
      disconnect: vi.fn(),
      onFrame: (listener) => listeners.push(listener) && (() => {}),
    };
    const setting = await scene({ voice });
    const { discord, guild } = setting;
    const room = guild.addVoiceChannel('Attic', plan);
    const wire = await identified(discord);
    const join = async ({ id } = room) => {
      wire.send(4, { guild_id: guild.id, channel_id: id, self_mute: false, self_deaf: true });
      await wire.settle();
    };
    const speak = () => listeners.map((listener) => listener({ guildId: guild.id, channelId: room.id }));
    return { ...setting, voice, room, wire, join, speak };
  }

  it('answer a join with both events, a move with a new token, and a kick with 4014', async () => {
    const { wire, join, guild, room, voice } = await inVoice();
    const cellar = guild.addVoiceChannel('Cellar');
    await join();
    await join(cellar);
    guild.kickBotFromVoice();
    await wire.settle();
    expect(wire.events('VOICE_STATE_UPDATE').map((state) => state.channel_id)).toEqual([room.id, cellar.id, null]);
    expect(wire.events('VOICE_SERVER_UPDATE').map(({ token }) => token)).toEqual(['token 1', 'token 2']);
    expect(voice.disconnect).toHaveBeenCalledWith(guild.id, 4014);
  });

  it('answer nothing for a full channel, unless the bot may move members', async () => {
    const { wire, join, ash, kit, room, guild } = await inVoice({ userLimit: 1 });
    ash.joinVoice(room);
    expect(() => kit.joinVoice(room)).toThrow('Attic is full');
    await join();
    expect(wire.events('VOICE_STATE_UPDATE').map((state) => state.user_id)).toEqual([ash.id]);
    expect(wire.events('VOICE_SERVER_UPDATE')).toEqual([]);
    room.allow(guild.bot, 'MoveMembers');
    await join();
    expect(guild.botInVoice.channelId).toBe(room.id);
  });

  it('outlive the bot', async () => {
    const { wire, join, connect, guild, room } = await inVoice();
    await join();
    wire.socket.terminate();
    expect((await connect()).guilds.cache.get(guild.id).members.me.voice.channelId).toBe(room.id);
  });

  it('keep the bot unheard on a stage until it takes the floor, and heard only in its channel', async () => {
    const { join, api, guild, room, ash, kit, speak } = await inVoice({ stage: true });
    const patch = (body) => api('PATCH', `/guilds/${guild.id}/voice-states/@me`, { channel_id: room.id, ...body });
    const heard = [];
    for (const member of [ash, kit]) member.onHear(() => heard.push(member.name));
    ash.joinVoice(room);
    expect((await patch({ suppress: false })).code).toBe(10065);
    await join();
    speak();
    const ask = { request_to_speak_timestamp: new Date().toISOString() };
    expect([(await patch({ suppress: false })).code, (await patch(ask)).code]).toEqual([50013, 50013]);
    room.allow(guild.bot, 'RequestToSpeak', 'MuteMembers');
    await patch(ask);
    expect(guild.botInVoice).toMatchObject({ suppressed: true, askedToSpeak: true });
    await patch({ suppress: false });
    speak();
    expect(heard).toEqual(['ash']);
  });
});
