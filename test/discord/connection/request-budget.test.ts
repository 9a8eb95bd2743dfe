import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RequestBudget } from '../../../src/discord/connection/request-budget.js';
import { ManualClock } from '../../../src/system/clock.js';

const delay = fc.integer({ min: 0, max: 700 });
const request = fc.record({ process: fc.nat(2), at: fc.nat(2500), there: delay, back: delay });

it('keeps three processes under one limit in every second, however their requests are delayed', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(request, { minLength: 30, maxLength: 60 }), async (requests) => {
      const clock = new ManualClock();
      const pass = (ms: number) => new Promise<void>((resolve) => clock.after(ms, resolve));
      const budgets = [5, 2.5, 2.5].map((perSecond) => new RequestBudget(perSecond, clock));
      const arrivals: number[] = [];
      for (const { process, at, there, back } of requests) {
        const send = () => pass(there).then(() => arrivals.push(clock.now()) && pass(back));
        clock.after(at, () => void budgets[process].spend('first', send));
      }
      await clock.advance(120_000);
      expect(arrivals).toHaveLength(requests.length);
      for (const from of arrivals)
        expect(arrivals.filter((at) => at >= from && at < from + 1000).length).toBeLessThanOrEqual(10);
    }),
    { numRuns: 30, seed: 9 },
  );
});

it('lets a post go before the edits that are waiting, and frees the slot of a request that fails', async () => {
  const clock = new ManualClock();
  const budget = new RequestBudget(1, clock);
  const sent: string[] = [];
  await expect(budget.spend('last', () => Promise.reject(new Error('lost')))).rejects.toThrow('lost');
  for (const name of ['edit 1', 'edit 2', 'post'])
    void budget.spend(name === 'post' ? 'first' : 'last', async () => sent.push(name));
  await clock.advance(999);
  expect([sent, budget.waiting]).toEqual([[], 3]);
  await clock.advance(2001);
  expect(sent).toEqual(['post', 'edit 1', 'edit 2']);
});

it('spaces out the requests of a process whose share is under one a second', async () => {
  const clock = new ManualClock(0);
  const budget = new RequestBudget(0.25, clock);
  const sentAt: number[] = [];
  await budget.spend('first', async () => sentAt.push(clock.now()));
  void budget.spend('first', async () => sentAt.push(clock.now()));
  await clock.advance(10_000);
  expect(sentAt).toEqual([0, 4000]);
});
