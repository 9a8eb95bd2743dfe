import { type Database, storable } from './database.js';
import { crewsOf, keepingTotals } from './totals/counting.js';

export type Struck = 'hunt' | 'member';

/** The hunts and members that an admin has taken off the leaderboards. Nothing else of them changes. */
export class Strikes {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async has(guildId: string, kind: Struck, id: string): Promise<boolean> {
    return (await this.#database.client.strike.count({ where: { guildId, kind, id: storable(id) } })) > 0;
  }

  /** False if that changed nothing, or there is no such hunt. */
  set(guildId: string, kind: Struck, id: string, off: boolean): Promise<boolean> {
    const where = { guildId, kind, id: storable(id) };
    return this.#database.write(guildId, async (transaction) => {
      if ((await transaction.strike.count({ where })) === Number(off)) return false;
      if (kind === 'hunt' && !(await transaction.hunt.count({ where: { guildId, huntId: where.id } }))) return false;
      const memberIds = kind === 'hunt' ? await crewsOf(transaction, guildId, [where.id]) : [where.id];
      await keepingTotals(transaction, guildId, { memberIds }, () =>
        off ? transaction.strike.createMany({ data: where }) : transaction.strike.deleteMany({ where }),
      );
      return true;
    });
  }
}
