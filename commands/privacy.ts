import { type Command, serverCommand } from '../src/discord/interactions/command.js';
import { note } from '../src/discord/panel/layout.js';
import { detailsOf } from '../src/discord/staff/desk.js';
import { askToForget, forgetMember } from '../src/discord/staff/erasing.js';
import { exportMember } from '../src/discord/staff/exporting.js';
import { OFFICE } from '../src/text/office.js';

/** It acts on whoever asks, and takes no id, so there is nothing to forge. */
export const privacy: Command = {
  definition: serverCommand('privacy', 'What is kept about you on this server')
    .addSubcommand((copy) => copy.setName('export').setDescription('Get a copy of everything kept about you here'))
    .addSubcommand((forget) =>
      forget.setName('forget').setDescription('Erase what is kept about you here. It asks first'),
    )
    .toJSON(),

  run: (call, answer, services) =>
    (call.options.getSubcommand() === 'export' ? exportMember : askToForget)({ call, answer, services }),

  control(call, answer, services): Promise<void> {
    const [intent] = detailsOf(call);
    if (intent === 'forget') return forgetMember({ call, answer, services });
    return intent === 'keep' ? answer.show(note(OFFICE.kept)) : answer.tell(answer.t('trouble-unknown-control'));
  },
};
