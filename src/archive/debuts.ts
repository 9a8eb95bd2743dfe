import type { Transaction } from './database.js';
import type { PlayerResult, ResultRecord } from './records.js';

/** The endings of a crew that gave up, as against one that was beaten. */
const GIVEN_UP = ['stopped', 'stagnant'];

/** For each of a crew whose first hunt this is, how far they got: where they gave up, or else the ending. */
export async function debutsIn(
  transaction: Transaction,
  { guildId, huntId, dev, ending, named }: ResultRecord,
  crew: PlayerResult[],
): Promise<Map<string, string>> {
  const debuts = new Map<string, string>();
  for (const { memberId, callSign, departure } of dev ? [] : crew) {
    if (await transaction.player.findFirst({ where: { guildId, memberId, dev }, select: { seat: true } })) continue;
    if (departure && departure !== 'left') debuts.set(memberId, 'removed');
    else if (!departure && !GIVEN_UP.includes(ending)) debuts.set(memberId, ending);
    // The crew may have chosen its name after they left.
    else if (!departure && named) debuts.set(memberId, 'after-name');
    else {
      const evidence = await transaction.evidence.count({ where: { guildId, huntId, callSign } });
      debuts.set(memberId, evidence > 0 ? 'before-name' : 'before-evidence');
    }
  }
  return debuts;
}
