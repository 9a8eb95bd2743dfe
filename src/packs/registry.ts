import { resolve } from 'node:path';
import { type Clock, systemClock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import { OperatorError } from '../system/operator-error.js';
import { assembleOnce } from './assemble.js';
import { readSource, readSources } from './disk.js';
import { describeUnreadable, entriesOf } from './files.js';
import { BUILT_IN_PACK, type LoadedPack } from './load.js';
import { formatProblem, type PackReport, summarise } from './problems.js';
import type { Source } from './source.js';
import { type Base, Uploads } from './uploads.js';
import { watchFolder } from './watch.js';

export interface PackRegistry {
  /** The built-in pack with those in CONTENT_DIR laid over it, as they last stood without an error. */
  current(): LoadedPack;
  uploads: Uploads;
  close(): Promise<void>;
}

type Loaded = Base & { status: 'loaded' };

const PROBLEMS_LOGGED = 20;

function load(sources: Source[], log: Log): Loaded | (PackReport & { status: 'refused' }) {
  const outcome = assembleOnce(sources);
  if (outcome.status === 'refused') return outcome;
  for (const problem of outcome.warnings.slice(0, PROBLEMS_LOGGED)) log.warn(formatProblem(problem));
  return { status: 'loaded', sources, loaded: outcome.loaded };
}

function requireFolder(contentDir: string): string {
  const folder = resolve(contentDir);
  try {
    entriesOf(folder);
    return folder;
  } catch (fault) {
    const reason = describeUnreadable(fault);
    throw new OperatorError(`CONTENT_DIR is ${folder}. ${reason} Point it at a folder of packs, or leave it unset.`);
  }
}

export async function openPackRegistry(options: {
  contentDir?: string;
  log: Log;
  clock?: Clock;
}): Promise<PackRegistry> {
  const { contentDir, log, clock = systemClock } = options;
  const folder = contentDir ? requireFolder(contentDir) : undefined;
  const builtIn = readSource(BUILT_IN_PACK);
  const read = (): ReturnType<typeof load> => load([builtIn, ...(folder ? readSources(folder) : [])], log);
  let current: Loaded;

  function reload(): void {
    const next = read();
    if (next.status === 'loaded') {
      current = next;
      log.info({ hash: next.loaded.hash }, 'Content packs reloaded');
    } else {
      const problems = next.errors.slice(0, PROBLEMS_LOGGED).map(formatProblem);
      log.error({ problems }, `Keeping the last good content packs: ${summarise(next)}`);
    }
  }

  // Watching starts before the first read, so that no edit falls between the two.
  const stopWatching = folder ? await watchFolder(folder, reload, { clock, log }) : undefined;
  const first = read();
  if (first.status === 'refused') {
    await stopWatching?.();
    throw new OperatorError(`A content pack is broken; "deadair check-pack" lists its faults. ${summarise(first)}`);
  }
  current = first;
  const uploads = new Uploads(() => current, log);

  return {
    current: () => current.loaded,
    uploads,
    async close(): Promise<void> {
      await stopWatching?.();
      await uploads.close();
    },
  };
}
