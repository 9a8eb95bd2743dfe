import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { type Clock, systemClock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import { OperatorError, unusableDataDir } from '../../system/operator-error.js';
import { UNFINISHED, writeWhole } from '../../system/whole-file.js';
import { lockDataDir } from './data-lock.js';
import { type Cooldown, type HuntEntry, isSpent, MemoryStore } from './memory.js';
import { PACK_LEASE_MS, PROBE } from './store.js';

export const FORMAT = 1;
export const FOLDERS = ['hunts', 'cooldowns', 'packs'] as const;
type Folder = (typeof FOLDERS)[number];

const envelope = z.object({ format: z.int(), sha256: z.string(), content: z.unknown() });

interface Contents {
  hunts: HuntEntry & { guildId: string };
  cooldowns: { guildId: string; cooldowns: Cooldown[] };
  packs: { hash: string; json: string };
}

function sha256(text: string | Buffer): string {
  return createHash('sha256').update(text).digest('hex');
}

/** Memory, written through to DATA_DIR/live/. A commit replaces one file, which is what makes it atomic. */
export class EmbeddedStore extends MemoryStore {
  readonly #root: string;
  readonly #log: Log;
  readonly #unlock: () => void;
  /** By hash, with the digest of its file. Parsing a pack's file for each new hunt would hold up every press. */
  readonly #savedPacks = new LRUCache<string, { json: string; digest: string }>({ max: 4 });

  private constructor(dataDir: string, log: Log, clock: Clock) {
    super(clock);
    this.#root = join(dataDir, 'live');
    this.#log = log;
    this.#unlock = lockDataDir(dataDir);
  }

  static async open(dataDir: string, log: Log, clock: Clock = systemClock): Promise<EmbeddedStore> {
    let store: EmbeddedStore | undefined;
    try {
      await mkdir(dataDir, { recursive: true });
      store = new EmbeddedStore(dataDir, log, clock);
      await store.#recover();
      return store;
    } catch (error) {
      await store?.close();
      throw unusableDataDir(dataDir, error);
    }
  }

  override probe(): Promise<void> {
    const path = join(this.#root, 'hunts', 'probe');
    return this.enqueue('probe', () => writeWhole(path, PROBE).then(() => rm(path)));
  }

  override savePack(hash: string, json: string): Promise<void> {
    return this.enqueue('packs', async () => {
      const path = this.#path('packs', hash);
      const saved = this.#savedPacks.get(hash);
      const digestOnDisk = (): Promise<string> => readFile(path).then(sha256);
      if (saved?.json === json && saved.digest === (await digestOnDisk().catch(() => ''))) return this.#renew(path);
      if ((await this.#read('packs', path))?.json !== json) await this.#write(path, { hash, json });
      this.#savedPacks.set(hash, { json, digest: await digestOnDisk() });
      await this.#renew(path);
      for (const other of await this.#files('packs')) {
        if (this.clock.now() - (await stat(other)).mtimeMs > PACK_LEASE_MS) await rm(other);
      }
    });
  }

  override loadPack(hash: string): Promise<string | undefined> {
    return this.enqueue('packs', async () => {
      const path = this.#path('packs', hash);
      const pack = await this.#read('packs', path);
      if (pack) await this.#renew(path);
      return pack?.json;
    });
  }

  override dropPack(hash: string): Promise<void> {
    return this.enqueue('packs', () => {
      this.#savedPacks.delete(hash);
      return rm(this.#path('packs', hash), { force: true });
    });
  }

  override async close(): Promise<void> {
    await super.close();
    this.#unlock();
  }

  protected override async saveHunt(guildId: string, entry: HuntEntry): Promise<void> {
    const path = this.#path('hunts', guildId, entry.huntId);
    await (isSpent(entry) ? rm(path, { force: true }) : this.#write(path, { guildId, ...entry }));
    await super.saveHunt(guildId, entry);
  }

  protected override async saveCooldowns(guildId: string, cooldowns: Cooldown[]): Promise<void> {
    const path = this.#path('cooldowns', guildId);
    await (cooldowns.length === 0 ? rm(path, { force: true }) : this.#write(path, { guildId, cooldowns }));
    await super.saveCooldowns(guildId, cooldowns);
  }

  async #recover(): Promise<void> {
    for (const folder of FOLDERS) {
      // Hunts hold interaction tokens.
      await mkdir(join(this.#root, folder), { recursive: true, mode: 0o700 });
      for (const path of await this.#files(folder, UNFINISHED)) await rm(path);
    }
    for (const path of await this.#files('hunts')) {
      const hunt = await this.#read('hunts', path, (text) => this.#remainsOf(path, text));
      if (hunt) await super.saveHunt(hunt.guildId, { huntId: hunt.huntId, live: hunt.live, owed: hunt.owed });
    }
    for (const path of await this.#files('cooldowns')) {
      const saved = await this.#read('cooldowns', path);
      if (!saved) continue;
      const running = saved.cooldowns.filter(({ dropAt }) => dropAt > this.clock.now());
      if (running.length > 0) await super.saveCooldowns(saved.guildId, running);
      else await rm(path);
    }
  }

  /** A damaged hunt is listed with a state that nothing can read, so that it ends openly and its board is closed. */
  #remainsOf(path: string, text: string): Contents['hunts'] | undefined {
    const [guildId = '', huntId = ''] = basename(path).split('-');
    if (this.#path('hunts', guildId, huntId) !== path) return undefined;
    const state = `damaged: ${text.replaceAll('\\"', '"')}`;
    return { guildId, huntId, live: { revision: 1, state, claims: [], log: [] }, owed: [] };
  }

  /** Readable where the ids are plain; the digest keeps apart ids that differ only in case or in symbols. */
  #path(folder: Folder, ...ids: string[]): string {
    const readable = ids.map((id) => id.replace(/\W/g, '').slice(0, 32));
    return join(this.#root, folder, `${[...readable, sha256(JSON.stringify(ids)).slice(0, 16)].join('-')}.json`);
  }

  async #files(folder: Folder, ending = '.json'): Promise<string[]> {
    const names = await readdir(join(this.#root, folder));
    return names.filter((name) => name.endsWith(ending)).map((name) => join(this.#root, folder, name));
  }

  #renew(path: string): Promise<void> {
    const now = new Date(this.clock.now());
    return utimes(path, now, now);
  }

  #write(path: string, content: Contents[Folder]): Promise<void> {
    const json = JSON.stringify(content);
    return writeWhole(path, `{"format":${FORMAT},"sha256":"${sha256(json)}","content":${json}}`);
  }

  async #read<F extends Folder>(
    folder: F,
    path: string,
    salvage?: (text: string) => Contents[F] | undefined,
  ): Promise<Contents[F] | undefined> {
    const text = await readFile(path, 'utf8').catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    if (text === undefined) return undefined;
    const file = parseEnvelope(text);
    if (file && file.format > FORMAT) {
      throw new OperatorError(`${path} was written by a newer Dead Air. Upgrade this one, or use another DATA_DIR.`);
    }
    if (file && file.sha256 === sha256(JSON.stringify(file.content ?? null))) return file.content as Contents[F];

    const movedTo = join(this.#root, 'damaged', `${this.clock.now()}-${folder}-${basename(path)}`);
    await mkdir(join(this.#root, 'damaged'), { recursive: true });
    await rename(path, movedTo);
    this.#log.error({ file: path, movedTo }, 'A damaged file was set aside');
    return salvage?.(text);
  }
}

function parseEnvelope(text: string): z.infer<typeof envelope> | undefined {
  try {
    return envelope.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
