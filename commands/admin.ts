import { ApplicationCommandOptionType, PermissionFlagsBits } from 'discord.js';
import type { Period } from '../src/archive/days.js';
import { detailsOf } from '../src/discord/interactions/call.js';
import { english, restricted, serverCommand, subcommand, textOption } from '../src/discord/interactions/command.js';
import type { Context } from '../src/discord/interactions/context.js';
import { note } from '../src/discord/panel/layout.js';
import { askToErase, askToEraseHunt, eraseHunt, eraseServer } from '../src/discord/staff/erasing.js';
import { exportServer } from '../src/discord/staff/exporting.js';
import { huntIdIn, showHunt, stopHunt, suggestHunts, unknownHunt } from '../src/discord/staff/hunt-details.js';
import { showLive, showMember, strikeHunt, strikeMember } from '../src/discord/staff/lookups.js';
import { periodAskedFor, periodBetween, periodNamed, periodOptions } from '../src/discord/staff/periods.js';
import { chooseRetention, showRetention } from '../src/discord/staff/retention.js';
import { showServerStats } from '../src/discord/staff/server-stats.js';

const HUNT = { max_length: 100, autocomplete: true } as const;
const FORMATS = (['csv', 'json'] as const).map((value) => ({ name: english(`command-admin.${value}`), value }));

function forPeriod(context: Context, period: Period | string, act: (period: Period) => Promise<void>): Promise<void> {
  return typeof period === 'string' ? context.answer.tell(period) : act(period);
}

function forHunt(context: Context, typed: string, act: typeof stopHunt): Promise<void> {
  const huntId = huntIdIn(typed);
  return huntId ? act(context, huntId) : context.answer.tell(unknownHunt(context.answer.t, typed));
}

function forMember(context: Context, memberId: string, act: () => Promise<void>): Promise<void> {
  return /^\d{1,20}$/.test(memberId) ? act() : context.answer.tell(context.answer.t('trouble-unknown-control'));
}

export const admin = restricted(PermissionFlagsBits.ManageGuild, {
  definition: serverCommand('admin', [
    subcommand('stats', 'command-admin.stats', periodOptions('30')),
    subcommand('hunt', 'command-admin.hunt', [
      textOption('hunt', 'command-admin.hunt-to-read', { ...HUNT, required: true }),
    ]),
    subcommand('live', 'command-admin.live'),
    subcommand('member', 'command-admin.member', [
      {
        type: ApplicationCommandOptionType.User,
        name: 'member',
        description: english('command-admin.member-to-read'),
        required: true,
      },
    ]),
    subcommand('retention', 'command-admin.retention'),
    subcommand('export', 'command-admin.export', [
      textOption('format', 'command-admin.format', { choices: FORMATS }),
      ...periodOptions('all'),
    ]),
    subcommand('delete', 'command-admin.delete', [textOption('hunt', 'command-admin.hunt-to-delete', HUNT)]),
  ]),

  run(context): Promise<void> {
    const { call, answer } = context;
    const typed = call.options.getString('hunt');
    const format = call.options.getString('format') === 'json' ? 'json' : 'csv';
    switch (call.options.getSubcommand()) {
      case 'stats':
        return forPeriod(context, periodAskedFor(context, '30'), (period) => showServerStats(context, { period }));
      case 'hunt':
        return forHunt(context, typed ?? '', (_, huntId) => showHunt(context, { huntId }));
      case 'live':
        return showLive(context);
      case 'member':
        return showMember(context, call.options.getUser('member', true).id);
      case 'retention':
        return showRetention(context);
      case 'export':
        return forPeriod(context, periodAskedFor(context, 'all'), (period) => exportServer(context, format, period));
      case 'delete':
        return typed === null ? askToErase(context, 'server') : forHunt(context, typed, askToEraseHunt);
      default:
        return answer.tell(answer.t('trouble-unknown-command'));
    }
  },

  control(context): Promise<void> {
    const { call, answer, services } = context;
    const [intent, first = '', second = '', third, fourth] = detailsOf(call);
    switch (intent) {
      case 'stats':
        return forPeriod(context, periodBetween(context, first, second), (period) =>
          showServerStats(context, { period, topic: third, page: Number(fourth) }),
        );
      case 'period':
        return showServerStats(context, { period: periodNamed(second, services.clock.now()), topic: first });
      case 'hunt':
        return forHunt(context, first, (_, huntId) => showHunt(context, { huntId, side: second, page: Number(third) }));
      case 'live':
        return showLive(context, Number(first));
      case 'member':
        return forMember(context, first, () => showMember(context, first, Number(second)));
      case 'strike-member':
        return forMember(context, first, () => strikeMember(context, first, second === '1'));
      case 'strike-hunt':
        return forHunt(context, first, (_, huntId) => strikeHunt(context, huntId, second === '1'));
      case 'retention':
        return showRetention(context);
      case 'ask-keep':
      case 'keep-for':
        return chooseRetention(context, first, intent === 'keep-for');
      case 'stop':
        return forHunt(context, first, stopHunt);
      case 'ask-delete':
        return forHunt(context, first, askToEraseHunt);
      case 'delete-hunt':
        return forHunt(context, first, eraseHunt);
      case 'delete-server':
        return eraseServer(context);
      case 'keep':
        return answer.show(note(answer.t('erase-cancelled')));
      default:
        return answer.tell(answer.t('trouble-unknown-control'));
    }
  },

  suggest: suggestHunts,
});
