import { createHmac, randomBytes } from 'node:crypto';
import type { Client } from './database.js';
import { addDays } from './days.js';
import { tryDigest } from './tries.js';

export interface DailyStanding {
  /** Their first try at this day's hunt, once it is over. It is not ranked if it was played for fun, or has been erased. */
  firstTry?: { ranked: boolean; won: boolean; score: number };
  /** Ranked daily wins on days in a row. It stands until a day is lost or missed. */
  streak: number;
  bestStreak: number;
}

export class DailyHunts {
  readonly #client: Client;
  #secret: string | undefined;

  constructor(client: Client) {
    this.#client = client;
  }

  /** 64 hex digits, the same for every server and process on this database, and of no help in guessing another day's. */
  async seed(day: string): Promise<string> {
    this.#secret ??= await this.#readSecret();
    return createHmac('sha256', this.#secret).update(day).digest('hex');
  }

  /** Those who have set out here on one of this day's hunts, other than the one that is named. */
  async repeatPlayers(guildId: string, day: string, memberIds: string[], huntId?: string): Promise<string[]> {
    const where = { guildId, memberId: { in: memberIds }, daily: day, dev: false };
    const results = await this.#client.player.groupBy({ by: ['memberId'], where });
    const digest = { in: memberIds.map((memberId) => tryDigest(guildId, memberId)) };
    const tries = await this.#client.dailyTry.findMany({ where: { guildId, day, digest } });
    const others = tries.flatMap((one) => (one.repeated || one.huntId !== huntId ? one.digest : []));
    return memberIds.filter(
      (memberId) => others.includes(tryDigest(guildId, memberId)) || results.some((one) => one.memberId === memberId),
    );
  }

  async standing(guildId: string, memberId: string, today: string): Promise<DailyStanding> {
    const wins = await this.#client.player.findMany({
      where: { guildId, memberId, daily: { lte: today }, ranked: true, won: true },
      select: { daily: true },
      orderBy: { daily: 'asc' },
    });
    const result = await this.#client.player.findFirst({
      where: { guildId, memberId, daily: today, dev: false },
      select: { ranked: true, won: true, score: true },
      orderBy: [{ ranked: 'desc' }, { hunt: { endedAt: 'asc' } }],
    });
    const erased = { guildId, day: today, digest: tryDigest(guildId, memberId), huntId: null };
    const spent = !result && (await this.#client.dailyTry.count({ where: erased })) > 0;
    const firstTry = spent ? { ranked: false, won: false, score: 0 } : result;

    const runs = new Map<string, number>();
    for (const { daily } of wins) if (daily) runs.set(daily, (runs.get(addDays(daily, -1)) ?? 0) + 1);
    const streak = runs.get(firstTry ? today : addDays(today, -1)) ?? 0;
    return { ...(firstTry && { firstTry }), streak, bestStreak: Math.max(0, ...runs.values()) };
  }

  async #readSecret(): Promise<string> {
    // Processes that start together must all end up with the one that got in first.
    await this.#client.$executeRaw`
      INSERT INTO "Secret" ("name", "value") VALUES ('daily', ${randomBytes(32).toString('hex')}) ON CONFLICT DO NOTHING`;
    return (await this.#client.secret.findUniqueOrThrow({ where: { name: 'daily' } })).value;
  }
}
