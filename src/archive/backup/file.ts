// A backup is gzipped JSON lines: a header, then rows under their table's name, then a SHA-256 of all those lines.
import { createHash, randomBytes } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { causeOf, OperatorError } from '../../system/operator-error.js';
import { renameWithRetries, UNFINISHED } from '../../system/whole-file.js';
import { BATCH_ROWS, type Batch, type Contents, type Table } from './connection.js';
import { tablesAfter } from './schema.js';

const FORMAT = 1;
/** Several times the longest row, which is an uploaded pack. */
const LONGEST_LINE = 64 * 1024 * 1024;

const stamp = z.object({ deadAirBackup: z.int() });
const header = z.object({ migration: z.string(), madeAt: z.iso.datetime() });
const bodyLine = z.union([
  z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sha256: z.string() }),
]);

const namesOf = ({ columns }: Table): string[] => columns.map(({ name }) => name);

async function* textOf({ migration, batches }: Contents, madeAt: Date): AsyncGenerator<string> {
  const digest = createHash('sha256');
  const lines = (values: unknown[]): string => {
    const text = values.map((value) => `${JSON.stringify(value)}\n`).join('');
    digest.update(text);
    return text;
  };
  yield lines([{ deadAirBackup: FORMAT, migration, madeAt }]);
  let current: Table | undefined;
  for await (const { table, rows } of batches) {
    if (table !== current) yield lines([{ table: table.name, columns: namesOf(table) }]);
    current = table;
    yield lines(rows);
  }
  yield `${JSON.stringify({ sha256: digest.digest('hex') })}\n`;
}

/** The file takes its name only once it is whole and on disk. It holds members' ids, so only its owner may read it. */
export async function writeBackup(path: string, contents: Contents, madeAt: Date): Promise<void> {
  const draft = `${path}.${randomBytes(4).toString('hex')}${UNFINISHED}`;
  try {
    const file = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
    await pipeline(textOf(contents, madeAt), createGzip(), file);
    await renameWithRetries(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    if (!(error instanceof Error && 'syscall' in error) || 'address' in error) throw error;
    throw new OperatorError(`${path} cannot be written: ${causeOf(error)}. Name a file in a folder that has room.`);
  }
}

// Not node:readline, which reads ahead of a slow consumer and also breaks lines at U+2028.
async function* linesOf(path: string): AsyncGenerator<string> {
  const text = createGunzip().setEncoding('utf8');
  // A failure here also ends the loop below, with the same error.
  pipeline(createReadStream(path), text).catch(() => undefined);
  let rest = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const [first = '', ...others] = chunk.split('\n');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    if (rest.length > LONGEST_LINE) throw new Error('a line is too long');
    yield* lines;
  }
  if (rest) throw new Error('its last line is cut short');
}

async function* batchesOf(first: string, lines: AsyncIterable<string>, tables: Table[]): AsyncGenerator<Batch> {
  const digest = createHash('sha256').update(`${first}\n`);
  let batch: Batch | undefined;
  let sealed = false;
  for await (const text of lines) {
    if (sealed) throw new Error('it goes on after its checksum');
    const line = bodyLine.parse(JSON.parse(text));
    if (Array.isArray(line)) {
      if (batch?.table.columns.length !== line.length) throw new Error('a row does not fit its table');
      if (batch.rows.push(line) === BATCH_ROWS) yield { table: batch.table, rows: batch.rows.splice(0) };
    } else {
      if (batch?.rows.length) yield batch;
      if ('sha256' in line) {
        if (line.sha256 !== digest.copy().digest('hex')) throw new Error('its checksum does not match');
        sealed = true;
      } else {
        const table = tables.find((known) => known.name === line.table && `${namesOf(known)}` === `${line.columns}`);
        if (!table) throw new Error('a table does not match the schema');
        batch = { table, rows: [] };
      }
    }
    digest.update(`${text}\n`);
  }
  if (!sealed) throw new Error('it ends before its checksum');
}

function explain(path: string, error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  if (error instanceof Error && 'syscall' in error) {
    return new OperatorError(`${path} cannot be read: ${causeOf(error)}. Name a file that \`deadair backup\` wrote.`);
  }
  // These two would quote the file, which holds members' data.
  const cause = error instanceof SyntaxError || error instanceof z.ZodError ? 'a line is garbled' : causeOf(error);
  return new OperatorError(`${path} is damaged, or is not a Dead Air backup (${cause}). Use another copy.`);
}

/** Gives `use` the file's rows as they are read. Damage may show only after the last, so commit nothing before. */
export async function readBackup<T>(path: string, use: (contents: Contents, madeAt: string) => Promise<T>): Promise<T> {
  const lines = linesOf(path);
  const newer = new OperatorError(`${path} was written by a newer Dead Air. Upgrade this one, then restore it.`);
  async function open(): Promise<[Contents, string]> {
    const first: string = (await lines.next()).value ?? '';
    if (stamp.parse(JSON.parse(first)).deadAirBackup > FORMAT) throw newer;
    const { migration, madeAt } = header.parse(JSON.parse(first));
    const tables = await tablesAfter(migration);
    if (!tables) throw newer;
    return [{ migration, batches: explained(batchesOf(first, lines, tables)) }, madeAt];
  }
  async function* explained(batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
    try {
      yield* batches;
    } catch (error) {
      throw explain(path, error);
    }
  }
  try {
    return await use(...(await open().catch((error: unknown) => Promise.reject(explain(path, error)))));
  } finally {
    await lines.return(undefined);
  }
}
