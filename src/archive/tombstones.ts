import { createHash } from 'node:crypto';
import type { Transaction } from './database.js';
import type { ArchiveRecord, PlayerResult } from './records.js';

type Subject = ['server', guildId: string] | ['hunt' | 'member', guildId: string, id: string];

function digestOf(subject: Subject): string {
  return createHash('sha256').update(JSON.stringify(subject)).digest('hex');
}

/** With `erasedAt`, it covers only what had begun by then, so a member or a server can come back and start afresh. */
export async function addTombstone(transaction: Transaction, subject: Subject, erasedAt?: number): Promise<void> {
  const digest = digestOf(subject);
  const earlier = await transaction.tombstone.findUnique({ where: { digest } });
  const update = {
    erasedAt: erasedAt === undefined ? null : new Date(Math.max(erasedAt, earlier?.erasedAt?.getTime() ?? 0)),
  };
  await transaction.tombstone.upsert({ where: { digest }, create: { digest, ...update }, update });
}

/** Whether a member, or their whole server, has been erased at or after a moment. */
export async function erasedSince(
  transaction: Transaction,
  guildId: string,
  memberId: string,
  at: number,
): Promise<boolean> {
  const digests = [digestOf(['server', guildId]), digestOf(['member', guildId, memberId])];
  return (
    (await transaction.tombstone.count({ where: { digest: { in: digests }, erasedAt: { gte: new Date(at) } } })) > 0
  );
}

function subjectsOf(record: ArchiveRecord): Subject[] {
  const members = record.kind === 'result' ? record.players : record.kind === 'try' ? [record] : [];
  return [
    ['server', record.guildId],
    ['hunt', record.guildId, record.huntId],
    ...members.map(({ memberId }): Subject => ['member', record.guildId, memberId]),
  ];
}

/** Drops the records of erased hunts and servers, and takes forgotten members out of the rest. */
export async function withoutErased(transaction: Transaction, records: ArchiveRecord[]): Promise<ArchiveRecord[]> {
  const digests = [...new Set(records.flatMap(subjectsOf).map(digestOf))];
  const tombstones = await transaction.tombstone.findMany({ where: { digest: { in: digests } } });
  const cutOffs = new Map(tombstones.map(({ digest, erasedAt }) => [digest, erasedAt?.getTime() ?? Infinity]));

  return records.flatMap((record): ArchiveRecord[] => {
    const { guildId, huntId, openedAt } = record;
    const erased = (subject: Subject, at = openedAt): boolean => at <= (cutOffs.get(digestOf(subject)) ?? -Infinity);
    if (erased(['server', guildId]) || erased(['hunt', guildId, huntId])) return [];
    const forgotten = ({ memberId, setOutAt }: Pick<PlayerResult, 'memberId' | 'setOutAt'>): boolean =>
      erased(['member', guildId, memberId], setOutAt);
    if (record.kind === 'try') return [{ ...record, forgotten: forgotten(record) }];
    if (record.kind !== 'result') return [record];
    return [{ ...record, players: record.players.filter((player) => !forgotten(player)) }];
  });
}
