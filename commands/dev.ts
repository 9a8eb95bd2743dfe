import { PermissionFlagsBits } from 'discord.js';
import type { CommandCall } from '../src/discord/interactions/call.js';
import {
  type Command,
  serverCommand,
  subcommand,
  suggestNames,
  textOption,
} from '../src/discord/interactions/command.js';
import type { Context } from '../src/discord/interactions/context.js';
import { pressInOwnHunt } from '../src/discord/interactions/pressing.js';
import { startHunt } from '../src/discord/interactions/starting.js';
import { TEXT_LIMIT } from '../src/discord/panel/layout.js';
import { clockTime, splitLines } from '../src/text/format.js';
import { CATEGORY_NAMES, QUESTION_NAMES } from '../src/text/names.js';
import { REFUSALS } from '../src/text/refusals.js';

async function listWords({ call, answer, services: { hunts } }: Context<CommandCall>): Promise<void> {
  const here = hunts.onServer(call.guildId).findLast(({ chat }) => chat.channelId === call.channelId);
  const snapshot = (await hunts.playedBy(call.guildId, call.user.id)) ?? here;
  if (!snapshot) return answer.tell(answer.t('trouble-no-hunt-here'));
  // A category says whether the ghost is a liar, which would spoil a hunt that counts.
  if (!snapshot.board.settings.dev) return answer.tell(REFUSALS['dev-only']);
  const words = (await hunts.readLog(snapshot.key)).flatMap((entry) => {
    if (entry.tool !== 'spirit-box' || !entry.word || !entry.category) return [];
    const [question, category] = [QUESTION_NAMES[entry.question], CATEGORY_NAMES[entry.category]];
    return answer.t('word-log.row', { time: clockTime(entry.at), question, word: entry.word, category });
  });
  const text = `${answer.t('word-log')}\n${words.join('\n') || answer.t('word-log.empty')}`;
  for (const piece of splitLines(text, TEXT_LIMIT - 2)) await answer.tell(piece);
}

/** Registered only with DEV_MODE. */
export const dev: Command = {
  definition: {
    ...serverCommand('dev', [
      subcommand('start', 'command-dev.start', [
        textOption('ghost', 'command-dev.ghost', { max_length: 64, autocomplete: true }),
        textOption('seed', 'command-dev.seed', { max_length: 64 }),
      ]),
      subcommand('lock', 'command-dev.lock'),
      subcommand('log', 'command-dev.log'),
    ]),
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  },

  run(context): Promise<void> {
    const { call, answer, services } = context;
    const option = (name: string): string | undefined => call.options.getString(name) ?? undefined;
    switch (call.options.getSubcommand()) {
      case 'start':
        return startHunt(context, { dev: { ghost: option('ghost'), seed: option('seed') } });
      case 'lock':
        return pressInOwnHunt(call, answer, services, { action: { kind: 'force-lock' }, screen: { name: 'box' } });
      case 'log':
        return listWords(context);
      default:
        return answer.tell(answer.t('trouble-unknown-command'));
    }
  },

  suggest: async (typing, { servers }) =>
    suggestNames((await servers.content(typing.guildId)).pack.ghosts, typing.options.getFocused()),
};
