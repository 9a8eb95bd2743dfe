import { PermissionFlagsBits } from 'discord.js';
import { type Command, serverCommand } from '../src/discord/interactions/command.js';
import { pressConfigControl, showConfig } from '../src/discord/staff/config.js';
import { guarded } from '../src/discord/staff/desk.js';

export const config: Command = guarded(PermissionFlagsBits.ModerateMembers, {
  definition: serverCommand('config', 'Set how hunts are played on this server').toJSON(),
  run: (call, answer, services) => showConfig({ call, answer, services }),
  control: (call, answer, services) => pressConfigControl({ call, answer, services }),
});
