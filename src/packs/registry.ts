import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { type Clock, systemClock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import { OperatorError } from '../system/operator-error.js';
import { assemble, assembleUpload, type PackOutcome } from './assemble.js';
import { readSource, readSources } from './disk.js';
import { describeUnreadable, entriesOf } from './files.js';
import { BUILT_IN_PACK, type LoadedPack } from './load.js';
import { formatProblem, type PackReport, summarise } from './problems.js';
import type { Source } from './source.js';
import { watchFolder } from './watch.js';

export interface PackRegistry {
  /** The built-in pack with those in CONTENT_DIR laid over it, as they last stood without an error. */
  current(): LoadedPack;
  /** The current packs with a server's one-file pack on top. A reload can change the outcome. */
  withUpload(text: string | Buffer): PackOutcome;
  close(): Promise<void>;
}

interface Loaded {
  status: 'loaded';
  sources: Source[];
  loaded: LoadedPack;
  uploads: LRUCache<string, PackOutcome>;
}

const CACHED_UPLOADS = 32;
const PROBLEMS_LOGGED = 20;

function load(sources: Source[], log: Log): Loaded | (PackReport & { status: 'refused' }) {
  const outcome = assemble(sources);
  if (outcome.status === 'refused') return outcome;
  for (const problem of outcome.warnings.slice(0, PROBLEMS_LOGGED)) log.warn(formatProblem(problem));
  return { status: 'loaded', sources, loaded: outcome.loaded, uploads: new LRUCache({ max: CACHED_UPLOADS }) };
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

  return {
    current: () => current.loaded,
    withUpload(text: string | Buffer): PackOutcome {
      const key = createHash('sha256')
        .update(typeof text)
        .update(text)
        .digest('hex');
      const outcome = current.uploads.get(key) ?? assembleUpload(current.sources, text);
      current.uploads.set(key, outcome);
      return outcome;
    },
    close: async () => stopWatching?.(),
  };
}
