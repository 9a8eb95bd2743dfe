// What a hunt's evidence and result must be, given what its members pressed and were shown.
import { isDeepStrictEqual } from 'node:util';
import { ownResult } from '../../dist/src/features/career/rules.js';
import { identityOf } from '../../dist/src/features/crew/roster.js';
import { game } from '../../dist/src/features/index.js';
import { possession } from '../../dist/src/features/modes/possessed/state.js';
import { COUNTED_TOOLS } from './ledger.mjs';
import { pack } from './window.mjs';

/** All that anyone else may learn of in Possessed, while it lasts. */
const PUBLIC_TOOLS = ['spirit-box', 'asking', 'report'];

/** In Possessed, readings reach the log when the hunt ends: none before, and each once. */
export function* secrecyFaults({ live, log }) {
  if (!live || possession(live.hunt).seat === undefined) return;
  const gist = ({ seat, tool, room }) => [seat, tool, room];
  const logged = log.filter(({ tool }) => !PUBLIC_TOOLS.includes(tool));
  const due = live.hunt.phase.status === 'ended' ? possession(live.hunt).readings : [];
  if (!isDeepStrictEqual(logged.map(gist), due.map(gist)))
    yield `wrong evidence: the log has ${logged.length} private readings, where ${due.length} are due`;
}

export function* evidenceFaults({ hands, stored: { live, log } }, rows) {
  const logged = log.map(({ seat, tool, finding }) => [identityOf(seat).callSign, tool, finding]);
  const archived = rows.map(({ callSign, tool, finding }) => [callSign, tool, finding]);
  if (!isDeepStrictEqual(archived, logged)) {
    yield `wrong evidence: the archive's ${rows.length} rows are not the ${log.length} of the hunt's log`;
  }
  for (const { member, ledger } of hands) {
    const seat = live.seats.findIndex(({ memberId }) => memberId === member.id);
    if (seat === -1) continue;
    const own = rows.filter(({ callSign }) => callSign === identityOf(seat).callSign);
    for (const tool of COUNTED_TOOLS) {
      const [least, most] = ledger.rowsOwed(tool, live.hunt.players[seat].spent);
      const { length } = own.filter((row) => row.tool === tool);
      if (length < least) yield `lost evidence: ${member.name} has ${length} ${tool} rows for ${least} presses`;
      if (length > most) yield `doubled evidence: ${member.name} has ${length} ${tool} rows for ${most} presses`;
    }
    const heard = own.map(({ finding }) => finding?.toLowerCase());
    for (const word of ledger.words.values()) {
      if (!heard.includes(word.toLowerCase())) yield `lost evidence: ${member.name} was shown "${word}"`;
    }
  }
}

/** A member has the crew's result, unless their mode gives them one of their own. */
function* playerFaults({ seats, hunt }, result) {
  const stage = game.stage(hunt, pack);
  for (const { memberId, callSign, post, won = result.won, score = result.score } of result.players) {
    const player = hunt.players[seats.findIndex((seated) => seated.memberId === memberId)];
    if (!player) continue;
    const own = ownResult.first(stage, player);
    if ((post === 'possessed') !== (player.seat === possession(hunt).seat))
      yield `wrong result: ${callSign}'s post is ${post}`;
    if (won !== (own ?? result).won || (own && score !== own.score))
      yield `wrong result: ${callSign} ${won ? 'won' : 'lost'}, with ${score}`;
  }
}

export function* resultFaults({ hands, stored: { live } }, result) {
  const credited = result.players.map(({ memberId }) => memberId).sort();
  if (!isDeepStrictEqual(credited, hands.map(({ member }) => member.id).sort()))
    yield 'wrong result: its players are not the crew';
  if (result.ending === 'error' || result.ending !== live?.hunt.phase.ending)
    yield `wrong result: it ended as ${result.ending}`;
  if (!live) return;
  if (result.twist !== game.board(live.hunt, pack).twist?.id) yield `wrong result: its twist is ${result.twist}`;
  yield* playerFaults(live, result);
}

/** Beside the report's pieces, a channel may have one announcement for each player who was taken. */
export function* postFaults(posts, report, taken) {
  const isPiece = (text) => `\n${report}\n`.includes(`\n${text}\n`);
  if (posts.filter(isPiece).join('\n') !== report)
    yield `wrong report: the channel's ${posts.length} posts do not hold the report, once`;
  const others = posts.filter((text) => !isPiece(text));
  if (others.length > taken || new Set(others).size < others.length)
    yield `doubled announcement: the channel has ${others.length}, for ${taken} taken`;
}
