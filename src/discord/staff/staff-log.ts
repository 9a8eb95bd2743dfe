import { hash } from 'node:crypto';
import type { Archive } from '../../archive/archive.js';
import type { Servers } from '../../servers/servers.js';
import { KeyedQueue } from '../../system/keyed-queue.js';
import type { Log } from '../../system/log.js';
import { textFor } from '../../text/messages.js';
import { ChannelPosts, type PostParts } from '../delivery/channel-posts.js';
import { textOnly } from '../delivery/outgoing.js';
import { timedOutUntil } from '../interactions/access.js';
import type { Deed, DeedLog } from '../interactions/services.js';
import { COLOURS, card } from '../panel/layout.js';
import { changeText } from './change-log.js';
import { canPostIn } from './config-posts.js';

interface Parts extends PostParts {
  archive: Pick<Archive, 'settings'>;
  servers: Servers;
  log: Log;
}

export class StaffLog implements DeedLog {
  readonly #parts: Parts;
  readonly #eachServer = new KeyedQueue();
  readonly #behind = new Set<string>();
  readonly #unrecorded: Parameters<StaffLog['record']>[] = [];

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async record(guildId: string, memberId: string, deed: Deed): Promise<void> {
    await this.#parts.servers.amend(guildId, memberId, () => ({ ...deed, rules: {}, deed: true }));
    this.post(guildId);
  }

  async recordLate(...entry: Parameters<StaffLog['record']>): Promise<void> {
    await this.record(...entry).catch((err: unknown) => {
      this.#parts.log.warn({ err, guild: entry[0] }, 'A line of the change log is waiting for the archive');
      this.#unrecorded.push(entry);
    });
  }

  post(guildId: string): void {
    this.#behind.delete(guildId);
    this.#eachServer
      .add(guildId, () => this.#post(guildId))
      .catch((err: unknown) => {
        this.#parts.log.warn({ err, guild: guildId }, 'A log channel is behind');
        this.#behind.add(guildId);
      });
  }

  async retry(): Promise<void> {
    for (const entry of this.#unrecorded.splice(0)) await this.recordLate(...entry);
    for (const guildId of [...this.#behind]) this.post(guildId);
  }

  idle(): Promise<void> {
    return this.#eachServer.idle();
  }

  close(): Promise<void> {
    return this.idle();
  }

  async #post(guildId: string): Promise<void> {
    const { archive, client, clock } = this.#parts;
    const guild = client.guilds.cache.get(guildId);
    for (const change of guild ? await archive.settings.unposted(guildId) : []) {
      if (!guild?.available || timedOutUntil(guild) > clock.now()) return void this.#behind.add(guildId);
      const owed = change.postTo?.split(' ').filter((channelId) => guild.channels.cache.has(channelId)) ?? [];
      const shut = owed.filter((channelId) => !canPostIn(guild, channelId));
      const message = textOnly(card(COLOURS.dim, [changeText(textFor(guild.preferredLocale), change)]));
      for (const channelId of owed.filter((each) => !shut.includes(each))) {
        const id = hash('sha1', JSON.stringify([channelId, change.revision, change.at, change.summary]));
        await new ChannelPosts(this.#parts, { id, channelId, openedAt: change.at }).post('log', message);
      }
      if (shut.length > 0) this.#behind.add(guildId);
      if (shut.join(' ') !== change.postTo) await archive.settings.stillOwed(guildId, change.revision, shut);
    }
  }
}
