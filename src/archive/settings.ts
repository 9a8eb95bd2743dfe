import { type Database, storable, withoutNulls } from './database.js';
import type { Prisma } from './generated/postgresql/client.js';
import type { Names } from './names.js';

/** The most changes that a server's log keeps. */
export const SETTINGS_LOG_LIMIT = 200;

export interface StoredSettings {
  revision: number;
  /** The caller's document, with its own format version. */
  json: string;
}

export interface UploadedPack {
  name: string;
  text: string;
}

export interface SettingsChange {
  /** The revision that this replaces, or 0 if the server has no settings yet. */
  revision: number;
  json: string;
  /** Replaces the uploaded pack in the same step. `null` removes it. */
  pack?: UploadedPack | null;
  at: number;
  memberId: string;
  /** A member whom it concerns, such as one barred. Name them here and not in `summary`, so that they can be forgotten. */
  subjectId?: string;
  summary: string;
  /** What a moderator wrote about that member. */
  reason?: string;
  /** The log channels that are owed it. */
  postTo?: string[];
}

/** A member's id is absent once they have asked to be forgotten. */
export interface LoggedChange {
  revision: number;
  at: number;
  memberId?: string;
  subjectId?: string;
  summary: string;
  reason?: string;
  /** The log channels that are still owed it, with spaces between. */
  postTo?: string;
}

type ChangeResult = { kind: 'saved'; revision: number } | { kind: 'conflict' };

export class ServerSettings {
  readonly #database: Database;
  readonly #names: Names;

  constructor(database: Database, names: Names) {
    this.#database = database;
    this.#names = names;
  }

  async read(guildId: string): Promise<StoredSettings | undefined> {
    const select = { revision: true, json: true };
    return (await this.#database.client.serverSettings.findUnique({ where: { guildId }, select })) ?? undefined;
  }

  async pack(guildId: string): Promise<UploadedPack | undefined> {
    const select = { name: true, text: true };
    return (await this.#database.client.serverPack.findUnique({ where: { guildId }, select })) ?? undefined;
  }

  /** A conflict means that someone else changed them first: read them again and retry. */
  async change(guildId: string, change: SettingsChange): Promise<ChangeResult> {
    const { json, pack, at, memberId, subjectId, summary, reason, postTo } = storable(change);
    const where = { guildId };
    // The last chance for the outgoing pack to give an old name its id.
    if (pack !== undefined) await this.#names.retry(guildId);
    return this.#database.write(guildId, async (transaction) => {
      const current = await transaction.serverSettings.findUnique({ where, select: { revision: true } });
      if ((current?.revision ?? 0) !== change.revision) return { kind: 'conflict' };

      const revision = change.revision + 1;
      const update = { revision, json };
      await transaction.serverSettings.upsert({ where, create: { guildId, ...update }, update });
      if (pack !== undefined) await transaction.serverPack.deleteMany({ where });
      if (pack) await transaction.serverPack.createMany({ data: { guildId, name: pack.name, text: pack.text } });
      await transaction.settingsChange.createMany({
        data: {
          guildId,
          revision,
          at: new Date(at),
          memberId,
          subjectId,
          summary,
          reason,
          postTo: postTo?.join(' ') || null,
        },
      });
      await transaction.settingsChange.deleteMany({
        where: { guildId, revision: { lte: revision - SETTINGS_LOG_LIMIT } },
      });
      return { kind: 'saved', revision };
    });
  }

  /** Newest first. */
  log(guildId: string): Promise<LoggedChange[]> {
    return this.#changes({ guildId });
  }

  /** Oldest first. */
  async unposted(guildId: string): Promise<LoggedChange[]> {
    return (await this.#changes({ guildId, postTo: { not: null } })).reverse();
  }

  async stillOwed(guildId: string, revision: number, channelIds: string[]): Promise<void> {
    await this.#database.write(guildId, ({ settingsChange }) =>
      settingsChange.updateMany({ where: { guildId, revision }, data: { postTo: channelIds.join(' ') || null } }),
    );
  }

  async lastDailyPost(guildId: string): Promise<string | undefined> {
    return (await this.#database.client.dailyPost.findUnique({ where: { guildId } }))?.day;
  }

  async noteDailyPost(guildId: string, day: string): Promise<void> {
    await this.#database.write(guildId, ({ dailyPost }) =>
      dailyPost.upsert({ where: { guildId }, create: { guildId, day }, update: { day } }),
    );
  }

  async #changes(where: Prisma.SettingsChangeWhereInput): Promise<LoggedChange[]> {
    const rows = await this.#database.client.settingsChange.findMany({
      where,
      omit: { guildId: true },
      orderBy: { revision: 'desc' },
    });
    return rows.map((row) => ({ ...withoutNulls(row), at: row.at.getTime() }));
  }
}
