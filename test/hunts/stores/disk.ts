import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../../src/system/package-path.js';

/** Every byte under a folder, for searching. */
export function everythingIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => `${path}\n${readFileSync(path, 'latin1')}`)
    .join('\n');
}

export function built(path: string) {
  return JSON.stringify(pathToFileURL(packagePath('dist', path)).href);
}

/** Runs a script that prints a number after each write, kills it in full flow, and gives the last number printed. */
export async function killWhileWriting(script: string, beforeKill = async () => {}) {
  const child = spawn(process.execPath, ['--input-type=module', '-e', script], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const closed = once(child, 'close');
  let printed = '';
  await new Promise<void>((resolve, reject) => {
    child.stdout.on('data', (data) => {
      printed += data;
      if (printed.split('\n').length > 10) resolve();
    });
    child.on('exit', () => reject(new Error('The writer stopped by itself.')));
  });
  await beforeKill();
  child.kill('SIGKILL');
  await closed;
  return Number(printed.trim().split('\n').at(-1));
}
