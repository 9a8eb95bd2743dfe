import type { Seat } from '../../engine/hunt.js';
import type { PhaseView, PlayerView } from '../../engine/view.js';
import { identityOf } from '../../features/crew/roster.js';
import type { Companion } from '../../features/crew/state.js';
import type { Plan } from '../../features/modes/lockdown/exits.js';
import { sayLastWords, volunteer } from '../../features/modes/lockdown/rules.js';
import { livesSaved, type Scenario } from '../../features/modes/lockdown/scenarios.js';
import { allOf } from '../../text/format.js';
import { owesLastWords, rankPlans, type Temperament, voteFor } from '../lockdown.js';
import { best } from '../player.js';
import type { Turn } from './actor.js';
import { crewmates, meanTrust } from './company.js';
import type { Remark, Voice } from './remarks.js';

type EscapeView = Extract<PhaseView, { status: 'escape' }>;

const TEMPERAMENTS: Record<Companion, Temperament> = {
  strategist: { lives: 100, self: 2, loyalty: 20, conscience: 0, exit: 'door' },
  mediator: { lives: 60, self: 4, loyalty: 40, conscience: 3, exit: 'door' },
  survivor: { lives: 10, self: 100, loyalty: 15, conscience: 0, exit: 'vent' },
};
/** The mean trust in the others at which each will offer to stay. The Strategist must also be left out of the soundest plan. */
export const TRUST_TO_STAY: Record<Companion, number> = { strategist: 0.5, mediator: 0.6, survivor: 0.9 };
/** From this much trust in those who leave, last words are fond. */
const FOND_AT = 0.6;
/** Each speaks on its own turn, so that the argument can be read, and none votes until all have spoken. */
const SPEAKS_ON: Record<Companion, number> = { strategist: 1, survivor: 3, mediator: 5 };
const VOTES_FROM = 8;

const namesOf = (seats: Seat[]): string => allOf(seats.map((seat) => identityOf(seat).callSign));

export function willStay(view: PlayerView, companion: Companion, volunteers: Seat[]): boolean {
  const others = crewmates(view).map(({ seat }) => seat);
  const soundest = best(view.board.lockdown?.scenarios ?? [], livesSaved);
  const toStay = others.length + 1 - (soundest?.seats.length ?? 0);
  if (view.spirit || volunteers.length >= toStay) return false;
  if (companion === 'strategist' && soundest?.seats.includes(view.seat)) return false;
  return meanTrust(view, others) >= TRUST_TO_STAY[companion];
}

/** A companion's part in the end of a Lockdown: it argues, may volunteer, votes, and has its last word. */
export class Parley {
  readonly #companion: Companion;
  readonly #voice: Voice;
  #turns = 0;
  #partingTurns = 0;
  readonly #thanked = new Set<Seat>();

  constructor(companion: Companion, voice: Voice) {
    this.#companion = companion;
    this.#voice = voice;
  }

  /** `choose` has the last say among the plans, which come in the companion's own order. */
  takeTurn(view: PlayerView, phase: EscapeView, choose: (plans: Scenario[]) => Scenario | undefined): Turn {
    if (phase.plan) return this.#part(view, phase.plan, phase.volunteers);
    const companion = this.#companion;
    const { volunteers } = phase;
    const plan = choose(rankPlans(view, TEMPERAMENTS[companion], volunteers));
    this.#turns += 1;
    if (this.#turns === SPEAKS_ON[companion] && plan) {
      if (!willStay(view, companion, volunteers))
        return { say: this.#answerVolunteer(view, volunteers) ?? this.#voice.line(argument(view, plan)) };
      return { action: volunteer({ staying: true }), say: this.#voice.line({ topic: 'volunteer' }) };
    }
    if (this.#turns < VOTES_FROM) return {};
    return { action: voteFor(view, plan), say: this.#answerVolunteer(view, volunteers) };
  }

  #answerVolunteer(view: PlayerView, volunteers: Seat[]): string | undefined {
    const human = crewmates(view).find(
      ({ seat, companion }) => !companion && volunteers.includes(seat) && !this.#thanked.has(seat),
    );
    if (!human) return undefined;
    this.#thanked.add(human.seat);
    return this.#voice.line({ topic: 'thanks', about: human.callSign });
  }

  #part(view: PlayerView, plan: Plan, volunteers: Seat[]): Turn {
    this.#partingTurns += 1;
    const staying = crewmates(view).flatMap(({ seat }) => (plan.seats.includes(seat) ? [] : [seat]));
    if (this.#partingTurns === 1 && plan.seats.includes(view.seat) && staying.length > 0)
      return { say: this.#voice.line({ topic: 'leaving', about: namesOf(staying) }) };
    // The hunt ends with the last word, so there is a pause first, in which to read the decision.
    if (this.#partingTurns < 3 || !owesLastWords(view, plan)) return {};
    const feeling = meanTrust(view, plan.seats) >= FOND_AT ? 'last-fond' : 'last-bitter';
    const topic = view.spirit ? 'last-taken' : volunteers.includes(view.seat) ? 'last-willing' : feeling;
    return { action: sayLastWords({ text: this.#voice.line({ topic, about: namesOf(plan.seats) }) ?? '' }) };
  }
}

function argument(view: PlayerView, { seats }: Plan): Remark {
  const others = seats.filter((seat) => seat !== view.seat);
  if (others.length === seats.length) return { topic: 'argue-others', about: namesOf(others) };
  if (crewmates(view).length < seats.length) return { topic: 'argue-all' };
  return others.length > 0 ? { topic: 'argue-pair', about: namesOf(others) } : { topic: 'argue-alone' };
}
