import type { TrackRecord } from '../archive/records.js';
import type { Action, Cue, Evidence, Opening, Seat } from '../engine/index.js';
import { game } from '../features/index.js';
import { channelClaim, type LiveHunt, memberClaim } from './live-hunt.js';
import { OutboxRelay, type RecordSink } from './outbox.js';
import { type HashedPack, isServersOwn, PackCache } from './pack-cache.js';
import { applyPress, applyTurn, barMember, type CompanionTurn, forgetMember, type Press } from './press.js';
import { type Edit, type HuntOwner, type Result, RunningHunt } from './running-hunt.js';
import { type Comfort, newSeat } from './seat.js';
import { ServerHunts, type ServerParts } from './server-hunts.js';
import type { HuntKey, Snapshot } from './snapshot.js';
import { LiveStoreDown, storeIsDown } from './store-down.js';

export interface OpenRequest extends HuntKey {
  channelId: string;
  hostId: string;
  comfort?: Comfort;
  record?: TrackRecord;
  voiceChannelId?: string;
  locale?: string;
  opening: Opening;
  content: HashedPack;
}

export type OpenResult =
  | { kind: 'opened'; snapshot: Snapshot }
  | { kind: 'channel-busy' | 'member-busy'; other?: Snapshot }
  | { kind: 'unavailable' };

/** Where a hunt that cannot be read was being played, as far as can be told. */
export interface LostHunt extends HuntKey {
  channelId?: string;
  boardId?: string;
}

/** One that throws is logged, and fails nothing else. */
export interface HuntListener {
  /** After each commit, and after each wake that nobody could see. */
  changed(snapshot: Snapshot, cues: Cue[]): void;
  /** Whether it would show someone a difference. If so, a wake is committed before `changed` is called. */
  wouldShow?(snapshot: Snapshot): boolean;
  /** The hunt was under way and cannot be read, so it has ended as an error. `gone` follows. */
  lost?(hunt: LostHunt): void;
  /** The hunt has left this process: expired, discarded or lost. */
  gone?(key: HuntKey): void;
}

export type ChatChange = Partial<Pick<LiveHunt, 'boardId' | 'voiceChannelId' | 'unpostedReport' | 'announced'>>;

type Parts = ServerParts['parts'] & { archive: RecordSink };

/** Every hunt that this process runs. */
export class Hunts {
  readonly #parts: Parts;
  readonly #packs: PackCache;
  readonly #outbox: OutboxRelay;
  readonly #servers = new Map<string, ServerHunts>();
  readonly #listeners: HuntListener[] = [];
  readonly #owner: HuntOwner = {
    wouldShow: (snapshot) => this.#listeners.some((listener) => listener.wouldShow?.(snapshot)),
    keepPack: (pack, hash) => this.#packs.keep({ pack, hash }),
    changed: (snapshot, cues, owesRecords) => {
      if (owesRecords) this.#outbox.deliver(snapshot.key.guildId);
      this.#tell((listener) => listener.changed(snapshot, cues));
    },
    gone: ({ key, chat }, lost) => {
      this.#servers.get(key.guildId)?.hunts.delete(key.huntId);
      this.#dropUpload(key.guildId, chat.packHash);
      if (lost) this.#outbox.deliver(key.guildId);
      if (lost && chat.endedAt === undefined)
        this.#tell((listener) => listener.lost?.({ ...key, channelId: chat.channelId, boardId: chat.boardId }));
      this.#tell((listener) => listener.gone?.(key));
    },
  };

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#packs = new PackCache(parts.store);
    this.#outbox = new OutboxRelay(parts);
    parts.store.events.on('interrupted', this.#recheck);
  }

  /** Whether some hunt is standing still because its commits fail. */
  get stalled(): boolean {
    return [...this.#servers.values()].some(({ hunts }) => [...hunts.values()].some(({ stalled }) => stalled));
  }

  listen(listener: HuntListener): void {
    this.#listeners.push(listener);
  }

  /** Takes up a server's hunts and its outbox, and starts their clocks. It keeps trying while the store is down. */
  adopt(guildId: string): Promise<void> {
    return this.#server(guildId).adopt();
  }

  /** Stops a server's clocks, for as long as its players cannot reach the bot. */
  async pause(guildId: string): Promise<void> {
    await this.#servers.get(guildId)?.pause();
  }

  async open(request: OpenRequest): Promise<OpenResult> {
    const { guildId, huntId, channelId, content } = request;
    const server = await this.#ready(guildId);
    if (!server) return { kind: 'unavailable' };
    const live: LiveHunt = {
      format: 2,
      id: huntId,
      guildId,
      channelId,
      voiceChannelId: request.voiceChannelId,
      locale: request.locale,
      muted: false,
      packHash: content.hash,
      openedAt: this.#parts.clock.now(),
      sequence: 0,
      seats: [newSeat(request.hostId, request.comfort, request.record)],
      hunt: game.open(request.opening, content.pack),
    };
    const hunt = new RunningHunt(this.#parts, this.#owner, live, 0, content.pack);
    server.hunts.set(huntId, hunt);
    try {
      await this.#packs.keep(content);
      const result = await hunt.open();
      if (result.kind === 'committed') return { kind: 'opened', snapshot: hunt.snapshot };
      server.hunts.delete(huntId);
      if (result.kind === 'conflict') return { kind: 'unavailable' };
      if (!server.hunts.has(result.huntId)) void server.ready(true);
      const kind = result.claim === channelClaim(channelId) ? 'channel-busy' : 'member-busy';
      return { kind, other: server.hunts.get(result.huntId)?.snapshot };
    } catch (error) {
      this.#parts.log.warn({ err: error, hunt: huntId }, 'The live store did not answer');
      // The commit may have landed all the same. If it did, the hunt comes back with the store, and its board with it.
      void hunt.sleep().then(() => (server.paused ? undefined : hunt.wake()));
      return { kind: 'unavailable' };
    }
  }

  press(key: HuntKey, press: Press): Promise<Result> {
    // Only a press that came with a panel shows that players can reach the bot again.
    const how = press.panel ? 'wake' : 'change';
    const edit: Edit = (live, pack, retried) =>
      retried
        ? { ...applyPress(live, { ...press, action: undefined }, pack), refusal: 'repeat' }
        : applyPress(live, press, pack);
    edit.deed = { memberId: press.memberId, action: press.action };
    return this.#change(key, edit, how);
  }

  takeTurn(key: HuntKey, turn: CompanionTurn): Promise<Result> {
    return this.#change(key, (live, pack) => applyTurn(live, turn, pack));
  }

  /** Plays an action that comes from outside the hunt, as from a seat that nobody has. */
  announce(key: HuntKey, seat: Seat, action: Action): Promise<Result> {
    return this.#change(key, (live, pack) => {
      const outcome = game.step(live.hunt, seat, action, pack);
      if (outcome.kind === 'refused') return { live, events: [], refusal: outcome.reason };
      return { live: { ...live, hunt: outcome.hunt }, events: outcome.events };
    });
  }

  amend(key: HuntKey, change: ChatChange): Promise<Result> {
    return this.#change(key, (live) => ({ live: { ...live, ...change }, events: [] }));
  }

  halt(key: HuntKey, ending: 'stopped' | 'error'): Promise<Result> {
    return this.#change(key, (live, pack) => {
      const { hunt: halted, events } = game.halt(live.hunt, ending, pack);
      return { live: { ...live, hunt: halted }, events, refusal: halted === live.hunt ? 'ended' : undefined };
    });
  }

  /** Takes a barred member out of the hunt that they are playing. */
  async bar(guildId: string, memberId: string): Promise<void> {
    const playing = this.onServer(guildId).filter((hunt) => !hunt.ended && hunt.seatOf(memberId) !== undefined);
    await Promise.all(playing.map(({ key }) => this.#change(key, (live, pack) => barMember(live, memberId, pack))));
  }

  /** Takes a member out of every hunt on a server, ended ones included, leaving their seat to nobody. */
  async forget(guildId: string, memberId: string): Promise<boolean> {
    const server = await this.#ready(guildId);
    const theirs = [...(server?.hunts.values() ?? [])].filter(({ snapshot }) =>
      snapshot.chat.seats.some((seat) => seat.memberId === memberId),
    );
    const unseat: Edit = (live, pack) => forgetMember(live, memberId, pack);
    const results = await Promise.all(theirs.map((hunt) => hunt.change(unseat)));
    return server !== undefined && results.every(({ kind }) => kind !== 'unavailable');
  }

  /** Removes a hunt at once, with no result and no report. */
  async discard(key: HuntKey): Promise<void> {
    await this.#find(key)?.discard();
  }

  async readLog(key: HuntKey): Promise<Evidence[]> {
    return (await this.#find(key)?.readLog().catch(storeIsDown)) ?? [];
  }

  /** Like `snapshot`, but it waits for a server that is still being taken up. */
  async find(key: HuntKey): Promise<Snapshot | undefined> {
    await this.#ready(key.guildId);
    return this.snapshot(key);
  }

  snapshot(key: HuntKey): Snapshot | undefined {
    return this.#find(key)?.snapshot;
  }

  /** Ended hunts are included for as long as they can be read. */
  onServer(guildId: string): Snapshot[] {
    return [...(this.#servers.get(guildId)?.hunts.values() ?? [])].map(({ snapshot }) => snapshot);
  }

  /** These three, and `readLog`, wait for the server to be taken up, and reject with `LiveStoreDown`. */
  async all(guildId: string): Promise<Snapshot[]> {
    if (!(await this.#ready(guildId))) throw new LiveStoreDown();
    return this.onServer(guildId);
  }

  inChannel(guildId: string, channelId: string): Promise<Snapshot | undefined> {
    return this.#holding(guildId, channelClaim(channelId));
  }

  playedBy(guildId: string, memberId: string): Promise<Snapshot | undefined> {
    return this.#holding(guildId, memberClaim(memberId));
  }

  /** Resolves once every change that has been asked for is committed. */
  async idle(): Promise<void> {
    for (const server of this.#servers.values()) await server.idle();
  }

  async close(): Promise<void> {
    this.#parts.store.events.off('interrupted', this.#recheck);
    await Promise.all([...this.#servers.keys()].map((guildId) => this.pause(guildId)));
    await this.#outbox.close();
  }

  async #holding(guildId: string, claim: string): Promise<Snapshot | undefined> {
    if (!(await this.#ready(guildId))) throw new LiveStoreDown();
    const huntId = await this.#parts.store.holder(guildId, claim).catch(storeIsDown);
    return huntId === undefined ? undefined : this.snapshot({ guildId, huntId });
  }

  #find({ guildId, huntId }: HuntKey): RunningHunt | undefined {
    return this.#servers.get(guildId)?.hunts.get(huntId);
  }

  async #change(key: HuntKey, edit: Edit, how: 'wake' | 'change' = 'change'): Promise<Result> {
    if (!(await this.#server(key.guildId).ready())) return { kind: 'unavailable' };
    return this.#find(key)?.[how](edit) ?? { kind: 'gone' };
  }

  #server(guildId: string): ServerHunts {
    const shared = { parts: this.#parts, owner: this.#owner, packs: this.#packs, outbox: this.#outbox };
    const server = this.#servers.get(guildId) ?? new ServerHunts(guildId, shared);
    this.#servers.set(guildId, server);
    return server;
  }

  readonly #recheck = (): void => {
    for (const server of this.#servers.values()) server.recheck();
  };

  async #ready(guildId: string): Promise<ServerHunts | undefined> {
    const server = this.#server(guildId);
    return (await server.ready()) ? server : undefined;
  }

  #dropUpload(guildId: string, hash = ''): void {
    if (!isServersOwn(guildId, hash) || this.onServer(guildId).some(({ chat }) => chat.packHash === hash)) return;
    const { log } = this.#parts;
    this.#packs.drop(hash).catch((error: unknown) => log.warn({ err: error }, 'An unused pack is left to expire'));
  }

  #tell(call: (listener: HuntListener) => void): void {
    for (const listener of this.#listeners) {
      try {
        call(listener);
      } catch (error) {
        this.#parts.log.error({ err: error }, 'A listener failed');
      }
    }
  }
}
