import type { Evidence, HuntTime, Pack } from '../engine/index.js';
import type { Clock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import type { Telemetry } from '../system/telemetry.js';
import { noteAttendance, type Participant } from './attendance.js';
import { HuntJson } from './hunt-json.js';
import { claimsOf, type LiveHunt, parseLog } from './live-hunt.js';
import type { Revision } from './press.js';
import { oweRecords } from './records.js';
import type { HuntKey } from './snapshot.js';
import type { Commit, CommitResult, LiveStore, OwedRecord, StoredHunt } from './stores/store.js';
import { type Deed, UnsureCommits } from './unsure-commits.js';

export interface CommitParts {
  store: LiveStore;
  clock: Clock;
  log: Log;
  telemetry?: Telemetry;
}

export interface Committed {
  result: CommitResult;
  /** As it was written: dated, and with its records numbered. */
  live: LiveHunt;
  owesRecords: boolean;
}

/** One hunt's side of the live store: what has been committed, and what may have been. */
export class HuntCommits {
  readonly #parts: CommitParts;
  readonly #key: HuntKey;
  readonly #pack: Pack;
  readonly #json = new HuntJson();
  readonly #unsure = new UnsureCommits();
  #revision: number;
  /** What else has been committed, in case the store loses it. The archive ignores a record that it has already. */
  #log: string[] | undefined;
  readonly #owed: OwedRecord[] = [];

  constructor(parts: CommitParts, key: HuntKey, pack: Pack, revision: number) {
    this.#parts = parts;
    this.#key = key;
    this.#pack = pack;
    this.#revision = revision;
  }

  /** 0 until the first commit. */
  get revision(): number {
    return this.#revision;
  }

  /** Whether the same press has landed already, though its member was told to try again. */
  isRetry(deed: Deed | undefined, now: HuntTime): boolean {
    return this.#unsure.isRetry(deed, now);
  }

  async readLog(): Promise<Evidence[]> {
    return parseLog(await this.#parts.store.readLog(this.#key.guildId, this.#key.huntId));
  }

  /** Commits a change from `before`. It rejects if the store does not answer. */
  async commit(before: LiveHunt, { live: edited, events, refusal }: Revision, deed?: Deed): Promise<Committed> {
    const { clock } = this.#parts;
    const { live: revised, arrivals } = noteAttendance(edited, clock.now());
    const endsNow = revised.hunt.phase.status === 'ended' && revised.endedAt === undefined;
    const evidence = events.flatMap((event) => (event.kind === 'evidence' ? [event.evidence] : []));
    const { live, owed } = endsNow
      ? this.#oweResult({ ...revised, endedAt: clock.now() }, evidence, await this.readLog(), arrivals)
      : oweRecords(revised, this.#pack, evidence, undefined, arrivals);
    const held = claimsOf(this.#revision === 0 ? undefined : before);
    const wanted = claimsOf(live);
    const commit = {
      guildId: live.guildId,
      huntId: live.id,
      revision: this.#revision,
      state: this.#json.of(live),
      claim: wanted.filter((claim) => !held.includes(claim)),
      release: held.filter((claim) => !wanted.includes(claim)),
      log: evidence.map((entry) => JSON.stringify(entry)),
      owed,
    };
    // A refused press did nothing, so if this lands unanswered, the member's next try must still count.
    const result = await this.#write(commit, refusal && refusal !== 'repeat' ? undefined : deed);
    if (result.kind === 'committed') {
      this.#revision += 1;
      this.#log ??= [];
      this.#log.push(...commit.log);
      this.#owed.push(...owed);
      this.#unsure.overtaken(deed);
    }
    return { result, live, owesRecords: owed.length > 0 };
  }

  /** Reads the evidence that goes with the store's copy, unless it is known already. */
  async catchUpLog({ revision }: StoredHunt): Promise<void> {
    if (this.#log && revision === this.#revision) return;
    this.#log = await this.#parts.store.readLog(this.#key.guildId, this.#key.huntId);
  }

  /** The store is ahead, as it is after a commit whose reply was lost. `now` is its copy's time. */
  moveOnTo({ state, revision }: StoredHunt, now: HuntTime): void {
    this.#owed.push(...this.#unsure.found(state, now));
    this.#revision = revision;
  }

  /** The store has lost the hunt, or gone back to this older revision of it. */
  async writeBack(live: LiveHunt, revision: number): Promise<void> {
    const { kind } = await this.#write({
      ...this.#key,
      revision,
      restoresTo: this.#revision,
      state: this.#json.of(live),
      claim: claimsOf(live),
      release: [],
      log: this.#log ?? [],
      owed: this.#owed,
    });
    if (kind !== 'committed') throw new Error('The hunt changed while it was being written back');
    const details = { hunt: live.id, commitsLost: this.#revision - revision };
    this.#parts.log.warn(details, 'The live store had lost commits, so the hunt was written back');
  }

  /** A report that cannot be written must not look like a store that is down, or the hunt would never end. */
  #oweResult(
    ended: LiveHunt,
    evidence: Evidence[],
    earlier: Evidence[],
    arrivals: Participant[],
  ): ReturnType<typeof oweRecords> {
    try {
      return oweRecords(ended, this.#pack, evidence, earlier, arrivals);
    } catch (error) {
      const { log } = this.#parts;
      log.error({ err: error, hunt: ended.id }, 'The hunt ends with no result, since none could be written');
      return oweRecords(ended, this.#pack, evidence, undefined, arrivals);
    }
  }

  async #write(commit: Commit, deed?: Deed): Promise<CommitResult> {
    const { store, telemetry } = this.#parts;
    const began = performance.now();
    try {
      const result = await store.commit(commit);
      if (result.kind === 'committed') telemetry?.emit('owed', commit.guildId, commit.owed);
      return result;
    } catch (error) {
      telemetry?.emit('commitFailed');
      if (!commit.restoresTo) this.#unsure.add(commit, deed);
      throw error;
    } finally {
      telemetry?.emit('commit', performance.now() - began);
    }
  }
}
