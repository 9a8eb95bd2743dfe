import { PermissionFlagsBits, type SlashCommandStringOption } from 'discord.js';
import type { Period } from '../src/archive/days.js';
import { type Command, serverCommand } from '../src/discord/interactions/command.js';
import { note } from '../src/discord/panel/layout.js';
import { detailsOf, guarded, type Visit } from '../src/discord/staff/desk.js';
import { askToEraseHunt, askToEraseServer, eraseHunt, eraseServer } from '../src/discord/staff/erasing.js';
import { exportServer } from '../src/discord/staff/exporting.js';
import { huntIdIn, showHunt, stopHunt, suggestHunts } from '../src/discord/staff/hunt-file.js';
import { periodAskedFor, periodBetween, periodNamed, withPeriodOptions } from '../src/discord/staff/periods.js';
import { showServerStats } from '../src/discord/staff/server-stats.js';
import { HUNT_FILE } from '../src/text/admin.js';
import { OFFICE } from '../src/text/office.js';

function huntOption(option: SlashCommandStringOption, description: string): SlashCommandStringOption {
  return option.setName('hunt').setDescription(description).setMaxLength(100).setAutocomplete(true);
}

function forPeriod({ answer }: Visit, period: Period | string, act: (period: Period) => Promise<void>): Promise<void> {
  return typeof period === 'string' ? answer.tell(period) : act(period);
}

function forHunt(visit: Visit, typed: string, act: (visit: Visit, huntId: string) => Promise<void>): Promise<void> {
  const huntId = huntIdIn(typed);
  return huntId ? act(visit, huntId) : visit.answer.tell(HUNT_FILE.unknown(typed));
}

export const admin: Command = guarded(PermissionFlagsBits.ManageGuild, {
  definition: serverCommand('admin', "This server's hunts: figures, records, export and deletion")
    .addSubcommand((stats) => withPeriodOptions(stats.setName('stats').setDescription('Figures and charts'), 30))
    .addSubcommand((hunt) =>
      hunt
        .setName('hunt')
        .setDescription("Read one hunt's report and evidence log, or stop a live one")
        .addStringOption((option) => huntOption(option, 'Type an id, a site, a ghost or a day').setRequired(true)),
    )
    .addSubcommand((copy) =>
      withPeriodOptions(
        copy
          .setName('export')
          .setDescription('Download the finished hunts')
          .addStringOption((option) =>
            option
              .setName('format')
              .setDescription('CSV, for a spreadsheet, unless you say')
              .addChoices({ name: 'CSV', value: 'csv' }, { name: 'JSON', value: 'json' }),
          ),
        'all',
      ),
    )
    .addSubcommand((erase) =>
      erase
        .setName('delete')
        .setDescription("Delete one hunt, or all of this server's data. It asks first")
        .addStringOption((option) => huntOption(option, 'Leave it out to delete everything')),
    )
    .toJSON(),

  run(call, answer, services): Promise<void> {
    const visit = { call, answer, services };
    const now = services.clock.now();
    const typed = call.options.getString('hunt');
    const format = call.options.getString('format') === 'json' ? 'json' : 'csv';
    switch (call.options.getSubcommand()) {
      case 'stats':
        return forPeriod(visit, periodAskedFor(call, 30, now), (period) => showServerStats(visit, { period }));
      case 'hunt':
        return forHunt(visit, typed ?? '', (_, huntId) => showHunt(visit, { huntId }));
      case 'export':
        return forPeriod(visit, periodAskedFor(call, 'all', now), (period) => exportServer(visit, format, period));
      case 'delete':
        return typed === null ? askToEraseServer(visit) : forHunt(visit, typed, askToEraseHunt);
      default:
        return answer.tell(answer.t('trouble-unknown-command'));
    }
  },

  control(call, answer, services): Promise<void> {
    const visit = { call, answer, services };
    const now = services.clock.now();
    const [intent, first = '', second = '', third, fourth] = detailsOf(call);
    switch (intent) {
      case 'stats':
        return forPeriod(visit, periodBetween(first, second, now), (period) =>
          showServerStats(visit, { period, topic: third, page: Number(fourth) }),
        );
      case 'period':
        return showServerStats(visit, { period: periodNamed(second, now), topic: first });
      case 'hunt':
        return forHunt(visit, first, (_, huntId) => showHunt(visit, { huntId, side: second, page: Number(third) }));
      case 'stop':
        return forHunt(visit, first, stopHunt);
      case 'ask-delete':
        return forHunt(visit, first, askToEraseHunt);
      case 'delete-hunt':
        return forHunt(visit, first, eraseHunt);
      case 'delete-server':
        return eraseServer(visit);
      case 'keep':
        return answer.show(note(OFFICE.kept));
      default:
        return answer.tell(answer.t('trouble-unknown-control'));
    }
  },

  suggest: suggestHunts,
});
