import { Readable } from 'node:stream';
import { AudioPlayer, AudioResource } from '@discordjs/voice';
import { Status } from 'discord.js';
import { describe, it } from 'vitest';
import { CONNECT_MS } from '../../../src/voice/connection/connection-attempt.js';
import { RETRY_MS, STABLE_CONNECTION_MS } from '../../../src/voice/connection/voice-claim.js';
import { wordsWhispered } from '../../support/acoustics.js';
import { isSilence } from '../../support/ear.js';
import { aMoment, CALM, until, useScenes, whisper } from './scene.js';

const openScene = useScenes();
const AN_HOUR = 3_600_000;
const TRIES = RETRY_MS.length + 1;

// First and alone: the library's timer is shared by the whole process, and doubles only when it starts from rest.
it("loses no packet when a stop and a start have doubled the library's timer", async (test) => {
  const { ask, attic, hears, ear, voices } = await openScene(test);
  const other = new AudioPlayer();
  const play = () =>
    other.play(Object.assign(new AudioResource([], [new Readable({ read() {} })], null, 0), { started: true }));
  play();
  other.stop(true);
  play();
  test.onTestFinished(() => void other.stop(true));

  ask(attic);
  voices.play('first', CALM, [whisper('Below')]);
  await hears(75);
  test.expect(await wordsWhispered(ear.pcm())).toEqual(['below']);
});

describe.concurrent('a voice server that fails', () => {
  /** Lets each try run its course, then an hour pass. */
  async function exhaust({ voice, guild, clock, whereabouts }, deadlineMs) {
    for (let tries = 1; tries <= TRIES; tries++) {
      await until(() => voice.identifies(guild.id) >= tries);
      await clock.advance(deadlineMs);
      await until(() => whereabouts.length >= 2 * tries);
      await clock.advance(RETRY_MS[tries - 1] ?? AN_HOUR);
    }
    await aMoment();
  }

  it.for([
    ['closes with 4017', { closeWith: 4017 }, 0],
    ['closes with 4006', { closeWith: 4006 }, 0],
    ['garbles a DAVE message', { garbleDave: true }, 0],
    ['drops the discovery reply', { dropDiscovery: true }, CONNECT_MS],
  ])('is tried three times if it %s, and the next hunt has voice', async ([, faults, deadlineMs], test) => {
    const scene = await openScene(test);
    const { voice, guild, ask, attic, hears, told } = scene;
    voice.setFaults(guild.id, faults);
    ask(attic);
    await exhaust(scene, deadlineMs);
    test.expect(voice.identifies(guild.id)).toBe(3);
    test.expect(told).toEqual(['first joining', 'first failed']);
    test.expect(guild.botInVoice).toBeUndefined();

    voice.setFaults(guild.id, {});
    ask(attic, 'second');
    await hears();
  });

  it('is left alone after 4021', async (test) => {
    const { voice, guild, ask, attic, hears, clock, becomes } = await openScene(test);
    ask(attic);
    await hears();
    voice.disconnect(guild.id, 4021);
    await becomes('failed');

    await clock.advance(AN_HOUR);
    await aMoment();
    test.expect([voice.identifies(guild.id), guild.botInVoice]).toEqual([1, undefined]);
  });

  it.for([4014, 4022])('is tried again after a %i that nobody follows with a kick', async (code, test) => {
    const { voice, guild, ask, attic, hears, clock, becomes, told } = await openScene(test);
    ask(attic);
    await hears();
    voice.disconnect(guild.id, code);
    await becomes('joining');
    await clock.advance(CONNECT_MS);
    await clock.advance(RETRY_MS[0]);
    await becomes('speaking');
    await hears();
    test.expect(told).not.toContain('first disconnected');
  });

  it('is waited for while the region changes', async (test) => {
    const { guild, ask, attic, hears, clock, becomes, whereabouts, caughtUp } = await openScene(test);
    ask(attic);
    await hears();
    const giveNewServer = guild.takeVoiceServerAway();
    await caughtUp();
    await aMoment();
    await clock.advance(4500);
    giveNewServer();
    await becomes('speaking');
    await hears();
    test.expect(whereabouts).toEqual([attic.id]);
  });

  it('is resumed after 4015, with no new session', async (test) => {
    const { voice, guild, ask, attic, hears, told } = await openScene(test);
    ask(attic);
    await hears();
    voice.disconnect(guild.id, 4015);
    await test.expect.poll(() => told.slice(2)).toEqual(['first joining', 'first speaking']);
    await hears();
    test.expect(voice.identifies(guild.id)).toBe(1);
  });

  it.for([
    [STABLE_CONNECTION_MS, 'speaking'],
    [0, 'failed'],
  ])('after three lines that each lasted %i ms is %s', async ([lasted, outcome], test) => {
    const { voice, guild, ask, attic, clock, becomes, whereabouts } = await openScene(test);
    ask(attic);
    for (let lost = 1; lost <= TRIES; lost++) {
      await becomes('speaking');
      await clock.advance(lasted);
      voice.disconnect(guild.id, 4009);
      await until(() => whereabouts.length === 2 * lost);
      await clock.advance(Math.max(...RETRY_MS));
    }
    await becomes(outcome);
  });

  it('is heard when it offers only XChaCha', async (test) => {
    const { voice, guild, ask, attic, hears, ear, voices } = await openScene(test);
    voice.setFaults(guild.id, { onlyXChaCha: true });
    ask(attic);
    voices.play('first', CALM, [whisper('Below')]);
    await hears(75);
    test.expect(await wordsWhispered(ear.pcm())).toEqual(['below']);
  });
});

describe.concurrent('a DAVE group', () => {
  const [PROPOSALS, OWN_COMMIT, WELCOME] = [27, 29, 30];

  it.for([
    ['two members already have', true, {}, [WELCOME]],
    ['the bot forms with a lone host', false, {}, [PROPOSALS, OWN_COMMIT]],
    ['a lone host forms with the bot', false, { memberCommitsFirst: true }, [PROPOSALS, WELCOME]],
  ])('that %s carries sound, and so does the one after it', async ([, withGuest, faults, steps], test) => {
    const { voice, guild, guest, ask, attic, hears, ear, told } = await openScene(test);
    if (withGuest) guest.joinVoice(attic);
    voice.setFaults(guild.id, faults);
    ask(attic);
    await hears();
    test.expect(voice.binarySent(guild.id).slice(1)).toEqual(steps);

    voice.regroup(guild.id);
    await test.expect.poll(() => voice.binarySent(guild.id)).toHaveLength(1 + steps.length + 2);
    await hears();
    test.expect(ear.sound().every(({ dave }) => dave)).toBe(true);
    test.expect([voice.identifies(guild.id), told]).toEqual([1, ['first joining', 'first speaking']]);
  });
});

describe.concurrent('the AFK channel', () => {
  it('is left for the crew when Discord moves the bot there', async (test) => {
    const { guild, ask, attic, cellar, guest, hears, whereabouts, becomes } = await openScene(test);
    guild.setAfkChannel(cellar);
    guest.joinVoice(cellar);
    ask(attic);
    await hears();
    guild.moveBotInVoice(cellar);
    await test.expect.poll(() => whereabouts).toEqual([attic.id, cellar.id, null, attic.id]);
    await becomes('speaking');
  });
});

describe.concurrent('a full channel', () => {
  async function fillBox(test) {
    const scene = await openScene(test);
    const box = scene.guild.addVoiceChannel('Box', { userLimit: 2 });
    scene.host.joinVoice(box);
    await scene.caughtUp();
    scene.guest.joinVoice(box);
    return { ...scene, box };
  }

  it('is said to be full, and joined when a place is free', async (test) => {
    const { ask, box, guest, hears, told, caughtUp } = await fillBox(test);
    await caughtUp();
    ask(box);
    guest.leaveVoice();
    await hears();
    test.expect(told).toEqual(['first channel-full', 'first joining', 'first speaking']);
  });

  it('is said to be full when it filled just as the bot asked', async (test) => {
    const { ask, box, guild, becomes, told, clock } = await fillBox(test);
    ask(box);
    await becomes('channel-full');
    await clock.advance(AN_HOUR);
    await aMoment();
    test.expect([told, guild.botInVoice]).toEqual([['first joining', 'first channel-full'], undefined]);
  });

  it('is entered with Move Members', async (test) => {
    const { ask, box, guild, becomes, caughtUp } = await fillBox(test);
    box.allow(guild.bot, 'MoveMembers');
    await caughtUp();
    ask(box);
    await becomes('speaking');
  });
});

describe.concurrent('a moderator who disconnects the bot in mid-whisper', () => {
  it('keeps it out for that hunt and one that waits there, and the next hunt has voice', async (test) => {
    const { expect } = test;
    const { ask, attic, guild, guest, voices, hears, ear, becomes, clock, standing } = await openScene(test);
    ask(attic);
    ask(attic, 'waiting');
    await hears();
    voices.play('first', CALM, [whisper('Everywhere')]);
    await hears(10);
    guild.kickBotFromVoice();
    await becomes('disconnected');

    ask(attic);
    guest.joinVoice(attic);
    await clock.advance(AN_HOUR);
    await aMoment();
    expect([standing(), standing('waiting'), guild.botInVoice]).toEqual(['disconnected', 'disconnected', undefined]);

    ear.frames.length = 0;
    ask(attic, 'next');
    voices.play('next', CALM, [whisper('Afraid')]);
    await hears(75);
    expect(await wordsWhispered(ear.pcm())).toEqual(['afraid']);
  });
});

describe.concurrent('a restart while Discord still shows the bot in voice', () => {
  /** Leaves the bot shown in the channel, with nothing of its own connected. */
  async function crash(test) {
    const scene = await openScene(test);
    scene.ask(scene.attic);
    await scene.hears();
    await scene.client.destroy();
    await scene.voices.close();
    await aMoment();
    test.expect(scene.guild.botInVoice?.channelId).toBe(scene.attic.id);
    return scene;
  }

  it('leaves first, so as to be given a voice server, and sound comes back', async (test) => {
    const { startBot, guild, attic, hears } = await crash(test);
    const { whereabouts } = await startBot({
      beforeLogin(voices) {
        voices.request({ huntId: 'first', guildId: guild.id, channelId: attic.id });
        voices.play('first', CALM, []);
      },
    });
    await hears();
    test.expect(whereabouts).toEqual([null, attic.id]);
  });

  it('leaves if no hunt wants voice, and has sound for one that is recovered later', async (test) => {
    const { startBot, guild, attic, hears } = await crash(test);
    const { ask } = await startBot();
    await test.expect.poll(() => guild.botInVoice).toBeUndefined();
    ask(attic);
    await hears();
  });
});

describe.concurrent('a gateway that is down', () => {
  it('does not stop the sound, and is told of a hunt that ended once it is back', async (test) => {
    const { ask, attic, guild, hears, standIn, voices, ear } = await openScene(test);
    ask(attic);
    await hears();
    const comeBack = standIn.gateway.goDown();
    await hears(15);
    voices.release('first');
    await until(() => isSilence(ear.frames.at(-1)));
    await aMoment();
    test.expect(guild.botInVoice).toBeDefined();

    comeBack();
    await test.expect.poll(() => guild.botInVoice).toBeUndefined();
  });

  it('does not hide a kick that it reports late', async (test) => {
    const { ask, attic, guild, hears, standIn, clock, becomes, standing, client } = await openScene(test);
    ask(attic);
    await hears();
    // Dropped and not refused: after a refusal the library starts a new session, which is never told of the kick.
    standIn.gateway.drop();
    guild.kickBotFromVoice();
    const isAway = () => client.ws.shards.get(0).status !== Status.Ready;
    await until(() => standing() === 'disconnected' || (standing() === 'joining' && isAway()));
    await clock.advance(10 * CONNECT_MS);
    await becomes('disconnected');
  });
});

describe.concurrent('a gateway session that Discord ends', () => {
  it.for([
    ['at once', ({ voice, guild }) => voice.disconnect(guild.id, 4014), () => {}],
    ['at once, and forgets that the bot was there', ({ guild }) => guild.kickBotFromVoice(), () => {}],
    ['as the next session begins', () => {}, ({ guild }) => guild.kickBotFromVoice()],
  ])('takes the call with it %s, and sound comes back', async ([, atOnce, later], test) => {
    const scene = await openScene(test);
    const { ask, attic, guild, voice, hears, standIn, clock, told, becomes } = scene;
    ask(attic);
    await hears();
    const stopWatching = standIn.world.changes.listen(() => {
      if (standIn.gateway.counts.identifies < 2) return;
      stopWatching();
      queueMicrotask(() => later(scene));
    });
    standIn.gateway.invalidate();
    atOnce(scene);
    await becomes('joining');
    await clock.advance(CONNECT_MS / 2);
    await test.expect.poll(() => voice.identifies(guild.id), { timeout: 30_000 }).toBe(2);
    await becomes('speaking');
    await hears();
    test.expect(told).not.toContain('first disconnected');
  });
});

describe.concurrent('a stage', () => {
  async function onStage(test, ...permissions) {
    const scene = await openScene(test);
    const stage = scene.guild.addVoiceChannel('Stage', { stage: true });
    stage.allow(scene.guild.bot, ...permissions);
    scene.host.joinVoice(stage);
    await scene.caughtUp();
    return { ...scene, stage };
  }

  it('gives the floor to a bot with Mute Members', async (test) => {
    const { ask, stage, guild, hears, told } = await onStage(test, 'MuteMembers');
    ask(stage);
    await hears();
    test.expect(guild.botInVoice).toMatchObject({ channelId: stage.id, suppressed: false });
    test.expect(told).toEqual(['first joining', 'first speaking']);
  });

  it('is asked for the floor, in silence until it is given', async (test) => {
    const { ask, stage, guild, hears, ear, standing, client } = await onStage(test, 'RequestToSpeak');
    ask(stage);
    await until(() => guild.botInVoice?.askedToSpeak);
    await aMoment();
    test.expect([standing(), ear.frames]).toEqual(['no-floor', []]);

    stage.allow(guild.bot, 'MuteMembers');
    await client.guilds.cache.get(guild.id).members.me.voice.setSuppressed(false);
    await hears();
  });

  it('is not joined when the bot could never speak there', async (test) => {
    const { ask, stage, guild, standing } = await onStage(test);
    ask(stage);
    await aMoment();
    test.expect([standing(), guild.botInVoice]).toEqual(['no-floor', undefined]);
  });

  it('is not asked twice when it refuses', async (test) => {
    const { ask, stage, standIn, becomes, clock, guest } = await onStage(test, 'MuteMembers');
    standIn.faults.fail('editVoiceState', 50013);
    ask(stage);
    await becomes('no-floor');
    guest.joinVoice(stage);
    await clock.advance(AN_HOUR);
    await aMoment();
    test.expect(standIn.requests.filter(({ method }) => method === 'PATCH')).toHaveLength(1);
  });
});
