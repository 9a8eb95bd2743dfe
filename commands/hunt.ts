import { PermissionFlagsBits } from 'discord.js';
import type { CommandCall } from '../src/discord/interactions/call.js';
import { type Command, english, serverCommand, subcommand, textOption } from '../src/discord/interactions/command.js';
import type { Context } from '../src/discord/interactions/context.js';
import { holdsOthersTries } from '../src/discord/interactions/daily.js';
import { suggestNames } from '../src/discord/interactions/names.js';
import { pressInOwnHunt } from '../src/discord/interactions/pressing.js';
import { startHunt } from '../src/discord/interactions/starting.js';
import { logStop } from '../src/discord/staff/deeds.js';
import { companionSuggestions } from '../src/features/companions/choice.js';
import { leave } from '../src/features/crew/rules.js';
import { MODES } from '../src/features/index.js';
import { EVERY_DIFFICULTY } from '../src/servers/house-rules.js';
import { textFor } from '../src/text/messages.js';

async function stop(context: Context<CommandCall>): Promise<void> {
  const {
    call,
    answer,
    services: { hunts },
  } = context;
  const snapshot =
    (await hunts.inChannel(call.guildId, call.channelId)) ?? (await hunts.playedBy(call.guildId, call.user.id));
  if (!snapshot) return answer.tell(answer.t('trouble-no-hunt-here'));
  const hosting = snapshot.board.crew.some(({ seat, host }) => host && seat === snapshot.seatOf(call.user.id));
  const suspended = snapshot.board.divided && snapshot.phase !== 'lobby';
  if ((!hosting || suspended) && !call.memberPermissions.has(PermissionFlagsBits.ModerateMembers))
    return answer.tell(answer.t(hosting ? 'refusal-host-suspended' : 'trouble-may-not-stop'));
  if (holdsOthersTries(snapshot) && !call.memberPermissions.has(PermissionFlagsBits.ModerateMembers))
    return answer.tell(answer.t('daily-not-yours-to-stop'));
  const result = await hunts.halt(snapshot.key, 'stopped');
  if ((!hosting || suspended) && result.kind === 'done' && !result.refusal) await logStop(context, snapshot);
  return answer.tell(result.kind === 'unavailable' ? answer.t('trouble-unavailable') : answer.t('done-stopped'));
}

export const hunt: Command = {
  definition: serverCommand('hunt', [
    subcommand('start', 'command-hunt.start', [
      textOption('difficulty', 'command-hunt.difficulty', {
        choices: EVERY_DIFFICULTY.map((value) => ({ name: english(`difficulty-${value}`), value })),
      }),
      textOption('site', 'command-hunt.site', { max_length: 64, autocomplete: true }),
      textOption('mode', 'command-hunt.mode', {
        choices: MODES.map(({ id }) => ({ name: textFor()(`mode-${id}`), value: id })),
      }),
      textOption('companions', 'command-hunt.companions', { max_length: 64, autocomplete: true }),
    ]),
    subcommand('daily', 'command-hunt.daily'),
    subcommand('panel', 'command-hunt.panel'),
    subcommand('leave', 'command-hunt.leave'),
    subcommand('stop', 'command-hunt.stop'),
  ]),

  run(context): Promise<void> {
    const { call, answer } = context;
    switch (call.options.getSubcommand()) {
      case 'start':
        return startHunt(context, {
          difficulty: EVERY_DIFFICULTY.find((known) => known === call.options.getString('difficulty')),
          site: call.options.getString('site') ?? undefined,
          mode: call.options.getString('mode') ?? undefined,
          companions: call.options.getString('companions') ?? undefined,
        });
      case 'daily':
        return startHunt(context, { daily: true });
      case 'panel':
        return pressInOwnHunt(context, {});
      case 'leave':
        return pressInOwnHunt(context, { action: leave() });
      case 'stop':
        return stop(context);
      default:
        return answer.tell(answer.t('trouble-unknown-command'));
    }
  },

  suggest: async (typing, { servers }, t) => {
    const { name, value } = typing.options.getFocused(true);
    if (name === 'site') return suggestNames((await servers.content(typing.guildId)).pack.sites, value);
    const wanted = value.trim().toLowerCase();
    return companionSuggestions(t).filter((choice) => choice.name.toLowerCase().startsWith(wanted));
  },
};
