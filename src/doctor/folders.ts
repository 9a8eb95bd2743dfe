import { randomBytes, randomUUID } from 'node:crypto';
import { constants, existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { access, rm, statfs, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { embeddedPath } from '../archive/sqlite-thread.js';
import { FOLDERS, FORMAT } from '../hunts/stores/embedded.js';
import { causeOf, diskRemedy, unusableDataDir } from '../system/operator-error.js';
import { count } from '../text/format.js';
import type { Say } from './findings.js';

/** More than a file system keeps beside a file's name, and random, so that it cannot be compressed away. */
const PROBE_BYTES = 64 * 1024;
const LOW_MB = 100;

export interface Places {
  DATA_DIR: string;
  DATABASE_URL?: string;
  REDIS_URL?: string;
}

/** The path itself if it is there, and otherwise the folder in which it would have to be made. */
function nearestTo(path: string): string {
  try {
    lstatSync(path);
    return path;
  } catch {
    return path === dirname(path) ? path : nearestTo(dirname(path));
  }
}

/** Only a write shows a full disk or a quota. The file has a name that no bot reads or clears away. */
async function tryWriting(folder: string): Promise<void> {
  const nearest = nearestTo(folder);
  if (!existsSync(nearest)) throw new Error(`${nearest} is a link to nothing`);
  if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is a file`);
  const probe = join(nearest, `.doctor-${randomUUID()}`);
  try {
    await writeFile(probe, randomBytes(PROBE_BYTES), { flush: true });
  } finally {
    await rm(probe, { force: true }).catch(() => undefined);
  }
  if (nearest === folder) readdirSync(folder);
}

/** It opens no file that is there: closing one would drop this process's lock on it. */
export async function checkWriting({ DATA_DIR: dataDir, DATABASE_URL, REDIS_URL }: Places, say: Say): Promise<void> {
  await tryWriting(dataDir).catch((error: unknown) => {
    throw unusableDataDir(dataDir, error);
  });
  say.ok(`${dataDir} can be ${existsSync(dataDir) ? 'written to' : 'created'}.`);
  const saying = (verdict: keyof Say, path: string, cost: string) => (error: unknown) =>
    say[verdict](
      `${path} cannot be written (${causeOf(error)}), so ${cost}. ${diskRemedy(error) ?? 'Check the disk.'}`,
    );
  const tryFolder = async (verdict: keyof Say, name: string, cost: string): Promise<void> => {
    const path = join(dataDir, name);
    if (nearestTo(path).length > dataDir.length) await tryWriting(path).catch(saying(verdict, path, cost));
  };
  const tryFile = async (path: string, cost: string): Promise<void> => {
    if (existsSync(path)) await access(path, constants.R_OK | constants.W_OK).catch(saying('fail', path, cost));
  };

  await tryFolder('fail', 'reports', 'no report gets its file');
  await tryFolder('warn', 'whispers', "a pack's words are synthesised afresh at each start");
  if (!REDIS_URL) {
    for (const folder of FOLDERS) await tryFolder('fail', join('live', folder), 'nobody can play');
    await tryFile(join(dataDir, 'lock'), 'the bot cannot start');
  }
  if (!DATABASE_URL)
    for (const ending of ['', '-wal', '-shm']) await tryFile(embeddedPath(dataDir) + ending, 'no result is saved');

  const { bavail, bsize, blocks } = await statfs(nearestTo(dataDir));
  const freeMb = Math.floor((bavail * bsize) / 2 ** 20);
  // Some network file systems give no size at all.
  if (blocks > 0 && freeMb < LOW_MB) say.warn(`Its disk has only ${freeMb} MB free. Free some space.`);
}

/** No permission stops root, so what it can write says nothing of what the bot can. */
export function checkUser(dataDir: string, say: Say): void {
  const owner = statSync(dataDir, { throwIfNoEntry: false })?.uid;
  if (process.geteuid?.() === 0 && owner)
    say.warn(`It belongs to user ${owner}, and this is root. Run the doctor as the bot's user to check permissions.`);
}

function namesIn(folder: string): string[] {
  return existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
}

function checkLiveFile(path: string, say: Say): void {
  try {
    const format = Number(/^\{"format":(\d+)/.exec(readFileSync(path, 'latin1'))?.[1]);
    if (format > FORMAT) say.fail(`${path} was written by a newer Dead Air. Upgrade this one.`);
  } catch (error) {
    // A running bot removes the file of a hunt that ends.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
    say.fail(`${path} cannot be read (${causeOf(error)}). ${diskRemedy(error) ?? 'Check the disk.'}`);
  }
}

/** What would stop the embedded store from opening. */
export function checkLiveFiles(dataDir: string, say: Say): void {
  const [lock, damaged] = [join(dataDir, 'lock'), join(dataDir, 'live', 'damaged')];
  if (existsSync(lock) && statSync(lock).size > 0) say.fail(`${lock} should be an empty file. Delete it.`);
  for (const folder of FOLDERS.map((name) => join(dataDir, 'live', name)))
    for (const name of namesIn(folder)) if (name.endsWith('.json')) checkLiveFile(join(folder, name), say);
  const setAside = namesIn(damaged).length;
  if (setAside > 0) say.warn(`${damaged} holds ${count(setAside, 'damaged file')}. Check the disk, then empty it.`);
}
