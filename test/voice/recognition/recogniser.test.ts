import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { ManualClock } from '../../../src/system/clock.js';
import { createLog, silentLog } from '../../../src/system/log.js';
import { IDLE_MS, MOST_AT_ONCE, Recogniser } from '../../../src/voice/recognition/recogniser.js';
import { encodeClip } from '../../../src/voice/sound/opus.js';
import { padded, samplesIn, sum } from '../../../src/voice/sound/signal.js';
import { cough, inRoom, roomNoise, said } from '../../support/speech.js';
import { scratchDataDir } from '../../support/stores.js';

const PHRASES = ['Where are you?', 'What are you?', 'What is your name?', 'How did you die?', 'Who killed you?'];
const understood = (text, phrases = PHRASES) => ({ status: 'understood', phrase: phrases.indexOf(text) });
const packetsOf = (sound) => encodeClip([sound, sound]);
const then = (first, seconds, second) => sum(first, padded(second, first.length + samplesIn(seconds), 0));

describe('the recogniser', () => {
  const recogniser = new Recogniser({ clock: new ManualClock(), log: silentLog });
  afterAll(() => recogniser.close());

  function hear(packets, phrases = PHRASES, { finish = true } = {}) {
    const hearing = recogniser.hear(phrases);
    for (const packet of packets) hearing.feed(packet);
    if (finish) hearing.finish();
    return hearing.heard;
  }

  it('knows that a question is over, whether the noise goes on or the packets stop', async () => {
    const question = await said('How did you die?', 'kal16');
    for (const sound of [inRoom(question), question])
      expect(await hear(packetsOf(sound), PHRASES, { finish: false })).toEqual(understood('How did you die?'));
  });

  it.each([
    ["What's your name?", 'What is your name?'],
    ['Ghost, who killed you?', 'Who killed you?'],
  ])('takes %j for %j', async (spoken, meant) => {
    expect(await hear(packetsOf(inRoom(await said(spoken, 'kal16'))))).toEqual(understood(meant));
  });

  it('waits through a cough, and through a pause in the question', async () => {
    const [start, end] = [await said('how did', 'kal16'), await said('you die', 'kal16')];
    for (const sound of [then(cough('first'), 0.6, await said('How did you die?', 'kal16')), then(start, 0.45, end)])
      expect(await hear(packetsOf(inRoom(sound, { under: 25 })))).toEqual(understood('How did you die?'));
  });

  it('takes no silence, noise, cough or other talk for a question', async () => {
    for (const sound of [new Float32Array(samplesIn(1)), roomNoise(2, 0)])
      expect(await hear(packetsOf(sound))).toEqual({ status: 'nothing' });
    expect(await hear([])).toEqual({ status: 'nothing' });
    for (const seed of ['a', 'b', 'c'])
      expect((await hear(packetsOf(inRoom(cough(seed))))).status).toMatch(/^(nothing|unclear)$/);
    const chatter = inRoom(await said('Pass me the camera', 'kal16'), { after: 2.2 });
    expect(await hear(packetsOf(chatter), PHRASES, { finish: false })).toEqual({ status: 'unclear' });
  });

  it("pronounces a pack's own words, and passes over what English cannot spell", async () => {
    const phrases = ['幽霊はどこ', '👻', '<a> | (b)*; /', 'Where is Zorblatt Quimby?', 'Was it 1912? 🕯️', ...PHRASES];
    for (const text of ['Where is Zorblatt Quimby?', 'Was it 1912? 🕯️']) {
      const sound = inRoom(await said(text.replace('🕯️', ''), 'kal16'), { under: 25 });
      expect(await hear(packetsOf(sound), phrases)).toEqual(understood(text, phrases));
    }
    expect(await hear(packetsOf(await said('Where are you?', 'kal16')), ['幽霊'])).toEqual({ status: 'unclear' });
  });

  it('skips a packet that is not Opus', async () => {
    const packets = packetsOf(inRoom(await said('Who killed you?', 'kal16')));
    const junk = [Buffer.from([0xff, 0xff]), Buffer.alloc(5000, 1), Buffer.from('OpusHead')];
    const mixed = packets.flatMap((packet, index) => (junk[index - 2] ? [packet, junk[index - 2]] : [packet]));
    expect(await hear(mixed)).toEqual(understood('Who killed you?'));
  });

  it('keeps apart as many questions as it takes at once, each with its own list', async () => {
    const lists = [PHRASES, PHRASES.toReversed()];
    const texts = ['What is your name?', 'Who killed you?'];
    const sounds = await Promise.all(texts.map(async (text) => packetsOf(inRoom(await said(text, 'kal16')))));
    const hearings = Array.from({ length: MOST_AT_ONCE }, (_, index) => recogniser.hear(lists[index % 2]));
    expect(recogniser.full).toBe(true);
    for (let at = 0; at < 150; at++)
      for (const [index, hearing] of hearings.entries()) if (sounds[index % 2][at]) hearing.feed(sounds[index % 2][at]);
    expect(await Promise.all(hearings.map(({ heard }) => heard))).toEqual(
      hearings.map((_, index) => understood(texts[index % 2], lists[index % 2])),
    );
    expect(recogniser.full).toBe(false);
  });
});

describe("the recogniser's thread", () => {
  function withScript(source) {
    const script = join(scratchDataDir(), 'thread.mjs');
    writeFileSync(script, source);
    const [clock, logged] = [new ManualClock(), []];
    const recogniser = new Recogniser({
      clock,
      script,
      log: createLog('debug', { write: (line) => logged.push(line) }),
    });
    onTestFinished(() => recogniser.close());
    return { recogniser, clock, logged, script };
  }
  const ANSWERS = `import { parentPort as port } from 'node:worker_threads';
    port.on('message', ({ id, kind }) => kind === 'open' && port.postMessage({ id, heard: { status: 'nothing' } }));`;

  it('starts on first use, and is let go when idle', async () => {
    const { recogniser, clock, logged } = withScript(ANSWERS);
    expect(recogniser.loaded).toBe(false);
    for (const _ of [1, 2]) {
      await recogniser.hear(PHRASES).heard;
      await clock.advance(IDLE_MS - 1);
      expect(recogniser.loaded).toBe(true);
    }
    await clock.advance(1);
    expect(recogniser.loaded).toBe(false);
    expect(await recogniser.hear(PHRASES).heard).toEqual({ status: 'nothing' });
    expect(logged).toEqual([]);
  });

  it.each(['throw new Error("no model")', 'process.exit(3)'])(
    'tells everyone of %j, and starts afresh',
    async (fault) => {
      const { recogniser, logged, script } = withScript(fault);
      const heard = await Promise.all([recogniser.hear(PHRASES).heard, recogniser.hear(PHRASES).heard]);
      expect(heard).toMatchObject([{ status: 'failed' }, { status: 'failed' }]);
      expect(logged).toEqual([expect.stringContaining('The speech recogniser failed')]);
      writeFileSync(script, ANSWERS);
      expect(await recogniser.hear(PHRASES).heard).toEqual({ status: 'nothing' });
    },
  );
});
