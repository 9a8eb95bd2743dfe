import PQueue from 'p-queue';
import { KeyedQueue } from '../system/keyed-queue.js';
import type { Client, Database } from './database.js';

/** Lends each reader to one query at a time. A server gets one reader at most, so with two it delays no other server. */
export function longReadsOn(readers: (() => Client)[]): Database['readLong'] {
  const free = [...readers];
  const everyServer = new PQueue({ concurrency: readers.length });
  const eachServer = new KeyedQueue();
  async function lend<T>(read: (client: Client) => Promise<T>): Promise<T> {
    const reader = free.pop();
    if (!reader) throw new Error('More long reads are running than there are readers.');
    try {
      return await read(reader());
    } finally {
      free.push(reader);
    }
  }
  return (guildId, read) => eachServer.add(guildId, () => everyServer.add(() => lend(read), { throwOnTimeout: true }));
}
