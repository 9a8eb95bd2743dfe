import { readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { textFor } from '../../src/text/messages.js';
import { readings } from '../metrics/readings.js';
import { beginCrew, forceLock, goInside } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

const t = textFor();
const NOTICE = t('delivery-hunt-lost');
const RECORD = { kind: 'evidence', sequence: 99, at: 0, room: 'Hall', tool: 'camera', callSign: 'Ember' };

const DAMAGE = {
  'is in an unknown format': (state) => JSON.stringify({ ...JSON.parse(state), format: 999 }),
  'has lost its pack': (state) => JSON.stringify({ ...JSON.parse(state), packHash: 'lost' }),
  'is cut short': (state) => {
    const { hunt, ...chat } = JSON.parse(state);
    return JSON.stringify({ ...chat, hunt }).slice(0, -100);
  },
};

/** Changes the stored hunt behind the bot's back, and leaves a record in its outbox. */
async function damage(wire, { key }, change) {
  const { store } = wire.services;
  const { revision, state } = await store.load(key.guildId, key.huntId);
  const json = JSON.stringify({ ...RECORD, ...key, openedAt: wire.clock.now() });
  const owed = [{ id: `${key.huntId}:99`, json }];
  await store.commit({ ...key, revision, state: change(state), claim: [], release: [], log: [], owed });
}

async function twoHunts() {
  const wire = await startWire();
  const [doomed] = await beginCrew(wire, [wire.ash, wire.kit]);
  const [sound] = await beginCrew(wire, [wire.noor], {}, wire.other);
  return { wire, doomed, sound, board: wire.board() };
}

async function errorEndings(wire) {
  return readings(await wire.metrics.metrics())['deadair_hunts_ended_total{ending="error"}'];
}

async function expectEndedAlone({ wire, doomed, sound }) {
  const errors = wire.logged.map((line) => JSON.parse(line)).filter(({ level }) => level >= 50);
  expect(errors).toMatchObject([{ hunt: doomed.key.huntId, msg: 'A live hunt cannot be read, so it ends' }]);
  expect(await errorEndings(wire)).toBe(1);
  await expect
    .poll(async () => (await wire.services.archive.hunt(wire.guild.id, doomed.key.huntId))?.evidence.length)
    .toBe(1);
  expect((await doomed.press('More…')).text).toBe(t('trouble-hunt-gone'));
  await goInside(sound);
  expect(sound.view.room.van).toBe(false);
  expect(await wire.begin([wire.kit, wire.ash])).toHaveLength(2);
}

describe('a hunt that cannot be read', () => {
  it.each(Object.keys(DAMAGE))('ends alone at a restart, and says so on its board, if it %s', async (how) => {
    const table = await twoHunts();
    const { wire, doomed, board } = table;
    await damage(wire, doomed, DAMAGE[how]);
    await wire.restart();
    expect([board.text, board.controls]).toEqual([NOTICE, []]);
    await expectEndedAlone(table);
    wire.expectCleanWire();
  });

  it('ends alone when it is loaded again in mid-play', async () => {
    const table = await twoHunts();
    const { wire, doomed, board } = table;
    await forceLock(wire, doomed);
    await damage(wire, doomed, () => 'not a hunt');
    expect((await doomed.press('Force Response')).text).toBe(t('trouble-hunt-gone'));
    await wire.pass(5000);
    expect([board.text, board.controls]).toEqual([NOTICE, []]);
    await expectEndedAlone(table);
    wire.expectCleanWire();
  });

  it('says so on its board if its file is cut short, while a pack that is cut short is restored', async () => {
    const { wire, doomed, sound, board } = await twoHunts();
    const cut = (folder: string, part = '') => {
      const within = join(wire.stores.dataDir, 'live', folder);
      const path = join(within, readdirSync(within).find((name) => name.includes(part)) ?? '');
      truncateSync(path, statSync(path).size - 100);
    };
    await wire.restart(() => [cut('hunts', doomed.key.huntId), cut('packs')]);
    expect([board.text, board.controls]).toEqual([NOTICE, []]);
    await goInside(sound);
    expect(sound.view.room.van).toBe(false);
    expect(await wire.begin([wire.kit, wire.ash])).toHaveLength(2);
  });

  it('gets a new message if its board has gone', async () => {
    const { wire, doomed, board } = await twoHunts();
    await damage(wire, doomed, DAMAGE['has lost its pack']);
    await wire.restart(() => board.delete());
    expect(wire.channel.messages.map(({ text }) => text)).toEqual([NOTICE]);
  });

  it('frees its channel and members even if there is no telling where it was', async () => {
    const table = await twoHunts();
    await damage(table.wire, table.doomed, () => 'not a hunt');
    await table.wire.restart();
    await expectEndedAlone(table);
  });

  it('keeps its verdict, and is not counted again, if it had already ended', async () => {
    const { wire, doomed } = await twoHunts();
    await shown(wire.ash.run(wire.channel, '/hunt stop'));
    await wire.settle();
    await damage(wire, doomed, DAMAGE['is in an unknown format']);
    await wire.restart();
    expect(wire.board().offers('Play again')).toBe(true);
    expect(await errorEndings(wire)).toBe(0);
    expect(await wire.services.store.load(wire.guild.id, doomed.key.huntId)).toBeUndefined();
  });
});
