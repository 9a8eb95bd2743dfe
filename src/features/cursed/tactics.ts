import { type Action, type Handler, SECOND } from '../../engine/index.js';
import { remarks } from '../../players/companions/hooks.js';
import { livingHumans, speaksForAll } from '../../players/crewmates.js';
import { chore, presses, type SeatContext, sendingChore } from '../../players/hooks.js';
import { carries } from '../bag/state.js';
import { likelyRooms } from '../clues/tactics.js';
import { testsParting } from '../habits/content.js';
import { CLOSE, emfOf } from '../tools/emf/rules.js';
import { likeliestTwins, twinsUnparted } from '../veil/tactics.js';
import { useCursed } from './rules.js';
import { type CursedObject, PRICES } from './state.js';

/** What must be left of the night after the watch has been wound. */
const TIME_NEEDED = { investigation: 270 * SECOND, sending: 180 * SECOND };
const TWINS_KNOWN = 0.8;
/** After more stalks than this, worse ones are too much to pay. */
const MOST_WORSE_TO_RISK = 1;

function aboutToTest(context: SeatContext): boolean {
  const { view, board, style } = context;
  const { ghosts, chance } = likeliestTwins(context);
  const parts = board.kit?.tests.some(
    ({ id, toHand, uses }) => toHand && uses > 0 && testsParting(ghosts).includes(id),
  );
  const chooses = style === 'careful' || style === 'reckless';
  return chooses && Boolean(parts) && chance >= TWINS_KNOWN && twinsUnparted(context) && emfOf(view) >= CLOSE;
}

const WORTH_IT: Record<CursedObject, (context: SeatContext) => boolean> = {
  // Casting about for its room would anger it as much.
  mirror: ({ view }) => carries(view, 'keepsake') && view.sending?.pulled === false && view.mood !== 'afraid',
  locket: ({ view, board }) =>
    board.clues !== undefined &&
    !view.holderHere &&
    !view.toldOf &&
    likelyRooms(view).length !== 1 &&
    (view.hiding?.breaths ?? 0) > PRICES.locket + 1,
  planchette: (context) => (context.board.pressure?.worse ?? 0) <= MOST_WORSE_TO_RISK && aboutToTest(context),
  watch({ view, board, style }): boolean {
    const left = (board.endsAt - board.now) * (1 - PRICES.watch);
    // The darer wants a stalk, and so does whoever can say the name.
    const wantsStalk = style === 'darer' || (view.sending !== undefined && view.sending.obstacle === undefined);
    const enough = left >= TIME_NEEDED[view.sending ? 'sending' : 'investigation'];
    return view.mood === 'afraid' && view.wordsToDrawOut === 0 && enough && !wantsStalk;
  },
};

function bargain(context: SeatContext): Action | false {
  const { view, board } = context;
  if (!board.cursed || view.cursedObstacle || view.companion) return false;
  return WORTH_IT[board.cursed.object](context) && useCursed();
}

export const cursedTactics: Handler[] = [
  presses.add({ actions: [useCursed], kind: 'tool', path: ['more', 'sure'] }),
  // After incense, which calms it for nothing.
  chore.add(bargain, 21),
  sendingChore.add(bargain),
  remarks.add(({ view, board: { cursed } }) => {
    const undecided = cursed && !view.cursedObstacle && livingHumans(view).length > 0 && speaksForAll(view);
    return [undecided && { topic: cursed.object, news: true }];
  }, 18),
];
