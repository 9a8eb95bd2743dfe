import type { Database } from './database.js';
import { erasedSince } from './tombstones.js';

/** Who has agreed, on each server, to be listened to when they press Speak. */
export class SpeechConsents {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Epoch milliseconds, or nothing if they have not agreed. */
  async givenAt(guildId: string, memberId: string): Promise<number | undefined> {
    const where = { guildId_memberId: { guildId, memberId } };
    return (await this.#database.client.speechConsent.findUnique({ where }))?.givenAt.getTime();
  }

  /** Consent that was given before an erasure is not kept. */
  give(guildId: string, memberId: string, at: number): Promise<void> {
    return this.#database.write(guildId, async (transaction) => {
      if (await erasedSince(transaction, guildId, memberId, at)) return;
      await transaction.speechConsent.deleteMany({ where: { guildId, memberId } });
      await transaction.speechConsent.createMany({ data: { guildId, memberId, givenAt: new Date(at) } });
    });
  }

  async withdraw(guildId: string, memberId: string): Promise<void> {
    await this.#database.write(guildId, (transaction) =>
      transaction.speechConsent.deleteMany({ where: { guildId, memberId } }),
    );
  }
}
