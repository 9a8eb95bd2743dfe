import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startBot } from '../../src/cli/bot.js';
import { readSettings } from '../../src/cli/settings.js';
import { ManualClock } from '../../src/system/clock.js';
import { silentLog } from '../../src/system/log.js';
import { Channel, shown, startPracticeTable, startStandIn } from '../support/stand-in.mjs';
import { scratchDataDir } from '../support/stores.js';

/** What `deadair practice` starts, in this process. */
async function sitDown(dataDir: string, clock: ManualClock) {
  const standIn = await startStandIn({ clock, limits: { bucket: { limit: 1000, windowMs: 1000 } } });
  const table = await startPracticeTable({ standIn, host: '127.0.0.1', port: 0, folder: join(dataDir, 'table') });
  const env = { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl, DATA_DIR: dataDir };
  const bot = await startBot(readSettings(env, ''), silentLog, clock);
  const { hunts, displays } = bot.services;
  let stopped: Promise<void> | undefined;
  const stop = () => {
    stopped ??= bot.stop().then(table.close).then(standIn.close);
    return stopped;
  };
  onTestFinished(stop);
  const channel = (id: string) => new Channel(standIn.world, standIn.world.channels.get(id));
  return { ...table, standIn, hunts, stop, channel, settle: () => hunts.idle().then(() => displays.idle()) };
}

describe('the practice table, restarted', () => {
  it('still has its messages, threads and panels, so that hunts go on where they were', async () => {
    const [dataDir, clock] = [scratchDataDir(), new ManualClock()];
    const before = await sitDown(dataDir, clock);
    const { ash, kit, mod } = before.members;
    const thread = before.textChannel.addThread('séance');
    await shown(mod.run(before.textChannel, '/hunt start'));
    await before.hunts.halt(before.hunts.onServer(before.guild.id)[0].key, 'stopped');
    await before.settle();
    await shown(ash.run(before.textChannel, '/hunt start'));
    await shown(kit.press(await shown(kit.run(thread, '/hunt start')), 'Begin'));
    await before.settle();
    await before.stop();
    const ids = before.textChannel.messages.map(({ id }) => id);

    const after = await sitDown(dataDir, clock);
    await after.hunts.adopt(after.guild.id);
    await after.settle();
    expect(after.textChannel.messages.map(({ id }) => id)).toEqual(ids);
    const inThread = await after.hunts.inChannel(after.guild.id, thread.id);
    expect(inThread?.phase).toBe('investigation');

    const panel = after.members.kit.sees(after.channel(thread.id)).at(-1);
    const playing = panel.text;
    await after.hunts.halt(inThread.key, 'stopped');
    await after.settle();
    expect(panel.text).not.toBe(playing);
    expect(after.standIn.refused).toEqual([]);
  });

  it('says so, and opens with empty channels, if what it kept is damaged', async () => {
    const folder = join(scratchDataDir(), 'table');
    mkdirSync(folder);
    writeFileSync(join(folder, 'channels.json'), '{"threads":[');
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const standIn = await startStandIn();
    const table = await startPracticeTable({ standIn, host: '127.0.0.1', port: 0, folder });
    await table.close().then(standIn.close);
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/channels\.json.*empty/));
  });
});
