import { type Command, serverCommand } from '../src/discord/interactions/command.js';
import { detailsOf } from '../src/discord/staff/desk.js';
import { showLeaderboard, showRecord } from '../src/discord/staff/member-stats.js';

export const stats: Command = {
  definition: serverCommand('stats', 'Scores, streaks and collections')
    .addSubcommand((me) =>
      me.setName('me').setDescription('Your record, with the ghosts and truths that you have collected'),
    )
    .addSubcommand((board) => board.setName('leaderboard').setDescription("This server's best hunters, by score"))
    .toJSON(),

  run: (call, answer, services) =>
    (call.options.getSubcommand() === 'me' ? showRecord : showLeaderboard)({ call, answer, services }),

  control(call, answer, services): Promise<void> {
    const [intent, standings, page] = detailsOf(call);
    if (intent === 'me') return showRecord({ call, answer, services });
    if (intent === 'board') return showLeaderboard({ call, answer, services }, standings, Number(page));
    return answer.tell(answer.t('trouble-unknown-control'));
  },
};
