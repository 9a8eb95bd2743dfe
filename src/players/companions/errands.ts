import type { Action, PlayerView } from '../../engine/index.js';
import { give } from '../../features/bag/rules.js';
import { carries, type Item } from '../../features/bag/state.js';
import type { Companion } from '../../features/crew/state.js';
import { sendGhost } from '../../features/sending/tactics.js';
import { explore, seek } from '../../features/site/tactics.js';
import { questionWitness } from '../../features/talk/tactics.js';
import { attempt } from '../../features/things/tactics.js';
import { crewmates, humanInRoom, livingHumans } from '../crewmates.js';
import { sealed } from '../hooks.js';
import { best } from '../player.js';
import type { Episode } from './episodes.js';
import { hasFreeReading, readingsDue } from './fieldwork.js';
import { type CompanionContext, duties, type Errand, errand, spareDuties } from './hooks.js';
import { precautionFor, takePrecaution } from './threat.js';

const GIFTS: Item[] = ['salt', 'incense', 'floor-plan'];

interface ErrandContext extends CompanionContext {
  /** The next step towards missing evidence, if this companion may take it. */
  measurement?: Action;
  /** Only the Survivor has any. */
  episodes: Episode[];
}

type Routine = (context: ErrandContext) => Errand | undefined | (Errand | undefined)[];

const measure: Routine = ({ measurement }) => errand('Gather evidence', measurement);

/** Whoever holds a tool that the Journal is waiting for uses it, whatever their character. */
const useTool: Routine = (context) => {
  const alone = livingHumans(context.view).length === 0;
  return readingsDue(context).some(({ supply }) => alone || !supply) ? measure(context) : undefined;
};

/** The Strategist measures first only while the measuring is its own job. */
const leadInquiry: Routine = (context) => (livingHumans(context.view).length === 0 ? measure(context) : undefined);

/** With neither a human nor the Strategist left to ask the questions, somebody must. */
const standIn: Routine = (context) => {
  const covered = crewmates(context.view).some(({ companion }) => !companion || companion === 'strategist');
  return covered ? undefined : measure(context);
};

const interview: Routine = ({ view }) => errand('Talk to the witness', questionWitness(view));

const share: Routine = ({ view }) => {
  const gift = GIFTS.find((item) => carries(view, item));
  const friend = view.room.things.find((thing) => thing.kind === 'crewmate' && thing.seat === humanInRoom(view)?.seat);
  const hasRoom = friend?.kind === 'crewmate' && friend.bag.length < 8;
  return gift && hasRoom ? errand('Hand over supplies', give({ item: gift, seat: friend.seat })) : undefined;
};

/** Keeps a human company if there is one, and of those whoever is under most strain. */
const accompany: Routine = ({ view }) => {
  const friend = best(crewmates(view), ({ companion, stress }) => {
    const standing = companion ? (companion === 'survivor' ? 0 : 200) : 400;
    return standing + stress;
  });
  return friend && { purpose: 'Keep a crewmate company', action: seek(view, friend.room) };
};

const scavenge: Routine = ({ view }) => {
  const unhurried = view.mood === 'calm' && view.bag.length < 8 && !carries(view, 'salt');
  // What lies in a human's room is theirs to find.
  if (!unhurried || humanInRoom(view)) return undefined;
  return errand('Search for supplies', attempt(view.room.things, ['search', 'unlock']));
};

const scout: Routine = ({ view }) => errand('Scout new rooms', explore(view));

/** The Survivor takes cover whenever a stalk is near. The others do once a human is there to be got killed. */
const takeCover: Routine = (context) => {
  const { view, episodes } = context;
  const { phase } = view.board;
  const lastStalkNear = phase.status === 'sending' && (phase.carrier !== undefined || !carriesOutSending(view));
  const wary = view.companion === 'survivor' || livingHumans(view).length > 0;
  const precaution = precautionFor(context, episodes);
  // The van is far and locks at the warning, so whoever means to reach it sets off early, unless there is work to do.
  const headStart = precaution === 'withdraw' && !sealed.first(context) && !hasFreeReading(context);
  const tempers = headStart ? ['uneasy', 'afraid'] : ['afraid'];
  const due = lastStalkNear || (wary && tempers.includes(view.mood));
  return due && precaution !== 'none' ? takePrecaution(view, precaution, episodes) : undefined;
};

/** While a human lives, the sending is theirs. The Survivor leaves it to anyone at all. */
export function carriesOutSending(view: PlayerView): boolean {
  return (view.companion === 'survivor' ? crewmates(view) : livingHumans(view)).length === 0;
}

const send: Routine = ({ view }) =>
  carriesOutSending(view) ? errand('Carry out the sending', sendGhost(view)) : undefined;
const doDuties: Routine = (context) => duties.each(context).flat();
const doSpareDuties: Routine = (context) => spareDuties.each(context).flat();

/** In order of preference. */
const ROUTINES: Record<Companion | 'sending', Routine[]> = {
  strategist: [takeCover, useTool, leadInquiry, doDuties, measure, doSpareDuties],
  mediator: [takeCover, useTool, interview, share, doDuties, standIn, accompany],
  survivor: [takeCover, useTool, doDuties, standIn, scavenge, scout],
  sending: [send, doDuties, takeCover],
};

/** Everything that a companion might do in the calm, its own preference first. */
export function errandsOf(context: ErrandContext): Errand[] {
  const routines = ROUTINES[context.view.sending ? 'sending' : context.companion];
  const errands = routines.flatMap((routine) => routine(context)).filter((found) => found !== undefined);
  errands.push({ purpose: 'Wait and listen' });
  return errands.filter(({ purpose }, index) => errands.findIndex((first) => first.purpose === purpose) === index);
}
