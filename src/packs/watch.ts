import { basename } from 'node:path';
import type { Cancel, Clock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import { orNothing } from '../system/or-nothing.js';
import { SIZES } from './limits.js';

/** Saving a file or copying a folder is a burst of changes, with half-written files in the middle of it. */
const SETTLE_MS = 300;
const READY_DEADLINE_MS = 10_000;

/** Calls `onChange` each time the folder has changed and then gone quiet. Returns a function that stops it. */
export async function watchFolder(
  folder: string,
  onChange: () => void,
  { clock, log }: { clock: Clock; log: Log },
): Promise<() => Promise<void>> {
  const { watch } = await import('chokidar');
  let cancelPending: Cancel | undefined;
  const watcher = watch(folder, {
    ignoreInitial: true,
    depth: SIZES.folderDepth + 1,
    ignored: (path) => path !== folder && ['.git', 'node_modules'].includes(basename(path)),
  });
  watcher.on('error', (err) => log.error({ err }, 'CONTENT_DIR cannot be watched, so an edit may need a restart'));
  const settle = (): void => {
    cancelPending?.();
    cancelPending = clock.after(SETTLE_MS, onChange);
  };
  watcher.on('all', settle);
  // When another folder is renamed into this one's place, only the raw event tells of it.
  watcher.on('raw', settle);
  await orNothing({ clock, log }, READY_DEADLINE_MS, () => new Promise<void>((ready) => watcher.once('ready', ready)));
  return async () => {
    await watcher.close();
    cancelPending?.();
  };
}
