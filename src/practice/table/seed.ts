import { ChannelType } from 'discord-api-types/v10';
import { addChannel } from '../world/channels.js';
import { addGuild, addMember, newRole, setRole } from '../world/guilds.js';
import type { ChannelState, GuildState, MemberState } from '../world/state.js';
import type { World } from '../world/world.js';

export interface SeededServer {
  guild: GuildState;
  textChannel: ChannelState;
  voiceChannel: ChannelState;
  members: Record<'ash' | 'kit' | 'mod' | 'admin' | 'noor' | 'fen' | 'ola' | 'rue', MemberState>;
}

/** The ids never change, so what the bot has stored about this server still applies after a restart. */
export function seedServer(world: World): SeededServer {
  const fixed = (n: number): string => String(10n ** 18n + BigInt(n));
  const guild = addGuild(world, fixed(0), 'Practice table');
  const moderators = setRole(world, guild, newRole(fixed(1), 'Moderator', ['ModerateMembers'], 0x4fd1a1));
  const admins = setRole(world, guild, newRole(fixed(2), 'Admin', ['Administrator'], 0xf5a65b));
  return {
    guild,
    textChannel: addChannel(world, guild, { id: fixed(3), name: 'general', type: ChannelType.GuildText }),
    voiceChannel: addChannel(world, guild, { id: fixed(4), name: 'Voice', type: ChannelType.GuildVoice }),
    members: {
      ash: addMember(world, guild, { id: fixed(5), name: 'ash' }, []),
      kit: addMember(world, guild, { id: fixed(6), name: 'kit' }, []),
      mod: addMember(world, guild, { id: fixed(7), name: 'mod' }, [moderators]),
      admin: addMember(world, guild, { id: fixed(8), name: 'admin' }, [admins]),
      noor: addMember(world, guild, { id: fixed(9), name: 'noor' }, []),
      fen: addMember(world, guild, { id: fixed(10), name: 'fen' }, []),
      ola: addMember(world, guild, { id: fixed(11), name: 'ola' }, []),
      rue: addMember(world, guild, { id: fixed(12), name: 'rue' }, []),
    },
  };
}
