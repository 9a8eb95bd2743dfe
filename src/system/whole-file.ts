import { rm, writeFile } from 'node:fs/promises';
import stubbornFs from 'stubborn-fs';

/** Ends the name of a file that a killed process left half written. */
export const UNFINISHED = '.unfinished';

/** On Windows a rename is refused while a virus scanner has either file open. A press may be waiting, so it is brief. */
export function renameWithRetries(from: string, to: string): Promise<void> {
  return stubbornFs.retry.rename({ timeout: 2000, interval: 50 })(from, to);
}

/** Afterwards the file is the old one or the new one, whatever stops the process. One writer a path at a time. */
export async function writeWhole(path: string, text: string): Promise<void> {
  const draft = path + UNFINISHED;
  try {
    await writeFile(draft, text, { flush: true });
    await renameWithRetries(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
}
