import { describe, expect, it } from 'vitest';
import { BEDS } from '../../../src/engine/pack.js';
import { TENSIONS } from '../../../src/voice/sound/bank.js';
import { SILENT_PACKET } from '../../../src/voice/sound/opus.js';
import { clicksIn, levelDb, stretch } from '../../support/acoustics.js';
import { openAudio, Tape } from './listening.js';

const levelOf = (pcm, from, to) => levelDb(stretch(pcm, from, to));

describe.each(BEDS)('the %s bed', (bed) => {
  it('tightens with each step of tension, and loops without a click', async () => {
    const audio = await openAudio();
    const levels = TENSIONS.map((tension) => {
      const pcm = new Tape(audio.soundscape({ seed: 'a' })).set({ bed, tension }).run(42).pcm();
      expect(clicksIn(pcm)).toEqual([]);
      return levelOf(pcm, 2, 42);
    });
    for (let step = 1; step < levels.length; step++) expect(levels[step]).toBeGreaterThan(levels[step - 1] + 1);
    expect(levels[0]).toBeGreaterThan(-40);
    expect(levels[3]).toBeLessThan(-25);
  });

  it('dips 6 to 8 dB under dialogue, then returns to where it would have been', async () => {
    const audio = await openAudio();
    const plain = new Tape(audio.soundscape({ seed: 'a' })).set({ bed }).run(8);
    const talk = new Tape(audio.soundscape({ seed: 'a' })).set({ bed }).run(2);
    talk.set({ bed, dialogue: true }).run(3).set({ bed }).run(3);

    const dip = levelOf(plain.pcm(), 2.5, 5) - levelOf(talk.pcm(), 2.5, 5);
    expect(dip).toBeGreaterThan(6);
    expect(dip).toBeLessThan(8);
    expect(talk.packets.slice(275)).toEqual(plain.packets.slice(275));
    expect(clicksIn(talk.pcm())).toEqual([]);
  });
});

describe('a bed', () => {
  it('beats like a heart in a stalk, and only then', async () => {
    const audio = await openAudio();
    const pulse = (tension) => {
      const pcm = new Tape(audio.soundscape({ seed: 'a' })).set({ tension }).run(21).pcm();
      let [across, up] = [0, 0];
      for (let packet = 50; packet < 1050; packet++) {
        const level = levelOf(pcm, packet / 50, (packet + 1) / 50);
        across += level * Math.cos((2 * Math.PI * packet * 102) / 60 / 50);
        up += level * Math.sin((2 * Math.PI * packet * 102) / 60 / 50);
      }
      return Math.hypot(across, up) / 500;
    };
    expect(pulse('stalk')).toBeGreaterThan(2);
    expect(pulse(2)).toBeLessThan(0.7);
  });

  it('leaves no trace of the joins between stored and live packets', async () => {
    const audio = await openAudio();
    const plain = new Tape(audio.soundscape({ seed: 'a' })).set({ tension: 2 }).run(32).pcm();
    const tape = new Tape(audio.soundscape({ seed: 'a' })).set({ tension: 2 }).run(2);
    for (let count = 0; count < 10; count++) tape.play({ kind: 'murmur' }).run(3);
    const difference = tape.pcm().map((sample, i) => sample - plain[i]);

    // A clip opens with silence, so its first packet shows the join alone.
    for (let at = 2; at < 32; at += 3)
      expect(levelOf(difference, at, at + 0.02)).toBeLessThan(levelOf(plain, at, at + 0.02) - 15);
    expect(levelOf(difference, 2, 2.5)).toBeGreaterThan(-60);
  });

  it('dips further under a whisper than under dialogue, and comes back', async () => {
    const audio = await openAudio();
    const plain = new Tape(audio.soundscape({ seed: 'a' })).set({ tension: 'stalk' }).run(5);
    const over = new Tape(audio.soundscape({ seed: 'a' }))
      .set({ tension: 'stalk' })
      .run(2)
      .whisper('Everywhere')
      .run(3);
    const alone = new Tape(audio.soundscape({ seed: 'a' })).run(2).whisper('Everywhere').run(3).pcm();
    const bedUnder = over.pcm().map((sample, i) => sample - alone[i]);

    expect(levelOf(bedUnder, 2.1, 2.5)).toBeLessThan(levelOf(plain.pcm(), 2.1, 2.5) - 30);
    expect(over.packets.slice(200)).toEqual(plain.packets.slice(200));
  });

  it('fades to silence when muted, forgets its cues, and returns', async () => {
    const tape = new Tape((await openAudio()).soundscape({ seed: 'a' }))
      .set()
      .run(2)
      .whisper('Watching', 'Run')
      .run(0.2);
    tape.set({ muted: true }).whisper('Hide').play({ kind: 'warning' }).run(2);
    expect(tape.packets.slice(135)).toEqual(Array(75).fill(SILENT_PACKET));
    expect(tape.soundscape.busy).toBe(false);

    const pcm = tape.set().run(3).pcm();
    expect(levelOf(pcm, 5.2, 7.2)).toBeGreaterThan(-42);
    expect(clicksIn(pcm)).toEqual([]);
  });

  it('is silent once closed, whatever it is told', async () => {
    const tape = new Tape((await openAudio()).soundscape({ seed: 'a' })).set().play({ kind: 'warning' }).run(1);
    tape.soundscape.close();
    expect(tape.soundscape.busy).toBe(false);
    expect(tape.set().whisper('Run').run(1).packets.slice(75)).toEqual(Array(25).fill(SILENT_PACKET));
  });
});
