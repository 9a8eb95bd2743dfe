import { type Database, storable, type Transaction } from './database.js';
import { utcDay } from './days.js';
import { debutsIn } from './debuts.js';
import type { Player, Prisma } from './generated/postgresql/client.js';
import { embeddingColumns, forgetOldestMemories } from './memories.js';
import type { Names } from './names.js';
import { settleNemesis } from './nemesis.js';
import type { ArchiveRecord, EvidenceRecord, MemoryRecord, PlayerResult, ResultRecord } from './records.js';
import { markFiles, type ReportFiles } from './report-files.js';
import { reportFileName } from './report-folder.js';
import { keywordsOf } from './search.js';
import { withoutErased } from './tombstones.js';
import { keepingTotals } from './totals/counting.js';
import { spendTry } from './tries.js';

/** Keeps each transaction short, and its parameters within SQLite's limit. */
const BATCH = 100;

export async function saveRecords(
  database: Database,
  files: ReportFiles,
  names: Names,
  records: ArchiveRecord[],
): Promise<void> {
  const cleaned = storable(records);
  for (const guildId of new Set(cleaned.map((record) => record.guildId))) {
    const own = cleaned.filter((record) => record.guildId === guildId);
    for (let start = 0; start < own.length; start += BATCH) {
      const batch = own.slice(start, start + BATCH);
      const finished = await database.write(guildId, (transaction) => saveBatch(transaction, guildId, batch));
      if (finished.length > 0) await files.update(guildId, finished);
    }
    for (const record of own) if (record.kind === 'result') await names.saved(record);
  }
}

/** Gives the ids of the hunts whose results are in it. */
async function saveBatch(transaction: Transaction, guildId: string, batch: ArchiveRecord[]): Promise<string[]> {
  const records = await withoutErased(transaction, batch);
  const evidence = records.filter((record) => record.kind === 'evidence');
  const memories = records.filter((record) => record.kind === 'memory');
  if (evidence.length > 0) {
    const saved = await transaction.evidence.findMany(keysLike(guildId, evidence));
    await transaction.evidence.createMany({ data: unsaved(evidence, saved).map(evidenceRow) });
  }
  if (memories.length > 0) {
    const saved = await transaction.survivalMemory.findMany(keysLike(guildId, memories));
    await transaction.survivalMemory.createMany({ data: unsaved(memories, saved).map(memoryRow) });
    await forgetOldestMemories(transaction, guildId);
  }
  for (const one of records.filter((record) => record.kind === 'try'))
    await spendTry(transaction, { ...one, huntId: one.forgotten ? null : one.huntId });
  const results = records.filter((record) => record.kind === 'result');
  const huntIds = results.map(({ huntId }) => huntId);
  if (huntIds.length === 0) return [];
  const memberIds = results.flatMap(({ players }) => players.map(({ memberId }) => memberId));
  await keepingTotals(transaction, guildId, { huntIds, memberIds }, async () => {
    for (const result of results) await saveResult(transaction, result);
  });
  await markFiles(transaction, guildId, huntIds);
  return huntIds;
}

interface Key {
  huntId: string;
  sequence: number;
}

function keysLike(guildId: string, records: Key[]): { where: object; select: { huntId: true; sequence: true } } {
  const where = {
    guildId,
    huntId: { in: [...new Set(records.map(({ huntId }) => huntId))] },
    sequence: { in: [...new Set(records.map(({ sequence }) => sequence))] },
  };
  return { where, select: { huntId: true, sequence: true } };
}

/** Prisma has no `skipDuplicates` on SQLite; the server's write lock makes looking first safe. */
function unsaved<R extends Key>(records: R[], saved: Key[]): R[] {
  const nameOf = ({ huntId, sequence }: Key): string => `${sequence} ${huntId}`;
  const seen = new Set(saved.map(nameOf));
  return records.filter((record) => !seen.has(nameOf(record)) && seen.add(nameOf(record)));
}

function evidenceRow(record: EvidenceRecord): Prisma.EvidenceCreateManyInput {
  const { guildId, huntId, sequence, callSign, room, tool, finding, details } = record;
  const times = { openedAt: new Date(record.openedAt), at: Math.round(record.at) };
  return { guildId, huntId, sequence, ...times, callSign, room, tool, finding, details: JSON.stringify(details) };
}

function memoryRow(record: MemoryRecord): Prisma.SurvivalMemoryCreateManyInput {
  const { kind, text, importance, outcome, embedding } = record.memory;
  const key = { guildId: record.guildId, huntId: record.huntId, sequence: record.sequence };
  const columns = { kind, text, importance, outcome, ...(embedding && embeddingColumns(embedding)) };
  return { ...key, openedAt: new Date(record.openedAt), ...columns };
}

function ownResult(
  result: ResultRecord,
  player: PlayerResult,
  bounty = 0,
): Pick<Player, 'won' | 'score' | 'points' | 'facts'> {
  const { won = result.won, score = result.score, facts } = player;
  const points = player.points ?? (won && result.difficulty !== 'custom' ? score : 0);
  const share = player.departure && !won ? 0 : bounty;
  const paid = { score: Math.round(score) + share, points: Math.round(points) + (points > 0 ? bounty : 0) };
  return { won, ...paid, facts: facts ? JSON.stringify(facts) : null };
}

/** A daily hunt is ranked only for those whose first it was. */
async function rankedMembers(transaction: Transaction, result: ResultRecord, crew: string[]): Promise<string[]> {
  const { guildId, huntId, daily, dev } = result;
  if (dev || daily === undefined) return dev ? [] : crew;
  const first: string[] = [];
  for (const memberId of crew)
    if (await spendTry(transaction, { guildId, huntId, daily, memberId })) first.push(memberId);
  return (result.forFun ?? first.length < crew.length) ? [] : first;
}

async function saveResult(transaction: Transaction, result: ResultRecord): Promise<void> {
  const { guildId, huntId, daily, dev, won } = result;
  if (await transaction.hunt.count({ where: { guildId, huntId } })) return;

  // A member who left and came back has had two seats; the later one stands.
  const crew = new Map(result.players.map((player) => [player.memberId, player]));
  const ranked = await rankedMembers(transaction, result, [...crew.keys()]);
  const bounty = await settleNemesis(transaction, result);
  const score = Math.round(result.score) + (bounty ?? 0);
  const shared = { guildId, huntId, day: utcDay(result.endedAt), daily, dev, won, score };

  const { sequence, channelId, site, ghost, named, truth, difficulty, mode, ending, report } = result;
  const { siteId, ghostId, namedId, truthId, veiled, twist, caseId, events } = result;
  await transaction.hunt.createMany({
    data: {
      ...shared,
      ...{ sequence, channelId, site, ghost, named, truth, difficulty, mode, ending },
      ...{ siteId, ghostId, namedId, truthId, veiled, twist, caseId, events, bounty },
      openedAt: new Date(result.openedAt),
      endedAt: new Date(result.endedAt),
      durationMs: Math.round(result.durationMs),
      keywords: keywordsOf(result),
    },
  });
  const debuts = await debutsIn(transaction, result, [...crew.values()]);
  await transaction.player.createMany({
    data: [...crew.values()].map((player, seat) => {
      const { memberId, callSign, role, survived, post, departure } = player;
      const own = { memberId, seat, callSign, role, survived, post, departure, ...ownResult(result, player, bounty) };
      return { ...shared, ...own, debut: debuts.get(memberId), ranked: ranked.includes(memberId) };
    }),
  });
  await transaction.report.createMany({ data: { guildId, huntId, ...report, fileName: reportFileName(result) } });
}
