// What a full run must have seen, lest it pass by never trying.
import { MODES } from '../../dist/src/features/index.js';

export const FULL_RUN = 200;

/** Takes a hunt as the audit found it. */
export function* happenings({ hands, stored: { live, log } }, result) {
  const played = result.ending !== 'stopped';
  if (played) yield result.won ? 'a hunt won' : 'a hunt lost';
  if (played) yield `a ${result.mode} played to its end`;
  if (log.some(({ seat }) => !live.seats[seat].memberId)) yield "a companion's evidence";
  if (hands.some(({ ledger }) => ledger.words.size > 0)) yield 'a word read off a panel';
}

export function expected(outages) {
  return [
    ...['a hunt won', 'a hunt lost', "a companion's evidence", 'a word read off a panel'],
    ...MODES.map(({ id }) => `a ${id} played to its end`),
    'voice heard again after a kill',
    ...outages,
  ];
}
