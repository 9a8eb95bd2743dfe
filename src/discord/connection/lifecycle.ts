import { type Client, Events, type Guild } from 'discord.js';
import type { Hunts } from '../../hunts/hunts.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import type { Log } from '../../system/log.js';
import type { GatewayWatch } from './gateway-watch.js';

/** A server's hunts run while that server is on this process's gateway, and stand still while it is not. */
export function followServers(client: Client, watch: GatewayWatch, hunts: Hunts, log: Log): void {
  const onShard = (shardId: number): Guild[] =>
    [...client.guilds.cache.values()].filter((guild) => guild.shardId === shardId);
  const adopt = (guild: Guild): void => {
    // The library holds back every press until the last of its shards is ready.
    if (guild.available && client.isReady()) void hunts.adopt(guild.id);
  };
  const pause = ({ id }: Guild): void => void hunts.pause(id);
  const stop = (guildId: string, affected: (snapshot: Snapshot) => boolean): void => {
    for (const snapshot of hunts.onServer(guildId))
      if (!snapshot.ended && affected(snapshot)) void hunts.halt(snapshot.key, 'stopped');
  };

  client.once(Events.ClientReady, () => client.guilds.cache.forEach(adopt));
  client.on(Events.ShardReady, (shardId) => onShard(shardId).forEach(adopt));
  client.on(Events.ShardResume, (shardId) => onShard(shardId).forEach(adopt));
  client.on(Events.ShardReconnecting, (shardId) => onShard(shardId).forEach(pause));
  client.on(Events.ShardDisconnect, (_, shardId) => onShard(shardId).forEach(pause));
  watch.on('silent', (shardId) => onShard(shardId).forEach(pause));
  watch.on('heard', (shardId) => onShard(shardId).forEach(adopt));
  client.on(Events.GuildCreate, adopt);
  client.on(Events.GuildAvailable, adopt);
  client.on(Events.GuildUnavailable, pause);
  client.on(Events.ChannelDelete, (channel) => {
    if (!channel.isDMBased()) stop(channel.guildId, ({ chat }) => chat.channelId === channel.id);
  });
  client.on(Events.ThreadDelete, ({ guildId, id }) => stop(guildId, ({ chat }) => chat.channelId === id));
  client.on(Events.Error, (error) => log.error({ err: error }, 'The gateway failed'));
  client.on(Events.Warn, (message) => log.warn(message));
  client.on(Events.ShardError, (error) => log.warn({ err: error }, 'A gateway connection failed'));
}
