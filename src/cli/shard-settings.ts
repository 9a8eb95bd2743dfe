import { z } from 'zod';
import { runsEveryShard, type Shards } from '../discord/connection/shards.js';
import { OperatorError } from '../system/operator-error.js';

export const MOST_SHARDS = 16_384;

interface ShardSettings {
  SHARD_COUNT?: number;
  SHARD_IDS?: number[];
  REDIS_URL?: string;
  DATABASE_URL?: string;
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function readRange(text: string): number[] | undefined {
  const [, first, last = first] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(text.trim()) ?? [];
  return Number(first) <= Number(last) && Number(last) < MOST_SHARDS ? range(Number(first), Number(last)) : undefined;
}

export const shardIds = z.string().transform((text, context) => {
  const ranges = text.split(',').map(readRange);
  if (ranges.every((ids) => ids !== undefined)) return [...new Set(ranges.flat())].sort((a, b) => a - b);
  context.addIssue('must be shard numbers and rising ranges with commas between, such as 0,2,4-7');
  return z.NEVER;
});

/** Nothing if Discord is to choose the count. */
export function shardsOf({ SHARD_COUNT: count, SHARD_IDS: ids }: ShardSettings): Shards | undefined {
  return count === undefined ? undefined : { count, ids: ids ?? range(0, count - 1) };
}

export function checkShards({ SHARD_COUNT: count, SHARD_IDS: ids }: ShardSettings): void {
  if (!ids) return;
  if (count === undefined)
    throw new OperatorError('SHARD_IDS needs SHARD_COUNT. Set it to the number of shards in all processes together.');
  const beyond = ids.find((id) => id >= count);
  if (beyond !== undefined)
    throw new OperatorError(`SHARD_IDS names shard ${beyond}, but with SHARD_COUNT=${count} the last is ${count - 1}.`);
}

/** A server moves to another process when the count changes, and must find its hunts and records there. */
export function requireSharedStores(settings: ShardSettings): void {
  const missing = (['REDIS_URL', 'DATABASE_URL'] as const).filter((name) => !settings[name]);
  if (runsEveryShard(shardsOf(settings)) || missing.length === 0) return;
  throw new OperatorError(
    `SHARD_IDS leaves some shards to other processes, which cannot share the embedded stores. Set ${missing.join(' and ')}, or unset SHARD_IDS.`,
  );
}
