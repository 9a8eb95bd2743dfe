import { detailsOf } from '../src/discord/interactions/call.js';
import { type Command, serverCommand, subcommand } from '../src/discord/interactions/command.js';
import { policyLine } from '../src/discord/interactions/policy.js';
import { note } from '../src/discord/panel/layout.js';
import { showConsent, withdrawConsent } from '../src/discord/speech/consent.js';
import { askToErase, forgetMember } from '../src/discord/staff/erasing.js';
import { exportMember } from '../src/discord/staff/exporting.js';
import { keptFor } from '../src/servers/amendments.js';

/** It acts on whoever asks, and takes no id, so there is nothing to forge. */
export const privacy: Command = {
  definition: serverCommand('privacy', [
    subcommand('export', 'command-privacy.export'),
    subcommand('forget', 'command-privacy.forget'),
    subcommand('voice', 'command-privacy.voice'),
    subcommand('policy', 'command-privacy.policy'),
  ]),

  run(context): Promise<void> {
    const { call, answer, services } = context;
    if (call.options.getSubcommand() === 'export') return exportMember(context);
    if (call.options.getSubcommand() === 'forget') return askToErase(context, 'member');
    if (call.options.getSubcommand() === 'voice') return showConsent(context);
    return services.servers.known(call.guildId).then((rules) => {
      const kept = rules && answer.t('privacy-policy.kept', { kept: keptFor(answer.t, rules.keepDays) });
      return answer.show({ parts: [answer.t('privacy-policy'), kept, policyLine(context)] });
    });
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
