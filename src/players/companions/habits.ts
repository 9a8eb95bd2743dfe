import type { Action } from '../../engine/action.js';
import type { PlayerView } from '../../engine/view.js';
import { give } from '../../features/bag/rules.js';
import type { Item } from '../../features/bag/state.js';
import type { Companion } from '../../features/crew/state.js';
import type { Exit } from '../../features/modes/lockdown/exits.js';
import { attempt, questionWitness, sendGhost } from '../errands.js';
import { type Fitter, wayOutSettled } from '../lockdown.js';
import { best, carries } from '../player.js';
import type { Errand, Purpose } from './actor.js';
import { crewmates, humanInRoom, livingHumans } from './company.js';
import type { Episode } from './episodes.js';
import { wantsThermal } from './fieldwork.js';
import { explore, seek } from './routes.js';
import { precautionFor, takePrecaution } from './threat.js';

/** Until this round, an exit's puzzle is left for a human to enjoy. */
export const PUZZLES_FROM_ROUND = 6;
const GIFTS: Item[] = ['salt', 'incense', 'floor-plan'];

export interface Circumstances {
  view: PlayerView;
  /** The next step towards missing evidence, if this companion may take it. */
  measurement?: Action;
  fitter: Fitter;
  /** Only the Survivor has any. */
  episodes: Episode[];
}

type Habit = (circumstances: Circumstances) => Errand | undefined;

const errand = (purpose: Purpose, action: Action | undefined): Errand | undefined => action && { purpose, action };

const measure: Habit = ({ measurement }) => errand('measure', measurement);

/** Whoever holds a tool that the Journal is waiting for uses it, whatever their character. */
const useTool: Habit = (circumstances) => {
  const { view } = circumstances;
  const wantsPhoto = view.wordsToDrawOut === 0 && !view.board.journal.form && carries(view, 'camera');
  return wantsThermal(view) || (wantsPhoto && livingHumans(view).length === 0) ? measure(circumstances) : undefined;
};

/** With neither a human nor the Strategist left to ask the questions, somebody must. */
const standIn: Habit = (circumstances) => {
  const covered = crewmates(circumstances.view).some(({ companion }) => !companion || companion === 'strategist');
  return covered ? undefined : measure(circumstances);
};

const interview: Habit = ({ view }) => errand('interview', questionWitness(view));

const share: Habit = ({ view }) => {
  const gift = GIFTS.find((item) => carries(view, item));
  const friend = view.room.things.find((thing) => thing.kind === 'crewmate' && thing.seat === humanInRoom(view)?.seat);
  const hasRoom = friend?.kind === 'crewmate' && friend.bag.length < 8;
  return errand('share', gift && hasRoom ? give({ item: gift, seat: friend.seat }) : undefined);
};

/** Keeps a human company if there is one, and of those whoever is under most strain. */
const accompany: Habit = ({ view }) => {
  const friend = best(crewmates(view), ({ companion, stress }) => {
    const standing = companion ? (companion === 'survivor' ? 0 : 200) : 400;
    return standing + stress;
  });
  return friend && { purpose: 'accompany', action: seek(view, friend.room) };
};

const scavenge: Habit = ({ view }) => {
  const unhurried = view.mood === 'calm' && view.bag.length < 8 && !carries(view, 'salt');
  // What lies in a human's room is theirs to find.
  return errand(
    'scavenge',
    unhurried && !humanInRoom(view) ? attempt(view.room.things, ['search', 'unlock']) : undefined,
  );
};

const scout: Habit = ({ view }) => errand('scout', explore(view));

function ready(exit: Exit): Habit {
  return ({ view, fitter }) => {
    const { round, phase, lockdown } = view.board;
    if (!lockdown) return undefined;
    const humans = livingHumans(view);
    if (humans.length === 0 && wayOutSettled(view)) return undefined;
    const way = lockdown.exits.find((candidate) => candidate.exit === exit);
    const theirs =
      phase.status === 'investigation' &&
      (round < PUZZLES_FROM_ROUND || humans.some(({ room }) => room === way?.room.name));
    const step = humans.length > 0 && theirs ? fitter.fetchParts(view, exit) : fitter.ready(view, exit);
    return errand(`ready-${exit}`, step);
  };
}

/** The Survivor takes cover whenever a stalk is near. The others do once a human is there to be got killed. */
const takeCover: Habit = ({ view, episodes }) => {
  const { phase } = view.board;
  const lastStalkNear = phase.status === 'sending' && (phase.carrier !== undefined || !carriesOutSending(view));
  const wary = view.companion === 'survivor' || livingHumans(view).length > 0;
  const precaution = precautionFor(view, episodes);
  // The van is far and locks at the warning, so whoever means to reach it sets off early, unless there is work to do.
  const headStart = precaution === 'withdraw' && !view.board.lockdown && !wantsThermal(view);
  const tempers = headStart ? ['uneasy', 'afraid'] : ['afraid'];
  const due = lastStalkNear || (wary && tempers.includes(view.mood));
  return due && precaution !== 'none' ? takePrecaution(view, precaution, episodes) : undefined;
};

/** While a human lives, the sending is theirs. The Survivor leaves it to anyone at all. */
export function carriesOutSending(view: PlayerView): boolean {
  return (view.companion === 'survivor' ? crewmates(view) : livingHumans(view)).length === 0;
}

const send: Habit = ({ view }) => errand('send', carriesOutSending(view) ? sendGhost(view) : undefined);

const [door, vent] = [ready('door'), ready('vent')];

/** The Strategist measures first only while the measuring is its own job. */
const leadInquiry: Habit = (circumstances) =>
  livingHumans(circumstances.view).length === 0 ? measure(circumstances) : undefined;

/** In order of preference. */
const HABITS: Record<Companion, Habit[]> = {
  strategist: [takeCover, useTool, leadInquiry, door, measure, vent],
  mediator: [takeCover, useTool, interview, share, door, standIn, accompany],
  survivor: [takeCover, useTool, vent, door, standIn, scavenge, scout],
};
const WHILE_SENDING: Habit[] = [send, door, vent, takeCover];

/** Everything that a companion might do in the calm, its own preference first. */
export function errandsOf(companion: Companion, circumstances: Circumstances): Errand[] {
  const habits = circumstances.view.sending ? WHILE_SENDING : HABITS[companion];
  const errands = habits.flatMap((habit) => habit(circumstances) ?? []);
  errands.push({ purpose: 'wait' });
  return errands.filter(({ purpose }, index) => errands.findIndex((first) => first.purpose === purpose) === index);
}
