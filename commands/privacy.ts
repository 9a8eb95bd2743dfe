import { detailsOf } from '../src/discord/interactions/call.js';
import { type Command, serverCommand, subcommand } from '../src/discord/interactions/command.js';
import { note } from '../src/discord/panel/layout.js';
import { showConsent, withdrawConsent } from '../src/discord/speech/consent.js';
import { askToErase, forgetMember } from '../src/discord/staff/erasing.js';
import { exportMember } from '../src/discord/staff/exporting.js';

/** It acts on whoever asks, and takes no id, so there is nothing to forge. */
export const privacy: Command = {
  definition: serverCommand('privacy', [
    subcommand('export', 'command-privacy.export'),
    subcommand('forget', 'command-privacy.forget'),
    subcommand('voice', 'command-privacy.voice'),
  ]),

  run(context): Promise<void> {
    const asked = context.call.options.getSubcommand();
    if (asked === 'voice') return showConsent(context);
    return asked === 'export' ? exportMember(context) : askToErase(context, 'member');
  },

  control(context): Promise<void> {
    const { call, answer } = context;
    const [intent] = detailsOf(call);
    if (intent === 'forget') return forgetMember(context);
    if (intent === 'withdraw') return withdrawConsent(context);
    if (intent === 'keep') return answer.show(note(answer.t('erase-cancelled')));
    return answer.tell(answer.t('trouble-unknown-control'));
  },
};
