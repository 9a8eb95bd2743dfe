import { collectDefaultMetrics, Registry } from 'prom-client';
import { onFatalClose } from '../discord/connection/login.js';
import { runCheck } from '../doctor/findings.js';
import { checkWriting } from '../doctor/folders.js';
import { takesNoWrites } from '../metrics/health.js';
import { serveStatus } from '../metrics/status-server.js';
import { createLog, type Log } from '../system/log.js';
import { lossyWriter } from '../system/lossy-writer.js';
import { concealer } from '../system/secrets.js';
import { type Bot, startBot } from './bot.js';
import { fitHeapTo, makeRoomForLargeWork } from './heap.js';
import type { Settings } from './settings.js';
import { stopOnSignal } from './signals.js';

const FIT_HEAP_EVERY_MS = 1000;

type Stage = { status: 'starting' } | { status: 'serving' | 'stopping'; bot: Bot };

/** The process's log, which also takes what nothing else catches. */
function openLog(settings: Settings): Log {
  const conceal = concealer(settings);
  const write = lossyWriter(process.stdout, (lines) => log.warn({ lines }, 'Lines of this log could not be written'));
  const log = createLog(settings.LOG_LEVEL, { write: (line) => write(conceal(line)) });
  process.stderr.on('error', () => undefined);
  // One stray failure must not end every hunt on every server.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'A failure went unhandled'));
  // Node would print every field of the error, and a failed request's URL holds a token.
  process.on('uncaughtException', (error) => {
    console.error(conceal(String(error?.stack ?? error)));
    process.exit(1);
  });
  return log;
}

/** A disk or a store that refuses writes may mend, so the bot starts. It must not seem that all is well. */
async function logAilments(bot: Bot, settings: Settings, log: Log): Promise<void> {
  await runCheck(
    (say) => checkWriting(settings, say),
    ({ verdict, text }) => verdict === 'ok' || log[verdict === 'fail' ? 'error' : 'warn'](text),
  );
  if (await takesNoWrites(() => bot.health()))
    log.error('The live store takes no writes, so nobody can play yet. `deadair doctor` says why');
}

export async function start(settings: Settings): Promise<void> {
  const log = openLog(settings);
  let stage: Stage = { status: 'starting' };
  // Before the bot, which may wait hours to log in. As a container's first process, Node would ignore the signal.
  const stop = stopOnSignal(async () => {
    if (stage.status === 'starting') return;
    stage = { ...stage, status: 'stopping' };
    log.info('Stopping, once the presses under way are answered');
    await stage.bot.stop();
  });
  setInterval(() => fitHeapTo(stage.status === 'starting' ? 0 : stage.bot.liveHunts()), FIT_HEAP_EVERY_MS).unref();
  const ofProcess = new Registry();
  collectDefaultMetrics({ register: ofProcess });
  await serveStatus({
    host: settings.HOST,
    port: settings.PORT,
    log,
    health: async () => (stage.status === 'serving' ? stage.bot.health() : { status: stage.status }),
    metrics: () => (stage.status === 'starting' ? ofProcess : Registry.merge([stage.bot.metrics, ofProcess])),
  });

  const bot = await startBot(settings, log);
  stage = { status: 'serving', bot };
  bot.services.telemetry.on('largeWork', () => makeRoomForLargeWork(bot.liveHunts()));
  const giveUp = ({ message }: Error): void => {
    console.error(message);
    process.exitCode = 1;
    stop();
  };
  onFatalClose(bot.services.client, giveUp);
  void bot.ousted.then(giveUp);
  await logAilments(bot, settings, log);
  if (process.send) process.send('ready');
  else console.log(`Dead Air is listening. Invite it to a server: ${bot.invite}`);
}
