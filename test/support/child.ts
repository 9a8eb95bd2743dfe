import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { packagePath } from '../../src/system/package-path.js';
import { scratchDataDir } from './stores.js';

const START_WITHIN_MS = 45_000;

interface ChildOptions {
  env?: Record<string, string>;
  /** By default an empty folder, so that a developer's own .env is never read. */
  cwd?: string;
  script?: string;
  later?: Parameters<typeof scratchDataDir>[0];
}

/** The built `deadair` command, as the leader of its own process group, with no setting but those given. */
export function deadair(
  args: string[],
  { env, script = 'dist/src/cli/main.js', later = onTestFinished, cwd = scratchDataDir(later) }: ChildOptions = {},
) {
  const { PATH, NODE_EXTRA_CA_CERTS } = process.env;
  const child = spawn(process.execPath, [packagePath(script), ...args], {
    cwd,
    env: { PATH, NODE_EXTRA_CA_CERTS, PORT: '0', ...env },
    detached: true,
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  let running = true;
  /** Resolves once it and any child of its own have let go of their output. */
  const ended = once(child, 'close').then(([code, signal]) => {
    running = false;
    return { code, signal, ...output };
  });
  /** As a terminal does, to the whole group. */
  const signalGroup = (signal: NodeJS.Signals) => running && process.kill(-Number(child.pid), signal);
  later(async () => {
    signalGroup('SIGKILL');
    await ended;
  });
  return {
    output,
    ended,
    signalGroup,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    async prints(pattern: RegExp) {
      const settled = () => !running || pattern.test(output.stdout);
      await expect.poll(settled, { timeout: START_WITHIN_MS }).toBe(true);
      const match = pattern.exec(output.stdout);
      if (!match) throw new Error(`deadair stopped without printing ${pattern}:\n${output.stdout}${output.stderr}`);
      return match;
    },
  };
}

export async function serve(env: Record<string, string>) {
  const bot = deadair(['start'], { env });
  await bot.prints(/is listening/);
  return bot;
}
