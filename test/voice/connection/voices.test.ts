import { describe, it } from 'vitest';
import { LAST_CUES_MS } from '../../../src/voice/connection/guild-voice.js';
import { cuesIn, wordsWhispered } from '../../support/acoustics.js';
import { isSilence } from '../../support/ear.js';
import { aMoment, CALM, until, useScenes, whisper } from './scene.js';

const openScene = useScenes();
const SPEAKER = ['ViewChannel', 'Connect', 'Speak'];

/** An audio engine whose sound is one packet over and over, with any part replaced. */
const audioWith = (parts) => () => ({
  close: async () => {},
  soundscape: () => ({
    setAmbience() {},
    play() {},
    nextPacket: () => Buffer.from([0xfc, 1, 2, 3]),
    busy: false,
    close() {},
    ...parts,
  }),
});

describe.concurrent('a hunt with voice', () => {
  it('joins, whispers end to end encrypted, and leaves after its last cues', async (test) => {
    const { expect } = test;
    const { ask, attic, voices, hears, ear, guild, told, standing } = await openScene(test);
    expect(standing()).toBe('not-asked');
    ask(attic);
    await hears();
    expect(voices.status('first')).toEqual({ status: 'speaking', channelId: attic.id });

    voices.play('first', CALM, [whisper('Hungry'), { kind: 'taken' }]);
    voices.release('first');
    await until(() => !guild.botInVoice);

    expect(await wordsWhispered(ear.pcm())).toEqual(['hungry']);
    expect(ear.sound().every((frame) => frame.dave)).toBe(true);
    expect(ear.frames.slice(-5).map(isSilence)).toEqual(Array(5).fill(true));
    expect(told).toEqual(['first joining', 'first speaking']);
    expect(standing()).toBe('not-asked');
  });

  it('plays the verdict of a hunt that ended while it was joining', async (test) => {
    const { ask, attic, voices, hears, ear, guild } = await openScene(test);
    ask(attic);
    voices.play('first', CALM, [{ kind: 'verdict', won: true }]);
    voices.release('first');
    await hears();
    await until(() => !guild.botInVoice);
    test.expect((await cuesIn(ear.pcm())).map(({ name }) => name)).toContain('won');
  });

  it.for([
    [2000, ['mother']],
    [2001, []],
  ])('holds a whisper while it joins, and after %i ms plays %j', async ([waited, words], test) => {
    const { ask, attic, voices, hears, ear, clock } = await openScene(test);
    ask(attic);
    voices.play('first', CALM, [whisper('Run'), whisper('Mother')]);
    await clock.advance(waited);
    await hears(100);
    test.expect(await wordsWhispered(ear.pcm())).toEqual(words);
  });

  it('joins once the client is ready, if asked before', async (test) => {
    const { startBot, guild, attic, hears, client } = await openScene(test);
    await client.destroy();
    const { standing } = await startBot({
      beforeLogin(voices) {
        voices.request({ huntId: 'first', guildId: guild.id, channelId: attic.id });
        voices.play('first', CALM, []);
      },
    });
    await hears();
    test.expect(standing()).toBe('speaking');
  });

  it('sends nothing while muted, and saves no cue for later', async (test) => {
    const { expect } = test;
    const { ask, attic, voices, hears, ear, becomes } = await openScene(test);
    const muted = { ...CALM, muted: true };
    ask(attic, 'first', muted);
    await becomes('speaking');
    await aMoment();
    expect(ear.frames).toEqual([]);

    voices.play('first', CALM, []);
    await hears();
    voices.play('first', muted, []);
    await until(() => ear.frames.filter(isSilence).length >= 5);
    const heard = ear.frames.length;
    voices.play('first', muted, [whisper('Hide')]);
    await aMoment();
    expect(ear.frames).toHaveLength(heard);

    voices.play('first', CALM, []);
    await hears(60);
    expect(await wordsWhispered(ear.pcm())).toEqual([]);
  });

  it('leaves an empty channel, and returns when someone does', async (test) => {
    const { ask, attic, host, guest, hears, becomes, whereabouts } = await openScene(test);
    ask(attic);
    await hears();
    host.leaveVoice();
    await becomes('channel-empty');
    await test.expect.poll(() => whereabouts).toEqual([attic.id, null]);

    guest.joinVoice(attic);
    await becomes('speaking');
    await hears();
  });

  it('moves when asked for another channel, and not for the same', async (test) => {
    const { ask, attic, cellar, guest, guild, voice, hears, ear, caughtUp } = await openScene(test);
    guest.joinVoice(cellar);
    await caughtUp();
    ask(attic);
    await hears();
    ask(attic);
    await hears();
    test.expect(voice.identifies(guild.id)).toBe(1);

    ask(cellar);
    await test.expect.poll(() => ear.sound().at(-1).channelId).toBe(cellar.id);
  });

  it('stays where a moderator moves it', async (test) => {
    const { ask, attic, cellar, guest, guild, hears, ear, voices, clock, whereabouts } = await openScene(test);
    guest.joinVoice(cellar);
    ask(attic);
    await hears();
    guild.moveBotInVoice(cellar);
    await until(() => ear.sound().at(-1).channelId === cellar.id);

    ask(attic);
    await clock.advance(60_000);
    await hears();
    test.expect(voices.status('first')).toEqual({ status: 'speaking', channelId: cellar.id });
    test.expect(whereabouts).toEqual([attic.id, cellar.id]);
  });

  it.for(SPEAKER)('stays out without %s, and joins when it is granted', async (missing, test) => {
    const { ask, attic, guild, hears, standing, caughtUp } = await openScene(test);
    guild.setBotPermissions(SPEAKER.filter((permission) => permission !== missing));
    await caughtUp();
    ask(attic);
    await aMoment();
    test.expect([standing(), guild.botInVoice]).toEqual(['no-permission', undefined]);

    guild.setBotPermissions(SPEAKER);
    await hears();
  });

  it.for([
    ['Speak is taken away', ({ attic, guild }) => attic.deny(guild.bot, 'Speak')],
    ['the channel is deleted', ({ attic }) => attic.delete()],
    ['the bot is removed from the server', ({ guild }) => guild.removeBot()],
  ])('falls silent and leaves when %s', async ([, happen], test) => {
    const scene = await openScene(test);
    scene.ask(scene.attic);
    await scene.hears();
    happen(scene);
    await test.expect.poll(() => scene.voices.status('first').status).toBe('silent');
    await test.expect.poll(() => scene.guild.botInVoice).toBeUndefined();
  });

  it('does not wait for ever on its last cues', async (test) => {
    const { ask, attic, voices, hears, guild, clock } = await openScene(test, { audio: audioWith({ busy: true }) });
    ask(attic);
    await hears();
    voices.release('first');
    await hears(10);
    await clock.advance(LAST_CUES_MS);
    await test.expect.poll(() => guild.botInVoice).toBeUndefined();
  });

  it.for(['play', 'nextPacket'])("goes on in text when the soundscape's %s throws", async (method, test) => {
    const broken = () => {
      throw new Error('broken');
    };
    const { ask, attic, voices, becomes, guild } = await openScene(test, { audio: audioWith({ [method]: broken }) });
    voices.onStatus(broken);
    ask(attic);
    voices.play('first', CALM, [whisper('Run')]);
    await becomes('failed');
    await test.expect.poll(() => guild.botInVoice).toBeUndefined();
  });

  it('leaves when it is closed, and takes no more requests', async (test) => {
    const { ask, attic, voices, hears, guild, client, standing } = await openScene(test);
    ask(attic);
    await hears();
    await voices.close();
    ask(attic, 'second');
    await client.destroy();
    await test.expect.poll(() => guild.botInVoice).toBeUndefined();
    test.expect(standing('second')).toBe('not-asked');
  });
});

describe.concurrent('two hunts on one server', () => {
  it('keeps the second in text, then hands over without leaving the channel', async (test) => {
    const { ask, attic, voices, hears, ear, becomes, told, whereabouts } = await openScene(test);
    ask(attic);
    ask(attic, 'second');
    await hears();
    voices.play('second', CALM, [whisper('Play')]);
    voices.play('first', CALM, [whisper('Lost')]);
    voices.release('first');
    await becomes('speaking', 'second');
    voices.play('second', CALM, [whisper('Games')]);
    await hears(75);

    test.expect(await wordsWhispered(ear.pcm())).toEqual(['lost', 'games']);
    test
      .expect(told.filter((line) => line.startsWith('second')))
      .toEqual(['second busy', 'second joining', 'second speaking']);
    test.expect(whereabouts).toEqual([attic.id]);
  });

  it("goes to the second when the first's channel empties, and stays with it", async (test) => {
    const { ask, attic, cellar, host, guest, voices, hears, ear, becomes, standing } = await openScene(test);
    const heardIn = (channel) => test.expect.poll(() => ear.sound().at(-1).channelId).toBe(channel.id);
    guest.joinVoice(cellar);
    ask(attic);
    ask(cellar, 'second');
    await hears();
    host.leaveVoice();
    await heardIn(cellar);

    host.joinVoice(attic);
    await becomes('busy');
    test.expect(standing('second')).toBe('speaking');
    voices.release('second');
    await heardIn(attic);
  });
});
