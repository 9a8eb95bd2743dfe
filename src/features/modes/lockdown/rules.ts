import { z } from 'zod';
import type { Feature, Guard, Outcome, Scene } from '../../../engine/index.js';
import {
  action,
  baseRoom,
  crew,
  end,
  ending,
  forgotten,
  interludeRefusal,
  interludeSettled,
  living,
  opened,
  SECOND,
} from '../../../engine/index.js';
import { items } from '../../bag/state.js';
import { oneLine } from '../../companions/rules.js';
import { modes } from '../../crew/state.js';
import { provedName } from '../../debrief/rules.js';
import { progress } from '../../rounds/rules.js';
import { goesOn } from '../../sending/rules.js';
import { shutOff } from '../../site/state.js';
import { danger, expose } from '../../stalk/state.js';
import { essentials, targets } from '../../things/state.js';
import type { Exit, Plan } from './exits.js';
import { CAPACITY, EXITS, farewell, isSolved, PARTS, planSchema, seal, sealSite, workExit } from './exits.js';
import { chanceOf, livesSaved, samePlan, scenariosOf } from './scenarios.js';
import { lockdownStakes, testDoor } from './stakes.js';

declare module '../../things/state.js' {
  interface Things {
    exit: { exit: Exit };
  }
}

export const LOCKDOWN_CREW = 3;
export const ARGUMENT = 120 * SECOND;
export const FAREWELL = 60 * SECOND;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u;

/** The sending has freed one exit. */
function beginEscape(scene: Scene): true {
  const { hunt } = scene;
  testDoor(scene);
  Object.assign(danger(hunt), { threat: { status: 'calm', restsUntil: hunt.now }, agitation: 0 });
  hunt.phase = { status: 'interlude', since: hunt.now, closesAt: hunt.now + ARGUMENT };
  crew(hunt).forEach(expose);
  return true;
}

/** The most votes win. A tie, or no vote at all, goes to the plan that saves most lives on average. */
function choosePlan({ hunt }: Scene): Plan | undefined {
  const support = (plan: Plan): number => seal(hunt).votes.filter((vote) => samePlan(vote.plan, plan)).length;
  const [chosen] = scenariosOf(hunt).sort(
    (one, other) => support(other) - support(one) || livesSaved(other) - livesSaved(one),
  );
  return chosen && { exit: chosen.exit, seats: chosen.seats };
}

function getOut(scene: Scene, plan: Plan): void {
  const { hunt, dice } = scene;
  const chance = chanceOf(hunt, plan);
  const out = living(hunt).some(({ seat }) => plan.seats.includes(seat)) && dice.percent(chance);
  seal(hunt).getaway = { ...plan, chance, out };
  end(scene, out ? 'solved' : 'everyone-taken');
}

/** Moves on when the time is up, or nobody is left to wait for. */
function pressOn(scene: Scene): void {
  const { hunt } = scene;
  const [own, { phase }] = [seal(hunt), hunt];
  if (living(hunt).length === 0) end(scene, 'everyone-taken');
  if (hunt.phase.status !== 'interlude' || phase.status !== 'interlude') return;
  const allVoted = crew(hunt).every(({ seat }) => own.votes.some((vote) => vote.seat === seat));
  if (!own.plan && (allVoted || hunt.now >= phase.closesAt)) {
    own.plan = choosePlan(scene);
    phase.closesAt = hunt.now + FAREWELL;
  }
  const { plan } = own;
  const allSpoken = crew(hunt).every(
    (player) => plan?.seats.includes(player.seat) || farewell(player).lastWords !== undefined,
  );
  if (plan && (allSpoken || hunt.now >= phase.closesAt)) getOut(scene, plan);
}

/** However it ends, nobody leaves but by the freed exit. */
function shutIn({ hunt }: Scene): void {
  const { getaway } = seal(hunt);
  const escaped = getaway?.out ? getaway.seats : [];
  if (hunt.beganAt !== undefined) for (const player of crew(hunt)) player.taken ||= !escaped.includes(player.seat);
}

const whileArguing: Guard = ({ hunt }) =>
  hunt.phase.status === 'interlude' ? seal(hunt).plan && 'already-chosen' : 'not-possible';

export const volunteer = action({
  kind: 'volunteer',
  args: { staying: z.boolean() },
  when: (scene, player) => whileArguing(scene, player) ?? (player.taken ? 'taken' : undefined),
  rule({ hunt }, { seat }, { staying }): void {
    seal(hunt).volunteers = [...seal(hunt).volunteers.filter((other) => other !== seat), ...(staying ? [seat] : [])];
  },
});

export const voteForPlan = action({
  kind: 'choose-plan',
  args: { plan: planSchema },
  when: whileArguing,
  rule({ hunt }, { seat }, { plan }): Outcome {
    if (plan.seats.length > CAPACITY[plan.exit]) return 'over-capacity';
    if (!scenariosOf(hunt).some((scenario) => samePlan(scenario, plan))) return 'not-possible';
    seal(hunt).votes = [...seal(hunt).votes.filter((vote) => vote.seat !== seat), { seat, plan }];
    return undefined;
  },
});

export const sayLastWords = action({
  kind: 'last-words',
  args: { text: z.string().transform(oneLine), typed: z.boolean().optional() },
  rule({ hunt }, player, { text, typed }): Outcome {
    const { plan } = seal(hunt);
    if (!plan || plan.seats.includes(player.seat) || farewell(player).lastWords !== undefined) return 'not-possible';
    if (typed && !VISIBLE.test(text)) return 'blank-words';
    farewell(player).lastWords = text;
    return undefined;
  },
});

export const lockdownRules: Feature = {
  id: 'lockdown',
  playsIn: ({ opening }) => opening.mode === 'lockdown',
  without: ['dispatch'],
  state: [seal, farewell],
  actions: [workExit, volunteer, voteForPlan, sayLastWords],
  hooks: [
    modes.add({ id: 'lockdown', leastCrew: LOCKDOWN_CREW }),
    opened.add(sealSite),
    baseRoom.add((_van, { layout }) => layout.entrance),
    shutOff.add(({ layout }, room) => room === layout.van && 'sealed'),
    ...[...PARTS.door, ...PARTS.vent].flatMap((id) => [
      essentials.add(id),
      items.add({ id, pooled: ({ hunt }) => seal(hunt).parts.push(id) }),
    ]),
    targets.add(({ hunt }, { room }) => {
      const here = EXITS.filter((exit) => seal(hunt).rooms[exit] === room);
      return here.map((exit) => ({ sight: { id: `!${exit}`, kind: 'exit', exit }, offers: [{ verb: 'work' }] }));
    }, 20),
    progress.add(({ hunt }) => ({ puzzles: EXITS.filter((exit) => isSolved(seal(hunt), exit)).length })),
    ...lockdownStakes,
    goesOn.add(beginEscape),
    interludeSettled.add(pressOn),
    interludeRefusal.add(() => 'escaping'),
    provedName.add(({ hunt }) => seal(hunt).getaway !== undefined),
    ending.add(shutIn),
    forgotten.add((_scene, player) => {
      farewell(player).lastWords &&= '';
    }),
  ],
};
