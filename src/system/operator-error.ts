import { passwordsIn } from './secrets.js';
/** A fault that whoever runs the bot can mend. Its message is one line, naming the cause and the remedy. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError';
}

/** The cause of a failure in one line, with the URL's password taken out. */
export function causeOf(error: unknown, url?: URL): string {
  const cause = error instanceof AggregateError ? error.errors[0] : error;
  let text = cause instanceof Error ? cause.message : String(cause);
  for (const password of passwordsIn(url)) text = text.replaceAll(password, '***');
  return text.replace(/\s+/g, ' ').trim().replace(/\.$/, '');
}

/** Never repeats the value: in a badly written URL there is no telling which part is the password. */
export function parseStoreUrl(setting: string, value: string, protocols: string[], example: string): URL {
  const url = URL.parse(value.trim());
  // An unescaped / ? or # in a password ends the host early and leaves the @ further on.
  const strayAt = url !== null && !url.username && !url.password && value.includes('@');
  if (url && protocols.includes(url.protocol) && !strayAt) return url;
  throw new OperatorError(
    `${setting} is not a URL of the form ${example}. Percent-encode any symbols in the password, or leave it unset to use DATA_DIR.`,
  );
}

/** A failure's text, and what mends it. The first that matches is taken. */
export type Remedies = [RegExp, string][];

export function remedyFor(error: unknown, remedies: Remedies): string | undefined {
  const text = `${(error as { code?: unknown } | undefined)?.code} ${causeOf(error)}`;
  return remedies.find(([pattern]) => pattern.test(text))?.[1];
}

/** Node's own words, and those of the packages that choose a native build for the machine. */
export const NOT_LOADED =
  /MODULE_NOT_FOUND|Cannot find (module|package)|ERR_DLOPEN_FAILED|native binding|Could not load the/;
export const REINSTALL = 'Install again on this machine with `npm ci`, optional packages included.';

const DISK: Remedies = [
  [NOT_LOADED, REINSTALL],
  [/ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|disk is full/, 'The disk or its quota is full: free some space.'],
  [/SQLITE_IOERR|disk I\/O error|\bEIO\b/, 'The disk is full or failing: free some space, or check it.'],
  [/EROFS/, 'The disk is read-only: mount it for writing, or set another DATA_DIR.'],
  [
    /EACCES|EPERM|SQLITE_READONLY|SQLITE_CANTOPEN|Unable to open connection/,
    "Let the bot's user write to DATA_DIR and all that is in it, as `chown -R` does.",
  ],
  [/EEXIST|ENOTDIR|is a file$/, 'A file is where a folder should be: move it, or set another DATA_DIR.'],
];

export const diskRemedy = (error: unknown): string | undefined => remedyFor(error, DISK);

export function unusableDataDir(dataDir: string, error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  const remedy = diskRemedy(error) ?? 'Name a folder that the bot can write to.';
  return new OperatorError(`DATA_DIR (${dataDir}) cannot be used: ${causeOf(error)}. ${remedy}`);
}
