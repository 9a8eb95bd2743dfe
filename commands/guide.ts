import { type Command, serverCommand } from '../src/discord/interactions/command.js';
import { guideScreen } from '../src/discord/screens/guide.js';
import { GUIDE_PAGES } from '../src/text/guide.js';

export const guide: Command = {
  definition: serverCommand('guide', 'How to play, the ghosts and their words')
    .addStringOption((option) =>
      option
        .setName('topic')
        .setDescription('What to read about')
        .addChoices(Object.entries(GUIDE_PAGES).map(([value, { title }]) => ({ name: title, value }))),
    )
    .toJSON(),

  run: async (call, answer, { servers }) =>
    answer.show(guideScreen((await servers.content(call.guildId)).pack, call.options.getString('topic'))),

  control: async (call, answer, { servers }) =>
    answer.show(
      guideScreen((await servers.content(call.guildId)).pack, call.isStringSelectMenu() ? call.values[0] : undefined),
    ),
};
