import type { Ending, Feature, Hunt, Scene, Stage } from '../../../engine/index.js';
import { acting, action, end, living, MINUTE, onSite, playerAt, settled } from '../../../engine/index.js';
import { ballot } from '../../ballot/state.js';
import { commendations, facts } from '../../career/outing.js';
import { ownResult } from '../../career/rules.js';
import { began, crewChanged, humans, member, modes, postOf, silenced } from '../../crew/state.js';
import { forTheName, scoreOf, scoreParts } from '../../debrief/rules.js';
import { writesInJournal } from '../../journal/rules.js';
import { rounds } from '../../rounds/rules.js';
import { keenness } from '../../stalk/hooks.js';
import { crewShare } from '../../stalk/state.js';
import * as tells from '../../tells/index.js';
import { burden, keepsakeHooks } from './keepsake.js';
import { powerHooks, steer, tamper } from './powers.js';
import { readingHooks, report } from './readings.js';
import { accuse, callSeance, seanceHooks } from './seance.js';
import { allegiance, circle, isBound, isPossessed, isUnmasked, possession } from './state.js';

declare module '../../career/outing.js' {
  interface Facts {
    possessed?: boolean;
    /** Their crew bound the possessed. */
    unmasked?: boolean;
  }
}

export const LEAST_MEMBERS = 3;
export const SEATS = 8;
export const UNMASKED_POINTS = 200;
/** By the minute, so that throwing a hunt to a friend pays less than playing one. */
export const POSSESSED_POINTS = { aMinute: 100, most: 900 };
/** The ghost is slower to anger and searches less keenly, since people need calm in which to argue. */
export const PATIENT = { provocation: 0.45, keenness: -6 };
const POSSESSED_WINS: Ending[] = ['wrong', 'everyone-taken', 'out-of-time', 'betrayed'];

export function possessedResult(stage: Stage): { won: boolean; score: number } {
  const { phase, beganAt = 0 } = stage.hunt;
  if (phase.status !== 'ended' || !POSSESSED_WINS.includes(phase.ending) || hasDeserted(stage.hunt))
    return { won: false, score: 0 };
  const minutes = Math.floor((phase.at - beganAt - rounds(stage.hunt).stopped) / MINUTE);
  const points = Math.min(POSSESSED_POINTS.most, minutes * POSSESSED_POINTS.aMinute);
  return { won: true, score: Math.round(points * scoreOf(stage).multiplier) };
}

export function hasDeserted(hunt: Hunt): boolean {
  const { seat } = possession(hunt);
  return seat !== undefined && playerAt(hunt, seat).attendance !== 'present';
}

function possess({ hunt, dice }: Scene): void {
  const candidates = humans(hunt).map(({ seat }) => seat);
  Object.assign(possession(hunt), { candidates, seat: dice.pick(candidates) });
}

/** Leaving cannot rob a crew that has the right name, or that has bound the possessed and needs them no more. */
function afterLeaving(scene: Scene): void {
  const { hunt } = scene;
  if (hunt.beganAt === undefined || hunt.phase.status === 'ended') return;
  if (humans(hunt).every((player) => isPossessed(hunt, player))) end(scene, 'stopped');
  else if (hasDeserted(hunt) && !isUnmasked(hunt))
    end(scene, ballot(hunt).name === hunt.ghost.kind ? 'solved' : 'deserted');
}

/** Companions leave the sending to any member who is alive, so they could not finish it. */
function lastOneStanding(scene: Scene): void {
  const { hunt } = scene;
  const [only, another] = living(hunt).filter((player) => !member(player).companion);
  if (only && !another && isPossessed(hunt, only)) end(scene, 'everyone-taken');
}

/** Puts away the card that says whose side the player is on. So does any other action. */
export const takeSide = action({ kind: 'take-side', when: onSite, rule: () => undefined });

export const possessedRules: Feature = {
  id: 'possessed',
  playsIn: ({ opening }) => opening.mode === 'possessed',
  // A desk that sees everyone would make a judge of whoever sat at it, and soot on a wall would leave nothing to lie about.
  without: ['dispatch', ...Object.values(tells).map(({ id }) => id)],
  state: [possession, circle, allegiance, burden],
  actions: [takeSide, report, tamper, steer, callSeance, accuse],
  hooks: [
    modes.add({ id: 'possessed', leastCrew: 1, leastMembers: LEAST_MEMBERS, seats: SEATS, divided: true }),
    began.add(possess),
    acting.add((_scene, player) => Object.assign(allegiance(player), { briefed: true })),
    writesInJournal.add(({ hunt }, { seat }) => Object.assign(possession(hunt), { scribe: seat })),
    silenced.add(({ hunt }, player) => isBound(hunt, player) && 'bound'),
    crewShare.add((usual) => usual * PATIENT.provocation, 1),
    keenness.add((usual, { hunt }) => (hunt.settings.veil ? usual + PATIENT.keenness : usual), 1),
    crewChanged.add(afterLeaving),
    // Last, since nothing else may follow the end.
    settled.add(lastOneStanding, 100),
    scoreParts.add((stage) => ['unmasked', isUnmasked(stage.hunt) ? forTheName(stage, UNMASKED_POINTS) : 0]),
    postOf.add(({ hunt }, player) => isPossessed(hunt, player) && 'possessed'),
    ownResult.add((stage, player) => isPossessed(stage.hunt, player) && possessedResult(stage)),
    facts.add(({ hunt }, player) => (isPossessed(hunt, player) ? { possessed: true } : { unmasked: isUnmasked(hunt) })),
    commendations.add({ id: 'straight-face', counts: ({ facts: { possessed } }) => possessed, evenUnsent: true }),
    commendations.add({ id: 'cold-reader', counts: ({ facts: { unmasked } }) => unmasked }),
    ...readingHooks,
    ...powerHooks,
    ...seanceHooks,
    ...keepsakeHooks,
  ],
};
