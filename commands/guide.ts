import { type Command, serverCommand, textOption } from '../src/discord/interactions/command.js';
import type { Context } from '../src/discord/interactions/context.js';
import { findNamed, suggestNames } from '../src/discord/interactions/names.js';
import { showPictured } from '../src/discord/interactions/pictured.js';
import { policyLine } from '../src/discord/interactions/policy.js';
import { guideMessage } from '../src/discord/panel/panel.js';
import { guidePages } from '../src/features/guide/display.js';
import { topicOf } from '../src/features/guide/ghost-screens.js';
import { game } from '../src/features/index.js';
import { textFor } from '../src/text/messages.js';

const choices = guidePages.all(game).map(({ topic }) => ({ name: textFor()(`guide-${topic}`), value: topic }));

/** A ghost's name wins over a topic. One that is not known gets the list of those that are. */
async function show(context: Context, topic?: string | null, name?: string | null): Promise<void> {
  const { call, answer, services } = context;
  const { pack } = await services.servers.content(call.guildId);
  const ghost = name ? findNamed(pack.ghosts, name) : undefined;
  const layout = guideMessage(answer.t, pack, ghost ? topicOf(ghost) : name ? 'ghosts' : topic);
  const unknown = name && !ghost ? answer.t('ghost-unknown', { name }) : undefined;
  await showPictured(context, { ...layout, parts: [...layout.parts, policyLine(context)] }, unknown);
}

export const guide: Command = {
  definition: serverCommand('guide', [
    textOption('topic', 'command-guide.topic', { choices }),
    textOption('ghost', 'command-guide.ghost', { max_length: 64, autocomplete: true }),
  ]),
  run: (context) => show(context, context.call.options.getString('topic'), context.call.options.getString('ghost')),
  suggest: async (typing, { servers }) =>
    suggestNames((await servers.content(typing.guildId)).pack.ghosts, typing.options.getFocused()),
  control(context): Promise<void> {
    const { call } = context;
    return show(context, call.isStringSelectMenu() ? call.values[0] : call.customId.split(':').at(-1));
  },
};
