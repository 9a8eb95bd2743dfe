// What a change that came of time alone needs: the gateway's word, a commit, or nothing for now.
import { type Hunt, isSame, type Pack } from '../engine/index.js';
import { game } from '../features/index.js';
import { isCalm } from '../features/stalk/state.js';
import type { Revision } from './press.js';
import type { Snapshot } from './snapshot.js';

/** Time alone takes nobody and ends nothing unless their presses could have arrived. */
export function isFateful(before: Hunt, after: Hunt): boolean {
  const ends = after.phase.status === 'ended' && before.phase.status !== 'ended';
  return ends || after.players.some(({ taken }, seat) => taken && !before.players[seat]?.taken);
}

/** A wake that is not seen needs no commit: after a kill the rules play it again, the same way. */
export function isSeen(before: Snapshot, after: Snapshot, wouldShow: (after: Snapshot) => boolean): boolean {
  try {
    // Nobody should have to live through part of a stalk twice.
    if (after.board.threat !== 'calm') return true;
    const shared = ({ board, ambience }: Snapshot): object => ({ ...board, now: 0, ambience });
    return !isSame(shared(before), shared(after)) || wouldShow(after);
  } catch {
    // A view that throws is no sign that the store is down. Whoever draws it ends the hunt.
    return true;
  }
}

/** Whether it could be shown late, with nobody the worse off. A sound in voice cannot be played late. */
export function canWait(before: Hunt, { live, events }: Revision, pack: Pack): boolean {
  if (live.voiceChannelId || isFateful(before, live.hunt) || events.some(({ kind }) => kind === 'evidence'))
    return false;
  try {
    return [before, live.hunt].every((hunt) => isCalm(hunt) && game.phase(hunt, pack).status === 'investigation');
  } catch {
    return false;
  }
}
