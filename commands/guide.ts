import { type Command, serverCommand, textOption } from '../src/discord/interactions/command.js';
import type { Context } from '../src/discord/interactions/context.js';
import { guideScreen } from '../src/discord/screens/guide.js';
import { GUIDE_PAGES } from '../src/text/guide.js';

const choices = Object.entries(GUIDE_PAGES).map(([value, { title }]) => ({ name: title, value }));

async function show({ call, answer, services }: Context, topic?: string | null): Promise<void> {
  return answer.show(guideScreen((await services.servers.content(call.guildId)).pack, topic));
}

export const guide: Command = {
  definition: serverCommand('guide', [textOption('topic', 'command-guide.topic', { choices })]),
  run: (context) => show(context, context.call.options.getString('topic')),
  control: (context) => show(context, context.call.isStringSelectMenu() ? context.call.values[0] : undefined),
};
