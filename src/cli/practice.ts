import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startStandIn } from '../practice/stand-in.js';
import { startPracticeTable } from '../practice/table.js';
import { makeCertificate } from '../practice/voice/certificate.js';
import { startVoiceServer } from '../practice/voice/server.js';
import { packagePath } from '../system/package-path.js';
import { scratchFolder } from '../system/scratch-folder.js';
import type { Settings } from './settings.js';
import { stopOnSignal } from './signals.js';

async function stopChild(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  // On Windows any signal kills outright. The bot stops cleanly when it loses this channel.
  if (child.connected) child.disconnect();
  await once(child, 'exit');
}

/** The stand-in and its page run here. The bot is an ordinary `deadair start`, told only where Discord is. */
export async function practice(settings: Settings): Promise<void> {
  const certificate = await makeCertificate();
  const voice = await startVoiceServer({ certificate });
  const standIn = await startStandIn({ voice, botName: 'Dead Air' });
  const place = { host: settings.HOST, port: settings.PORT, folder: join(settings.DATA_DIR, 'practice', 'table') };
  const table = await startPracticeTable({ world: standIn.world, ...place, suggestion: '/hunt start' });
  const scratch = await scratchFolder('practice');
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  writeFileSync(join(scratch, 'voice.pem'), certificate.cert);

  const bot = fork(packagePath('dist/src/cli/main.js'), ['start', '--environment-only'], {
    env: {
      ...process.env,
      ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, String(value ?? '')])),
      DISCORD_TOKEN: standIn.token,
      DISCORD_API_URL: standIn.apiUrl,
      NODE_EXTRA_CA_CERTS: join(scratch, 'voice.pem'),
      // Practice never touches a real server's data.
      DATA_DIR: join(settings.DATA_DIR, 'practice'),
      DATABASE_URL: '',
      REDIS_URL: '',
      SHARD_COUNT: '',
      SHARD_IDS: '',
      // The table has the port.
      PORT: '0',
      LOG_LEVEL: settings.LOG_LEVEL === 'info' ? 'warn' : settings.LOG_LEVEL,
    },
  });
  // The bot has said why, if it stopped by itself.
  bot.on('exit', (code) => process.exit(code ?? 1));
  stopOnSignal(() => stopChild(bot));
  await once(bot, 'message');
  console.log(`The practice table is open: ${table.url}\nOpen it in a browser and run /hunt start. Ctrl-C stops it.`);
}
