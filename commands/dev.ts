import { PermissionFlagsBits } from 'discord.js';
import type { Answer } from '../src/discord/interactions/answer.js';
import type { CommandCall } from '../src/discord/interactions/call.js';
import { type Command, serverCommand, suggestNames } from '../src/discord/interactions/command.js';
import { pressInOwnHunt } from '../src/discord/interactions/pressing.js';
import type { Services } from '../src/discord/interactions/services.js';
import { startHunt } from '../src/discord/interactions/starting.js';
import { TEXT_LIMIT } from '../src/discord/panel/layout.js';
import { clockTime, splitLines } from '../src/text/format.js';
import { CATEGORY_NAMES, QUESTION_NAMES } from '../src/text/names.js';
import { DEV } from '../src/text/panel.js';
import { REFUSALS } from '../src/text/refusals.js';

async function listWords(call: CommandCall, answer: Answer, { hunts }: Services): Promise<void> {
  const here = hunts.onServer(call.guildId).findLast(({ chat }) => chat.channelId === call.channelId);
  const snapshot = (await hunts.playedBy(call.guildId, call.user.id)) ?? here;
  if (!snapshot) return answer.tell(answer.t('trouble-no-hunt-here'));
  // A category says whether the ghost is a liar, which would spoil a hunt that counts.
  if (!snapshot.board.settings.dev) return answer.tell(REFUSALS['dev-only']);
  const words = (await hunts.readLog(snapshot.key)).flatMap((entry) =>
    entry.tool === 'spirit-box' && entry.word && entry.category
      ? [DEV.word(clockTime(entry.at), QUESTION_NAMES[entry.question], entry.word, CATEGORY_NAMES[entry.category])]
      : [],
  );
  const text = [DEV.logTitle, ...(words.length > 0 ? words : [DEV.noWords])].join('\n');
  for (const piece of splitLines(text, TEXT_LIMIT - 2)) await answer.tell(piece);
}

/** Registered only with DEV_MODE. */
export const dev: Command = {
  definition: serverCommand('dev', 'Try the game out. These hunts count in no stats')
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addSubcommand((start) =>
      start
        .setName('start')
        .setDescription('Open a dev hunt')
        .addStringOption((option) =>
          option.setName('ghost').setDescription('Which ghost').setMaxLength(64).setAutocomplete(true),
        )
        .addStringOption((option) =>
          option.setName('seed').setDescription('The same seed gives the same hunt').setMaxLength(64),
        ),
    )
    .addSubcommand((lock) =>
      lock.setName('lock').setDescription('Lock the Spirit Box, from anywhere, for the rest of the hunt'),
    )
    .addSubcommand((log) => log.setName('log').setDescription('List each word heard, with its category'))
    .toJSON(),

  run(call, answer, services): Promise<void> {
    const option = (name: string): string | undefined => call.options.getString(name) ?? undefined;
    switch (call.options.getSubcommand()) {
      case 'start':
        return startHunt({ call, answer, services }, { dev: { ghost: option('ghost'), seed: option('seed') } });
      case 'lock':
        return pressInOwnHunt(call, answer, services, { action: { kind: 'force-lock' }, screen: { name: 'box' } });
      case 'log':
        return listWords(call, answer, services);
      default:
        return answer.tell(answer.t('trouble-unknown-command'));
    }
  },

  suggest: async (typing, { servers }) =>
    suggestNames((await servers.content(typing.guildId)).pack.ghosts, typing.options.getFocused()),
};
