import { hash } from 'node:crypto';
import type { Transaction } from './database.js';
import { addDays, utcDay } from './days.js';

interface Try {
  guildId: string;
  memberId: string;
  daily: string;
  /** Null if it must not lead to its hunt. */
  huntId: string | null;
}

/** A hunt that opened before midnight is still yesterday's. */
const oldestOpenDay = (today: string): string => addDays(today, -1);

/** A try outlasts its member's erasure, so it holds no id. */
export function tryDigest(guildId: string, memberId: string): string {
  return hash('sha256', JSON.stringify(['try', guildId, memberId]));
}

/** Notes that a member has set out on a daily hunt, and says whether it is their first that day. Harmless to repeat. */
export async function spendTry(transaction: Transaction, { guildId, memberId, daily, huntId }: Try): Promise<boolean> {
  const key = { guildId, day: daily, digest: tryDigest(guildId, memberId) };
  const earlier = await transaction.dailyTry.findUnique({ where: { guildId_day_digest: key } });
  if (earlier) {
    if (earlier.huntId !== huntId) await transaction.dailyTry.updateMany({ where: key, data: { repeated: true } });
    return earlier.huntId === huntId;
  }
  // A result may be older than this table, or have outlasted its row here.
  const results = await transaction.player.count({ where: { guildId, memberId, daily, dev: false } });
  await transaction.dailyTry.createMany({ data: { ...key, huntId: results > 0 ? null : huntId } });
  await transaction.dailyTry.deleteMany({ where: { guildId, day: { lt: oldestOpenDay(daily) } } });
  return results === 0;
}

/** Before a member's results go. Their tries stay spent, and no longer lead to a hunt. */
export async function unlinkTries(
  transaction: Transaction,
  guildId: string,
  memberId: string,
  now: number,
): Promise<void> {
  const since = oldestOpenDay(utcDay(now));
  const results = await transaction.player.findMany({
    where: { guildId, memberId, daily: { gte: since }, dev: false },
  });
  for (const { daily } of results) if (daily) await spendTry(transaction, { guildId, memberId, daily, huntId: null });
  const where = { guildId, digest: tryDigest(guildId, memberId) };
  await transaction.dailyTry.deleteMany({ where: { ...where, day: { lt: since } } });
  await transaction.dailyTry.updateMany({ where, data: { huntId: null } });
}
