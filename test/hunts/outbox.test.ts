import { describe, expect, it } from 'vitest';
import { OutboxRelay } from '../../src/hunts/outbox.js';
import { MemoryStore } from '../../src/hunts/stores/memory.js';
import { ManualClock } from '../../src/system/clock.js';
import { silentLog } from '../../src/system/log.js';
import { commitOf } from './stores/commits.js';

const record = (huntId, sequence, json = JSON.stringify({ huntId, sequence })) => ({
  id: `${huntId}:${sequence}`,
  json,
});

async function relayOf(owed, refuses = (_record) => false) {
  const clock = new ManualClock();
  const store = new MemoryStore(clock);
  const [saved, warnings] = [[], []];
  async function save(records) {
    if (records.some(refuses)) throw new Error('Refused');
    saved.push(...records.map(({ huntId, sequence }) => `${huntId}:${sequence}`));
  }
  const log = { ...silentLog, warn: (details) => warnings.push(details) };
  await store.commit(commitOf({ owed }));
  new OutboxRelay({ store, archive: { save }, clock, log }).deliver('g1');
  async function wait(seconds) {
    for (let passed = 0; passed < seconds; passed++) {
      await new Promise(setImmediate);
      await clock.advance(1000);
    }
  }
  const waiting = async () => (await store.owed('g1', 1000)).map(({ id }) => id);
  return { saved, warnings, wait, waiting };
}

describe('the outbox', () => {
  const many = Array.from({ length: 150 }, (_, sequence) => record('bad', sequence + 1));

  it.each([
    ['is refused', record('bad', 0)],
    ['cannot be read', record('bad', 0, '{"kind"')],
  ])("delivers other hunts' records past one that %s, and keeps all of that hunt's", async (_how, bad) => {
    const owed = [bad, ...many, record('good', 0), record('good', 1)];
    const { saved, warnings, wait, waiting } = await relayOf(owed, ({ huntId }) => huntId === 'bad');
    await wait(40);
    expect(saved).toEqual(['good:0', 'good:1']);
    expect(await waiting()).toEqual([bad, ...many].map(({ id }) => id));
    expect(warnings.at(-1).hunts).toEqual(['bad']);
  });

  it('keeps the order of hunts through a short failure', async () => {
    let failing = true;
    const owed = [record('first', 0), record('second', 0)];
    const { saved, wait, waiting } = await relayOf(owed, ({ huntId }) => failing && huntId === 'first');
    await wait(20);
    failing = false;
    await wait(20);
    expect([saved, await waiting()]).toEqual([['first:0', 'second:0'], []]);
  });
});
