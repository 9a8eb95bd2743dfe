import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf, OperatorError } from './operator-error.js';

/** A new temporary folder, which the caller removes. */
export function scratchFolder(purpose: string): Promise<string> {
  return mkdtemp(join(tmpdir(), `deadair-${purpose}-`)).catch((error: unknown) => {
    throw new OperatorError(`No temporary folder can be made (${causeOf(error)}). Set TMPDIR to one with free space.`);
  });
}
