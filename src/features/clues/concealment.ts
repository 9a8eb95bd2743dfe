import type { Handler, Player, Scene, Stage } from '../../engine/index.js';
import { living, Query, settled } from '../../engine/index.js';
import { isSending } from '../sending/rules.js';
import { knows } from '../talk/state.js';
import { furnishings, overlooked } from '../things/state.js';

/** The whole crew has been set looking for the keepsake, though the ghost has not been named. */
export const hasReasonToLook = new Query<true, Stage>();

const knowsToLook = (stage: Stage, player: Player): boolean =>
  isSending(stage.hunt) || knows(player, 'ghost.keepsake') || hasReasonToLook.first(stage) === true;

/** What was searched in ignorance is worth searching again. */
function lookAgain(scene: Scene): void {
  const { hunt } = scene;
  const { searched, stash, keepsakeRoom } = furnishings.peek(hunt);
  const informed = living(hunt).some((player) => player.room === keepsakeRoom && knowsToLook(scene, player));
  const missed = informed && searched.find((thing) => stash[thing] === 'keepsake');
  if (missed) furnishings(hunt).searched = searched.filter((thing) => thing !== missed);
}

/** Blind rummaging would find most keepsakes before any clue was heard, so only someone with a reason to look does. */
export const concealment: Handler[] = [
  overlooked.add((stage, player, item) => item === 'keepsake' && !knowsToLook(stage, player)),
  settled.add(lookAgain, 3),
];
