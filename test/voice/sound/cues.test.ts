import { describe, expect, it } from 'vitest';
import type { Cue } from '../../../src/engine/cues.js';
import { Dice } from '../../../src/engine/dice.js';
import { BEDS } from '../../../src/engine/pack.js';
import { TENSIONS } from '../../../src/voice/sound/bank.js';
import { EFFECTS } from '../../../src/voice/sound/cue-rules.js';
import {
  clicksIn,
  clippedSamples,
  cuesIn,
  levelDb,
  stretch,
  whispersIn,
  wordsWhispered,
} from '../../support/acoustics.js';
import { BUILT_IN_WORDS } from '../../support/recogniser.js';
import { openAudio, Tape } from './listening.js';

const cueFor = (effect): Cue =>
  ['won', 'lost'].includes(effect) ? { kind: 'verdict', won: effect === 'won' } : { kind: effect };
const cueNames = async (tape) => (await cuesIn(tape.pcm())).map(({ name }) => name);

async function start(seed = 'a') {
  const audio = await openAudio();
  return { audio, counts: audio.counts, tape: new Tape(audio.soundscape({ seed })) };
}

describe('cues', () => {
  it('each have a sound of their own, and keep the soundscape busy until it ends', async () => {
    const audio = await openAudio();
    for (const effect of EFFECTS) {
      const tape = new Tape(audio.soundscape({ seed: 'a' })).play(cueFor(effect));
      expect(tape.run(0.2).soundscape.busy).toBe(true);
      while (tape.soundscape.busy && tape.seconds < 6) tape.run(0.02);
      expect(tape.soundscape.busy).toBe(false);
      expect(await cueNames(tape)).toEqual([effect]);
    }
  });

  it.each(['storm', 'a'])('never click or clip, however they and the ambience fall (seed %s)', async (seed) => {
    const { tape } = await start();
    const dice = Dice.seeded(seed);
    while (tape.seconds < 150) {
      const choice = dice.uniform();
      if (choice < 0.3) tape.whisper(dice.pick(BUILT_IN_WORDS));
      else if (choice < 0.7) tape.play(cueFor(dice.pick(EFFECTS)));
      else
        tape.set({
          bed: dice.pick(BEDS),
          tension: dice.pick(TENSIONS),
          dialogue: dice.uniform() < 0.4,
          muted: dice.uniform() < 0.1,
        });
      tape.run(dice.uniform() ** 3 * 2.5);
    }
    expect(tape.packets.every((packet) => Buffer.isBuffer(packet))).toBe(true);
    expect(tape.pcm()).toHaveLength(tape.packets.length * 1920);
    expect(clicksIn(tape.pcm())).toEqual([]);
    expect(clippedSamples(tape.pcm())).toBe(0);
  });

  it('are thinned to one quiet cue every 2.5 s', async () => {
    const { tape, counts } = await start();
    for (let press = 0; press < 40; press++) tape.play({ kind: press % 3 ? 'journal' : 'bag' }).run(0.2);
    expect((await cuesIn(tape.pcm())).map(({ at }) => at)).toEqual([0, 2.6, 5.2]);
    expect(counts.cuesThinned).toBe(36);
  });

  it('leave out a quiet cue while something else is heard', async () => {
    const { tape, counts } = await start();
    tape.play({ kind: 'journal' }).whisper('Run').run(0.1).play({ kind: 'bag' }).run(3);
    expect(counts.cuesThinned).toBe(2);
    expect(await cueNames(tape)).toEqual([]);
  });

  it('take turns: the word, then the lost signal; the taking, then the verdict', async () => {
    const { tape } = await start();
    tape.set().run(1).play({ kind: 'signal-lost' }).whisper('Run').run(3);
    tape.play({ kind: 'taken' }, { kind: 'verdict', won: false }).run(9);
    expect(await whispersIn(tape.pcm())).toMatchObject([{ name: 'run', at: 1 }]);
    expect(await cueNames(tape)).toEqual(['signal-lost', 'taken', 'lost']);
  });

  it('do not hold a warning back for a whisper', async () => {
    const { tape } = await start();
    tape.set().run(1).whisper('Hungry').play({ kind: 'warning' }).run(4);
    expect(await cuesIn(tape.pcm())).toMatchObject([{ name: 'warning', at: 1 }]);
    expect(await wordsWhispered(tape.pcm())).toEqual(['hungry']);
  });

  it('keep a murmur far below the bed', async () => {
    const { audio, tape } = await start();
    const bed = new Tape(audio.soundscape({ seed: 'a' })).set().run(5).pcm();
    expect(levelDb(tape.play({ kind: 'murmur' }).run(0.5).pcm())).toBeLessThan(levelDb(stretch(bed, 1)) - 8);
  });
});

describe('the order of whispers', () => {
  it.each(['static', 'lock', 'knock', 'warning', 'journal'])(
    'starts one in the next packet, over %s',
    async (effect) => {
      const { tape } = await start();
      tape.set().run(1).play(cueFor(effect)).run(0.1).whisper('Behind').run(2);
      expect(await whispersIn(tape.pcm())).toMatchObject([{ name: 'behind', at: 1.1 }]);
    },
  );

  it('drops and counts those that would start more than 2 s late', async () => {
    const { tape, counts } = await start();
    const words = BUILT_IN_WORDS.slice(0, 16);
    const heard = await whispersIn(
      tape
        .set()
        .whisper(...words)
        .run(8)
        .pcm(),
    );
    expect(heard.map(({ name }) => name).sort()).toEqual(words.slice(0, heard.length).sort());
    expect(heard.at(-1).at).toBeGreaterThan(1.3);
    expect(heard.at(-1).at).toBeLessThanOrEqual(2);
    expect(counts).toMatchObject({ whispersPlayed: heard.length, whispersDropped: 16 - heard.length });
    expect(counts.whispersDropped).toBeGreaterThan(0);
  });

  it.each([
    ['every 2 to 3 s', (dice) => 100 + dice.below(50)],
    ['all at once, every 2 s', () => 100],
  ])('loses none to a crew of four who are always answered, asking %s', async (_, wait) => {
    const { tape, counts } = await start();
    const dice = Dice.seeded('crew');
    const asksAt = [0, 0, 0, 0];
    let asked = 0;
    tape.set({ tension: 2 });
    for (let packet = 0; packet < 60 * 50; packet++) {
      for (const seat of asksAt.keys()) {
        if (asksAt[seat] !== packet) continue;
        tape.whisper(dice.pick(BUILT_IN_WORDS)).play(cueFor(dice.pick(['static', 'lock', 'stance'])));
        asksAt[seat] += wait(dice);
        asked++;
      }
      tape.run(0.02);
    }
    tape.run(4);
    expect(counts).toMatchObject({ whispersPlayed: asked, whispersDropped: 0 });
    expect(clippedSamples(tape.pcm())).toBe(0);
  });
});

describe('live encoding', () => {
  it('is not needed for a steady bed, and covers only the edges of a whisper', async () => {
    const { tape, counts } = await start();
    tape.set().run(2);
    const fadeIn = counts.livePackets;
    tape.run(60);
    expect(counts.livePackets).toBe(fadeIn);
    tape.whisper('Everywhere').run(3);
    expect(counts.livePackets - fadeIn).toBeLessThanOrEqual(25);
  });

  it.each([0, 1, 2])('is not needed for a bed that has dipped, at tension %i', async (tension) => {
    const { tape, counts } = await start();
    tape.set({ tension }).run(2).set({ tension, dialogue: true }).run(1);
    const before = counts.livePackets;
    expect(clicksIn(tape.run(5).pcm())).toEqual([]);
    expect(counts.livePackets).toBe(before);
  });

  it('leaves out the end of an echo, but only where a bed hides it', async () => {
    const { audio, tape, counts } = await start();
    const alone = new Tape(audio.soundscape({ seed: 'a' })).run(2).play({ kind: 'recognition' }).run(1);
    tape.set().run(2);
    const before = counts.livePackets;
    tape.play({ kind: 'recognition' }).run(1);
    const mixed = counts.livePackets - before;
    const rest = stretch(alone.pcm(), 2 + (mixed + 2) / 50, 2.9);
    expect(mixed).toBeLessThan(35);
    expect(levelDb(rest)).toBeGreaterThan(-90);
    expect(levelDb(rest)).toBeLessThan(levelDb(stretch(tape.pcm(), 1, 2)) - 28);
  });
});
