import { LRUCache } from 'lru-cache';
import type { Log } from '../system/log.js';
import { Checker } from './checker/checker.js';
import type { CheckLimits, Layer, Unchecked } from './checker/messages.js';
import { readStoredPack } from './compact.js';
import type { LoadedPack } from './compile.js';
import { STORED_CHECK, UPLOAD_CHECK } from './limits.js';
import { error, type PackReport, UPLOAD } from './problems.js';
import type { Source } from './source.js';

export type UploadOutcome =
  /** `text` is what to store of the file. */
  | (PackReport & { status: 'loaded'; loaded: LoadedPack; text: string })
  | (PackReport & { status: 'refused' })
  | Unchecked;

/** The operator's packs, as they stand until the next reload. */
export interface Base {
  sources: readonly Source[];
  loaded: LoadedPack;
}

interface Compiled {
  text: string;
  base: Base;
  outcome: Promise<UploadOutcome>;
}

const CACHED_CHARACTERS = 8 * 1024 * 1024;
const ADDS_NOTHING = 'This pack adds nothing: the game would be the same with it as without.';
const RETRY_MS = 60_000;
/** Behind the bot, but not so far that a busy machine keeps a moderator waiting for long. */
const UPLOAD_NICENESS = 5;

/** Lays each server's one-file pack over the operator's, off the main thread, and keeps one outcome a server. */
export class Uploads {
  readonly #base: () => Base;
  readonly #log: Log;
  /** There are two, so that no server's hunt waits behind another's upload. */
  readonly #ofUploads: Checker;
  readonly #ofStored = new Checker(STORED_CHECK);
  readonly #uploading = new Set<string>();
  readonly #compiled = new LRUCache<string, Compiled>({ maxSize: CACHED_CHARACTERS });
  readonly #layers = new WeakMap<Base, string>();

  constructor(base: () => Base, log: Log, limits: CheckLimits = UPLOAD_CHECK) {
    this.#base = base;
    this.#log = log;
    this.#ofUploads = new Checker(limits, UPLOAD_NICENESS);
  }

  /** For a file that has just been sent. A server has one checked at a time, and nothing is kept of a refused one. */
  async check(guildId: string, file: Buffer): Promise<UploadOutcome> {
    if (this.#uploading.has(guildId)) return { status: 'unchecked', reason: 'busy' };
    this.#uploading.add(guildId);
    const base = this.#base();
    const outcome = await this.#run(this.#ofUploads, guildId, base, file).finally(() =>
      this.#uploading.delete(guildId),
    );
    if (outcome.status === 'loaded')
      this.#keep(guildId, { text: outcome.text, base, outcome: Promise.resolve(outcome) }, outcome);
    return outcome;
  }

  /** For the text that a server has stored. A reload of the operator's packs can change the outcome. */
  load(guildId: string, text: string): Promise<UploadOutcome> {
    const base = this.#base();
    const known = this.#compiled.get(guildId);
    if (known?.base === base && known.text === text) return known.outcome;
    const outcome = this.#run(this.#ofStored, guildId, base, text).then((settled) => {
      if (this.#compiled.peek(guildId)?.outcome === outcome) this.#keep(guildId, { text, base, outcome }, settled);
      return settled;
    });
    this.#keep(guildId, { text, base, outcome });
    return outcome;
  }

  forget(guildId: string): void {
    this.#compiled.delete(guildId);
  }

  async close(): Promise<void> {
    await Promise.all([this.#ofUploads.close(), this.#ofStored.close()]);
  }

  #keep(guildId: string, compiled: Compiled, outcome?: UploadOutcome): void {
    const compact = outcome?.status === 'loaded' ? outcome.loaded.compact : undefined;
    const size = 1 + compiled.text.length + (compact?.length ?? 0);
    this.#compiled.set(guildId, compiled, { size, ttl: outcome?.status === 'unchecked' ? RETRY_MS : 0 });
  }

  async #run(checker: Checker, guildId: string, base: Base, written: string | Buffer): Promise<UploadOutcome> {
    const layers = (): Layer[] => base.sources.map(({ files }) => files.map(({ content }) => content));
    const beneath = this.#layers.get(base) ?? JSON.stringify(layers());
    this.#layers.set(base, beneath);
    const reply = await checker.check({ beneath, written });
    if (reply.status === 'unchecked')
      this.#log.warn({ guild: guildId, reason: reply.reason, cause: reply.cause }, "A server's pack was not checked");
    if (reply.status !== 'loaded') return reply;
    const { compact, hash, plainHash, ...report } = reply;
    // One that is stored stays, since the operator may have taken up all that it had.
    if (checker === this.#ofUploads && plainHash === base.loaded.hash)
      return { status: 'refused', errors: [error({ file: UPLOAD }, ADDS_NOTHING)], warnings: reply.warnings };
    // An upload brings no recordings of its own.
    return { ...report, loaded: { pack: readStoredPack(compact), hash, compact, recordings: base.loaded.recordings } };
  }
}
