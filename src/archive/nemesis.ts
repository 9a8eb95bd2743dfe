import { hash } from 'node:crypto';
import type { Client, Transaction } from './database.js';
import type { Nemesis } from './generated/postgresql/client.js';
import type { ResultRecord } from './records.js';

/** After one is sent, no other rises for this long, so a server is paid at most one bounty a day. */
export const PEACE_MS = 24 * 3_600_000;

export interface NemesisStanding {
  /** `lastKind` is the ghost that it was when it was last faced. */
  waiting?: { id: string; name: string; site: string; crews: number; lastKind: string };
  mayRise: boolean;
}

function mayRise(latest: Nemesis | null, now: number): boolean {
  return !latest || (latest.sentAt !== null && now - latest.sentAt.getTime() >= PEACE_MS);
}

export async function nemesisOf(client: Client, guildId: string, now: number): Promise<NemesisStanding> {
  const latest = await client.nemesis.findUnique({ where: { guildId } });
  if (!latest || latest.sentAt) return { mayRise: mayRise(latest, now) };
  const { id, name, siteId: site, crews, ghostId: lastKind } = latest;
  return { waiting: { id, name, site, crews, lastKind }, mayRise: false };
}

/** Gives the bounty, if this result is the first to claim it. The server's write lock settles a race. */
export async function settleNemesis(transaction: Transaction, result: ResultRecord): Promise<number | undefined> {
  const { guildId, huntId, nemesis: deed, siteId = '', ghostId = '', endedAt } = result;
  if (!deed) return undefined;
  const where = { guildId };
  const latest = await transaction.nemesis.findUnique({ where });
  if (deed.outcome === 'rose') {
    const risen = { id: hash('sha256', huntId).slice(0, 16), name: deed.name, siteId, ghostId, crews: 1, sentAt: null };
    if (mayRise(latest, endedAt))
      await transaction.nemesis.upsert({ where, create: { guildId, ...risen }, update: risen });
    return undefined;
  }
  if (latest?.id !== deed.id || latest.sentAt) return undefined;
  const crews = latest.crews + Number(deed.outcome === 'fed');
  const sentAt = deed.outcome === 'sent' ? new Date(endedAt) : null;
  await transaction.nemesis.update({ where, data: { ghostId, crews, sentAt } });
  return deed.outcome === 'sent' ? deed.bounty : undefined;
}
