import { stringify } from 'csv-stringify/sync';

/** A whole file, which opens by itself. */
export interface ExportPart {
  name: string;
  data: Buffer;
}

export interface FileFormat<Row> {
  extension: string;
  head: string;
  between: string;
  tail: string;
  write(row: Row): string;
}

export const JSON_ARRAY: FileFormat<object> = {
  extension: 'json',
  head: '[\n',
  between: ',\n',
  tail: '\n]\n',
  write: (row) => JSON.stringify(row),
};

/** A spreadsheet would run it, even behind spaces or in full-width form. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
/** A spreadsheet would take it for a number, and round a Discord id to 15 digits. */
const NUMERAL = /^\s*\d+(e\d+)?\s*$/i;

function asText(text: string): string {
  return FORMULA.test(text) || NUMERAL.test(text) ? `'${text}` : text;
}

/** An object is written as JSON. */
function csvLine(cells: unknown[]): string {
  return stringify([cells], {
    record_delimiter: 'windows',
    // Some locales split on semicolons or tabs, which would start a new cell in mid-text.
    quoted_match: /[\r\n;\t]/,
    cast: { string: asText, boolean: (value) => (value ? 'TRUE' : 'FALSE') },
  });
}

/** Starts with a byte order mark, without which Excel misreads UTF-8. */
export function csv(columns: string[]): FileFormat<Record<string, unknown>> {
  const write = (row: Record<string, unknown>): string => csvLine(columns.map((column) => row[column]));
  return { extension: 'csv', head: `\uFEFF${csvLine(columns)}`, between: '', tail: '', write };
}

export class OversizeRowError extends Error {
  override readonly name = 'OversizeRowError';
}

/** Gathers rows into numbered files of at most `maxBytes`, holding only the one being filled. */
export class PartWriter<Row> {
  readonly #name: string;
  readonly #format: FileFormat<Row>;
  readonly #maxBytes: number;
  /** Rows go straight into it. A buffer for each would make every collection slow. */
  #part: Buffer | undefined;
  #bytes = 0;
  #parts = 0;

  constructor(name: string, format: FileFormat<Row>, maxBytes: number) {
    this.#name = name;
    this.#format = format;
    this.#maxBytes = maxBytes;
  }

  /** Yields each part that fills up. */
  *add(rows: Row[]): Generator<ExportPart> {
    const { head, between, tail, write } = this.#format;
    const room = this.#maxBytes - Buffer.byteLength(tail);
    for (const row of rows) {
      const text = write(row);
      if (this.#bytes + Buffer.byteLength(between + text) > room) yield* this.finish();
      const chunk = (this.#bytes === 0 ? head : between) + text;
      if (!(Buffer.byteLength(chunk) <= room)) {
        throw new OversizeRowError(`One row of ${this.#name} does not fit in a file of ${this.#maxBytes} bytes.`);
      }
      this.#part ??= Buffer.alloc(this.#maxBytes);
      this.#bytes += this.#part.write(chunk, this.#bytes);
    }
  }

  /** Yields the part being filled, unless it is empty. */
  *finish(): Generator<ExportPart> {
    if (!this.#part) return;
    const data = this.#part.subarray(0, this.#bytes + this.#part.write(this.#format.tail, this.#bytes));
    this.#part = undefined;
    this.#bytes = 0;
    yield { name: `${this.#name}-${++this.#parts}.${this.#format.extension}`, data };
  }
}
