import type { Pack } from '../engine/index.js';
import type { Cancel } from '../system/clock.js';
import { packHashOf, parseHuntAt, salvage } from './live-hunt.js';
import type { OutboxRelay } from './outbox.js';
import type { HashedPack, PackCache } from './pack-cache.js';
import { type HuntOwner, type HuntParts, RunningHunt } from './running-hunt.js';
import { LiveStoreDown, storeIsDown } from './store-down.js';
import type { StoredHunt } from './stores/store.js';

const RETRY_ADOPTION_MS = 2000;

export interface ServerParts {
  parts: HuntParts & {
    /** The packs that a server could start a hunt with now. One may stand in for a stored copy that is lost. */
    packsOf?(guildId: string): Promise<HashedPack[]>;
  };
  owner: HuntOwner;
  packs: PackCache;
  outbox: OutboxRelay;
}

/** One server's hunts, and the taking of them up from the live store. */
export class ServerHunts {
  readonly hunts = new Map<string, RunningHunt>();
  readonly #guildId: string;
  readonly #shared: ServerParts;
  #adoption: Promise<void> | undefined;
  /** Once it is, this process knows better than the store which hunts there are. */
  #loaded = false;
  #paused = false;
  #cancelRetry: Cancel | undefined;

  constructor(guildId: string, shared: ServerParts) {
    this.#guildId = guildId;
    this.#shared = shared;
  }

  get paused(): boolean {
    return this.#paused;
  }

  async adopt(): Promise<void> {
    this.#paused = false;
    if ((await this.ready()) && !this.#paused) await this.#each((hunt) => hunt.wake());
  }

  async pause(): Promise<void> {
    this.#paused = true;
    this.#cancelRetry?.();
    await this.#adoption?.catch(() => undefined);
    if (this.#paused) await this.#each((hunt) => hunt.sleep());
  }

  async idle(): Promise<void> {
    await this.#adoption?.catch(() => undefined);
    await this.#each((hunt) => hunt.idle());
  }

  /** Compares what it holds with the store, which may have lost some of it. */
  recheck(): void {
    if (this.#loaded) void this.ready(true);
  }

  /** Whether its hunts could be loaded. If not, it tries again by itself. */
  async ready(afresh = false): Promise<boolean> {
    const load = (): Promise<void> => (this.#loaded ? this.#reconcile() : this.#load());
    const adoption = (afresh ? this.#adoption?.then(load, load) : this.#adoption) ?? load();
    this.#adoption = adoption;
    try {
      await adoption;
      return true;
    } catch (error) {
      if (this.#adoption !== adoption) return false;
      const { log, clock } = this.#shared.parts;
      log.warn({ err: error, guild: this.#guildId }, "A server's hunts could not be loaded yet");
      this.#adoption = undefined;
      this.#cancelRetry?.();
      if (!this.#paused) this.#cancelRetry = clock.after(RETRY_ADOPTION_MS, () => void this.adopt());
      return false;
    }
  }

  #each(work: (hunt: RunningHunt) => Promise<unknown>): Promise<unknown> {
    return Promise.all([...this.hunts.values()].map(work));
  }

  async #load(): Promise<void> {
    const { parts, owner, outbox } = this.#shared;
    const guildId = this.#guildId;
    const unreadable: StoredHunt[] = [];
    for (const stored of await parts.store.list(guildId)) {
      const hunt = await this.#revive(stored);
      if (hunt) this.hunts.set(stored.huntId, hunt);
      else unreadable.push(stored);
    }
    // Last, so that a pack which another hunt still needs is not dropped.
    for (const { huntId, state } of unreadable) {
      await parts.store.remove(guildId, huntId);
      owner.gone({ key: { guildId, huntId }, chat: salvage(state) }, true);
    }
    this.#loaded = true;
    outbox.deliver(guildId);
  }

  /** A store that has gone back in time lacks hunts or commits, and may hold hunts that are long over. */
  async #reconcile(): Promise<void> {
    const { store } = this.#shared.parts;
    for (const { huntId } of await store.list(this.#guildId))
      if (!this.hunts.has(huntId)) await store.remove(this.#guildId, huntId);
    await this.#each((hunt) => hunt.recheck());
    this.#shared.outbox.deliver(this.#guildId);
  }

  async #packFor(hash: string): Promise<Pack | undefined> {
    const { parts, packs } = this.#shared;
    const stored = await packs.find(hash);
    if (stored) return stored;
    const same = (await parts.packsOf?.(this.#guildId))?.find((content) => content.hash === hash);
    if (!same) return undefined;
    await packs.keep(same);
    parts.log.warn({ hash }, 'The stored copy of a pack was lost or damaged, and has been restored');
    return same.pack;
  }

  /** Nothing for a hunt that cannot be read. It rejects only if the store does not answer. */
  async #revive({ huntId, state, revision }: StoredHunt): Promise<RunningHunt | undefined> {
    const { parts, owner } = this.#shared;
    try {
      const pack = await this.#packFor(packHashOf(state)).catch(storeIsDown);
      if (!pack) throw new Error('Its pack is lost');
      const live = parseHuntAt({ guildId: this.#guildId, huntId }, state, pack);
      return new RunningHunt(parts, owner, live, revision, pack);
    } catch (error) {
      if (error instanceof LiveStoreDown) throw error.cause;
      parts.log.error({ err: error, hunt: huntId }, 'A live hunt cannot be read, so it ends');
      return undefined;
    }
  }
}
