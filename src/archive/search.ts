import { type Client, withoutNulls } from './database.js';
import { addDays, bounds, isDay, utcDay } from './days.js';
import type { Hunt, Prisma } from './generated/postgresql/client.js';
import { nearestPage, PAGE_SIZE, pageOfPlace } from './leaderboard.js';
import type { ResultRecord } from './records.js';
import { talliesIn } from './totals/read.js';

export type HuntSummary = Pick<
  ResultRecord,
  'huntId' | 'endedAt' | 'site' | 'ghost' | 'difficulty' | 'ending' | 'won' | 'dev' | 'daily'
>;

export interface MemberHunts {
  /** The newest first. */
  rows: (HuntSummary & { score: number })[];
  page: number;
  pages: number;
  hunts: number;
}

/** As many choices as Discord's autocomplete takes. */
const MOST_MATCHES = 25;
const WORDED = ['site', 'ghost', 'difficulty', 'mode', 'twist', 'ending', 'dev'];

/** Only letters, digits and hyphens, so that nothing typed acts as a LIKE wildcard. */
function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}-]+/gu) ?? [];
}

export function keywordsOf(result: ResultRecord): string {
  const { huntId, site, ghost, difficulty, mode, ending, endedAt, daily, dev, twist } = result;
  const parts = [huntId, site, ghost, difficulty, mode, twist, ending, utcDay(endedAt), daily && 'daily', dev && 'dev'];
  return wordsIn(parts.filter(Boolean).join(' ')).join(' ');
}

function summaryOf({ huntId, endedAt, site, ghost, difficulty, ending, won, dev, daily }: Hunt): HuntSummary {
  return withoutNulls({ huntId, endedAt: endedAt.getTime(), site, ghost, difficulty, ending, won, dev, daily });
}

/** A word that is in no name that the server has stored, nor in any day, can only be the start of an id. */
async function idIn(client: Client, guildId: string, words: string[]): Promise<string | undefined> {
  const candidates = words.filter((word) => !/^\d{0,4}(-\d{0,2}){0,2}$/.test(word));
  if (candidates.length === 0) return undefined;
  const keys = await client.$queryRaw<{ key: string }[]>`
    SELECT DISTINCT "key" FROM ${talliesIn(guildId, WORDED, bounds(undefined))}`;
  const known = ['daily', 'dev', ...keys.map(({ key }) => key.toLowerCase())].join(' ');
  return candidates.find((word) => !known.includes(word));
}

/** An id or a whole day is found by an index. Other words are common, so the newest hunts soon fill the list. */
export async function searchHunts(client: Client, guildId: string, typed: string): Promise<HuntSummary[]> {
  const words = wordsIn(typed.slice(0, 100));
  const [id, day] = [await idIn(client, guildId, words), words.find(isDay)];
  const where: Prisma.HuntWhereInput = { guildId, AND: words.map((word) => ({ keywords: { contains: word } })) };
  if (id) where.keywords = { gte: id, lte: `${id}${'z'.repeat(32)}` };
  else if (day) where.endedAt = { gte: new Date(day), lt: new Date(addDays(day, 1)) };
  const orderBy: Prisma.HuntOrderByWithRelationInput[] = id
    ? [{ keywords: 'asc' }]
    : [{ endedAt: 'desc' }, { huntId: 'asc' }];
  const rows = await client.hunt.findMany({ where, orderBy, take: MOST_MATCHES });
  return rows.map(summaryOf).sort((a, b) => b.endedAt - a.endedAt);
}

export async function huntsOfMember(
  client: Client,
  guildId: string,
  memberId: string,
  wanted: number,
): Promise<MemberHunts> {
  // Asked for a plain count, SQLite would read the whole of the server's key.
  const { seat: hunts } = await client.player.count({ where: { guildId, memberId }, select: { seat: true } });
  const pages = pageOfPlace(hunts);
  const page = nearestPage(wanted, pages);
  // The CROSS JOIN stops SQLite from walking all of the server's hunts in order.
  const parts = await client.$queryRaw<{ huntId: string; score: number }[]>`
    SELECT player."huntId", player."score" FROM "Player" player CROSS JOIN "Hunt" hunt
    WHERE player."guildId" = ${guildId} AND "memberId" = ${memberId}
      AND hunt."guildId" = player."guildId" AND hunt."huntId" = player."huntId"
    ORDER BY "endedAt" DESC, player."huntId" LIMIT ${PAGE_SIZE} OFFSET ${(page - 1) * PAGE_SIZE}`;
  const found = await client.hunt.findMany({ where: { guildId, huntId: { in: parts.map(({ huntId }) => huntId) } } });
  const rows = parts.flatMap(({ huntId, score }) =>
    found.filter((hunt) => hunt.huntId === huntId).map((hunt) => ({ ...summaryOf(hunt), score })),
  );
  return { rows, page, pages, hunts };
}
