import type { Client } from './database.js';
import { addDays, bounds, type Period } from './days.js';
import type { Hunt } from './generated/postgresql/client.js';
import { keyOf, type PackNames, type StoredName } from './names.js';

export interface WinRate {
  name: string;
  hunts: number;
  wins: number;
}

/** A hunt belongs to the UTC day on which it ended. Lists other than `days` have the commonest first. */
export interface ServerStats {
  hunts: number;
  wins: number;
  /** Different members. */
  players: number;
  /** Of those, the members who had also played on an earlier day, in the period or before it. */
  returningPlayers: number;
  /** Every day of the period, the quiet ones too. Before the first hunt, they reach back no more than a year from its end. */
  days: { day: string; hunts: number; players: number }[];
  byDifficulty: WinRate[];
  bySite: WinRate[];
  byGhost: WinRate[];
  mistakes: { ghost: string; named: string; hunts: number }[];
  endings: { ending: string; hunts: number }[];
  /** Absent if there are no hunts. */
  medianDurationMs?: number;
}

interface Scope {
  guildId: string;
  dev: false;
  day: { gte: string; lte: string };
}

function commonestFirst<T extends { hunts: number }>(rows: T[], label: (row: T) => string): T[] {
  return rows.sort((a, b) => b.hunts - a.hunts || label(a).localeCompare(label(b), 'en'));
}

/** The queries run one after another, so that saving hunts is never short of a connection. */
export async function serverStats(
  client: Client,
  guildId: string,
  period: Period,
  names: PackNames,
): Promise<ServerStats> {
  const { from, to } = bounds(period);
  const where: Scope = { guildId, dev: false, day: { gte: from, lte: to } };
  const counted = { where, _count: true, orderBy: { _max: { endedAt: 'asc' } } } as const;
  const difficulties = await client.hunt.groupBy({ by: ['difficulty', 'won'], ...counted });
  const sites = await client.hunt.groupBy({ by: ['siteId', 'site', 'won'], ...counted });
  const ghosts = await client.hunt.groupBy({ by: ['ghostId', 'ghost', 'namedId', 'named', 'won'], ...counted });
  const endings = await client.hunt.groupBy({ by: ['ending'], where, _count: true });
  const byDifficulty = winRates(difficulties, ({ difficulty }) => [difficulty, difficulty], new Map());
  const hunts = byDifficulty.reduce((sum, row) => sum + row.hunts, 0);
  return {
    hunts,
    wins: byDifficulty.reduce((sum, row) => sum + row.wins, 0),
    ...(await playerCounts(client, where)),
    days: await eachDay(client, where, period),
    byDifficulty,
    bySite: winRates(sites, ({ siteId, site }) => [siteId, site], names.site),
    byGhost: winRates(ghosts, ({ ghostId, ghost }) => [ghostId, ghost], names.ghost),
    mistakes: mistakes(ghosts, names.ghost),
    endings: commonestFirst(
      endings.map(({ ending, _count }) => ({ ending, hunts: _count })),
      ({ ending }) => ending,
    ),
    medianDurationMs: await medianDuration(client, where, hunts),
  };
}

function winRates<Group extends { won: boolean; _count: number }>(
  oldestFirst: Group[],
  nameOf: (group: Group) => StoredName,
  current: Map<string, string>,
): WinRate[] {
  const rates = new Map<string, WinRate>();
  for (const group of oldestFirst) {
    const stored = nameOf(group);
    const { hunts, wins } = rates.get(keyOf(stored)) ?? { hunts: 0, wins: 0 };
    const name = current.get(keyOf(stored)) ?? stored[1];
    rates.set(keyOf(stored), { name, hunts: hunts + group._count, wins: wins + (group.won ? group._count : 0) });
  }
  return commonestFirst([...rates.values()], ({ name }) => name);
}

type Naming = Pick<Hunt, 'ghostId' | 'ghost' | 'namedId' | 'named'> & { _count: number };

function mistakes(oldestFirst: Naming[], current: Map<string, string>): ServerStats['mistakes'] {
  const pairs = new Map<string, ServerStats['mistakes'][number]>();
  for (const { ghostId, ghost, namedId, named, _count } of oldestFirst) {
    if (named === null) continue;
    const [real, guess] = [keyOf([ghostId, ghost]), keyOf([namedId, named])];
    const key = `${real}\n${guess}`;
    const hunts = _count + (pairs.get(key)?.hunts ?? 0);
    if (real !== guess)
      pairs.set(key, { ghost: current.get(real) ?? ghost, named: current.get(guess) ?? named, hunts });
  }
  return commonestFirst([...pairs.values()], ({ ghost, named }) => `${ghost} ${named}`);
}

async function playerCounts(client: Client, where: Scope): Promise<Pick<ServerStats, 'players' | 'returningPlayers'>> {
  const [row] = await client.$queryRaw<Record<'players' | 'returners', number | bigint>[]>`
    SELECT COUNT(*) AS "players", COUNT(CASE WHEN "firstDay" < "lastDay" THEN 1 END) AS "returners" FROM (
      SELECT MIN("day") AS "firstDay", MAX("day") AS "lastDay" FROM "Player"
      WHERE "guildId" = ${where.guildId} AND NOT "dev" AND "day" <= ${where.day.lte}
      GROUP BY "memberId" HAVING MAX("day") >= ${where.day.gte}
    ) members`;
  return { players: Number(row?.players), returningPlayers: Number(row?.returners) };
}

async function eachDay(client: Client, where: Scope, period: Period): Promise<ServerStats['days']> {
  const huntRows = await client.hunt.groupBy({ by: ['day'], where, _count: true, orderBy: { day: 'asc' } });
  const hunts = new Map(huntRows.map(({ day, _count }) => [day, _count]));
  const players = await playersByDay(client, where.guildId, [...hunts.keys()]);

  const days: ServerStats['days'] = [];
  // A period may be typed from the year 2000, and a chart of 10,000 empty days is slow to draw.
  const [earliest = period.to] = [huntRows[0]?.day ?? period.to, addDays(period.to, -365)].sort();
  const first = period.from && period.from < earliest ? earliest : period.from;
  for (let day = first ?? huntRows[0]?.day; day !== undefined && day <= period.to; day = addDays(day, 1)) {
    days.push({ day, hunts: hunts.get(day) ?? 0, players: players.get(day) ?? 0 });
  }
  return days;
}

/** A month at a time: a busy server's whole year overflows PostgreSQL's working memory and spills to disk. */
async function playersByDay(client: Client, guildId: string, days: string[]): Promise<Map<string, number>> {
  const players = new Map<string, number>();
  for (let start = 0; start < days.length; start += 31) {
    const month = days.slice(start, start + 31);
    // Prisma cannot count distinct values.
    const rows = await client.$queryRaw<{ day: string; players: number | bigint }[]>`
      SELECT "day", COUNT(*) AS "players" FROM (
        SELECT DISTINCT "day", "memberId" FROM "Player"
        WHERE "guildId" = ${guildId} AND NOT "dev" AND "day" BETWEEN ${month[0]} AND ${month.at(-1)}
      ) visits GROUP BY "day"`;
    for (const row of rows) players.set(row.day, Number(row.players));
  }
  return players;
}

async function medianDuration(client: Client, where: Scope, hunts: number): Promise<number | undefined> {
  if (hunts === 0) return undefined;
  const { _avg } = await client.hunt.aggregate({
    where,
    orderBy: { durationMs: 'asc' },
    skip: Math.floor((hunts - 1) / 2),
    take: hunts % 2 === 0 ? 2 : 1,
    _avg: { durationMs: true },
  });
  return _avg.durationMs ?? undefined;
}
