// Parsing, checking and dealing are most of what a pack costs, and each follows from its input and the code alone.
import { createHash, hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse, stringify } from 'devalue';
import { LRUCache } from 'lru-cache';

const KEPT_CHARACTERS = 4 * 1024 * 1024;
const CODE = fileURLToPath(new URL('..', import.meta.url));
/** Where the build leaves its results for the built-in pack. */
export const PREPARED_FILE = fileURLToPath(new URL('../../prepared-pack.json', import.meta.url));

interface Saved {
  code: string;
  results: [string, string][];
}

function hashOfCode(): string {
  const sum = createHash('sha256');
  const names = readdirSync(CODE, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.js'));
  for (const name of names.sort()) sum.update(readFileSync(CODE + name));
  return sum.digest('hex');
}

/** Results by the hash of their input. They are kept as text, so no two callers get the same objects. */
export class Prepared {
  readonly #results = new LRUCache<string, string>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: (text) => text.length,
  });

  /** What other code saved is ignored. */
  constructor(saved?: string) {
    const { code, results }: Partial<Saved> = JSON.parse(saved ?? '{}');
    if (results && code === hashOfCode()) for (const [key, text] of results) this.#results.set(key, text);
  }

  get<Result>(job: string, input: string | Buffer): Result | undefined {
    const text = this.#results.get(`${job} ${hash('sha256', input)}`);
    return text === undefined ? undefined : parse(text);
  }

  set(job: string, input: string | Buffer, result: unknown): void {
    this.#results.set(`${job} ${hash('sha256', input)}`, stringify(result));
  }

  save(): string {
    return JSON.stringify({ code: hashOfCode(), results: [...this.#results] } satisfies Saved);
  }
}

let ofThisProcess: Prepared | undefined;

export function prepared(): Prepared {
  ofThisProcess ??= new Prepared(existsSync(PREPARED_FILE) ? readFileSync(PREPARED_FILE, 'utf8') : undefined);
  return ofThisProcess;
}
