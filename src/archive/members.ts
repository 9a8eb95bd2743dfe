import type { Client } from './database.js';
import { leaderboard } from './leaderboard.js';
import { keyOf, type PackNames } from './names.js';
import type { TrackRecord } from './records.js';
import type { Figure } from './totals/sql.js';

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
  /** On the all-time leaderboard. Absent if they are not on it. */
  rank?: number;
}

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
  const { own } = await leaderboard(client, guildId, { readerId: memberId });
  return {
    ...(posts.length > 0 && { posts: Object.fromEntries(posts) }),
    ...(await collection(client, guildId, memberId, names)),
    ...(own && { rank: own.rank }),
    hunts: total((group) => group._count),
    wins: total((group) => (group.won ? group._count : 0)),
    survived: total((group) => (group.survived ? group._count : 0)),
    score,
    bestScore: groups.length > 0 ? Math.max(...groups.map((group) => group._max.score ?? 0)) : 0,
  };
}
