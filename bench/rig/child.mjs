import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '../../dist/src/system/package-path.js';

const PATIENCE_MS = 180_000;
export const DEADAIR = packagePath('dist/src/cli/main.js');
/** What `npm start` gives Node. */
export const NODE_FLAGS = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).scripts.start.match(/--\S+/g);

/** A bot in a process group of its own, with no setting but those given. It stops by itself if this process dies. */
export function startChild(script, { standIn, stores, env, execArgv = [], onLine = console.error }) {
  const child = fork(script, ['start'], {
    // Not the checkout, where a developer's own .env may be.
    cwd: stores.dataDir,
    env: {
      PATH: process.env.PATH,
      PORT: '0',
      DEV_MODE: 'true',
      LOG_LEVEL: 'error',
      DISCORD_TOKEN: standIn.token,
      DISCORD_API_URL: standIn.apiUrl,
      ...stores.env,
      ...env,
    },
    execArgv,
    detached: true,
    silent: true,
  });
  for (const output of [child.stdout, child.stderr]) output.on('data', (text) => onLine(String(text).trimEnd()));
  const ended = once(child, 'exit');
  const running = () => child.exitCode === null && child.signalCode === null;
  const reply = async () => {
    const died = ended.then(([code, signal]) => Promise.reject(new Error(`The bot ended with ${signal ?? code}`)));
    const [message] = await Promise.race([once(child, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) }), died]);
    return message;
  };
  const ready = reply();
  // A bot may be killed on purpose before it is ready.
  ready.catch(() => undefined);
  return {
    pid: child.pid,
    ready,
    running,
    ask(question) {
      child.send(question);
      return reply();
    },
    signal: (name) => running() && process.kill(-child.pid, name),
    async kill() {
      if (running()) process.kill(-child.pid, 'SIGKILL');
      await ended;
    },
    /** Resolves with the exit code. */
    async stop() {
      child.kill('SIGTERM');
      return (await ended)[0];
    },
  };
}

/** Resolves with whether it came true in time. */
export async function until(condition, withinMs = PATIENCE_MS, everyMs = 10) {
  const giveUpAt = Date.now() + withinMs;
  while (!(await condition())) {
    if (Date.now() > giveUpAt) return false;
    await sleep(everyMs);
  }
  return true;
}
