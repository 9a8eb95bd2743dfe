import { type Client, withoutNulls } from './database.js';
import { bounds, daysOfMonth, type Period } from './days.js';
import { keyOf, type PackNames } from './names.js';
import type { TrackRecord } from './records.js';

/** A name for each id collected, as the server's packs have it now. Two truths may share a title. */
interface Collection {
  ghosts: string[];
  truths: string[];
}

export interface MemberStats extends Collection {
  hunts: number;
  wins: number;
  survived: number;
  /** How many hunts they played at each post. Absent if at none. */
  posts?: Record<string, number>;
  score: number;
  bestScore: number;
  /** On the all-time leaderboard. Absent before their first ranked hunt. */
  rank?: number;
}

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
}

export interface LeaderboardRequest {
  page?: number;
  period?: Period;
  /** Scores from that day's daily hunt alone. */
  daily?: string;
  /** A month, as YYYY-MM, in place of a period. It counts only the points that count towards a rank. */
  season?: string;
}

/** PostgreSQL's sums and counts come back as bigints. */
type Figure = number | bigint;

/** A hunt that they left does not count, here or in what they are taught. */
export async function hasPlayed(client: Client, guildId: string, memberId: string): Promise<boolean> {
  const where = { guildId, memberId, dev: false, departure: null };
  return (await client.player.findFirst({ where, select: { seat: true } })) !== null;
}

/** How many hunts a member has finished, how many under the veil, their collected ghosts, and their rank's points. */
export async function trackRecord(client: Client, guildId: string, memberId: string): Promise<TrackRecord> {
  type Row = { ghostId: string | null } & Record<'hunts' | 'veiled' | 'wins' | 'points', Figure>;
  const rows = await client.$queryRaw<Row[]>`
    SELECT "ghostId", SUM(CASE WHEN "departure" IS NULL THEN 1 ELSE 0 END) AS "hunts",
      SUM(CASE WHEN "veiled" AND "departure" IS NULL THEN 1 ELSE 0 END) AS "veiled",
      SUM(CASE WHEN player."won" AND player."ranked" THEN 1 ELSE 0 END) AS "wins",
      SUM(CASE WHEN player."ranked" THEN player."points" ELSE 0 END) AS "points"
    FROM "Player" player JOIN "Hunt" hunt ON hunt."guildId" = player."guildId" AND hunt."huntId" = player."huntId"
    WHERE player."guildId" = ${guildId} AND player."memberId" = ${memberId} AND NOT player."dev"
    GROUP BY 1`;
  return {
    hunts: rows.reduce((sum, { hunts }) => sum + Number(hunts), 0),
    veiledHunts: rows.reduce((sum, { veiled }) => sum + Number(veiled), 0),
    collected: rows.flatMap(({ ghostId, wins }) => (ghostId && Number(wins) > 0 ? ghostId : [])),
    points: rows.reduce((sum, { points }) => sum + Number(points), 0),
  };
}

export async function playersSince(client: Client, guildId: string, day: string): Promise<string[]> {
  const rows = await client.player.groupBy({ by: ['memberId'], where: { guildId, day: { gte: day } } });
  return rows.map(({ memberId }) => memberId);
}

/** A ghost is collected by a win, and a truth by reconstructing it, won or lost. */
async function collection(client: Client, guildId: string, memberId: string, names: PackNames): Promise<Collection> {
  type Row = { won: boolean } & Record<'ghostId' | 'ghost' | 'truthId' | 'truth', string | null>;
  const rows = await client.$queryRaw<Row[]>`
    SELECT player."won", "ghostId", "ghost", "truthId", "truth"
    FROM "Player" player JOIN "Hunt" hunt ON hunt."guildId" = player."guildId" AND hunt."huntId" = player."huntId"
    WHERE player."guildId" = ${guildId} AND player."memberId" = ${memberId} AND player."ranked"
      AND ("departure" IS NULL OR player."won")
    GROUP BY 1, 2, 3, 4, 5 ORDER BY MAX("endedAt")`;
  const found = (kind: 'ghost' | 'truth', among: Row[]): string[] => {
    const latest = new Map(
      among.flatMap((row) => (row[kind] ? [[keyOf([row[`${kind}Id`], row[kind]]), row[kind]]] : [])),
    );
    const inPacks = [...latest.keys()].flatMap((key) => names[kind].get(key) ?? []);
    const departed = [...latest].flatMap(([key, name]) => (names[kind].has(key) ? [] : name));
    // An id that has left the packs goes by its name, so that a pack which changes an id and keeps the name adds nothing.
    return [...inPacks, ...new Set(departed.filter((name) => !inPacks.includes(name)))].sort();
  };
  const wins = rows.filter(({ won }) => won);
  return { ghosts: found('ghost', wins), truths: found('truth', rows) };
}

export async function memberStats(
  client: Client,
  guildId: string,
  memberId: string,
  names: PackNames,
): Promise<MemberStats> {
  const groups = await client.player.groupBy({
    by: ['won', 'survived', 'post'],
    where: { guildId, memberId, ranked: true },
    _count: true,
    _sum: { score: true },
    _max: { score: true },
  });
  const total = (of: (group: (typeof groups)[number]) => number): number => groups.reduce((sum, g) => sum + of(g), 0);
  const score = total((group) => group._sum.score ?? 0);
  const posts = groups.flatMap(({ post }) =>
    post ? [[post, total((group) => (group.post === post ? group._count : 0))]] : [],
  );
  return {
    ...(posts.length > 0 && { posts: Object.fromEntries(posts) }),
    ...(await collection(client, guildId, memberId, names)),
    ...withoutNulls({ rank: groups.length > 0 ? await rankOf(client, guildId, score) : null }),
    hunts: total((group) => group._count),
    wins: total((group) => (group.won ? group._count : 0)),
    survived: total((group) => (group.survived ? group._count : 0)),
    score,
    bestScore: groups.length > 0 ? Math.max(...groups.map((group) => group._max.score ?? 0)) : 0,
  };
}

async function rankOf(client: Client, guildId: string, score: number): Promise<number> {
  const [row] = await client.$queryRaw<{ ahead: Figure }[]>`
    SELECT COUNT(*) AS "ahead" FROM (
      SELECT 1 FROM "Player" WHERE "guildId" = ${guildId} AND "ranked" GROUP BY "memberId" HAVING SUM("score") > ${score}
    ) members`;
  return Number(row?.ahead) + 1;
}

const PAGE_SIZE = 10;

export async function leaderboard(client: Client, guildId: string, request: LeaderboardRequest): Promise<Leaderboard> {
  const { from, to } = bounds(request.season === undefined ? request.period : daysOfMonth(request.season));
  const season = request.season ?? '';
  const daily = request.daily === undefined ? '' : bounds({ to: request.daily }).to;
  const wanted = Math.min(1_000_000, Math.max(1, Math.trunc(request.page ?? 1) || 1));
  const skip = (wanted - 1) * PAGE_SIZE;
  // The second half of the last condition keeps the last page when the one wanted lies beyond it.
  const rows = await client.$queryRaw<({ memberId: string } & Record<Column, Figure>)[]>`
    SELECT * FROM (
      SELECT "memberId", SUM("score") AS "score", COUNT(*) AS "hunts", SUM(CASE WHEN "won" THEN 1 ELSE 0 END) AS "wins",
        RANK() OVER (ORDER BY SUM("score") DESC) AS "rank",
        ROW_NUMBER() OVER (ORDER BY SUM("score") DESC, "memberId") AS "place",
        COUNT(*) OVER () AS "members"
      FROM (
        SELECT "memberId", "won", CASE WHEN ${season} = '' THEN "score" ELSE "points" END AS "score" FROM "Player"
        WHERE "guildId" = ${guildId} AND "ranked" AND "day" BETWEEN ${from} AND ${to} AND (${daily} = '' OR "daily" = ${daily})
      ) scores
      GROUP BY "memberId" HAVING ${season} = '' OR SUM("score") > 0
    ) standings
    WHERE "place" <= ${skip + PAGE_SIZE} AND ("place" > ${skip} OR "place" > "members" - ${PAGE_SIZE})
    ORDER BY "place"`;

  const members = Number(rows[0]?.members ?? 0);
  const pages = Math.max(1, Math.ceil(members / PAGE_SIZE));
  const page = Math.min(wanted, pages);
  return {
    rows: rows
      .filter(({ place }) => place > (page - 1) * PAGE_SIZE)
      .map(({ rank, memberId, score, hunts, wins }) => {
        return { rank: Number(rank), memberId, score: Number(score), hunts: Number(hunts), wins: Number(wins) };
      }),
    page,
    pages,
    members,
  };
}

type Column = 'score' | 'hunts' | 'wins' | 'rank' | 'place' | 'members';
