import { CAREER_INTENTS, showCareer } from '../src/discord/career/pressing.js';
import { detailsOf } from '../src/discord/interactions/call.js';
import { type Command, serverCommand, subcommand } from '../src/discord/interactions/command.js';
import { showLeaderboard } from '../src/discord/staff/leaderboard.js';
import { showRecord } from '../src/discord/staff/member-stats.js';

export const stats: Command = {
  definition: serverCommand('stats', [
    subcommand('me', 'command-stats.me'),
    subcommand('leaderboard', 'command-stats.leaderboard'),
  ]),

  run: (context) => (context.call.options.getSubcommand() === 'me' ? showRecord : showLeaderboard)(context),

  control(context): Promise<void> {
    const [intent, ...details] = detailsOf(context.call);
    const [first, page] = details;
    const career = CAREER_INTENTS.find((known) => known === intent);
    if (career) return showCareer(context, career, details);
    if (intent === 'me') return showRecord(context, Number(first));
    if (intent === 'board') return showLeaderboard(context, first, Number(page));
    return context.answer.tell(context.answer.t('trouble-unknown-control'));
  },
};
