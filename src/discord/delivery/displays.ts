import { Events } from 'discord.js';
import PQueue from 'p-queue';
import type { HuntListener, LostHunt } from '../../hunts/hunts.js';
import type { LiveSeat, PanelHandle } from '../../hunts/seat.js';
import type { HuntKey, Snapshot } from '../../hunts/snapshot.js';
import { textFor } from '../../text/messages.js';
import type { Origin } from '../interactions/access.js';
import { COLOURS, card } from '../panel/layout.js';
import { BoardMessage } from './board-message.js';
import { type BoardParts, BoardWriter } from './board-writer.js';
import { Frame } from './outgoing.js';
import { type PanelParts, PanelWriter } from './panel-writer.js';
import { RedrawQueue } from './redraw-queue.js';
import { Uploads } from './uploads.js';

interface Display {
  key: HuntKey;
  board: BoardWriter;
  panels: Map<string, PanelWriter>;
}

const writersOf = ({ board, panels }: Display): (BoardWriter | PanelWriter)[] => [board, ...panels.values()];

/** Passes each change to a hunt on to the writers of its board and panels. */
export class Displays implements HuntListener {
  readonly #parts: PanelParts & BoardParts;
  readonly #displays = new Map<string, Display>();
  readonly #redraws = new RedrawQueue((huntId) => this.#redraw(huntId));
  readonly #notices = new PQueue();
  #closed = false;

  constructor(parts: Omit<PanelParts & BoardParts, 'uploads'>) {
    this.#parts = { ...parts, uploads: new Uploads(parts) };
    const { client } = parts;
    client.on(Events.ChannelUpdate, (_, channel) => !channel.isDMBased() && this.#recheckAccess(channel.guildId));
    client.on(Events.ThreadUpdate, (_, { guildId }) => this.#recheckAccess(guildId));
    client.on(Events.GuildRoleUpdate, (_, { guild }) => this.#recheckAccess(guild.id));
    client.on(Events.GuildMemberUpdate, (_, { guild }) => this.#recheckAccess(guild.id));
  }

  wouldShow(snapshot: Snapshot): boolean {
    const display = this.#displays.get(snapshot.key.huntId);
    const touchesPanel = ({ memberId, panel }: LiveSeat): boolean =>
      panel !== undefined && (display?.panels.get(memberId)?.isTouchedBy(snapshot) ?? true);
    return snapshot.chat.seats.some(touchesPanel) || (display?.board.isTouchedBy(snapshot) ?? true);
  }

  /** Redraws wait for a later turn of the event loop, by when the presser's answer is on its way. */
  changed(snapshot: Snapshot): void {
    if (this.#closed) return;
    this.#display(snapshot);
    this.#redraws.soon(snapshot.key.huntId);
    if (snapshot.board.threat !== 'calm') this.#redraws.now(snapshot.key.huntId);
  }

  voiceChanged(huntId: string): void {
    this.#displays.get(huntId)?.board.refresh();
  }

  speechChanged({ huntId }: HuntKey, memberId: string): void {
    if (this.#closed) return;
    this.#displays.get(huntId)?.panels.get(memberId)?.outdate();
    this.#redraws.soon(huntId);
  }

  lost({ guildId, huntId, channelId, boardId }: LostHunt): void {
    const { client, clock, log } = this.#parts;
    const board = this.#displays.get(huntId)?.board;
    if (!channelId) return;
    const t = textFor(client.guilds.cache.get(guildId)?.preferredLocale);
    const notice = new Frame(card(COLOURS.red, [t('delivery-hunt-lost')]), undefined);
    this.#notices
      .add(async () => {
        // An edit in flight would otherwise land on top of the notice.
        await board?.close();
        const hunt = { id: huntId, channelId, boardId, openedAt: clock.now() };
        await new BoardMessage(this.#parts, hunt).show(notice, undefined, 'x');
      })
      .catch((error: unknown) => log.warn({ err: error, hunt: huntId }, 'The channel could not be told of the end'));
  }

  gone({ huntId }: HuntKey): void {
    const display = this.#displays.get(huntId);
    this.#displays.delete(huntId);
    for (const writer of display ? writersOf(display) : []) void writer.close();
  }

  board(snapshot: Snapshot): BoardWriter {
    return this.#display(snapshot).board;
  }

  /** A new writer is given the `stored` token only if its press has been answered, as before a restart. */
  panel(snapshot: Snapshot, memberId: string, stored?: PanelHandle): PanelWriter {
    const { key, panels } = this.#display(snapshot);
    const writer = panels.get(memberId) ?? new PanelWriter(this.#parts, key, memberId, stored);
    panels.set(memberId, writer);
    return writer;
  }

  justChanged({ huntId }: HuntKey, memberId: string): boolean {
    return this.#displays.get(huntId)?.panels.get(memberId)?.justChanged ?? false;
  }

  /** Any interaction is a chance for that server's boards to learn that they may post again. */
  noteAccess(call: Origin): void {
    this.#recheckAccess(call.guildId, call);
  }

  /** Resolves once every edit that is due has been sent. */
  async idle(): Promise<void> {
    await this.#redraws.idle();
    await Promise.all([...this.#displays.values()].flatMap(writersOf).map((writer) => writer.idle()));
    await this.#notices.onIdle();
  }

  async close(): Promise<void> {
    await this.idle();
    this.#closed = true;
    const writers = [...this.#displays.values()].flatMap(writersOf);
    this.#displays.clear();
    await Promise.all(writers.map((writer) => writer.close()));
  }

  #redraw(huntId: string): void {
    const display = this.#displays.get(huntId);
    const snapshot = display && this.#parts.hunts.snapshot(display.key);
    if (!snapshot) return;
    for (const { memberId, panel } of snapshot.chat.seats) if (panel) this.panel(snapshot, memberId, panel).refresh();
    // A forgotten member has no seat, but their panel must not go on looking live.
    for (const [memberId, writer] of display.panels)
      if (!snapshot.chat.seats.some((seat) => seat.memberId === memberId)) writer.refresh();
    display.board.refresh();
  }

  #display(snapshot: Snapshot): Display {
    const { key } = snapshot;
    const known = this.#displays.get(key.huntId);
    const display = known ?? { key, board: new BoardWriter(this.#parts, snapshot), panels: new Map() };
    this.#displays.set(key.huntId, display);
    return display;
  }

  #recheckAccess(guildId: string, call?: Origin): void {
    for (const { key } of this.#parts.hunts.onServer(guildId))
      this.#displays.get(key.huntId)?.board.recheckAccess(call);
  }
}
