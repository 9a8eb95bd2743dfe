import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LISTEN_FOR_MS } from '../../src/discord/speech/listening.js';
import { MOST_A_MINUTE } from '../../src/discord/speech/spoken-questions.js';
import { Recogniser } from '../../src/voice/recognition/recogniser.js';
import { filesOf, reportFiles, stop } from '../servers/office.js';
import { allowSpeech, gatherAtBox, isListening, outcome, pressSpeak, until } from '../support/aloud.js';
import { forceLock, Hand } from '../support/crew.js';
import { startModelServer } from '../support/model-servers.js';
import { cough, inRoom, roomNoise, said, UNTUNED_VOICES } from '../support/speech.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

const QUICKLY = { speed: 8 };
const asked = async (wire, hand) =>
  (await wire.services.hunts.readLog(hand.key)).map(({ details }) => details.question);

async function setOut(names = ['ash']) {
  const wire = await startWire();
  await allowSpeech(wire);
  return {
    wire,
    crew: await gatherAtBox(
      wire,
      names.map((name) => wire[name]),
    ),
  };
}

/** Counts the packets that reach the decoder. With `heard`, that gives each verdict and no thread starts. */
function watchRecogniser(heard?) {
  const { hear } = Recogniser.prototype;
  const fed = [];
  const spy = vi.spyOn(Recogniser.prototype, 'hear').mockImplementation(function (phrases) {
    const hearing = heard ? { heard: heard(), feed() {}, finish() {}, cancel() {} } : hear.call(this, phrases);
    return { ...hearing, feed: (opus) => fed.push(opus) && hearing.feed(opus) };
  });
  onTestFinished(() => spy.mockRestore());
  return { fed, spy };
}
const NEVER = () => new Promise(() => {});

describe('Speak', () => {
  it('understands voices that it was not tuned on, in noise, and takes no silence or cough for a question', async () => {
    const { wire, crew } = await setOut();
    const [hand] = crew;
    const QUESTIONS = [
      ['How old are you?', 'age'],
      ['What is your name?', 'name'],
      ['Where is your keepsake?', 'keepsake'],
      ['Why are you here?', 'why'],
      ['Did you have a family?', 'family'],
      ['What are you afraid of?', 'fear'],
      ['Do you know my name?', 'me'],
    ];
    for (const sound of [roomNoise(1, 15), inRoom(cough('wire'))]) {
      await pressSpeak(wire, hand);
      await wire.ash.talk(sound, QUICKLY);
      await wire.pass(LISTEN_FOR_MS, LISTEN_FOR_MS);
      expect(await outcome(wire, hand)).toBeUndefined();
      expect(hand.panel.text).toMatch(/I heard no voice|I did not catch that/);
    }
    expect(await asked(wire, hand)).toEqual([]);

    const heard = [];
    for (const [index, [text]] of QUESTIONS.entries()) {
      await pressSpeak(wire, hand);
      await wire.ash.talk(inRoom(await said(text, UNTUNED_VOICES[index % 2]), { seed: text }), QUICKLY);
      heard.push(await outcome(wire, hand));
    }
    const understood = QUESTIONS.flatMap(([text, topic], index) => (heard[index] === text ? topic : []));
    expect(understood.length / QUESTIONS.length).toBeGreaterThanOrEqual(0.85);
    expect(await asked(wire, hand)).toEqual(expect.arrayContaining(understood));
    expect(await asked(wire, hand)).toHaveLength(heard.filter(Boolean).length);
    expect(wire.voice.violations).toEqual([]);
    wire.expectCleanWire();
  });

  it('needs the setting and consent, and is deafened at every other time', async () => {
    const wire = await startWire();
    const { ash, guild } = wire;
    const { fed, spy } = watchRecogniser(NEVER);
    let undeafened = 0;
    wire.services.client.on('voiceStateUpdate', (_, { id, selfDeaf }) => {
      if (id === wire.standIn.botId && !selfDeaf) undeafened++;
    });
    const [hand] = await gatherAtBox(wire, [ash]);
    const talk = () => ash.talk(roomNoise(0.2, 0), QUICKLY);
    expect(hand.panel.offers('Speak')).toBe(false);

    await allowSpeech(wire);
    await forceLock(wire, hand);
    const speakId = hand.panel.button('Speak').customId;
    await hand.press('Speak');
    // The second tap of a double tap agrees to nothing.
    await shown(ash.tap(hand.panel, 'Agree and speak'));
    expect(hand.panel.text).toContain('Ask it aloud?');
    await talk();
    await hand.press('Not now');
    expect(await wire.services.archive.speechConsents.givenAt(guild.id, ash.id)).toBeUndefined();
    expect([undeafened, spy.mock.calls.length]).toEqual([0, 0]);

    const endings = {
      cancel: () => hand.press('Cancel'),
      time: () =>
        wire
          .pass(LISTEN_FOR_MS, LISTEN_FOR_MS)
          .then(() => until(() => !guild.botListens))
          .then(() => hand.press('Cancel')),
      'leaving voice': async () => {
        wire.kit.joinVoice(wire.attic);
        ash.leaveVoice();
        await until(() => hand.panel.text.includes('Join my voice channel'));
        ash.joinVoice(wire.attic);
      },
      withdrawing: async () => {
        await shown(ash.press(await shown(ash.run(wire.channel, '/privacy voice')), 'Take it back'));
        await until(() => !isListening(hand));
        expect((await hand.press('Speak')).text).toContain('Ask it aloud?');
        await hand.press('Not now');
      },
      'the setting': () => allowSpeech(wire, false),
    };
    for (const [name, end] of Object.entries(endings)) {
      await pressSpeak(wire, hand);
      await talk();
      await until(() => fed.length > 0);
      await end();
      await outcome(wire, hand);
      fed.length = 0;
      await talk();
      expect(fed, name).toEqual([]);
    }

    await wire.pass(1000);
    const answer = await shown(ash.forge.press(hand.panel, speakId.replace('now', 'agreed')));
    expect(answer.text).toContain('is off on this server');
    expect([undeafened, guild.botListens]).toEqual([Object.keys(endings).length, false]);
    wire.expectCleanWire();
  });

  it("decodes nobody else's audio, and hears one member at a time", async () => {
    const { wire, crew } = await setOut(['ash', 'kit']);
    const [hand, other] = crew;
    const { fed } = watchRecogniser();
    await pressSpeak(wire, hand);
    await other.press('Speak');
    expect((await other.press('Agree and speak')).text).toContain('listening to someone else');
    const rival = inRoom(await said('Who killed you?', 'kal16'));
    await wire.kit.talk(rival, QUICKLY);
    await wire.settle();
    expect([fed, isListening(hand)]).toEqual([[], true]);

    const question = inRoom(await said('What was your job?', 'kal16'));
    await Promise.all([wire.kit.talk(rival, QUICKLY), wire.ash.talk(question, QUICKLY)]);
    expect(await outcome(wire, hand)).toBe('What was your job?');
    expect(await asked(wire, hand)).toEqual(['work']);
    expect(other.panel.text).not.toContain('What was your job');
  });

  it('lets nothing that was said reach a store, a log, a report, the channel or a model', async () => {
    const models = await startModelServer('openai');
    onTestFinished(() => models.close());
    const wire = await startWire({ env: { ...models.environment, COMPANIONS: 'model' } });
    const { ash, channel } = wire;
    await allowSpeech(wire);
    ash.joinVoice(wire.attic);
    const hand = new Hand(wire, ash, await shown(ash.forge.run(channel, '/dev start', { seed: 'kept' })));
    await wire.services.hunts.press(hand.key, {
      memberId: ash.id,
      action: { kind: 'choose-companions', companions: ['survivor'] },
    });
    await hand.press('Begin');
    await ash.unmute();
    await forceLock(wire, hand);
    const { fed } = watchRecogniser();
    await pressSpeak(wire, hand);
    await ash.talk(inRoom(await said('How did you pass away?', 'kal16')), QUICKLY);
    expect(await outcome(wire, hand)).toBe('How did you pass away?');
    const [stored] = await wire.services.store.list(wire.guild.id);
    const exported = filesOf(await shown(ash.run(channel, '/privacy export')));
    const before = models.requests.length;
    await until(() => wire.pass(3000).then(() => models.requests.length > before));
    await stop(wire, ash);

    const files = readdirSync(wire.stores.dataDir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name)));
    const texts = [
      stored.state,
      JSON.stringify([exported, reportFiles(wire), wire.logged, models.requests.map(({ raw }) => raw)]),
      ...channel.messages.filter((message) => !message.private).map(({ text }) => text),
      await wire.metrics.metrics(),
    ];
    const everything = Buffer.concat([...files, ...texts.map((text) => Buffer.from(text))]);
    // The stored pack lists the example, as it lists every other, and names no member or hunt.
    const count = (text) => everything.toString('latin1').split(text).length - 1;
    expect(count('How it died')).toBeGreaterThan(count('Did you suffer?'));
    expect(count('pass away?')).toBe(count('Did you suffer?'));
    expect(texts.join()).not.toMatch(/pass away/i);
    const audio = fed.filter(({ length }) => length > 20);
    expect(audio.length).toBeGreaterThan(40);
    expect(audio.filter((opus) => everything.includes(opus) || count(opus.toString('base64')) > 0)).toEqual([]);
  });

  it('says so when the recogniser fails or the server has asked too much, and typing still works', async () => {
    const { wire, crew } = await setOut();
    const [hand] = crew;
    watchRecogniser(async () => ({ status: 'failed' }));
    await hand.press('Speak');
    await hand.press('Agree and speak');
    for (let tries = 1; tries <= MOST_A_MINUTE; tries++) {
      await until(() => hand.panel.text.includes('**Ask anything…** still works'));
      await hand.press('Speak');
    }
    expect(hand.panel.text).toContain('Too many are speaking');
    await shown(wire.ash.submit(await wire.ash.press(hand.panel, 'Ask anything…'), { 'Your question': 'how old r u' }));
    expect(await asked(wire, hand)).toEqual(['age']);
    await until(() => !wire.guild.botListens);
  });

  it('stops when the member or the hunt goes, and keeps consent until they are forgotten', async () => {
    const { wire, crew } = await setOut(['ash', 'kit']);
    const { ash, kit, noor, channel, guild } = wire;
    watchRecogniser(NEVER);
    const consentOf = async (member) =>
      JSON.parse(filesOf(await shown(member.run(channel, '/privacy export')))['about-me.json']).agreedToSpeakAt;
    await pressSpeak(wire, crew[1]);
    await shown(kit.press(await shown(kit.run(channel, '/privacy forget')), 'Forget me'));
    await until(() => !guild.botListens);
    await pressSpeak(wire, crew[0]);
    await stop(wire, wire.moderator);
    expect(await outcome(wire, crew[0])).toBeUndefined();

    await wire.restart();
    expect([await consentOf(ash), await consentOf(kit), await consentOf(noor)]).toEqual([
      expect.stringMatching(/^2026-10-31T/),
      null,
      null,
    ]);
    expect((await shown(ash.run(channel, '/privacy voice'))).text).toContain('You agreed');
    expect((await shown(kit.run(channel, '/privacy voice'))).text).toContain('You have not agreed');
    await wire.services.archive.erase.server(guild.id, wire.clock.now());
    expect(await consentOf(ash)).toBeNull();
  });
});
