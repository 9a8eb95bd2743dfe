import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { everythingKept, reportFiles, stop } from '../servers/office.js';
import { forceLock, goInside, Hand, wordOn } from '../support/crew.js';
import { startModelServer } from '../support/model-servers.js';
import { shown } from '../support/stand-in.mjs';
import { storePairs } from '../support/stores.js';
import { startWire } from '../support/wire.js';

/** Found nowhere else, in any letter case. */
const PRIVATE = /zqxjkv/i;

for (const pair of storePairs) {
  describe.skipIf(pair.missing)(`a typed question, on ${pair.name}`, () => {
    it('is answered, and its words reach no store, log, report, message or model', async () => {
      const model = await startModelServer('openai');
      onTestFinished(() => model.close());
      const wire = await startWire({ stores: await pair.create(), env: model.environment });
      const { ash, channel } = wire;
      const opening = { ghost: 'onyx', seed: 'asking', difficulty: 'novice' };
      const hand = new Hand(wire, ash, await shown(ash.forge.run(channel, '/dev start', opening)));
      const memberId = ash.id;
      await wire.services.hunts.press(hand.key, {
        memberId,
        action: { kind: 'choose-companions', companions: ['strategist'] },
      });
      await wire.settle();
      await hand.press('Begin');
      await goInside(hand);
      await forceLock(wire, hand);
      const presses = vi.spyOn(wire.services.hunts, 'press');
      async function type(words: string) {
        await wire.pass(3000);
        const form = await ash.press(hand.panel, 'Ask anything…');
        expect(form.modal.body.components[0].component.max_length).toBe(100);
        await vi.waitFor(() => expect(presses.mock.lastCall[1].action).toEqual({ kind: 'begin-question' }));
        await shown(ash.submit(form, { words }));
        await wire.settle();
      }

      await type('Zqxjkv <@&1> **wibble**');
      expect(hand.panel.text).toContain('It did not follow');
      do await type('do u know my name, zqxjkv @everyone');
      while (!wordOn(hand.panel));
      expect(wordOn(hand.panel)).toBe('lantern');
      const before = model.requests.length;
      await vi.waitFor(
        () => wire.pass(10_000).then(() => expect(model.requests.length).toBeGreaterThan(before)),
        20_000,
      );
      const live = await everythingKept(wire);
      await stop(wire, ash);

      const [report] = Object.values(reportFiles(wire));
      expect(report).toContain('“Lantern” (Who you are)');
      const actions = presses.mock.calls.map(([, press]) => press);
      const sent = wire.standIn.requests.map(({ body }) => body);
      const everywhere = {
        live,
        kept: await everythingKept(wire),
        actions,
        sent,
        log: wire.logged,
        model: model.requests,
      };
      expect(JSON.stringify([everywhere.kept, sent])).toMatch(/Who you are.*Who you are/s);
      for (const [where, held] of Object.entries(everywhere))
        expect(PRIVATE.test(JSON.stringify(held)), where).toBe(false);
      wire.expectCleanWire();
    });
  });
}
