import { rename, rm, writeFile } from 'node:fs/promises';

/** Ends the name of a file that a killed process left half written. */
export const UNFINISHED = '.unfinished';

/** Afterwards the file is the old one or the new one, whatever stops the process. One writer a path at a time. */
export async function writeWhole(path: string, text: string): Promise<void> {
  const draft = path + UNFINISHED;
  try {
    await writeFile(draft, text, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
}
