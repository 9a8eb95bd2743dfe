import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Stops the reading of a file that is not worth reading further. */
export class FileError extends Error {
  override readonly name = 'FileError';

  constructor(
    cause: string,
    readonly line?: number,
  ) {
    super(cause);
  }
}

export function refuseOversize(bytes: number, mostBytes: number): void {
  if (bytes <= mostBytes) return;
  throw new FileError(`The file is ${Math.ceil(bytes / 1024)} KB, and the limit is ${mostBytes / 1024} KB.`);
}

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such folder.',
  EACCES: 'It cannot be read: permission is denied.',
  ELOOP: 'It is a link that leads back to itself.',
};

/** What editors, archivers and version control leave beside a pack. */
const CLUTTER = /^(\.|~\$|__MACOSX$|node_modules$)/;

/** Why a file could not be used. Any other fault is thrown on. */
export function describeUnreadable(fault: unknown): string {
  if (fault instanceof FileError) return fault.message;
  const code = (fault as NodeJS.ErrnoException).code;
  if (code === undefined) throw fault;
  return REASONS[code] ?? `It cannot be read (${code}).`;
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** The YAML files and the folders directly inside a folder, in an order that is the same on every machine. */
export function entriesOf(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !CLUTTER.test(name))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => /\.ya?ml$/i.test(path) || isFolder(path));
}

/** Throws a FileError, and never opens a pipe or a device. */
export function readBounded(file: string, mostBytes: number): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new FileError('It is not an ordinary file.');
    refuseOversize(stats.size, mostBytes);
    return readFileSync(file);
  } catch (fault) {
    throw new FileError(describeUnreadable(fault));
  }
}
