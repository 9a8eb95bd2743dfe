// The possessed could otherwise pocket the keepsake, and walk about with it until dawn.
import { z } from 'zod';
import type { Handler, Hunt, Player, Scene } from '../../../engine/index.js';
import { field, huntState, living, notify, playerAt, SECOND, settled, timer, timers } from '../../../engine/index.js';
import { hasRoomFor, pocket, useUp } from '../../bag/state.js';
import { member } from '../../crew/state.js';
import { carrierOf, isSending } from '../../sending/rules.js';
import { isCalm } from '../../stalk/state.js';

/** Of calm, in all. Putting it down does not start the count again. */
export const LONGEST_HOLD = 75 * SECOND;

export const burden = huntState('burden', {
  holder: z.int().optional(),
  since: field.count,
  /** By seat, the milliseconds before `since`. */
  held: z.record(z.string(), z.number()).default({}),
});

const livingMembers = (hunt: Hunt): Player[] => living(hunt).filter((player) => !member(player).companion);

export function countHolding({ hunt }: Scene): void {
  const own = burden(hunt);
  const holder = isSending(hunt) && isCalm(hunt) && livingMembers(hunt).length > 1 ? carrierOf(hunt)?.seat : undefined;
  if (holder === own.holder) return;
  if (own.holder !== undefined) own.held[own.holder] = (own.held[own.holder] ?? 0) + hunt.now - own.since;
  Object.assign(own, { holder, since: hunt.now });
}

function passOn(scene: Scene, seat: number): void {
  const { hunt } = scene;
  const willing = livingMembers(hunt).filter((other) => other.seat !== seat && hasRoomFor(scene, other, 'keepsake'));
  const next = willing.find((other) => other.seat > seat) ?? willing[0];
  burden(hunt).held[seat] = 0;
  burden(hunt).since = hunt.now;
  if (!next) return;
  useUp(playerAt(hunt, seat), 'keepsake');
  pocket(scene, next, 'keepsake');
  notify(playerAt(hunt, seat), 'keepsake-gone');
  notify(next, 'keepsake-come');
}

export const keepsakeHooks: Handler[] = [
  // After the ghost has stirred.
  settled.add(countHolding, 1),
  timers.add(({ hunt }) => {
    const { holder, since, held } = burden(hunt);
    return holder !== undefined && timer(since + LONGEST_HOLD - (held[holder] ?? 0), (scene) => passOn(scene, holder));
  }),
];
