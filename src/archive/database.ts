import type { Prisma, PrismaClient } from './generated/postgresql/client.js';

/** Both generated clients come from one schema, so PostgreSQL's types stand for both. */
export type Client = PrismaClient;
export type Transaction = Prisma.TransactionClient;

export type Address = { databaseUrl: string } | { dataDir: string };

/** All that differs between SQLite and PostgreSQL once they are open. */
export interface Database {
  client: Client;
  /** What another process needs to read it. */
  address: Address;
  /** A transaction that no other write for this server overlaps, in any process. */
  write<T>(guildId: string, change: (transaction: Transaction) => Promise<T>): Promise<T>;
  /** For a read that grows with a server's history. It never takes a connection that play needs. */
  readLong<T>(guildId: string, read: (client: Client) => Promise<T>): Promise<T>;
  /** Clears deleted rows out of the files, where the database allows it. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}

export type Readers = Pick<Database, 'readLong' | 'close'>;

export const TRANSACTION_DEADLINES = { maxWait: 30_000, timeout: 60_000 };

/** Replaces the characters that PostgreSQL refuses. A record with one would otherwise hold up its outbox for ever. */
export function storable<T>(value: T): T {
  return JSON.parse(JSON.stringify(value), (_key, part: unknown) =>
    typeof part === 'string' ? part.replace(/[\0\p{Surrogate}]/gu, '\uFFFD') : part,
  );
}

type WithoutNulls<T> = { [K in keyof T as null extends T[K] ? never : K]: T[K] } & {
  [K in keyof T as null extends T[K] ? K : never]?: NonNullable<T[K]>;
};

/** A row with its null columns left out. */
export function withoutNulls<T extends object>(row: T): WithoutNulls<T> {
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)) as WithoutNulls<T>;
}
