import { detailsOf } from '../src/discord/interactions/call.js';
import { type Command, serverCommand, subcommand } from '../src/discord/interactions/command.js';
import { note } from '../src/discord/panel/layout.js';
import { askToErase, forgetMember } from '../src/discord/staff/erasing.js';
import { exportMember } from '../src/discord/staff/exporting.js';

/** It acts on whoever asks, and takes no id, so there is nothing to forge. */
export const privacy: Command = {
  definition: serverCommand('privacy', [
    subcommand('export', 'command-privacy.export'),
    subcommand('forget', 'command-privacy.forget'),
  ]),

  run: (context) =>
    context.call.options.getSubcommand() === 'export' ? exportMember(context) : askToErase(context, 'member'),

  control(context): Promise<void> {
    const { call, answer } = context;
    const [intent] = detailsOf(call);
    if (intent === 'forget') return forgetMember(context);
    if (intent === 'keep') return answer.show(note(answer.t('erase-cancelled')));
    return answer.tell(answer.t('trouble-unknown-control'));
  },
};
