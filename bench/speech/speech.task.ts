// `npm run bench:speech`: spoken questions, over the wire and in real time. SPEECH_QUESTIONS is how many for each voice.
import { loadavg } from 'node:os';
import { expect, it, vi } from 'vitest';
import { LISTEN_FOR_MS } from '../../src/discord/speech/listening.js';
import { Dice } from '../../src/engine/dice.js';
import { phrasesOf } from '../../src/features/speaking/phrases.js';
import * as engines from '../../src/voice/sound/audio-engine.js';
import { samplesIn } from '../../src/voice/sound/signal.js';
import { stop } from '../../test/servers/office.js';
import { allowSpeech, gatherAtBox, isListening, outcome, pressSpeak, until } from '../../test/support/aloud.js';
import { cough, inRoom, roomNoise } from '../../test/support/speech.js';
import { startWire } from '../../test/support/wire.js';
import { CHATTER, recordedTalk, VOICES } from './voices.js';

const QUESTIONS = Number(process.env.SPEECH_QUESTIONS ?? 16);
const LEAST_UNDERSTOOD = 0.85;
/** Decibels under the voice. */
const NOISE = [15, 25];
/** Seconds of the room's noise. A client that waits for a voice sends less of it than an open microphone does. */
const MICROPHONES = [
  { before: 0.5, after: 1 },
  { before: 0.06, after: 0.2 },
];
/** A new hunt after this many, before the ghost loses its temper. */
const A_HUNT = 6;

const atShare = (values: number[], share: number) =>
  Math.round(values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1]);

it('understands spoken questions, and takes nothing else for one', { timeout: 3_600_000 }, async () => {
  const opened = vi.spyOn(engines, 'openAudioEngine');
  const wire = await startWire();
  const { counts } = await opened.mock.results[0].value;
  let [whispers, whisperedAt] = [0, 0];
  wire.voice.onFrame(() => {
    if (counts.whispersPlayed > whispers) [whispers, whisperedAt] = [counts.whispersPlayed, performance.now()];
  });
  await allowSpeech(wire);
  let [hand] = await gatherAtBox(wire, [wire.ash]);
  let turns = 0;

  async function say(speech: Float32Array, turn: number, speed = 1) {
    if (++turns % A_HUNT === 0) {
      await stop(wire, wire.ash);
      [hand] = await gatherAtBox(wire, [wire.ash], `hunt ${turns}`);
    }
    const room = { under: NOISE[turn % 2], ...MICROPHONES[(turn >> 1) % 2], seed: `room ${turns}` };
    const [sound, ends] = [inRoom(speech, room), samplesIn(room.before) + speech.length];
    let endedAt: number;
    await wire.pass(3000, 3000);
    await pressSpeak(wire, hand);
    await wire.ash.talk(sound, {
      speed,
      onFrame: (sent) => (endedAt ??= sent >= ends ? performance.now() : undefined),
    });
    // What has no voice in it is waited out.
    await vi.waitUntil(() => !isListening(hand), 3000).catch(() => wire.pass(LISTEN_FOR_MS, LISTEN_FOR_MS));
    const heard = await outcome(wire, hand);
    const answered = heard && /^## \\> /m.test(hand.panel.text);
    if (answered) await until(() => whisperedAt > endedAt);
    return { heard, ms: answered ? whisperedAt - endedAt : undefined };
  }

  const [rows, delays] = [{}, []];
  for (const [name, voice] of Object.entries(VOICES)) {
    const row = { understood: 0, mistaken: 0, 'not caught': 0 };
    // Those that every case has.
    const general = phrasesOf(hand.snapshot.topics).filter(({ action }) => !action.topic?.startsWith('case.'));
    for (const [turn, { text, action }] of Dice.seeded(name).shuffled(general).slice(0, QUESTIONS).entries()) {
      const { heard, ms } = await say(await voice(text), turn);
      const taken = general.find((phrase) => phrase.text === heard)?.action;
      row[JSON.stringify(taken) === JSON.stringify(action) ? 'understood' : heard ? 'mistaken' : 'not caught']++;
      if (ms) delays.push(ms);
    }
    rows[name] = row;
  }

  const others = {
    'silence and noise': [new Float32Array(samplesIn(2)), roomNoise(2, 0), roomNoise(2, 10), roomNoise(0.3, 0)],
    'synthetic coughs': Array.from({ length: 12 }, (_, index) => cough(`cough ${index}`)),
    'synthetic chatter': await Promise.all(
      Object.values(VOICES).flatMap((voice, at) => [voice(CHATTER[at]), voice(CHATTER.at(at - 1))]),
    ),
    'recorded talk': recordedTalk(),
  };
  const taken = {};
  for (const [name, sounds] of Object.entries(others)) {
    taken[name] = { of: sounds.length, 'taken for a question': 0 };
    for (const [turn, sound] of sounds.entries())
      if ((await say(sound, turn, 4)).heard) taken[name]['taken for a question']++;
  }

  console.table(rows);
  console.table(taken);
  const times = `median ${atShare(delays, 0.5)} ms, 90% within ${atShare(delays, 0.9)} ms, fastest ${Math.round(Math.min(...delays))} ms`;
  console.log(
    `End of speech to the whisper, over ${delays.length}: ${times}. Load average ${loadavg()[1].toFixed(1)}.`,
  );
  const understood = Object.values(rows).reduce((sum, row) => sum + row.understood, 0);
  expect.soft(understood / (QUESTIONS * Object.keys(VOICES).length)).toBeGreaterThanOrEqual(LEAST_UNDERSTOOD);
  for (const name of ['silence and noise', 'synthetic coughs'])
    expect.soft(taken[name]['taken for a question'], name).toBe(0);
  expect(wire.voice.violations).toEqual([]);
});
