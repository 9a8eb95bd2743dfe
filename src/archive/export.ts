import type { Client, Database } from './database.js';
import { addDays, bounds, type Period } from './days.js';
import { csv, type ExportPart, type FileFormat, JSON_ARRAY, PartWriter } from './export-parts.js';
import type { Hunt, Player, Prisma } from './generated/postgresql/client.js';
import { byHunt, readEvidence, readResults } from './hunts.js';
import { movesIn } from './puzzles.js';
import type { EvidenceRecord, PlayerResult, ResultRecord } from './records.js';

export interface ExportRequest {
  format: 'csv' | 'json';
  /** The most in one part. */
  maxBytes: number;
  period?: Period;
}

export type ExportOrder = { guildId: string } & (ExportRequest | { memberId: string; maxBytes: number });

export interface Source extends Pick<Database, 'readLong'> {
  /** Hunts read and written in one go. */
  pageSize: number;
}

/** In the bot's own process a page is small, since a press may wait for one at each of its steps. */
export const PAGE_IN_PLACE = 16;
export const PAGE_APART = 100;

type Added = Pick<
  ResultRecord,
  'siteId' | 'ghostId' | 'namedId' | 'truthId' | 'veiled' | 'twist' | 'caseId' | 'events' | 'bounty'
>;
/** What a player's row adds to the leaderboard, and to their rank and season. */
type Standing = Pick<Player, 'ranked' | 'points'> & { offLeaderboard?: true };
type ExportedHunt = Omit<
  ResultRecord,
  'kind' | 'players' | 'guildId' | 'sequence' | 'openedAt' | 'endedAt' | keyof Added
> & {
  openedAt: string;
  endedAt: string;
  players: (PlayerResult & Partial<Standing>)[];
  evidence: Record<string, unknown>[];
  /** Apart, since they go after every older field. */
  added: Added & { ranked: boolean };
};

/** Three details have fields of their own. Any others share one, so that none can clash with a field or move a column. */
export function flatEvidence(entry: Pick<EvidenceRecord, 'finding' | 'details'>): Record<string, unknown> {
  const { finding, details, ...rest } = entry;
  const { question, category, celsius, ...others } = details;
  const shared = Object.keys(others).length > 0 ? others : undefined;
  return { ...rest, question, finding, category, celsius, details: shared };
}

function exported(
  result: ResultRecord,
  evidence: EvidenceRecord[],
  rows: (Standing & { memberId: string })[],
): ExportedHunt {
  const { kind, guildId, sequence, siteId, ghostId, namedId, truthId, veiled, twist, caseId, events, bounty, ...hunt } =
    result;
  return {
    ...hunt,
    openedAt: new Date(result.openedAt).toISOString(),
    endedAt: new Date(result.endedAt).toISOString(),
    players: result.players.map((player) => {
      const row = rows.find(({ memberId }) => memberId === player.memberId);
      return {
        ...player,
        ranked: row?.ranked,
        points: row?.ranked ? row.points : 0,
        offLeaderboard: row?.offLeaderboard,
      };
    }),
    evidence: evidence.map(({ kind, guildId, huntId, openedAt, at, ...rest }) => ({ atMs: at, ...flatEvidence(rest) })),
    added: {
      siteId,
      ghostId,
      namedId,
      truthId,
      veiled,
      twist,
      caseId,
      events,
      bounty,
      ranked: rows.some(({ ranked }) => ranked),
    },
  };
}

interface Selection {
  guildId: string;
  from: Date;
  before: Date;
  filter?: Prisma.HuntWhereInput;
}

type Key = Pick<Hunt, 'huntId' | 'endedAt'>;

function keysAfter(
  client: Client,
  { guildId, from, before, filter }: Selection,
  last: Key | undefined,
  take: number,
): Promise<Key[]> {
  return client.hunt.findMany({
    where: {
      ...filter,
      guildId,
      // One lower bound alone, or SQLite may seek to the period's start for every page.
      endedAt: { gte: last?.endedAt ?? from, lt: before },
      ...(last && { OR: [{ endedAt: { gt: last.endedAt } }, { huntId: { gt: last.huntId } }] }),
    },
    select: { huntId: true, endedAt: true },
    orderBy: [{ endedAt: 'asc' }, { huntId: 'asc' }],
    take,
  });
}

async function pageAfter(
  client: Client,
  selection: Selection,
  last: Key | undefined,
  size: number,
): Promise<{ hunts: ExportedHunt[]; last: Key | undefined }> {
  const { guildId } = selection;
  const keys = await keysAfter(client, selection, last, size);
  if (keys.length === 0) return { hunts: [], last: undefined };
  const huntIds = keys.map(({ huntId }) => huntId);
  const evidence = byHunt(await readEvidence(client, guildId, huntIds));
  const results = await readResults(client, guildId, huntIds);
  const select = { huntId: true, memberId: true, ranked: true, points: true } as const;
  const parts = await client.player.findMany({ where: { guildId, huntId: { in: huntIds } }, select });
  const ids = [...huntIds, ...new Set(parts.map(({ memberId }) => memberId))];
  const strikes = await client.strike.findMany({
    where: { guildId, kind: { in: ['hunt', 'member'] }, id: { in: ids } },
  });
  const off = new Set(strikes.map(({ kind, id }) => `${kind}:${id}`));
  const isOff = ({ huntId, memberId }: (typeof parts)[number]): boolean =>
    off.has(`hunt:${huntId}`) || off.has(`member:${memberId}`);
  const rows = byHunt(parts.map((part) => ({ ...part, offLeaderboard: isOff(part) || undefined })));
  const hunts = results.map((one) => exported(one, evidence.get(one.huntId) ?? [], rows.get(one.huntId) ?? []));
  return { hunts, last: keys.at(-1) };
}

function selectionOf(order: ExportOrder): Selection {
  const { guildId } = order;
  const { from, to } = bounds('period' in order ? order.period : undefined);
  const filter = 'memberId' in order ? { players: { some: { guildId, memberId: order.memberId } } } : undefined;
  return { guildId, from: new Date(from), before: new Date(addDays(to, 1)), filter };
}

export async function hasMoreHuntsThan(count: number, { readLong }: Source, order: ExportOrder): Promise<boolean> {
  const keys = await readLong(order.guildId, (client) => keysAfter(client, selectionOf(order), undefined, count + 1));
  return keys.length > count;
}

/** Finished hunts, oldest first. Each page starts from the last one's key, so late pages cost no more than early ones. */
async function* pagesOfHunts({ readLong, pageSize }: Source, selection: Selection): AsyncGenerator<ExportedHunt[]> {
  let last: Key | undefined;
  do {
    const page = await readLong(selection.guildId, (client) => pageAfter(client, selection, last, pageSize));
    yield page.hunts;
    last = page.last;
  } while (last);
}

const table = (heading: string): FileFormat<Record<string, unknown>> => csv(heading.split(','));
const HUNTS_CSV = table(
  'huntId,channelId,openedAt,endedAt,durationMs,site,difficulty,mode,daily,dev,ghost,named,truth,ending,won,score,siteId,ghostId,namedId,truthId,veiled,twist,caseId,events,bounty,ranked',
);
const PLAYERS_CSV = table(
  'huntId,memberId,callSign,role,survived,post,won,score,departure,ranked,points,offLeaderboard',
);
const EVIDENCE_CSV = table('huntId,sequence,atMs,callSign,room,tool,question,finding,category,celsius,details');

/** The form of a UTC time that spreadsheets read as one. */
function sheetTime(iso: string): string {
  return iso.slice(0, 19).replace('T', ' ');
}

async function* asCsv(pages: AsyncIterable<ExportedHunt[]>, maxBytes: number): AsyncGenerator<ExportPart> {
  const hunts = new PartWriter('hunts', HUNTS_CSV, maxBytes);
  const players = new PartWriter('players', PLAYERS_CSV, maxBytes);
  const evidence = new PartWriter('evidence', EVIDENCE_CSV, maxBytes);
  for await (const page of pages) {
    for (const hunt of page) {
      const { huntId } = hunt;
      yield* hunts.add([
        { ...hunt, ...hunt.added, openedAt: sheetTime(hunt.openedAt), endedAt: sheetTime(hunt.endedAt) },
      ]);
      yield* players.add(hunt.players.map((player) => ({ huntId, won: hunt.won, score: hunt.score, ...player })));
      yield* evidence.add(hunt.evidence.map((found) => ({ huntId, ...found })));
    }
  }
  for (const writer of [hunts, players, evidence]) yield* writer.finish();
}

/** JSON nests players, evidence and the report in each hunt; CSV has a table each for hunts, players and evidence. */
async function* serverParts(pages: AsyncIterable<ExportedHunt[]>, request: ExportRequest): AsyncGenerator<ExportPart> {
  if (request.format === 'csv') return yield* asCsv(pages, request.maxBytes);
  const writer = new PartWriter('hunts', JSON_ARRAY, request.maxBytes);
  for await (const page of pages) yield* writer.add(page.map(({ added, ...hunt }) => ({ ...hunt, ...added })));
  yield* writer.finish();
}

/** Every row that bears a member's id on this server, with what their call signs found, and nobody else's id. */
async function* memberParts(
  { readLong }: Source,
  pages: AsyncIterable<ExportedHunt[]>,
  { guildId, memberId, maxBytes }: Extract<ExportOrder, { memberId: string }>,
): AsyncGenerator<ExportPart> {
  const hunts = new PartWriter('my-hunts', JSON_ARRAY, maxBytes);
  for await (const page of pages) {
    const where = { guildId, memberId, huntId: { in: page.map(({ huntId }) => huntId) } };
    const rows = byHunt(await readLong(guildId, (client) => client.player.findMany({ where })));
    for (const { players, evidence, report, added, ...hunt } of page) {
      const [row] = rows.get(hunt.huntId) ?? [];
      const career = {
        rankPoints: row?.ranked ? row.points : 0,
        facts: row?.facts ? JSON.parse(row.facts) : undefined,
      };
      const { post, departure, ranked, points, offLeaderboard, ...me }: Partial<PlayerResult & Standing> =
        players.find((player) => player.memberId === memberId) ?? {};
      const mine = evidence.filter(({ callSign }) => callSign === me.callSign);
      yield* hunts.add([
        {
          ...hunt,
          ...me,
          evidence: mine,
          ...added,
          ranked,
          ...career,
          firstHunt: row?.debut ?? undefined,
          post,
          departure,
          offLeaderboard,
        },
      ]);
    }
  }
  yield* hunts.finish();

  const puzzles = new PartWriter('my-puzzles', JSON_ARRAY, maxBytes);
  const tries = await readLong(guildId, (client) =>
    client.puzzleTry.findMany({
      where: { guildId, memberId },
      omit: { guildId: true, memberId: true },
      orderBy: { day: 'asc' },
    }),
  );
  yield* puzzles.add(tries.map((row) => ({ ...row, moves: movesIn(row) })));
  yield* puzzles.finish();

  const changes = new PartWriter('my-settings-changes', JSON_ARRAY, maxBytes);
  const rows = await readLong(guildId, (client) =>
    client.settingsChange.findMany({
      where: { guildId, OR: [{ memberId }, { subjectId: memberId }] },
      orderBy: { revision: 'asc' },
    }),
  );
  yield* changes.add(
    rows.map(({ at, summary, ...row }) => ({
      at,
      summary,
      madeByMe: row.memberId === memberId,
      aboutMe: row.subjectId === memberId,
      reason: (row.subjectId === memberId && row.reason) || undefined,
    })),
  );
  yield* changes.finish();
}

export function partsOf(source: Source, order: ExportOrder): AsyncGenerator<ExportPart> {
  const pages = pagesOfHunts(source, selectionOf(order));
  return 'memberId' in order ? memberParts(source, pages, order) : serverParts(pages, order);
}
