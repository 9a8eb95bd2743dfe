import { type Client, storable, withoutNulls } from './database.js';
import type { Departure, EvidenceRecord, ResultRecord } from './records.js';

export interface ArchivedHunt {
  /** In the order that it was found. */
  evidence: EvidenceRecord[];
  /** With the report. Absent while the hunt runs. */
  result?: ResultRecord;
}

export async function readHunt(client: Client, guildId: string, huntId: string): Promise<ArchivedHunt | undefined> {
  const [result] = await readResults(client, guildId, [storable(huntId)]);
  const evidence = await readEvidence(client, guildId, [storable(huntId)]);
  if (result) return { evidence, result };
  return evidence.length > 0 ? { evidence } : undefined;
}

export async function readEvidence(client: Client, guildId: string, huntIds: string[]): Promise<EvidenceRecord[]> {
  const rows = await client.evidence.findMany({
    where: { guildId, huntId: { in: huntIds } },
    orderBy: [{ huntId: 'asc' }, { sequence: 'asc' }],
  });
  return rows.map(({ openedAt, details, ...row }) => {
    return { kind: 'evidence', ...withoutNulls(row), openedAt: openedAt.getTime(), details: JSON.parse(details) };
  });
}

export function byHunt<T extends { huntId: string }>(rows: T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const row of rows) {
    const group = groups.get(row.huntId) ?? [];
    group.push(row);
    groups.set(row.huntId, group);
  }
  return groups;
}

/** In the order of `huntIds`. Three plain queries, since `include` on a compound key grows a condition for every hunt. */
export async function readResults(client: Client, guildId: string, huntIds: string[]): Promise<ResultRecord[]> {
  const where = { guildId, huntId: { in: huntIds } };
  // Asked to order them by time, SQLite would walk that index through all of the server's hunts.
  const found = byHunt(await client.hunt.findMany({ where, omit: { day: true, keywords: true } }));
  const hunts = huntIds.flatMap((huntId) => found.get(huntId) ?? []);
  const crews = byHunt(await client.player.findMany({ where, orderBy: { seat: 'asc' } }));
  const reports = byHunt(await client.report.findMany({ where }));
  return hunts.flatMap((hunt): ResultRecord[] => {
    const [report] = reports.get(hunt.huntId) ?? [];
    // It was deleted between the queries.
    if (!report) return [];
    const crew = crews.get(hunt.huntId) ?? [];
    return [
      {
        kind: 'result',
        ...withoutNulls(hunt),
        openedAt: hunt.openedAt.getTime(),
        endedAt: hunt.endedAt.getTime(),
        players: crew.map(({ memberId, callSign, role, survived, post, won, score, departure }) => {
          const apart = won !== hunt.won || score !== hunt.score;
          const own = { memberId, callSign, role, survived, ...(apart && { won, score }), ...(post && { post }) };
          return { ...own, ...(departure && { departure: departure as Departure }) };
        }),
        report: { title: report.title, author: report.author, text: report.text },
      },
    ];
  });
}
