import type { PlayerView } from '../../engine/index.js';
import type { Named } from '../../text/messages.js';
import * as when from './moments.js';

export interface Lesson {
  id: Named<'teach'>;
  /** The member's first veiled hunt in which it is taught, counted from 1, and for how many. */
  from: number;
  hunts: number;
  moment: when.Moment;
}

/** What the chat knows of a seat. Without a record, nothing is held back. */
export interface Learner {
  record?: { veiledHunts: number };
  taught?: string[];
}

/** Of two whose moments fall together, the earlier goes first. One whose moment may not come lasts longer. */
export const LESSONS: Lesson[] = [
  { id: 'veil', from: 1, hunts: 1, moment: when.inLobby },
  { id: 'contracts', from: 4, hunts: 1, moment: when.contractsOnOffer },
  { id: 'listening', from: 1, hunts: 2, moment: when.searchedBy('listening') },
  { id: 'rummaging', from: 1, hunts: 2, moment: when.searchedBy('rummaging') },
  // It says what the next one does, too. Doing nothing is no press, so it could not wait behind that one.
  { id: 'peek', from: 2, hunts: 3, moment: when.backTurned },
  { id: 'passing', from: 1, hunts: 1, moment: when.searchedBy('passing') },
  { id: 'dare', from: 3, hunts: 2, moment: when.faceToFace },
  { id: 'event', from: 2, hunts: 1, moment: when.inEvent },
  { id: 'proof', from: 1, hunts: 2, moment: when.habitShown },
  { id: 'nothing', from: 1, hunts: 2, moment: when.nothingShown },
  { id: 'twins', from: 1, hunts: 2, moment: when.twinsLeft },
  { id: 'mark', from: 1, hunts: 2, moment: when.stillUnmarked },
  { id: 'ask', from: 2, hunts: 2, moment: when.yetToAsk },
  { id: 'cursed', from: 3, hunts: 2, moment: when.cursedToHand },
  { id: 'case', from: 3, hunts: 2, moment: when.papersInRoom },
  { id: 'drive', from: 4, hunts: 2, moment: when.wayOut },
];

/** Those that this seat may yet be taught in this hunt. */
export function lessonsDue({ record, taught = [] }: Learner): Lesson[] {
  const nth = record && record.veiledHunts + 1;
  return LESSONS.filter(
    ({ id, from, hunts }) => !taught.includes(id) && (nth === undefined || (nth >= from && nth < from + hunts)),
  );
}

export function lessonNow(learner: Learner, view: PlayerView): Lesson | undefined {
  return lessonsDue(learner).find(({ moment }) => moment(view));
}
