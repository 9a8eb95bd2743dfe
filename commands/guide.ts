import { type Command, serverCommand, textOption } from '../src/discord/interactions/command.js';
import type { Context } from '../src/discord/interactions/context.js';
import { guideMessage } from '../src/discord/panel/panel.js';
import { guidePages } from '../src/features/guide/display.js';
import { game } from '../src/features/index.js';
import { textFor } from '../src/text/messages.js';

const choices = guidePages.all(game).map(({ topic }) => ({ name: textFor()(`guide-${topic}`), value: topic }));

async function show({ call, answer, services }: Context, topic?: string | null): Promise<void> {
  return answer.show(guideMessage(answer.t, (await services.servers.content(call.guildId)).pack, topic));
}

export const guide: Command = {
  definition: serverCommand('guide', [textOption('topic', 'command-guide.topic', { choices })]),
  run: (context) => show(context, context.call.options.getString('topic')),
  control: (context) => show(context, context.call.isStringSelectMenu() ? context.call.values[0] : undefined),
};
