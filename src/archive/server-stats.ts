import type { Client } from './database.js';
import { bounds, type Period } from './days.js';
import { keyOf, type PackNames, type StoredName } from './names.js';
import { countIn, type Days, type Total, totalsOf } from './totals/read.js';
import type { Figure } from './totals/sql.js';
import { APART } from './totals/tallies.js';
import { playersIn, type Trend, trendOf } from './trend.js';

export interface WinRate {
  name: string;
  hunts: number;
  /** The crew's. */
  wins: number;
}

/** A hunt belongs to the UTC day on which it ended. Lists of hunts have the commonest first. */
export interface ServerStats {
  hunts: number;
  wins: number;
  /** Different members. */
  players: number;
  /** Of those, the members who had also played on an earlier day, in the period or before it. */
  returningPlayers: number;
  trend: Trend;
  byDifficulty: WinRate[];
  bySite: WinRate[];
  byGhost: WinRate[];
  byMode: WinRate[];
  /** Hunts with no twist have an empty name. */
  byTwist: WinRate[];
  mistakes: { ghost: string; named: string; hunts: number }[];
  endings: { ending: string; hunts: number }[];
  /** Members whose first hunt was in the period, by how far they got, and how many have played no other. The most lost first. */
  debuts: { reached: string; members: number; lost: number }[];
  /** Ranked tries, by their stars from 0 to 3, or `open` if they are unfinished. */
  puzzles: Record<string, number>;
  /** Absent if there are no hunts. */
  medianDurationMs?: number;
}

const KINDS = ['difficulty', 'site', 'ghost', 'mode', 'twist', 'mistake', 'ending', 'debut', 'puzzle', 'minute'];

function commonestFirst<T extends { hunts: number }>(rows: T[], label: (row: T) => string): T[] {
  return rows.sort((a, b) => b.hunts - a.hunts || label(a).localeCompare(label(b), 'en'));
}

/** Each id and name in a key. */
function namesIn({ key }: Total): StoredName[] {
  const parts = key.split(APART);
  return parts.flatMap((id, index): StoredName[] => (index % 2 === 0 ? [[id || null, parts[index + 1] ?? '']] : []));
}

/** A name for each of `keyOf`'s keys: the pack's, or else the last that was stored. */
async function namesFor(
  client: Client,
  guildId: string,
  column: 'site' | 'ghost',
  stored: StoredName[],
  current: Map<string, string>,
): Promise<Map<string, string>> {
  const names = new Map(stored.map((name) => [keyOf(name), name[1]]));
  const renamed = stored.flatMap(([id, name]) => (id && !current.has(id) && names.get(id) !== name ? id : []));
  for (const id of new Set(renamed)) {
    const where = { guildId, [`${column}Id`]: id };
    const last = await client.hunt.findFirst({ where, orderBy: { endedAt: 'desc' } });
    if (last) names.set(id, last[column]);
  }
  return new Map([...names, ...current]);
}

/** Adds up the totals that have the same ids, and gives each sum its names. */
function byIds(totals: Total[], names: Map<string, string>): { names: string[]; hunts: number; wins: number }[] {
  const sums = new Map<string, ReturnType<typeof byIds>[number]>();
  for (const total of totals) {
    const keys = namesIn(total).map(keyOf);
    const { hunts = 0, wins = 0 } = sums.get(keys.join(APART)) ?? {};
    const sum = {
      names: keys.map((key) => names.get(key) ?? key),
      hunts: hunts + total.count,
      wins: wins + total.part,
    };
    sums.set(keys.join(APART), sum);
  }
  return commonestFirst([...sums.values()], ({ names }) => names.join(' '));
}

/** Which of some numbered totals holds the hunt that has `skip` shorter than it, and how many of those are in there too. */
function holding(totals: Total[], skip: number): { unit: number; skip: number } {
  let left = skip;
  for (const { key, count } of totals.toSorted((a, b) => Number(a.key) - Number(b.key))) {
    if (left < count) return { unit: Number(key), skip: left };
    left -= count;
  }
  return { unit: 0, skip: left };
}

/** The tallies give a middle hunt's minute and then its second, and only that second's hunts are read. */
async function medianDuration(
  client: Client,
  guildId: string,
  days: Days,
  minutes: Total[],
): Promise<number | undefined> {
  const hunts = countIn(minutes);
  if (hunts === 0) return undefined;
  const lengths: number[] = [];
  for (const middle of new Set([(hunts - 1) >> 1, hunts >> 1])) {
    const minute = holding(minutes, middle);
    const second = holding(await totalsOf(client, guildId, [`second:${minute.unit}`], days), minute.skip);
    const [found] = await client.$queryRaw<{ durationMs: number }[]>`
      WITH near AS MATERIALIZED (
        SELECT "durationMs", "day", "dev" FROM "Hunt"
        WHERE "guildId" = ${guildId} AND "durationMs" BETWEEN ${second.unit * 1000} AND ${second.unit * 1000 + 999}
      )
      SELECT "durationMs" FROM near WHERE NOT "dev" AND "day" BETWEEN ${days.from} AND ${days.to}
      ORDER BY 1 LIMIT 1 OFFSET ${second.skip}`;
    lengths.push(Number(found?.durationMs ?? second.unit * 1000));
  }
  return lengths.reduce((sum, length) => sum + length) / lengths.length;
}

/** The queries run one after another, so that saving hunts is never short of a connection. */
export async function serverStats(
  client: Client,
  guildId: string,
  period: Period,
  current: PackNames,
): Promise<ServerStats> {
  const days = bounds(period);
  const totals = await totalsOf(client, guildId, KINDS, days);
  const of = (kind: string): Total[] => totals.filter((total) => total.kind === kind);
  const rates = (kind: string): WinRate[] =>
    commonestFirst(
      of(kind).map(({ key, count, part }) => ({ name: key, hunts: count, wins: part })),
      ({ name }) => name,
    );
  const namedRates = (kind: string, names: Map<string, string>): WinRate[] =>
    byIds(of(kind), names).map(({ names: [name = ''], ...sums }) => ({ name, ...sums }));
  const sites = await namesFor(client, guildId, 'site', of('site').flatMap(namesIn), current.site);
  const ghostNames = [...of('ghost'), ...of('mistake')].flatMap(namesIn);
  const ghosts = await namesFor(client, guildId, 'ghost', ghostNames, current.ghost);
  const [members] = await client.$queryRaw<Record<'players' | 'returners', Figure | null>[]>`
    SELECT SUM("count") AS "players", SUM("part") AS "returners" FROM ${playersIn(guildId, days)}`;
  return {
    hunts: countIn(of('difficulty')),
    wins: of('difficulty').reduce((sum, { part }) => sum + part, 0),
    players: Number(members?.players),
    returningPlayers: Number(members?.returners),
    trend: await trendOf(client, guildId, period),
    byDifficulty: rates('difficulty'),
    bySite: namedRates('site', sites),
    byGhost: namedRates('ghost', ghosts),
    byMode: rates('mode'),
    byTwist: rates('twist'),
    mistakes: byIds(of('mistake'), ghosts).map(({ names: [ghost = '', named = ''], hunts }) => ({
      ghost,
      named,
      hunts,
    })),
    endings: rates('ending').map(({ name, hunts }) => ({ ending: name, hunts })),
    debuts: rates('debut')
      .map(({ name, hunts, wins }) => ({ reached: name, members: hunts, lost: hunts - wins }))
      .sort((a, b) => b.lost - a.lost),
    puzzles: Object.fromEntries(of('puzzle').map(({ key, count }) => [key, count])),
    medianDurationMs: await medianDuration(client, guildId, days, of('minute')),
  };
}
