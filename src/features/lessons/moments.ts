// When each lesson matters. They read only what the player can see, so a lesson gives nothing away.
import type { PlayerView } from '../../engine/index.js';
import { MEETINGS } from '../habits/kit.js';
import type { Manner } from '../hiding/state.js';

export type Moment = (view: PlayerView) => boolean;

const seeking = ({ board, spirit }: PlayerView): boolean => board.phase.status === 'investigation' && !spirit;

/** With time to read about something other than staying alive. */
const atLeisure = (view: PlayerView): boolean => seeking(view) && !view.peril && !view.talk && !view.event;

/** A habit that both twins have is proof of nothing more. */
function twinsParted({ board: { kit, glimpsed, veil, journal }, guide }: PlayerView): boolean {
  const left = guide.ghosts.filter(({ id }) => journal.possible.includes(id));
  const telling = kit?.seen.some(({ habit }) => habit && left.some(({ habits }) => !habits?.includes(habit)));
  return Boolean(telling || glimpsed || (veil && journal.shown[veil.tool]));
}

export const inLobby: Moment = ({ board }) => board.phase.status === 'lobby';

export const contractsOnOffer: Moment = ({ board, host }) => host && board.contracts !== undefined && !board.twist;

function yetToTest(view: PlayerView): boolean {
  const tested = view.board.kit?.tests.some(({ setIn, uses }) => setIn || uses < MEETINGS);
  return atLeisure(view) && view.wordsToDrawOut === 0 && !tested && !twinsParted(view);
}

/** Without the mark, the Journal never comes down to twins. */
export const stillUnmarked: Moment = (view) => {
  const { shown, marks, possible } = view.board.journal;
  return yetToTest(view) && Object.values(shown).some(Boolean) && !marks.personality && possible.length > 2;
};

export const twinsLeft: Moment = (view) => {
  const { journal, veil } = view.board;
  const [one = '', other = '', third] = journal.possible;
  return (
    yetToTest(view) && !third && Boolean(veil?.twins.some((group) => group.includes(one) && group.includes(other)))
  );
};

export const nothingShown: Moment = (view) => {
  const last = view.board.kit?.seen.at(-1);
  return atLeisure(view) && last !== undefined && !last.habit && !last.certain && !twinsParted(view);
};

export const habitShown: Moment = (view) => atLeisure(view) && Boolean(view.board.kit?.seen.some(({ habit }) => habit));

function unanswered({ hiding, peril }: PlayerView): Manner | undefined {
  const search = hiding?.search;
  return search && !search.holding && !search.thrown && !search.peeked && !peril?.escape ? search.manner : undefined;
}

/** With hints on, the 👉 line already says it. */
export function searchedBy(manner: Manner): Moment {
  return (view) => unanswered(view) === manner && !view.board.settings.hints;
}

export const backTurned: Moment = (view) =>
  seeking(view) && unanswered(view) === 'passing' && view.wordsToDrawOut === 0 && !twinsParted(view);

export const faceToFace: Moment = (view) => {
  const { veiled, film } = view.board.journal;
  const usable = view.bag.some(({ item }) => item === veiled) && (veiled !== 'camera' || film !== 0);
  return seeking(view) && view.mayDare === true && usable && !twinsParted(view);
};

export const yetToAsk: Moment = (view) =>
  atLeisure(view) && view.box?.signal.status === 'locked' && view.asker?.asked === 0 && !view.asker.reply;

export const papersInRoom: Moment = (view) =>
  atLeisure(view) &&
  view.board.journal.veiled !== undefined &&
  view.room.things.some(({ kind }) => kind === 'artifact');

export const wayOut: Moment = (view) =>
  atLeisure(view) && view.mayDriveAway === true && (view.room.van || view.mood !== 'calm');

/** A conversation keeps an event off the screen. */
export const inEvent: Moment = ({ event, talk }) => event !== undefined && !talk?.replies.length;

export const cursedToHand: Moment = (view) =>
  atLeisure(view) && !view.desk && view.board.cursed !== undefined && view.cursedObstacle === undefined;
