import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ShardLine } from '../../../src/discord/connection/shard-line.js';

function open() {
  const events: string[] = [];
  const note = (event: string) => void events.push(event);
  const line = new ShardLine({
    probe: () => note('probe'),
    cut: () => note('cut'),
    changed: (silent) => note(silent ? 'silent' : 'heard'),
  });
  line.opened();
  return { line, events };
}

it('is silent after 6 s without a frame, and cut after 18', () => {
  const { line, events } = open();
  const seconds = Array.from({ length: 30 }, (_, index) => {
    line.tick();
    return events.splice(0).map((event) => `${index + 1} ${event}`);
  });
  expect(seconds.flat()).toEqual(['3 probe', '6 silent', '18 cut']);
  line.heard();
  expect([line.silent, events]).toEqual([false, ['heard']]);
});

it('sends nothing while frames keep coming, and one probe for all who ask at once', async () => {
  const { line, events } = open();
  for (let second = 0; second < 30; second++) {
    line.tick();
    line.heard();
  }
  const asked = Promise.all([line.hears(), line.hears()]);
  line.heard();
  expect([await asked, events]).toEqual([[true, true], ['probe']]);
  const last = line.hears();
  line.closed();
  expect(await last).toBe(false);
});

it('leaves room for heartbeats in every minute of 120 frames, and sends the others in order', async () => {
  const second = fc.record({ joins: fc.nat(30), asks: fc.nat(10) });
  const property = fc.asyncProperty(fc.array(second, { minLength: 70, maxLength: 130 }), async (seconds) => {
    const { line, events } = open();
    const sent: number[] = [];
    let asked = 0;
    const frames: number[] = [];
    for (const { joins, asks } of seconds) {
      const before = sent.length;
      for (let join = 0; join < joins; join++) {
        const place = asked++;
        void line.turnToSend().then(() => sent.push(place));
      }
      for (let ask = 0; ask < asks; ask++) {
        void line.hears();
        line.heard();
      }
      await new Promise(process.nextTick);
      frames.push(sent.length - before + events.splice(0).length);
      line.tick();
    }
    const minutes = frames.map((_, from) => frames.slice(from, from + 61).reduce((sum, count) => sum + count));
    expect(Math.max(...minutes)).toBeLessThanOrEqual(116);
    expect(Math.max(...minutes)).toBeGreaterThan(100);
    expect(sent).toEqual([...sent.keys()]);
  });
  await fc.assert(property, { seed: 14, numRuns: 20 });
});
