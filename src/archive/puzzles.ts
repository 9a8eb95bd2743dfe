import { isMove, listKey, type Move, type Puzzle, puzzleSchema } from '../puzzle/rules.js';
import { type Database, withoutNulls } from './database.js';
import { addDays } from './days.js';
import type { PuzzleTry as TryRow } from './generated/postgresql/client.js';
import { type PuzzleBoard, puzzleBoard } from './puzzle-board.js';
import { erasedSince } from './tombstones.js';
import { keepingTotals } from './totals/counting.js';
import { countIn, totalsOf } from './totals/read.js';
import { type Sql, sql } from './totals/sql.js';

export interface TryKey {
  guildId: string;
  memberId: string;
  day: string;
}

/** It never holds the ghost, which comes from the bot's key. */
export interface PuzzleTry {
  moves: Move[];
  /** These two come together, and end it. Any star means that the name was right. */
  named?: string;
  stars?: number;
  ranked: boolean;
  shared: boolean;
}

export interface PuzzleStreak {
  /** Ranked tries named rightly on days in a row. It stands until a day is lost, or can no longer be played. */
  streak: number;
  bestStreak: number;
  /** The days, of today and yesterday, whose tries are begun and not finished. */
  open: string[];
  /** Today's, once it is finished. */
  stars?: number;
}

/** Of one day's ranked tries on one server. */
export interface PuzzleDay {
  begun: number;
  finished: number;
  solved: number;
  /** The most stars first, and of equals whoever finished first. */
  best: { memberId: string; stars: number }[];
}

type Dealer = (earlier: string[]) => Promise<Puzzle | undefined>;

const oneTry = ({ memberId, day }: TryKey): { tries: Sql } => ({
  tries: sql`"memberId" = ${memberId} AND "day" = ${day}`,
});

export const movesIn = ({ moves }: Pick<TryRow, 'moves'>): Move[] => moves.split(',').filter(isMove);

function tryOf(row: TryRow): PuzzleTry {
  const { named, stars, ranked, sharedAt } = row;
  return { moves: movesIn(row), ...withoutNulls({ named, stars }), ranked, shared: sharedAt !== null };
}

/** Each day's list, which all servers share, and each member's try at it. */
export class Puzzles {
  readonly #database: Database;
  readonly #dealing = new Map<string, Promise<Puzzle | undefined>>();

  constructor(database: Database) {
    this.#database = database;
  }

  async read(day: string): Promise<Puzzle | undefined> {
    const row = await this.#database.client.puzzle.findUnique({ where: { day } });
    return row ? puzzleSchema.parse(JSON.parse(row.json)) : undefined;
  }

  /** The day's puzzle. The first to ask has it dealt, given the keys of every earlier list. */
  async publish(day: string, deal: Dealer): Promise<Puzzle | undefined> {
    const published = await this.read(day);
    if (published) return published;
    const dealing = this.#dealing.get(day) ?? this.#deal(day, deal).finally(() => this.#dealing.delete(day));
    this.#dealing.set(day, dealing);
    return dealing;
  }

  async find(key: TryKey): Promise<PuzzleTry | undefined> {
    const row = await this.#database.client.puzzleTry.findUnique({ where: { guildId_memberId_day: key } });
    return row ? tryOf(row) : undefined;
  }

  /** Their try, begun if need be. After an erasure that day it is not ranked, since it may be their second. */
  async begin(key: TryKey, now: number): Promise<PuzzleTry> {
    return (
      (await this.find(key)) ??
      this.#database.write(key.guildId, async (transaction) => {
        const ranked = !(await erasedSince(transaction, key.guildId, key.memberId, Date.parse(key.day)));
        const create = { ...key, ranked, moves: '', begunAt: new Date(now) };
        const begun = (): Promise<TryRow> =>
          transaction.puzzleTry.upsert({ where: { guildId_memberId_day: key }, create, update: {} });
        return tryOf(await keepingTotals(transaction, key.guildId, oneTry(key), begun));
      })
    );
  }

  /** These two do nothing, and say so, unless the try stands at `seen`. */
  move(key: TryKey, seen: Move[], move: Move): Promise<boolean> {
    return this.#change({ ...key, moves: seen.join(), named: null }, { moves: [...seen, move].join() });
  }

  name(key: TryKey, seen: Move[], end: { named: string; stars: number }, now: number): Promise<boolean> {
    return this.#change({ ...key, moves: seen.join(), named: null }, { ...end, finishedAt: new Date(now) });
  }

  /** True for the one caller who may post it. */
  claimShare(key: TryKey, now: number): Promise<boolean> {
    return this.#change({ ...key, sharedAt: null }, { sharedAt: new Date(now) });
  }

  async releaseShare(key: TryKey): Promise<void> {
    await this.#change(key, { sharedAt: null });
  }

  /** As it stands on `day`. */
  async streak({ guildId, memberId, day }: TryKey): Promise<PuzzleStreak> {
    const tries = await this.#database.client.puzzleTry.findMany({
      where: { guildId, memberId, day: { lte: day } },
      select: { day: true, stars: true, ranked: true },
      orderBy: { day: 'asc' },
    });
    const runs = new Map<string, number>();
    for (const one of tries) if (one.ranked && one.stars) runs.set(one.day, (runs.get(addDays(one.day, -1)) ?? 0) + 1);
    const yesterday = addDays(day, -1);
    const open = tries.filter((one) => one.day >= yesterday && one.stars === null).map((one) => one.day);
    const stars = tries.find((one) => one.day === day)?.stars ?? undefined;
    const lastDecided = stars !== undefined ? day : open.includes(yesterday) ? addDays(day, -2) : yesterday;
    return { streak: runs.get(lastDecided) ?? 0, bestStreak: Math.max(0, ...runs.values()), open, stars };
  }

  async standings(guildId: string, day: string): Promise<PuzzleDay> {
    const totals = await totalsOf(this.#database.client, guildId, ['puzzle'], { from: day, to: day });
    const finished = totals.filter(({ key }) => key !== 'open');
    return {
      ...{
        begun: countIn(totals),
        finished: countIn(finished),
        solved: countIn(finished.filter(({ key }) => key !== '0')),
      },
      best: (await this.board(guildId, day)).rows,
    };
  }

  board(guildId: string, day: string, request: { page?: number; readerId?: string } = {}): Promise<PuzzleBoard> {
    return puzzleBoard(this.#database.client, guildId, day, request);
  }

  #change(where: TryKey & Partial<TryRow>, data: Partial<TryRow>): Promise<boolean> {
    return this.#database.write(where.guildId, (transaction) => {
      const change = async (): Promise<boolean> => (await transaction.puzzleTry.updateMany({ where, data })).count > 0;
      return 'stars' in data ? keepingTotals(transaction, where.guildId, oneTry(where), change) : change();
    });
  }

  async #deal(day: string, deal: Dealer): Promise<Puzzle | undefined> {
    const { client } = this.#database;
    const earlier = await client.puzzle.findMany({ select: { list: true }, orderBy: { day: 'asc' } });
    const puzzle = await deal(earlier.map(({ list }) => list));
    if (!puzzle) return undefined;
    // Processes that deal together must all end up with the one that got in first.
    await client.$executeRaw`
      INSERT INTO "Puzzle" ("day", "list", "json") VALUES (${day}, ${listKey(puzzle)}, ${JSON.stringify(puzzle)})
      ON CONFLICT DO NOTHING`;
    return this.read(day);
  }
}
