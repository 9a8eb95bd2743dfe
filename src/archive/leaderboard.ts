import type { Client } from './database.js';
import type { Board } from './generated/postgresql/client.js';
import { type BoardRequest, boardOf, standingsOn } from './totals/boards.js';
import { type Figure, sql } from './totals/sql.js';

export interface LeaderboardRow {
  /** Equal scores share a rank. */
  rank: number;
  memberId: string;
  score: number;
  hunts: number;
  wins: number;
}

export interface Leaderboard {
  rows: LeaderboardRow[];
  /** From 1. A page out of range gives the nearest one. */
  page: number;
  pages: number;
  members: number;
  /** The reader's row, if they are on it, and its page. */
  own?: LeaderboardRow & { page: number };
}

export interface LeaderboardRequest extends BoardRequest {
  page?: number;
  readerId?: string;
}

export const PAGE_SIZE = 10;
const ABOVE_ANY_SCORE = 2 ** 31 - 1;

export const pageOfPlace = (place: number): number => Math.max(1, Math.ceil(place / PAGE_SIZE));
export const nearestPage = (wanted: number | undefined, pages: number): number =>
  Math.min(pages, Math.max(1, Math.trunc(wanted ?? 1) || 1));

/** The scores from `lowest` and under `below`, which `count` members have and `ahead` have beaten. */
type Band = Record<'lowest' | 'below' | 'count' | 'ahead', number>;

/** The highest first. */
async function bandsOf(client: Client, { guildId, name }: Board): Promise<Band[]> {
  const rows = await client.$queryRaw<{ key: string; count: Figure }[]>`
    SELECT "key", "count" FROM "Tally" WHERE "guildId" = ${guildId} AND "kind" = 'band' AND "grain" = 'board' AND "span" = ${name}`;
  const bands: Band[] = [];
  for (const { key, count } of rows.sort((a, b) => Number(b.key) - Number(a.key))) {
    const above = bands.at(-1) ?? { lowest: ABOVE_ANY_SCORE, ahead: 0, count: 0 };
    bands.push({ lowest: Number(key), below: above.lowest, count: Number(count), ahead: above.ahead + above.count });
  }
  return bands;
}

async function readKept(
  client: Client,
  board: Board,
  { page: wanted, readerId }: LeaderboardRequest,
): Promise<Leaderboard> {
  type Row = Omit<LeaderboardRow, 'rank'>;
  const bands = await bandsOf(client, board);
  const onBoard = sql`"Standing" WHERE "guildId" = ${board.guildId} AND "board" = ${board.name}`;
  const standings = sql`SELECT "memberId", "score", "hunts", "wins" FROM ${onBoard}`;

  async function placeOf({ score, memberId }: Row): Promise<{ rank: number; place: number }> {
    const { below = ABOVE_ANY_SCORE, ahead = 0 } = bands.find(({ lowest }) => lowest <= score) ?? {};
    const [near] = await client.$queryRaw<Record<'better' | 'before', Figure | null>[]>`
      SELECT SUM(CASE WHEN "score" > ${score} THEN 1 ELSE 0 END) AS "better",
        SUM(CASE WHEN "score" > ${score} OR "memberId" < ${memberId} THEN 1 ELSE 0 END) AS "before"
      FROM ${onBoard} AND "score" >= ${score} AND "score" < ${below}`;
    return { rank: ahead + Number(near?.better) + 1, place: ahead + Number(near?.before) + 1 };
  }

  const members = bands.reduce((sum, { count }) => sum + count, 0);
  const pages = pageOfPlace(members);
  const page = nearestPage(wanted, pages);
  const skip = (page - 1) * PAGE_SIZE;
  const band = bands.find(({ ahead, count }) => ahead + count > skip);
  if (!band) return { rows: [], page, pages, members };
  const found = await client.$queryRaw<Row[]>`
    ${standings} AND "score" < ${band.below} ORDER BY "score" DESC, "memberId" LIMIT ${PAGE_SIZE} OFFSET ${skip - band.ahead}`;
  const rows: LeaderboardRow[] = [];
  for (const row of found) {
    const above = rows.at(-1);
    if (!above) rows.push({ rank: (await placeOf(row)).rank, ...row });
    else rows.push({ rank: above.score === row.score ? above.rank : skip + rows.length + 1, ...row });
  }
  const [own] = readerId ? await client.$queryRaw<Row[]>`${standings} AND "memberId" = ${readerId}` : [];
  if (!own) return { rows, page, pages, members };
  const { rank, place } = await placeOf(own);
  return { rows, page, pages, members, own: { rank, ...own, page: pageOfPlace(place) } };
}

async function addUp(
  client: Client,
  board: Board,
  { page: wanted, readerId = '' }: LeaderboardRequest,
): Promise<Leaderboard> {
  type Row = { memberId: string } & Record<'score' | 'hunts' | 'wins' | 'rank' | 'place' | 'members', Figure>;
  const last = nearestPage(wanted, 1_000_000) * PAGE_SIZE;
  // The last rows come too, for when the page that is wanted lies beyond them.
  const found = await client.$queryRaw<Row[]>`
    SELECT * FROM (
      SELECT "memberId", "score", "hunts", "wins", RANK() OVER (ORDER BY "score" DESC) AS "rank",
        ROW_NUMBER() OVER (ORDER BY "score" DESC, "memberId") AS "place", COUNT(*) OVER () AS "members"
      FROM (${standingsOn(board)}) standings
    ) places
    WHERE "memberId" = ${readerId} OR "place" BETWEEN ${last - PAGE_SIZE + 1} AND ${last} OR "place" > "members" - ${PAGE_SIZE}
    ORDER BY "place"`;
  const members = Number(found[0]?.members ?? 0);
  const pages = pageOfPlace(members);
  const page = nearestPage(wanted, pages);
  const pageOfRow = ({ place }: Row): number => pageOfPlace(Number(place));
  const shown = ({ rank, memberId, score, hunts, wins }: Row): LeaderboardRow => {
    return { rank: Number(rank), memberId, score: Number(score), hunts: Number(hunts), wins: Number(wins) };
  };
  const own = found.find(({ memberId }) => memberId === readerId);
  const rows = found.filter((row) => pageOfRow(row) === page).map(shown);
  return { rows, page, pages, members, ...(own && { own: { ...shown(own), page: pageOfRow(own) } }) };
}

/** A board that is kept costs the same on any server. Any other is added up from its hunts. */
export async function leaderboard(client: Client, guildId: string, request: LeaderboardRequest): Promise<Leaderboard> {
  const board = boardOf(guildId, request);
  const kept = await client.board.findUnique({ where: { guildId_name: { guildId, name: board.name } } });
  return (kept ? readKept : addUp)(client, board, request);
}
