import { type Handler, MINUTE } from '../../engine/index.js';
import { counted, member, ORDINARY } from '../crew/state.js';
import { aboveNovice, commendations, facts, type Outing, pastFacts } from './outing.js';

const QUICK = 5 * MINUTE;

const onNightmare = ({ difficulty }: Outing): boolean => difficulty === 'nightmare';
const isAlone = ({ facts: { members, companions } }: Outing): boolean => members === 1 && !companions;
const isOrdinary = ({ mode }: Outing): boolean => mode === ORDINARY.id;

function lastOneStanding(outing: Outing): boolean {
  const { members = 0, survivors } = outing.facts;
  return isOrdinary(outing) && outing.survived && members >= 3 && survivors === 1;
}

/** Those that need no one feature. */
export const careerCommendations: Handler[] = [
  facts.add(({ hunt }) => {
    const members = counted(hunt).filter((player) => !member(player).companion);
    const survivors = members.filter(({ taken }) => !taken).length;
    return { members: members.length, survivors, companions: counted(hunt).length - members.length };
  }),
  pastFacts.add((_features, { members, evidence }) => {
    const callSigns = new Set([...members, ...evidence].map(({ callSign }) => callSign));
    const survivors = members.filter(({ survived }) => survived).length;
    return { members: members.length, survivors, companions: callSigns.size - members.length };
  }),
  commendations.add({ id: 'first-light', counts: () => true }, -1),
  commendations.add({ id: 'night-shift', goal: 10, counts: () => true }, -1),
  commendations.add({ id: 'both-trades', goal: 2, counts: ({ role }) => role }, -1),
  commendations.add({ id: 'well-travelled', goal: 6, counts: ({ site }) => site }, -1),
  commendations.add({ id: 'bestiary', goal: 10, counts: ({ ghost }) => ghost }, -1),
  commendations.add({ id: 'regular', goal: 7, counts: ({ daily }) => daily }, -1),
  commendations.add({ id: 'kettle-still-warm', counts: (outing) => aboveNovice(outing) && outing.durationMs < QUICK }),
  commendations.add({
    id: 'full-van',
    counts: ({ facts: { members = 0, survivors } }) => members >= 4 && survivors === members,
  }),
  commendations.add({ id: 'silent-partner', counts: (outing) => isOrdinary(outing) && !outing.survived }),
  commendations.add({ id: 'sole-survivor', counts: lastOneStanding }),
  commendations.add({ id: 'wide-awake', counts: onNightmare }, 1),
  commendations.add({ id: 'alone-in-the-dark', counts: (outing) => onNightmare(outing) && isAlone(outing) }, 1),
  commendations.add({ id: 'insomniac', goal: 10, counts: onNightmare }, 1),
  commendations.add({ id: 'knows-them-all', goal: 30, counts: ({ ghost }) => ghost }, 1),
  commendations.add({ id: 'part-of-the-furniture', goal: 100, counts: () => true }, 1),
];
