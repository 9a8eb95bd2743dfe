import type { Handler, Hunt, Player, Scene } from '../../engine/index.js';
import { living, settled } from '../../engine/index.js';
import { isSending } from '../sending/rules.js';
import { knows } from '../talk/state.js';
import { furnishings, overlooked } from '../things/state.js';

const knowsToLook = (hunt: Hunt, player: Player): boolean => isSending(hunt) || knows(player, 'ghost.keepsake');

/** What was searched in ignorance is worth searching again. */
function lookAgain({ hunt }: Scene): void {
  const own = furnishings(hunt);
  const missed = own.searched.find((thing) => own.stash[thing] === 'keepsake');
  const informed = living(hunt).some((player) => player.room === own.keepsakeRoom && knowsToLook(hunt, player));
  if (missed && informed) own.searched = own.searched.filter((thing) => thing !== missed);
}

/** Blind rummaging would find most keepsakes before any clue was heard, so only someone with a reason to look does. */
export const concealment: Handler[] = [
  overlooked.add(({ hunt }, player, item) => item === 'keepsake' && !knowsToLook(hunt, player)),
  settled.add(lookAgain, 3),
];
