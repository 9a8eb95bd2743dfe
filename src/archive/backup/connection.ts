import type { MigrationTarget } from '../migrate.js';

/** What both databases can hold. In a backup a time is ISO 8601 text in UTC, and bytes are base64. */
export type Kind = 'text' | 'number' | 'boolean' | 'time' | 'bytes';
export type Cell = string | number | boolean | null;
export type Row = Cell[];

export interface Table {
  name: string;
  columns: { name: string; kind: Kind }[];
}

/** Some of one table's rows. */
export interface Batch {
  table: Table;
  rows: Row[];
}

/** A whole archive on its way from one place to another. A table comes after those that it refers to. */
export interface Contents {
  /** The newest migration that had been applied, which fixes the tables and their columns. */
  migration: string;
  batches: AsyncIterable<Batch>;
}

/** No more than this many rows are in memory at once. */
export const BATCH_ROWS = 100;

/** One connection, outside Prisma, whose client knows only the newest schema. Closing it rolls back. */
export interface Connection extends MigrationTarget {
  /** For messages, so it holds no password. */
  place: string;
  /** Opens a transaction that sees one moment, and holds up no writer. */
  beginSnapshot(): Promise<void>;
  /** Opens a transaction, or gives false if the database is open elsewhere. */
  beginAlone(): Promise<boolean>;
  tableNames(): Promise<string[]>;
  read(table: Table): AsyncGenerator<Row[]>;
  insert(batch: Batch): Promise<void>;
  close(): Promise<void>;
}

export function insertInto({ table, rows }: Batch, placeholder: (position: number) => string): string {
  const names = table.columns.map(({ name }) => `"${name}"`);
  const tuples = rows.map((_, row) => names.map((_name, column) => placeholder(row * names.length + column + 1)));
  return `INSERT INTO "${table.name}" (${names.join()}) VALUES (${tuples.join('),(')})`;
}

export type Conversions<From, To> = Partial<Record<Kind, (value: From) => To>>;

/** Converts the cells of the kinds that a database keeps in a form of its own. */
export function convertRow<From, To>(table: Table, row: From[], conversions: Conversions<From, To>): (From | To)[] {
  return row.map((value, index) => {
    const convert = conversions[table.columns[index]?.kind ?? 'text'];
    return convert && value !== null ? convert(value) : value;
  });
}

export const BYTES_OUT = { bytes: (value: unknown): Cell => Buffer.from(value as ArrayBuffer).toString('base64') };
export const BYTES_IN = { bytes: (cell: Cell): Buffer => Buffer.from(String(cell), 'base64') };
