import {
  type Client,
  GatewayDispatchEvents,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from 'discord.js';
import type { Membership, Removals } from '../../servers/removals.js';

const shardOf = (guildId: string, count: number): number => Number((BigInt(guildId) >> 22n) % BigInt(count));

/** Which servers have the bot, from the gateway itself: the library's cache keeps one that left between two sessions. */
export class Memberships {
  /** By shard. */
  readonly #servers = new Map<number, Set<string>>();
  #shardCount = 1;

  readonly of: Membership = (guildId) => {
    const servers = /^\d+$/.test(guildId) ? this.#servers.get(shardOf(guildId, this.#shardCount)) : undefined;
    return servers && (servers.has(guildId) ? 'member' : 'removed');
  };

  follow({ ws }: Client, removals: Pick<Removals, 'connected' | 'changed'>): void {
    ws.on(GatewayDispatchEvents.Ready, ({ guilds, shard, user }: GatewayReadyDispatchData, shardId) => {
      this.#shardCount = shard?.[1] ?? 1;
      // The list has the servers that are in an outage too.
      this.#servers.set(shardId, new Set(guilds.map(({ id }) => id)));
      removals.connected(user.id);
    });
    ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: { id: string }, shardId) => {
      if (this.of(id) !== 'removed') return;
      this.#servers.get(shardId)?.add(id);
      removals.changed(id);
    });
    ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData, shardId) => {
      if (!unavailable && this.#servers.get(shardId)?.delete(id)) removals.changed(id);
    });
  }
}
