import type { Action, Handler, PlayerView, Seat } from '../../../../engine/index.js';
import { type CompanionContext, interludeTurn, type Speech } from '../../../../players/companions/hooks.js';
import { crewmates, livingHumans, meanTrust } from '../../../../players/crewmates.js';
import { interludeStep, perPlayer } from '../../../../players/hooks.js';
import { best } from '../../../../players/player.js';
import { type Text, textFor } from '../../../../text/messages.js';
import { identityOf } from '../../../crew/roster.js';
import type { Companion } from '../../../crew/state.js';
import type { Exit, Plan } from '../exits.js';
import { sayLastWords, volunteer, voteForPlan } from '../rules.js';
import { livesSaved, type Scenario, samePlan } from '../scenarios.js';

/** What a voter cares about, in points. One life that is sure to be saved is worth `lives`. */
interface Temperament {
  lives: number;
  /** For being sure to get out oneself. */
  self: number;
  /** For full trust in those who leave. */
  loyalty: number;
  /** Against each point of moral difficulty. */
  conscience: number;
  /** The exit that wins a tie. */
  exit: Exit;
}

const TEMPERAMENTS: Record<Companion | 'scripted', Temperament> = {
  scripted: { lives: 100, self: 20, loyalty: 20, conscience: 1, exit: 'door' },
  strategist: { lives: 100, self: 12, loyalty: 20, conscience: 0, exit: 'door' },
  mediator: { lives: 60, self: 20, loyalty: 40, conscience: 3, exit: 'door' },
  survivor: { lives: 10, self: 100, loyalty: 15, conscience: 0, exit: 'vent' },
};
const FOR_EACH_HUMAN = 6;
const AGAINST_EACH_VOLUNTEER = 60;
/** The mean trust in the others at which each will offer to stay. The Strategist must also be left out of the soundest plan. */
const TRUST_TO_STAY: Record<Companion, number> = { strategist: 0.7, mediator: 0.7, survivor: 0.9 };
/** From this much trust in those who leave, last words are fond. */
const FOND_AT = 0.6;
/** Each speaks on its own turn, so that the argument can be read, and none votes until all have spoken. */
const SPEAKS_ON: Record<Companion, number> = { strategist: 1, survivor: 3, mediator: 5 };
const VOTES_FROM = 8;
/** Each makes its case and votes first, and gives way only if the argument is still open by this turn. */
const GIVES_WAY_ON: Record<Companion, number> = { mediator: 15, strategist: 20, survivor: 25 };

const debate = perPlayer(() => ({ turns: 0, partingTurns: 0, thanked: new Set<Seat>() }));

const namesOf = (t: Text, seats: Seat[]): string => t.allOf(seats.map((seat) => identityOf(seat).callSign));

/** In English, for a model or a transcript. */
export function describePlan({ exit, seats }: Plan): string {
  return textFor().plain(`exit-${exit}.plan`, { names: namesOf(textFor(), seats) });
}

/** Every plan, the voter's favourite first. */
function rankPlans(view: PlayerView, cares: Temperament, staying: Seat[]): Scenario[] {
  const { lockdown, crew } = view.board;
  const worthOf = ({ exit, seats, chance, moralDifficulty }: Scenario): number => {
    const others = seats.filter((seat) => seat !== view.seat);
    const humans = crew.filter(({ seat, companion }) => !companion && others.includes(seat));
    const wantsOut = seats.includes(view.seat) && !staying.includes(view.seat);
    return (
      (chance / 100) * (seats.length * cares.lives + (wantsOut ? cares.self : 0)) +
      meanTrust(view, others) * cares.loyalty +
      humans.length * FOR_EACH_HUMAN -
      moralDifficulty * cares.conscience -
      seats.filter((seat) => staying.includes(seat)).length * AGAINST_EACH_VOLUNTEER +
      Number(exit === cares.exit) / 2
    );
  };
  return (lockdown?.scenarios ?? []).toSorted((one, other) => worthOf(other) - worthOf(one));
}

/** Nothing if that is the player's vote already. */
function voteFor(view: PlayerView, plan: Plan | undefined): Action | undefined {
  if (!plan || (view.plan && samePlan(view.plan, plan))) return undefined;
  return voteForPlan({ plan: { exit: plan.exit, seats: plan.seats } });
}

const owesLastWords = ({ seat, hasSpoken }: PlayerView, plan: Plan): boolean =>
  !hasSpoken && !plan.seats.includes(seat);

function choosePlan({ view, companion, choose }: CompanionContext, volunteers: Seat[]): Plan | undefined {
  const options = rankPlans(view, TEMPERAMENTS[companion], volunteers).map((plan) => {
    const odds = textFor().plain('escape-odds', { chance: plan.chance, moral: plan.moralDifficulty.toFixed(1) });
    return { choice: plan, id: [plan.exit, ...plan.seats].join(), text: `Vote for ${describePlan(plan)}: ${odds}` };
  });
  return choose(options, {
    text: 'The ghost has gone and one exit is free. Whoever does not leave by it stays for good.',
    standingOf: (seat) => (volunteers.includes(seat) ? 'has offered to stay' : undefined),
  });
}

function willStay({ view, board, companion }: CompanionContext, volunteers: Seat[]): boolean {
  const others = crewmates(view).map(({ seat }) => seat);
  const soundest = best(board.lockdown?.scenarios ?? [], livesSaved);
  const toStay = others.length + 1 - (soundest?.seats.length ?? 0);
  if (view.spirit || volunteers.length >= toStay) return false;
  if (companion === 'strategist' && soundest?.seats.includes(view.seat)) return false;
  return meanTrust(view, others) >= TRUST_TO_STAY[companion];
}

function argue({ view, t, line }: CompanionContext, { seats }: Plan): string | undefined {
  const others = seats.filter((seat) => seat !== view.seat);
  if (others.length === seats.length) return line('argue-others', namesOf(t, others));
  if (crewmates(view).length < seats.length) return line('argue-all');
  return others.length > 0 ? line('argue-pair', namesOf(t, others)) : line('argue-alone');
}

function thank(context: CompanionContext, volunteers: Seat[]): string | undefined {
  const { thanked } = debate(context);
  const human = livingHumans(context.view).find(({ seat }) => volunteers.includes(seat) && !thanked.has(seat));
  if (human) thanked.add(human.seat);
  return human && context.line('thanks', human.callSign);
}

/** It argues, then votes, and may in the end volunteer. */
function debateTurn(context: CompanionContext, volunteers: Seat[]): Speech {
  const plan = choosePlan(context, volunteers);
  const turn = ++debate(context).turns;
  if (turn === SPEAKS_ON[context.companion] && plan) return { say: thank(context, volunteers) ?? argue(context, plan) };
  if (turn === GIVES_WAY_ON[context.companion] && willStay(context, volunteers))
    return { action: volunteer({ staying: true }), say: context.line('volunteer') };
  return turn < VOTES_FROM ? {} : { action: voteFor(context.view, plan), say: thank(context, volunteers) };
}

function partingTurn(context: CompanionContext, plan: Plan, volunteers: Seat[]): Speech {
  const { view, t, line } = context;
  const turn = ++debate(context).partingTurns;
  const staying = crewmates(view).flatMap(({ seat }) => (plan.seats.includes(seat) ? [] : [seat]));
  if (turn === 1 && plan.seats.includes(view.seat) && staying.length > 0)
    return { say: line('leaving', namesOf(t, staying)) };
  // The hunt ends with the last word, so there is a pause first, in which to read the decision.
  if (turn < 3 || !owesLastWords(view, plan)) return {};
  const feeling = meanTrust(view, plan.seats) >= FOND_AT ? 'last-fond' : 'last-bitter';
  const topic = view.spirit ? 'last-taken' : volunteers.includes(view.seat) ? 'last-willing' : feeling;
  return { action: sayLastWords({ text: line(topic, namesOf(t, plan.seats)) ?? '' }) };
}

export const escapeTactics: Handler[] = [
  interludeStep.add(({ view, board: { phase } }) => {
    if (phase.status !== 'escape') return undefined;
    if (phase.plan) return owesLastWords(view, phase.plan) && sayLastWords({ text: '' });
    return voteFor(view, rankPlans(view, TEMPERAMENTS.scripted, phase.volunteers)[0]);
  }),
  interludeTurn.add((context) => {
    const { phase } = context.board;
    if (phase.status !== 'escape') return undefined;
    return phase.plan ? partingTurn(context, phase.plan, phase.volunteers) : debateTurn(context, phase.volunteers);
  }),
];
