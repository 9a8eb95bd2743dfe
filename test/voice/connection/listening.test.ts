import { describe, it } from 'vitest';
import { PacketDecoder } from '../../../src/voice/sound/opus.js';
import { aMoment, until, useScenes } from './scene.js';

const openScene = useScenes();
const FRAME = 960;
const tone = (hertz, frames) =>
  Float32Array.from({ length: frames * FRAME }, (_, i) => 0.3 * Math.sin((2 * Math.PI * hertz * i) / 48_000));
const QUICKLY = { speed: 10 };

/** The pitch of each packet that has one, to the nearest 250 Hz. It throws at a packet that is not Opus. */
function pitches(packets) {
  const decoder = new PacketDecoder();
  const sounds = packets.map((packet) => decoder.decode(packet).filter((_, i) => i % 2 === 0));
  const rises = (sound) => sound.filter((sample, i) => sample >= 0 && sound[i - 1] < 0).length;
  return sounds.slice(2, -6).map((sound) => Math.round((rises(sound) * 48_000) / sound.length / 250) * 250);
}

async function inCall(context, prepare = (scene) => scene.attic) {
  const scene = await openScene(context);
  const channel = prepare(scene);
  for (const member of [scene.host, scene.guest]) member.joinVoice(channel);
  scene.ask(channel);
  await scene.becomes('speaking');
  await scene.caughtUp();
  const listenTo = (member, huntId = 'first') => {
    const heard = { packets: [], lost: [] };
    const listener = { onPacket: (opus) => heard.packets.push(opus), onLost: (why) => heard.lost.push(why) };
    return { ...heard, stop: scene.voices.listen(huntId, { memberId: member.id, ...listener }) };
  };
  return { ...scene, listenTo, listens: (wanted) => until(() => scene.guild.botListens === wanted) };
}

describe('listening to one member', () => {
  const CALLS = {
    'with DAVE': undefined,
    'with the other cipher': ({ voice, guild, attic }) => {
      voice.setFaults(guild.id, { onlyXChaCha: true });
      return attic;
    },
  };

  it.for(Object.keys(CALLS))('passes on their audio alone, through padding and damage, %s', async (name, context) => {
    const { expect } = context;
    const { host, guest, guild, voice, listenTo, listens, hears } = await inCall(context, CALLS[name]);
    for (const member of [host, guest]) await member.unmute();
    expect(guild.botListens).toBe(false);
    const { packets, lost, stop } = listenTo(host);
    await listens(true);
    await Promise.all([host.talk(tone(500, 300), QUICKLY), guest.talk(tone(2000, 300), QUICKLY)]);
    await until(() => packets.at(-1)?.length === 3);
    stop();
    await listens(false);

    // Some were damaged, and the rest kept coming.
    const sound = packets.filter(({ length }) => length > 3);
    expect(sound.length).toBeLessThan(300);
    expect(sound.length).toBeGreaterThan(280);
    expect(new Set(pitches(packets))).toEqual(new Set([500]));
    expect(lost).toEqual([]);
    // The same call, and the same group: the bot can still be heard.
    expect(voice.identifies(guild.id)).toBe(1);
    expect(voice.binarySent(guild.id)).toEqual([25, 30, 27, 29, 27, 29]);
    await hears();
  });

  it('is sent nothing while deafened, by itself or by a moderator', async (context) => {
    const { host, guild, standIn, listenTo, listens, caughtUp } = await inCall(context);
    const { packets, lost } = listenTo(host);
    await listens(true);
    // The bot is not told, so only the stand-in can be keeping the audio from it.
    const state = guild.state.voiceStates.get(standIn.botId);
    for (const [holder, flag] of [
      [state, 'selfDeaf'],
      [state.member, 'serverDeafened'],
    ]) {
      holder[flag] = true;
      await host.talk(tone(500, 20), QUICKLY);
      holder[flag] = false;
    }
    await aMoment();
    context.expect(packets).toEqual([]);
    await host.talk(tone(500, 20), QUICKLY);
    await until(() => packets.length > 0);

    guild.serverDeafenBot();
    await caughtUp();
    context.expect(lost).toEqual(['server-deafened']);
    context.expect(listenTo(host).stop).toBe('server-deafened');
    await listens(false);
  });

  it('listens to one at a time, in its own channel, for the hunt that has the call', async (context) => {
    const { expect } = context;
    const { host, guest, cellar, listenTo, listens, ask } = await inCall(context);
    ask(cellar, 'second');
    expect(listenTo(host, 'second').stop).toBe('no-call');
    const first = listenTo(host);
    expect(listenTo(guest).stop).toBe('taken');
    await listens(true);
    host.joinVoice(cellar);
    await listens(false);
    expect(first.lost).toEqual(['elsewhere']);
    expect(listenTo(host).stop).toBe('elsewhere');
  });

  it('deafens itself where a moderator has moved it, and stays out after a kick', async (context) => {
    const { expect } = context;
    const { host, guest, guild, cellar, listenTo, listens, becomes, caughtUp } = await inCall(context);
    guest.joinVoice(cellar);
    const moved = listenTo(host);
    await listens(true);
    guild.moveBotInVoice(cellar);
    await listens(false);
    await becomes('speaking');
    expect(moved.lost).toHaveLength(1);
    expect(guild.botInVoice.channelId).toBe(cellar.id);

    const kicked = listenTo(guest);
    await listens(true);
    guild.kickBotFromVoice();
    await becomes('disconnected');
    await caughtUp();
    expect(kicked.lost).toEqual(['no-call']);
    expect(guild.botInVoice).toBeUndefined();
  });

  it('deafens itself once the gateway is back, if that dropped in mid-question', async (context) => {
    const { host, standIn, listenTo, listens } = await inCall(context);
    const { stop } = listenTo(host);
    await listens(true);
    standIn.gateway.drop();
    stop();
    await listens(false);
  });

  it("keeps some of the shard's frames for joining", async (context) => {
    const { host, listenTo, listens, clock } = await inCall(context);
    let asked = 0;
    for (let { stop } = listenTo(host); stop !== 'busy'; { stop } = listenTo(host), asked++) {
      stop();
      await new Promise(setImmediate);
    }
    context.expect(asked).toBe(30);
    await clock.advance(60_001);
    listenTo(host);
    await listens(true);
  });
});
