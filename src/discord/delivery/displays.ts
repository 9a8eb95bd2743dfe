import { type Client, Events, PermissionFlagsBits } from 'discord.js';
import type { HuntListener } from '../../hunts/hunts.js';
import type { HuntKey, Snapshot } from '../../hunts/snapshot.js';
import type { VoiceStatus } from '../../voice/contract.js';
import { permissionsIn, whyCannotPost } from '../interactions/access.js';
import type { Call } from '../interactions/call.js';
import type { Layout } from '../panel/layout.js';
import { boardScreen, panelScreen } from '../panel/panel.js';
import { type BoardSurroundings, BoardWriter } from './board-writer.js';
import { type PanelSurroundings, PanelWriter } from './panel-writer.js';
import { Redraws } from './redraws.js';

export interface DisplaySurroundings extends PanelSurroundings, BoardSurroundings {
  client: Client;
  /** Nothing for a hunt that has no use for voice. */
  voiceStatus(snapshot: Snapshot): VoiceStatus | undefined;
}

interface Display {
  key: HuntKey;
  board: BoardWriter;
  panels: Map<string, PanelWriter>;
}

/** Keeps every hunt's board and panels up to date. */
export class Displays implements HuntListener {
  readonly #world: DisplaySurroundings;
  readonly #displays = new Map<string, Display>();
  readonly #pendingPresses = new Map<string, number>();
  readonly #answers = new Set<Promise<void>>();
  readonly #redraws = new Redraws((huntId) => this.redraw(huntId));
  #closed = false;

  constructor(world: DisplaySurroundings) {
    this.#world = world;
    const { client } = world;
    client.on(Events.ChannelUpdate, (_, channel) => !channel.isDMBased() && this.#recheckAccess(channel.guildId));
    client.on(Events.ThreadUpdate, (_, { guildId }) => this.#recheckAccess(guildId));
    client.on(Events.GuildRoleUpdate, (_, { guild }) => this.#recheckAccess(guild.id));
    client.on(Events.GuildMemberUpdate, (_, { guild }) => this.#recheckAccess(guild.id));
  }

  changed(snapshot: Snapshot): void {
    if (this.#closed) return;
    this.#display(snapshot);
    this.#redraws.soon(snapshot.key.huntId);
    if (snapshot.board.threat !== 'calm') this.#redraws.now(snapshot.key.huntId);
  }

  redraw(huntId: string): void {
    const display = this.#displays.get(huntId);
    const snapshot = display && this.#world.hunts.snapshot(display.key);
    if (!snapshot) return;
    for (const { memberId, panel } of snapshot.chat.seats) if (panel) this.panel(snapshot, memberId).refresh();
    display.board.refresh();
  }

  gone({ huntId }: HuntKey): void {
    const display = this.#displays.get(huntId);
    this.#displays.delete(huntId);
    if (display) void this.#close(display);
  }

  board(snapshot: Snapshot): BoardWriter {
    return this.#display(snapshot).board;
  }

  panel(snapshot: Snapshot, memberId: string): PanelWriter {
    const { key, panels } = this.#display(snapshot);
    const known = panels.get(memberId);
    if (known) return known;
    const pressPending = (): boolean => this.#pendingPresses.has(`${key.huntId}:${memberId}`);
    const draw = (): Layout | undefined => this.#draw(key, (newest) => panelScreen(newest, memberId));
    const urgent = (): boolean => this.#world.hunts.snapshot(key)?.board.threat !== 'calm';
    const version = (): object | undefined => this.#world.hunts.snapshot(key);
    const source = { draw, pressPending, urgent, version };
    const stored = snapshot.chat.seats.find((seat) => seat.memberId === memberId)?.panel;
    // The stored token of a press that is still being answered is not yet one that can edit anything.
    const writer = new PanelWriter(this.#world, source, pressPending() ? undefined : stored);
    panels.set(memberId, writer);
    return writer;
  }

  /** Holds a member's panel still while their press is answered. */
  async whileAnswering({ huntId }: HuntKey, memberId: string, answer: () => Promise<void>): Promise<void> {
    const name = `${huntId}:${memberId}`;
    this.#pendingPresses.set(name, (this.#pendingPresses.get(name) ?? 0) + 1);
    const answering = answer();
    this.#answers.add(answering);
    try {
      await answering;
    } finally {
      this.#answers.delete(answering);
      const left = (this.#pendingPresses.get(name) ?? 1) - 1;
      if (left > 0) this.#pendingPresses.set(name, left);
      else this.#pendingPresses.delete(name);
      this.#displays.get(huntId)?.panels.get(memberId)?.refresh();
    }
  }

  /** A press says what the bot may do in its channel, which is how a board learns that it is welcome again. */
  noteAccess(key: HuntKey, call: Call): void {
    const inItsChannel = this.#world.hunts.snapshot(key)?.chat.channelId === call.channelId;
    if (inItsChannel && !whyCannotPost(call)) this.#displays.get(key.huntId)?.board.letBackIn();
  }

  /** Resolves once every edit that is due has been sent. */
  async idle(): Promise<void> {
    await Promise.allSettled(this.#answers);
    await this.#redraws.idle();
    const writers = [...this.#displays.values()].flatMap(({ board, panels }) => [board, ...panels.values()]);
    await Promise.all(writers.map((writer) => writer.idle()));
  }

  async close(): Promise<void> {
    await this.idle();
    this.#closed = true;
    const displays = [...this.#displays.values()];
    this.#displays.clear();
    await Promise.all(displays.map((display) => this.#close(display)));
  }

  async #close({ board, panels }: Display): Promise<void> {
    await Promise.all([board, ...panels.values()].map((writer) => writer.close()));
  }

  #display(snapshot: Snapshot): Display {
    const { key } = snapshot;
    const display = this.#displays.get(key.huntId) ?? {
      key,
      panels: new Map(),
      board: new BoardWriter(this.#world, snapshot, {
        draw: () => this.#draw(key, (newest) => boardScreen(newest, this.#world.voiceStatus(newest))),
        mayAttach: ({ chat }) =>
          permissionsIn(this.#world.client, chat.channelId)?.appPermissions.has(PermissionFlagsBits.AttachFiles) ??
          false,
      }),
    };
    this.#displays.set(key.huntId, display);
    return display;
  }

  /** An ended hunt may get no more presses, and its report is still owed. */
  #recheckAccess(guildId: string): void {
    for (const { key, chat } of this.#world.hunts.onServer(guildId)) {
      const place = permissionsIn(this.#world.client, chat.channelId);
      if (place && !whyCannotPost(place)) this.#displays.get(key.huntId)?.board.letBackIn();
    }
  }

  /** A screen that cannot be drawn would leave its players stuck, so it ends that hunt. */
  #draw(key: HuntKey, screen: (snapshot: Snapshot) => Layout): Layout | undefined {
    const { hunts, log } = this.#world;
    const snapshot = hunts.snapshot(key);
    try {
      return snapshot && screen(snapshot);
    } catch (error) {
      log.error({ err: error, hunt: key.huntId }, 'A screen could not be drawn, so the hunt ends');
      if (!snapshot?.ended) void hunts.halt(key, 'error');
      return undefined;
    }
  }
}
