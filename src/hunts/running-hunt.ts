import type { Cue } from '../engine/cues.js';
import type { Pack } from '../engine/pack.js';
import type { Evidence, HuntEvent } from '../engine/scene.js';
import { MINUTE, SECOND } from '../engine/time.js';
import { game } from '../features/index.js';
import type { Cancel, Clock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import { claimsOf, type LiveHunt, parseEvidence, parseLiveHunt } from './live-hunt.js';
import type { PressRefusal, Revision } from './press.js';
import { oweRecords } from './records.js';
import { Snapshot } from './snapshot.js';
import type { CommitResult, LiveStore } from './stores/store.js';

export const READABLE_AFTER_END = 15 * MINUTE;
const RETRY_STORE = 2 * SECOND;
const COMMIT_ATTEMPTS = 3;

export interface Surroundings {
  store: LiveStore;
  clock: Clock;
  log: Log;
  changed(snapshot: Snapshot, cues: Cue[], owesRecords: boolean): void;
  gone(hunt: RunningHunt): void;
}

export type Result =
  | { kind: 'done'; snapshot: Snapshot; refusal?: PressRefusal }
  | { kind: 'gone' }
  /** The store did not answer. The hunt's clock is stopped until it does. */
  | { kind: 'unavailable' };

type Edit = (live: LiveHunt, pack: Pack) => Revision;
const noEdit: Edit = (live) => ({ live, events: [] });

/** One hunt's queue, clock and commits. */
export class RunningHunt {
  readonly #world: Surroundings;
  readonly #pack: Pack;
  #live: LiveHunt;
  #revision: number;
  /** The epoch milliseconds of hunt time zero. It moves on by however long the hunt has stood still. */
  #epoch: number;
  #state: 'running' | 'stopped' | 'gone';
  #queue: Promise<unknown> = Promise.resolve();
  #cancelWake: Cancel | undefined;
  #asleep = false;
  #snapshot: Snapshot | undefined;

  /** A hunt that was never committed has revision 0. Any other is taken up where the store left it. */
  constructor(world: Surroundings, live: LiveHunt, revision: number, pack: Pack) {
    this.#world = world;
    this.#pack = pack;
    this.#live = live;
    this.#revision = revision;
    this.#epoch = world.clock.now() - live.hunt.now;
    this.#state = revision === 0 ? 'running' : 'stopped';
  }

  /** The same one until the hunt changes. */
  get snapshot(): Snapshot {
    this.#snapshot ??= new Snapshot(this.#live, this.#pack, this.#epoch);
    return this.#snapshot;
  }

  /** The first commit, which claims the channel and the host. */
  open(): Promise<CommitResult> {
    return this.#inQueue(() => this.#commit({ live: this.#live, events: [] }));
  }

  /** Plays out what fell due, makes the edit, and commits both before it resolves. */
  change(edit: Edit = noEdit): Promise<Result> {
    return this.#inQueue(async () => {
      try {
        return await this.#change(edit);
      } catch (error) {
        this.#world.log.warn({ err: error, hunt: this.#live.id }, 'The live store did not answer');
        if (this.#state === 'running') this.#state = 'stopped';
        this.#wakeIn(RETRY_STORE);
        return { kind: 'unavailable' };
      }
    });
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
    return this.#inQueue(async () => {
      if (this.#state === 'running') this.#state = 'stopped';
    });
  }

  async idle(): Promise<void> {
    await this.#queue;
  }

  discard(): Promise<void> {
    return this.#inQueue(() => this.#remove());
  }

  async readLog(): Promise<Evidence[]> {
    const lines = await this.#world.store.readLog(this.#live.guildId, this.#live.id);
    return lines.map(parseEvidence);
  }

  #inQueue<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #change(edit: Edit): Promise<Result> {
    for (let attempt = 0; attempt < COMMIT_ATTEMPTS; attempt++) {
      if (this.#state === 'stopped') await this.#reload();
      if (this.#state !== 'gone' && this.#expiresIn() <= 0) await this.#remove();
      if (this.#state === 'gone') return { kind: 'gone' };
      const revision = this.#revise(edit);
      if (!revision) return this.#remove().then(() => ({ kind: 'gone' }));
      const committed = await this.#commit(revision);
      if (committed.kind === 'committed') return { kind: 'done', snapshot: this.snapshot, refusal: revision.refusal };
      if (committed.kind === 'claimed') return { kind: 'done', snapshot: this.snapshot, refusal: 'in-another-hunt' };
      this.#state = 'stopped';
    }
    throw new Error('Another process keeps changing this hunt');
  }

  async #reload(): Promise<void> {
    const { store, clock } = this.#world;
    const stored = await store.load(this.#live.guildId, this.#live.id);
    if (!stored) {
      this.#leave();
      return;
    }
    this.#live = parseLiveHunt(stored.state, this.#pack);
    this.#snapshot = undefined;
    this.#revision = stored.revision;
    this.#epoch = clock.now() - this.#live.hunt.now;
  }

  /** An error in the rules ends this hunt alone. It gives nothing for a hunt too broken even to end. */
  #revise(edit: Edit): Revision | undefined {
    const live = this.#live;
    try {
      const resumed = this.#state === 'stopped' ? game.resume(live.hunt, this.#pack).hunt : live.hunt;
      const due = game.advance(resumed, this.#world.clock.now() - this.#epoch, this.#pack);
      const edited = edit({ ...live, hunt: due.hunt }, this.#pack);
      return { ...edited, events: [...due.events, ...edited.events] };
    } catch (error) {
      this.#world.log.error({ err: error, hunt: live.id }, 'The rules failed, so the hunt ends');
    }
    try {
      const { hunt, events } = game.halt(live.hunt, 'error', this.#pack);
      return { live: { ...live, hunt }, events };
    } catch {
      return undefined;
    }
  }

  /** A report that cannot be written must not look like a store that is down, or the hunt would never end. */
  #oweResult(ended: LiveHunt, evidence: Evidence[], earlier: Evidence[]): ReturnType<typeof oweRecords> {
    try {
      return oweRecords(ended, this.#pack, evidence, earlier);
    } catch (error) {
      this.#world.log.error(
        { err: error, hunt: ended.id },
        'The hunt ends with no result, since none could be written',
      );
      return oweRecords(ended, this.#pack, evidence);
    }
  }

  async #commit({ live: revised, events }: Revision): Promise<CommitResult> {
    const { store, clock } = this.#world;
    const endsNow = revised.hunt.phase.status === 'ended' && revised.endedAt === undefined;
    const evidence = events.flatMap((event) => (event.kind === 'evidence' ? [event.evidence] : []));
    const { live, owed } = endsNow
      ? this.#oweResult({ ...revised, endedAt: clock.now() }, evidence, await this.readLog())
      : oweRecords(revised, this.#pack, evidence);
    const held = claimsOf(this.#revision === 0 ? undefined : this.#live);
    const wanted = claimsOf(live);
    const result = await store.commit({
      guildId: live.guildId,
      huntId: live.id,
      revision: this.#revision,
      state: JSON.stringify(live),
      claim: wanted.filter((claim) => !held.includes(claim)),
      release: held.filter((claim) => !wanted.includes(claim)),
      log: evidence.map((entry) => JSON.stringify(entry)),
      owed,
    });
    // After a reload, a commit whose reply was lost may have left records in the outbox.
    if (result.kind === 'committed') this.#accept(live, events, owed.length > 0 || this.#state === 'stopped');
    return result;
  }

  #accept(live: LiveHunt, events: HuntEvent[], owesRecords: boolean): void {
    const { clock, log } = this.#world;
    this.#live = live;
    this.#snapshot = undefined;
    this.#revision += 1;
    this.#state = this.#asleep ? 'stopped' : 'running';
    const wake = game.nextWake(live.hunt, this.#pack);
    this.#wakeIn(wake === undefined ? this.#expiresIn() : this.#epoch + wake - clock.now());
    for (const event of events)
      if (event.kind === 'debug') log.debug({ hunt: live.id, ...event.details }, event.message);
    const cues = events.flatMap((event) => (event.kind === 'cue' ? [event.cue] : []));
    this.#world.changed(this.snapshot, cues, owesRecords);
  }

  #expiresIn(): number {
    return (this.#live.endedAt ?? Number.POSITIVE_INFINITY) + READABLE_AFTER_END - this.#world.clock.now();
  }

  #wakeIn(delay: number): void {
    this.#cancelWake?.();
    if (!this.#asleep && this.#state !== 'gone')
      this.#cancelWake = this.#world.clock.after(delay, () => void this.change());
  }

  async #remove(): Promise<void> {
    await this.#world.store.remove(this.#live.guildId, this.#live.id);
    this.#leave();
  }

  #leave(): void {
    this.#state = 'gone';
    this.#cancelWake?.();
    this.#world.gone(this);
  }
}
