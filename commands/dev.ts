import { PermissionFlagsBits } from 'discord.js';
import type { CommandCall } from '../src/discord/interactions/call.js';
import {
  type Choice,
  type Command,
  english,
  serverCommand,
  subcommand,
  textOption,
} from '../src/discord/interactions/command.js';
import type { Context } from '../src/discord/interactions/context.js';
import { suggestNames } from '../src/discord/interactions/names.js';
import { pressInOwnHunt } from '../src/discord/interactions/pressing.js';
import { startHunt } from '../src/discord/interactions/starting.js';
import { act } from '../src/discord/panel/controls.js';
import { TEXT_LIMIT } from '../src/discord/panel/layout.js';
import { byTitle } from '../src/features/case/content.js';
import { forceLock } from '../src/features/tools/spirit-box/rules.js';
import { EVERY_DIFFICULTY } from '../src/servers/house-rules.js';
import { clockTime, splitLines } from '../src/text/format.js';

async function listWords({ call, answer, services: { hunts } }: Context<CommandCall>): Promise<void> {
  const here = hunts.onServer(call.guildId).findLast(({ chat }) => chat.channelId === call.channelId);
  const snapshot = (await hunts.playedBy(call.guildId, call.user.id)) ?? here;
  if (!snapshot) return answer.tell(answer.t('trouble-no-hunt-here'));
  // A category says whether the ghost is a liar, which would spoil a hunt that counts.
  if (!snapshot.board.settings.dev) return answer.tell(answer.t('refusal-dev-only'));
  const words = (await hunts.readLog(snapshot.key)).flatMap(({ at, finding, details }) => {
    if (!finding || !details.category) return [];
    const [question = '', category = ''] = ['question', 'category'].map((name) =>
      answer.t.nameOf(name, String(details[name])),
    );
    return answer.t('word-log.row', { time: clockTime(at), question, word: finding, category });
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
        textOption('difficulty', 'command-hunt.difficulty', {
          choices: EVERY_DIFFICULTY.map((value) => ({ name: english(`difficulty-${value}`), value })),
        }),
        textOption('case', 'command-dev.case', { max_length: 64, autocomplete: true }),
      ]),
      subcommand('lock', 'command-dev.lock'),
      subcommand('log', 'command-dev.log'),
    ]),
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  },

  run(context): Promise<void> {
    const { call, answer } = context;
    const option = (name: string): string | undefined => call.options.getString(name) ?? undefined;
    switch (call.options.getSubcommand()) {
      case 'start':
        return startHunt(context, {
          difficulty: EVERY_DIFFICULTY.find((known) => known === option('difficulty')),
          dev: { ghost: option('ghost'), case: option('case'), seed: option('seed') },
        });
      case 'lock':
        return pressInOwnHunt(context, act(forceLock(), 'box'));
      case 'log':
        return listWords(context);
      default:
        return answer.tell(answer.t('trouble-unknown-command'));
    }
  },

  async suggest(typing, { servers }): Promise<Choice[]> {
    const { pack } = await servers.content(typing.guildId);
    const { name, value } = typing.options.getFocused(true);
    return suggestNames(name === 'case' ? byTitle(pack.cases) : pack.ghosts, value);
  },
};
