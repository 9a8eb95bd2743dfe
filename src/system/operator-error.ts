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

export function unusableDataDir(dataDir: string, error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  return new OperatorError(
    `DATA_DIR (${dataDir}) cannot be used: ${causeOf(error)}. Name a folder that the bot can write to.`,
  );
}
