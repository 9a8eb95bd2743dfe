import { PermissionFlagsBits } from 'discord.js';
import type { Answer } from '../src/discord/interactions/answer.js';
import type { CommandCall } from '../src/discord/interactions/call.js';
import { type Command, type Suggestion, serverCommand, suggestNames } from '../src/discord/interactions/command.js';
import { pressInOwnHunt } from '../src/discord/interactions/pressing.js';
import type { Services } from '../src/discord/interactions/services.js';
import { startHunt } from '../src/discord/interactions/starting.js';
import { MODES } from '../src/game/settings.js';
import { EVERY_DIFFICULTY } from '../src/servers/house-rules.js';
import { COMPANION_SUGGESTIONS } from '../src/text/companion-choice.js';
import { DIFFICULTY_NAMES, MODE_NAMES } from '../src/text/names.js';

async function stop(call: CommandCall, answer: Answer, { hunts }: Services): Promise<void> {
  const snapshot =
    (await hunts.inChannel(call.guildId, call.channelId)) ?? (await hunts.playedBy(call.guildId, call.user.id));
  if (!snapshot) return answer.tell(answer.t('trouble-no-hunt-here'));
  const hosting = snapshot.board.crew.some(({ seat, host }) => host && seat === snapshot.seatOf(call.user.id));
  if (!hosting && !call.memberPermissions.has(PermissionFlagsBits.ModerateMembers))
    return answer.tell(answer.t('trouble-may-not-stop'));
  const result = await hunts.halt(snapshot.key, 'stopped');
  return answer.tell(result.kind === 'unavailable' ? answer.t('trouble-unavailable') : answer.t('done-stopped'));
}

export const hunt: Command = {
  definition: serverCommand('hunt', 'Investigate a haunting')
    .addSubcommand((start) =>
      start
        .setName('start')
        .setDescription('Open a lobby in this channel')
        .addStringOption((option) =>
          option
            .setName('difficulty')
            .setDescription("Novice explains each step. Custom is this server's own mix")
            .addChoices(EVERY_DIFFICULTY.map((value) => ({ name: DIFFICULTY_NAMES[value], value }))),
        )
        .addStringOption((option) =>
          option.setName('site').setDescription('Where to go').setMaxLength(64).setAutocomplete(true),
        )
        .addStringOption((option) =>
          option
            .setName('mode')
            .setDescription('In Lockdown the doors seal, and only two get out')
            .addChoices(MODES.map((value) => ({ name: MODE_NAMES[value], value }))),
        )
        .addStringOption((option) =>
          option
            .setName('companions')
            .setDescription('Fill empty seats: a number from 0 to 3, or their names')
            .setMaxLength(64)
            .setAutocomplete(true),
        ),
    )
    .addSubcommand((daily) =>
      daily.setName('daily').setDescription("Today's hunt, the same on every server. Your first try counts"),
    )
    .addSubcommand((panel) =>
      panel.setName('panel').setDescription('Bring your panel back, at the bottom of the channel'),
    )
    .addSubcommand((leave) => leave.setName('leave').setDescription('Leave the hunt that you are in'))
    .addSubcommand((end) => end.setName('stop').setDescription('End the hunt for everyone (its host, or a moderator)'))
    .toJSON(),

  run(call, answer, services): Promise<void> {
    switch (call.options.getSubcommand()) {
      case 'start':
        return startHunt(
          { call, answer, services },
          {
            difficulty: EVERY_DIFFICULTY.find((known) => known === call.options.getString('difficulty')),
            site: call.options.getString('site') ?? undefined,
            mode: MODES.find((mode) => mode === call.options.getString('mode')),
            companions: call.options.getString('companions') ?? undefined,
          },
        );
      case 'daily':
        return startHunt({ call, answer, services }, { daily: true });
      case 'panel':
        return pressInOwnHunt(call, answer, services, {});
      case 'leave':
        return pressInOwnHunt(call, answer, services, { action: { kind: 'leave' } });
      case 'stop':
        return stop(call, answer, services);
      default:
        return answer.tell(answer.t('trouble-unknown-command'));
    }
  },

  async suggest(typing, { servers }): Promise<Suggestion[]> {
    const { name, value } = typing.options.getFocused(true);
    if (name === 'site') return suggestNames((await servers.content(typing.guildId)).pack.sites, value);
    return COMPANION_SUGGESTIONS.filter((choice) => choice.name.toLowerCase().startsWith(value.trim().toLowerCase()));
  },
};
