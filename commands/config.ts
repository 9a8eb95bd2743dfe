import { PermissionFlagsBits } from 'discord.js';
import { type Command, restricted, serverCommand } from '../src/discord/interactions/command.js';
import { pressConfigControl, showConfig } from '../src/discord/staff/config.js';

export const config: Command = restricted(PermissionFlagsBits.ModerateMembers, {
  definition: serverCommand('config'),
  run: showConfig,
  control: pressConfigControl,
});
