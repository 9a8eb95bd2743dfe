import PQueue from 'p-queue';
import { type Cue, type Evidence, type HuntEvent, type HuntTime, MINUTE, type Pack, SECOND } from '../engine/index.js';
import { game } from '../features/index.js';
import type { Cancel } from '../system/clock.js';
import type { CalmPace } from './calm-pace.js';
import { HuntClock } from './hunt-clock.js';
import { type CommitParts, HuntCommits } from './hunt-commits.js';
import { type LiveHunt, parseHuntAt, type Remains } from './live-hunt.js';
import type { PressRefusal, Revision } from './press.js';
import { type HuntKey, Snapshot } from './snapshot.js';
import type { CommitResult } from './stores/store.js';
import type { Deed } from './unsure-commits.js';
import { canWait, isFateful, isSeen } from './wakes.js';

export const READABLE_AFTER_END = 15 * MINUTE;
const WAIT_TO_POST_REPORT = 7 * 24 * 60 * MINUTE;
const RETRY_STORE = 2 * SECOND;
/** Node fires a timer at once if it is too long, as a damaged hunt's could be. */
const LONGEST_WAIT = 60 * MINUTE;
const COMMIT_ATTEMPTS = 3;

export interface HuntParts extends CommitParts {
  /** Finds out whether a server's members can reach the bot at this moment. */
  hears?(guildId: string): Promise<boolean>;
  calmPace?: Pick<CalmPace, 'waitMs'>;
}

/** What a hunt asks of whoever runs it. */
export interface HuntOwner {
  wouldShow(snapshot: Snapshot): boolean;
  keepPack(pack: Pack, hash: string): Promise<void>;
  changed(snapshot: Snapshot, cues: Cue[], owesRecords: boolean): void;
  /** It has left the store. `lost` if that was because it could not go on. */
  gone(hunt: { key: HuntKey; chat: Remains }, lost: boolean): void;
}

export type Result =
  | { kind: 'done'; snapshot: Snapshot; refusal?: PressRefusal }
  | { kind: 'gone' }
  /** The store did not answer. The hunt's clock is stopped until it does. */
  | { kind: 'unavailable' };

export interface Edit {
  /** `retried` if the same press has landed already, though its member was told to try again. */
  (live: LiveHunt, pack: Pack, retried: boolean): Revision;
  deed?: Deed;
}

const noEdit: Edit = (live) => ({ live, events: [] });

/** One hunt's queue and clock. */
export class RunningHunt {
  readonly #parts: HuntParts;
  readonly #owner: HuntOwner;
  readonly #pack: Pack;
  readonly #queue = new PQueue({ concurrency: 1 });
  /** The store's copy as last committed, and any wakes since that nobody has seen. */
  #live: LiveHunt;
  readonly #commits: HuntCommits;
  #failing = false;
  readonly #time: HuntClock;
  /** On the steady clock, once it has ended. */
  #expiresAt: number | undefined;
  #snapshot: Snapshot;
  #shownAt: HuntTime = 0;
  #state: 'running' | 'stopped' | 'gone';
  #cancelWake: Cancel | undefined;
  #asleep = false;

  /** A hunt that was never committed has revision 0. Any other is taken up where the store left it. */
  constructor(parts: HuntParts, owner: HuntOwner, live: LiveHunt, revision: number, pack: Pack) {
    this.#parts = parts;
    this.#owner = owner;
    this.#pack = pack;
    this.#live = live;
    this.#time = new HuntClock(parts.clock, live.hunt.now);
    this.#snapshot = this.#snapshotOf(live);
    this.#commits = new HuntCommits(parts, this.#snapshot.key, pack, revision);
    this.#state = revision === 0 ? 'running' : 'stopped';
  }

  /** The same one until the hunt changes. */
  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  /** Whether it is waiting for the store, and trying it again. */
  get stalled(): boolean {
    return this.#failing && !this.#asleep;
  }

  /** The first commit, which claims the channel and the host. */
  open(): Promise<CommitResult> {
    return this.#inQueue(() => this.#commit({ live: this.#live, events: [] }));
  }

  /** Plays out what fell due, makes the edit, and commits both before it resolves. With no edit, it may not need to. */
  change(edit: Edit = noEdit): Promise<Result> {
    return this.#inQueue(async () => {
      try {
        const result = await this.#change(edit);
        this.#failing = false;
        return result;
      } catch (error) {
        const level = this.#failing ? 'debug' : 'warn';
        this.#parts.log[level]({ err: error, hunt: this.#live.id }, 'The live store did not answer');
        this.#failing = true;
        if (this.#state === 'running') this.#state = 'stopped';
        this.#wakeIn(RETRY_STORE);
        return { kind: 'unavailable' };
      }
    });
  }

  /** Compares the hunt with the store's copy, which may have been lost. */
  async recheck(): Promise<void> {
    await Promise.all([this.#stop(), this.change()]);
  }

  /** Starts the clock again, with a change. */
  wake(edit: Edit = noEdit): Promise<Result> {
    this.#asleep = false;
    return this.change(edit);
  }

  /** Stops the clock until `wake`. It resolves once the presses already queued are committed. */
  sleep(): Promise<void> {
    this.#asleep = true;
    this.#cancelWake?.();
    return this.#stop();
  }

  idle(): Promise<void> {
    return this.#queue.onIdle();
  }

  discard(): Promise<void> {
    return this.#inQueue(() => this.#remove());
  }

  readLog(): Promise<Evidence[]> {
    return this.#commits.readLog();
  }

  #stop(): Promise<void> {
    return this.#inQueue(async () => {
      if (this.#state === 'running') this.#state = 'stopped';
    });
  }

  #inQueue<T>(task: () => Promise<T>): Promise<T> {
    return this.#queue.add(task, { throwOnTimeout: true });
  }

  #snapshotOf(live: LiveHunt): Snapshot {
    return new Snapshot(live, this.#pack, this.#time.epoch());
  }

  async #change(edit: Edit): Promise<Result> {
    for (let attempt = 0; attempt < COMMIT_ATTEMPTS; attempt++) {
      if (this.#state === 'stopped') await this.#reload();
      if (this.#state !== 'gone' && this.#expiresIn() <= 0) await this.#remove();
      if (this.#state === 'gone') return { kind: 'gone' };
      const revision = this.#revise(edit);
      if (!revision) return this.#remove(true).then(() => ({ kind: 'gone' }));
      if (edit === noEdit && this.#holdBack(revision)) return { kind: 'done', snapshot: this.snapshot };
      const fateful = edit === noEdit && isFateful(this.#live.hunt, revision.live.hunt);
      if (fateful && (await this.#parts.hears?.(this.#live.guildId)) === false) {
        this.#state = 'stopped';
        continue;
      }
      // Nothing is owed without an event or an ending, so the snapshot that is checked serves the commit too.
      const quiet = edit === noEdit && revision.events.length === 0 && revision.live.hunt.phase.status !== 'ended';
      const snapshot = quiet ? this.#snapshotOf(revision.live) : undefined;
      if (snapshot && this.#state === 'running' && !isSeen(this.#snapshot, snapshot, this.#owner.wouldShow)) {
        this.#accept(revision.live, snapshot, [], false);
        return { kind: 'done', snapshot };
      }
      const committed = await this.#commit(revision, snapshot, edit.deed);
      if (committed.kind === 'committed') return { kind: 'done', snapshot: this.snapshot, refusal: revision.refusal };
      if (committed.kind === 'claimed') return { kind: 'done', snapshot: this.snapshot, refusal: 'in-another-hunt' };
      this.#state = 'stopped';
    }
    throw new Error('Another process keeps changing this hunt');
  }

  async #reload(): Promise<void> {
    const { store, log } = this.#parts;
    const { guildId, id } = this.#live;
    const stored = await store.load(guildId, id);
    const { revision } = this.#commits;
    if (!stored && (revision === 0 || (await store.wasErased(id)))) return this.#leave(false);
    if (!stored || stored.revision < revision) {
      await this.#owner.keepPack(this.#pack, this.#live.packHash);
      await this.#commits.writeBack(this.#live, stored?.revision ?? 0);
      return this.#time.set(this.#live.hunt.now);
    }
    await this.#commits.catchUpLog(stored);
    try {
      if (stored.revision > revision) {
        this.#live = parseHuntAt(this.#snapshot.key, stored.state, this.#pack);
        this.#commits.moveOnTo(stored, this.#live.hunt.now);
      }
      this.#time.set(this.#live.hunt.now);
      this.#snapshot = this.#snapshotOf(this.#live);
    } catch (error) {
      log.error({ err: error, hunt: stored.huntId }, 'A live hunt cannot be read, so it ends');
      await this.#remove(true);
    }
  }

  /** Under load, a calm wake stays in memory and is shown to nobody until a press, or until its wait is over. */
  #holdBack(revision: Revision): boolean {
    const { hunt } = revision.live;
    const heldUntil = this.#shownAt + (this.#parts.calmPace?.waitMs ?? 0);
    if (this.#state !== 'running' || heldUntil <= hunt.now || !canWait(this.#live.hunt, revision, this.#pack))
      return false;
    this.#live = revision.live;
    this.#wakeIn(Math.min(heldUntil, game.nextWake(hunt, this.#pack) ?? heldUntil) - this.#time.now());
    return true;
  }

  /** An error in the rules ends this hunt alone. It gives nothing for a hunt too broken even to end. */
  #revise(edit: Edit): Revision | undefined {
    const live = this.#live;
    try {
      const resumed = this.#state === 'stopped' ? game.resume(live.hunt, this.#pack).hunt : live.hunt;
      const due = game.advance(resumed, this.#time.now(), this.#pack);
      const edited = edit({ ...live, hunt: due.hunt }, this.#pack, this.#commits.isRetry(edit.deed, due.hunt.now));
      return { ...edited, events: [...due.events, ...edited.events] };
    } catch (error) {
      this.#parts.log.error({ err: error, hunt: live.id }, 'The rules failed, so the hunt ends');
    }
    try {
      const { hunt, events } = game.halt(live.hunt, 'error', this.#pack);
      return { live: { ...live, hunt }, events };
    } catch {
      return undefined;
    }
  }

  async #commit(revision: Revision, snapshot?: Snapshot, deed?: Deed): Promise<CommitResult> {
    const { result, live, owesRecords } = await this.#commits.commit(this.#live, revision, deed);
    // After a reload, a commit whose reply was lost may have left records in the outbox.
    if (result.kind === 'committed')
      this.#accept(live, snapshot ?? this.#snapshotOf(live), revision.events, owesRecords || this.#state === 'stopped');
    return result;
  }

  #accept(live: LiveHunt, snapshot: Snapshot, events: HuntEvent[], owesRecords: boolean): void {
    const { log } = this.#parts;
    this.#live = live;
    this.#snapshot = snapshot;
    this.#shownAt = live.hunt.now;
    this.#state = this.#asleep ? 'stopped' : 'running';
    const wake = game.nextWake(live.hunt, this.#pack);
    this.#wakeIn(wake === undefined ? this.#expiresIn() : wake - this.#time.now());
    for (const event of events)
      if (event.kind === 'debug') log.debug({ hunt: live.id, ...event.details }, event.message);
    const cues = events.flatMap((event) => (event.kind === 'cue' ? [event.cue] : []));
    this.#owner.changed(snapshot, cues, owesRecords);
  }

  #expiresIn(): number {
    const { clock } = this.#parts;
    const { endedAt, unpostedReport } = this.#live;
    if (endedAt === undefined) return Number.POSITIVE_INFINITY;
    this.#expiresAt ??= clock.steady() + READABLE_AFTER_END - Math.max(0, clock.now() - endedAt);
    return this.#expiresAt + (unpostedReport === undefined ? 0 : WAIT_TO_POST_REPORT) - clock.steady();
  }

  #wakeIn(delay: number): void {
    this.#cancelWake?.();
    if (!this.#asleep && this.#state !== 'gone')
      this.#cancelWake = this.#parts.clock.after(Math.min(delay, LONGEST_WAIT), () => void this.change());
  }

  async #remove(lost = false): Promise<void> {
    await this.#parts.store.remove(this.#live.guildId, this.#live.id);
    this.#leave(lost);
  }

  #leave(lost: boolean): void {
    this.#state = 'gone';
    this.#cancelWake?.();
    this.#owner.gone(this.#snapshot, lost);
  }
}
