import type { Client } from './database.js';
import { nearestPage, PAGE_SIZE, pageOfPlace } from './leaderboard.js';
import { struck } from './totals/boards.js';
import { totalsOf } from './totals/read.js';
import { type Figure, sql } from './totals/sql.js';

export interface PuzzleRow {
  rank: number;
  memberId: string;
  stars: number;
}

/** Those who named the day's ghost: the most stars first, and of equals whoever finished first. */
export interface PuzzleBoard {
  rows: PuzzleRow[];
  page: number;
  pages: number;
  own?: PuzzleRow & { page: number };
}

const STARS = [3, 2, 1];

/** The tallies say how many have each number of stars, so only one such group is ever counted through. */
export async function puzzleBoard(
  client: Client,
  guildId: string,
  day: string,
  { page: wanted, readerId = '' }: { page?: number; readerId?: string },
): Promise<PuzzleBoard> {
  type Row = { memberId: string; stars: number };
  const totals = await totalsOf(client, guildId, ['puzzle'], { from: day, to: day });
  const tries = sql`"PuzzleTry" WHERE "guildId" = ${guildId} AND "day" = ${day} AND "ranked"`;
  const listed = sql`${tries} AND "memberId" NOT IN (${struck(guildId, 'member')})`;
  const off = await client.$queryRaw<
    Row[]
  >`SELECT "stars" FROM ${tries} AND "memberId" IN (${struck(guildId, 'member')})`;
  const withStars = (stars: number): number =>
    (totals.find(({ key }) => key === String(stars))?.count ?? 0) - off.filter((row) => row.stars === stars).length;
  const ahead = (stars: number): number => STARS.reduce((sum, more) => sum + (more > stars ? withStars(more) : 0), 0);

  const pages = pageOfPlace(ahead(0));
  const page = nearestPage(wanted, pages);
  const rows: PuzzleRow[] = [];
  for (const stars of STARS) {
    const skip = (page - 1) * PAGE_SIZE + rows.length - ahead(stars);
    if (rows.length === PAGE_SIZE || skip < 0 || skip >= withStars(stars)) continue;
    const found = await client.$queryRaw<Row[]>`
      SELECT "memberId" FROM ${listed} AND "stars" = ${stars}
      ORDER BY "finishedAt", "memberId" LIMIT ${PAGE_SIZE - rows.length} OFFSET ${skip}`;
    rows.push(...found.map(({ memberId }, index) => ({ rank: ahead(stars) + skip + index + 1, memberId, stars })));
  }
  const [own] = readerId
    ? await client.$queryRaw<Row[]>`SELECT "stars" FROM ${listed} AND "memberId" = ${readerId}`
    : [];
  if (!own?.stars) return { rows, page, pages };
  const [equals] = await client.$queryRaw<{ sooner: Figure }[]>`
    SELECT COUNT(*) AS "sooner" FROM ${listed} AND "stars" = ${own.stars}
      AND ("finishedAt", "memberId") < ((SELECT "finishedAt" FROM ${tries} AND "memberId" = ${readerId}), ${readerId})`;
  const rank = ahead(own.stars) + Number(equals?.sooner) + 1;
  return { rows, page, pages, own: { rank, memberId: readerId, stars: own.stars, page: pageOfPlace(rank) } };
}
