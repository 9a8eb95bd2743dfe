import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/system/package-path.js';
import { shown } from '../support/stand-in.mjs';
import { scratchDataDir } from '../support/stores.js';
import { setTable } from '../support/wire.js';

/** Each stray failure is logged, so this is a log far larger than a pipe holds. */
const FLOOD = `process.on('SIGUSR2', () => {
  for (let line = 0; line < 300; line++) Promise.reject(new Error('x'.repeat(4000)));
  setImmediate(() => process.send('flooded'));
});`;

/** Both outputs go to one place, as under most supervisors. */
async function serveInto(redirection: string, pictures = false) {
  const table = await setTable({ pictures });
  const preload = `--import=data:text/javascript,${encodeURIComponent(FLOOD)}`;
  const command = [process.execPath, preload, packagePath('dist/src/cli/main.js'), 'start'];
  const bot = spawn('sh', ['-c', `exec "$@" ${redirection} 2>&1`, 'sh', ...command], {
    cwd: scratchDataDir(),
    env: { PATH: process.env.PATH, PORT: '0', ...table.env },
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  onTestFinished(() => void bot.kill('SIGKILL'));
  await once(bot, 'message');
  return {
    stdout: bot.stdout,
    async floodAndPlay(member = table.ash, channel = table.channel) {
      bot.kill('SIGUSR2');
      await once(bot, 'message');
      expect((await shown(member.run(channel, '/hunt start'))).offers('Begin')).toBe(true);
    },
    async expectCleanStop() {
      bot.kill('SIGTERM');
      expect(await once(bot, 'exit')).toEqual([0, null]);
    },
    table,
  };
}

it.skipIf(!existsSync('/dev/full'))('plays on, and stops when told, with its output on a full disk', async () => {
  const bot = await serveInto('>/dev/full');
  await bot.floodAndPlay();
  await bot.expectCleanStop();
});

it('plays on while nobody reads its output, says what was lost, and outlives the reader', async () => {
  const { stdout, table, floodAndPlay, expectCleanStop } = await serveInto('', true);
  await floodAndPlay();
  let text = '';
  stdout.on('data', (data) => (text += data));
  await expect.poll(() => /"lines":\d+,"msg":"Lines of this log could not be written"/.test(text)).toBe(true);
  stdout.destroy();
  await floodAndPlay(table.kit, table.other);
  await expectCleanStop();
});
