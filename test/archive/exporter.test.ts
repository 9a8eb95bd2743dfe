import { fork } from 'node:child_process';
import { getPriority } from 'node:os';
import { beforeAll, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { partsOf } from '../../src/archive/export.js';
import { OversizeRowError } from '../../src/archive/export-parts.js';
import { Exporter, MOST_HUNTS_IN_PLACE } from '../../src/archive/exporter.js';
import { openDatabase } from '../../src/archive/open.js';
import { silentLog } from '../../src/system/log.js';
import { crew, evidence, gather, newGuild, OPENED_AT, onBothDatabases, result } from './archives.js';

vi.mock('node:child_process', { spy: true });

const processes = () => vi.mocked(fork).mock.results.map(({ value }) => value);
const running = () => processes().filter(({ signalCode, exitCode }) => signalCode === null && exitCode === null);
const texts = (parts) => parts.map(({ name, data }) => [name, data.toString()]);

onBothDatabases((opened) => {
  const guildId = newGuild();
  const csv = { guildId, format: 'csv', maxBytes: 4000 };
  beforeEach(() => void vi.mocked(fork).mockClear());
  beforeAll(async () => {
    const hunts = Array.from({ length: MOST_HUNTS_IN_PLACE + 1 }, (_, n) =>
      result(guildId, `h${n}`, { endedAt: OPENED_AT + n, players: n === 0 ? crew('m1') : crew('m1', 'm2') }),
    );
    await opened.archive.save([...hunts, evidence(guildId, 'h7', 1, { finding: '幽' })]);
  });

  async function open() {
    const database = await openDatabase({ ...opened, log: silentLog });
    const readLong = vi.fn(database.readLong);
    const exporter = new Exporter({ ...database, readLong });
    onTestFinished(() => exporter.close().then(() => database.close()));
    return { exporter, readLong, here: (order) => gather(partsOf({ ...database, pageSize: 50 }, order)) };
  }

  it('makes large exports in one other process, to the same bytes, and then ends it', async () => {
    const { exporter, readLong, here } = await open();
    const orders = [csv, { ...csv, format: 'json' }, { guildId, memberId: 'm1', maxBytes: 4000 }];
    const made = await Promise.all(orders.map((order) => gather(exporter.parts(order))));
    expect(readLong).toHaveBeenCalledTimes(orders.length);
    expect([processes().length, running().length]).toEqual([1, 0]);
    for (const [n, order] of orders.entries()) {
      expect(made[n].length).toBeGreaterThan(3);
      expect(texts(made[n])).toEqual(texts(await here(order)));
    }
  });

  it('starts no process for a few hunts, even on a large server', async () => {
    const { exporter } = await open();
    expect(await gather(exporter.parts({ guildId, memberId: 'm2', maxBytes: 1e6 }))).toHaveLength(1);
    expect(await gather(exporter.parts({ ...csv, period: { to: '2020-01-01' } }))).toEqual([]);
    expect(processes()).toEqual([]);
  });

  it('yields to the bot, and ends only when the last export is given up', async () => {
    const { exporter } = await open();
    const [one, other] = [exporter.parts(csv), exporter.parts(csv)];
    await Promise.all([one.next(), other.next()]);
    expect(getPriority(running()[0].pid)).toBeGreaterThanOrEqual(10);
    await one.return(undefined);
    expect((await other.next()).done).toBe(false);
    await other.return(undefined);
    expect(running()).toEqual([]);
  });

  it('fails an export whose process dies, and starts another for the next', async () => {
    const { exporter } = await open();
    const parts = exporter.parts(csv);
    await parts.next();
    running()[0].kill('SIGKILL');
    await expect(gather(parts)).rejects.toThrow('The exporting process stopped (SIGKILL).');
    await expect(gather(exporter.parts({ ...csv, format: 'json', maxBytes: 50 }))).rejects.toThrow(OversizeRowError);
    expect([processes().length, running().length]).toEqual([2, 0]);
  });

  it('ends an export under way on closing', async () => {
    const { exporter } = await open();
    const parts = exporter.parts(csv);
    await parts.next();
    await exporter.close();
    expect(running()).toEqual([]);
    await expect(gather(parts)).rejects.toThrow('stopped');
    await expect(gather(exporter.parts(csv))).rejects.toThrow('closed');
  });
});
