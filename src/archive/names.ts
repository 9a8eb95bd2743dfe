import type { PackRegistry } from '../packs/registry.js';
import type { UploadOutcome } from '../packs/uploads.js';
import type { Client, Database } from './database.js';
import { fullTruthId, type ResultRecord } from './records.js';
import { markForRecount, recount } from './totals/counting.js';

/** A pack's names, by id. */
export type PackNames = Record<'site' | 'ghost' | 'truth', Map<string, string>>;
export type StoredName = [id: string | null, name: string];

/** Each column of `Hunt` that holds a name, and what it names. Its id is in the column that ends in `Id`. */
const KINDS = { site: 'site', ghost: 'ghost', named: 'ghost', truth: 'truth' } as const;
const COLUMNS = ['site', 'ghost', 'named', 'truth'] as const;
type Column = (typeof COLUMNS)[number];

const GHOSTS = [
  'Wraith',
  'Onyx',
  'Trickster',
  'Banshee',
  'Shade',
  'Poltergeist',
  'Phantom',
  'Stray',
  'Drowned',
  'Echo',
];
const SITES = ['Gannet Quay', 'Harrow House', 'Marram Sanatorium'];
const withId = (name: string): [string, string] => [name.toLowerCase().replace(' ', '-'), name];

/** The built-in names that 0.1.0 stored, by id. They describe old rows, so they never follow a change to content/. */
const RELEASED_NAMES = {
  ghost: new Map(GHOSTS.map(withId)),
  site: new Map(SITES.map(withId)),
  truth: new Map([
    ['a-dry-year/eggcup', 'An Eggcup a Night'],
    ['a-dry-year/request', 'By Request'],
    ['a-dry-year/tolerance', 'Within Tolerance'],
    ['eleven-minutes/typist', 'The Typist'],
    ['eleven-minutes/knuckle', 'A Knuckle of Water'],
    ['eleven-minutes/nine', 'Nine of the Eleven'],
    ['man-with-hat/stand-in', 'The Stand-In'],
    ['man-with-hat/same-mistake', 'The Same Mistake'],
    ['man-with-hat/top-billing', 'Top Billing'],
  ]),
};

/** What figures are grouped by. No id has a space, so a name that stands in for one cannot clash. */
export const keyOf = ([id, name]: StoredName): string => id ?? ` ${name}`;

async function storedNames(
  client: Client,
  guildId: string,
): Promise<{ column: Column; id: string | null; name: string | null }[]> {
  const stored = [];
  for (const column of COLUMNS) {
    const groups = await client.hunt.groupBy({ by: [`${column}Id`, column], where: { guildId } });
    stored.push(...groups.map((group) => ({ column, id: group[`${column}Id`], name: group[column] })));
  }
  return stored;
}

/**
 * Joins the archive's ids to the packs' names. Results from 0.1.0 hold names alone, which only a server's packs can
 * identify, so they get their ids here rather than in SQL: at start-up, before anyone can rename anything. A name that
 * no pack has then is tried again whenever it matters, in case its pack has come back.
 */
export class Names {
  readonly #database: Database;
  readonly #packs: PackRegistry | undefined;
  /** The servers that have a name with no id. */
  readonly #pending = new Set<string>();

  constructor(database: Database, packs: PackRegistry | undefined) {
    this.#database = database;
    this.#packs = packs;
  }

  async current(guildId: string): Promise<PackNames> {
    await this.retry(guildId);
    return this.#namesWith(await this.#upload(guildId));
  }

  async identifyAll(): Promise<void> {
    // Any text is at least '', and Prisma has no `not: null` for a column that is required.
    const where = { OR: COLUMNS.map((column) => ({ [`${column}Id`]: null, [column]: { gte: '' } })) };
    const servers = await this.#database.client.hunt.groupBy({ by: ['guildId'], where });
    for (const { guildId } of servers) await this.#identify(guildId);
  }

  saved(result: ResultRecord): Promise<void> {
    const lacksId = COLUMNS.some((column) => result[column] && !result[`${column}Id`]);
    return lacksId ? this.#identify(result.guildId) : this.retry(result.guildId);
  }

  async retry(guildId: string): Promise<void> {
    if (this.#pending.has(guildId)) await this.#identify(guildId);
  }

  /** The server's own packs are asked first, since one may have given a built-in name to something else. */
  async #identify(guildId: string): Promise<void> {
    if (!this.#packs) return;
    const upload = await this.#upload(guildId);
    // Without the server's own pack, a name could be given the wrong id for good.
    if (upload?.status === 'unchecked') return void this.#pending.add(guildId);
    const current = this.#namesWith(upload);
    const stored = await this.#database.readLong(guildId, (client) => storedNames(client, guildId));
    const unidentified: unknown[] = [];
    for (const { column, name } of stored.filter(({ id, name }) => name && !id)) {
      const kind = KINDS[column];
      const newer = stored.filter((row) => row.id && KINDS[row.column] === kind).map((row) => [row.id, row.name]);
      const [id] = [...current[kind], ...newer, ...RELEASED_NAMES[kind]].find((known) => known[1] === name) ?? [];
      const where = { guildId, [`${column}Id`]: null, [column]: name };
      if (!id) unidentified.push(name);
      else {
        await this.#database.write(guildId, async (transaction) => {
          await transaction.hunt.updateMany({ where, data: { [`${column}Id`]: id } });
          await markForRecount(transaction, guildId);
        });
      }
    }
    await recount(this.#database, guildId);
    if (unidentified.length > 0) this.#pending.add(guildId);
    else this.#pending.delete(guildId);
  }

  async #upload(guildId: string): Promise<UploadOutcome | undefined> {
    const upload = await this.#database.client.serverPack.findUnique({ where: { guildId } });
    return upload ? this.#packs?.uploads.load(guildId, upload.text) : undefined;
  }

  #namesWith(outcome: UploadOutcome | undefined): PackNames {
    const loaded = outcome?.status === 'loaded' ? outcome.loaded : this.#packs?.current();
    const { sites = [], ghosts = [], cases = [] } = loaded?.pack ?? {};
    return {
      site: new Map(sites.map(({ id, name }) => [id, name])),
      ghost: new Map(ghosts.map(({ id, name }) => [id, name])),
      truth: new Map(cases.flatMap((each) => each.truths.map(({ id, title }) => [fullTruthId(each.id, id), title]))),
    };
  }
}
