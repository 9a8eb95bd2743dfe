// What a member presses next: for the plan's vote, on a whim, at random, or as a scripted player advises.
import { game } from '../../dist/src/features/index.js';
import { Investigator } from '../../dist/src/players/investigator.js';
import { actionOf, offersOn, seededDice } from '../rig/controls.mjs';
import { pressed } from './coverage.mjs';
import { Ledger } from './ledger.mjs';
import { hastyVote } from './plans.mjs';
import { inputsOf, wayTo } from './way.mjs';
import { Whims } from './whims.mjs';
import { pack } from './window.mjs';

/** Of a press at random, by its kind of action or else its control. Any other weighs `USUAL`, so new ones join in. */
const WEIGHTS = {
  ...{ ask: 30, 'ask-about': 15, photo: 6, thermal: 6, move: 6, stance: 6, verb: 8, reply: 8, 'say-name': 8 },
  'open:box': 6,
  // These would break up the crew, or are the plan's to decide.
  ...{ leave: 0, remove: 0, stop: 0, vote: 0, again: 0 },
  // A spoken question needs a microphone.
  speak: 0,
};
const USUAL = 2;

export function newHand(member, seed, { style = 'careful' }) {
  const dice = seededDice(seed);
  return { member, dice, adviser: new Investigator(style), whims: new Whims(dice), ledger: new Ledger(), seenAt: 0 };
}

function anyOffer(panel, live, dice) {
  const offers = offersOn(panel).map((offer) => dice.pick(inputsOf(offer, live)));
  // The offer that wins a race of exponential times is drawn in proportion to its weight.
  const time = (offer) => -Math.log(dice.roll()) / (WEIGHTS[actionOf(offer)?.kind ?? offer.name] ?? USUAL);
  const timed = offers.map((offer) => ({ offer, at: time(offer) })).filter(({ at }) => Number.isFinite(at));
  return timed.sort((one, other) => one.at - other.at)[0]?.offer;
}

/** `impatient` once the crew has made the presses that its plan allows before a vote. */
export async function choose(hand, panel, live, { plan, seed, impatient }) {
  const { member, dice, adviser, whims } = hand;
  const { hunt } = live;
  const seat = live.seats.findIndex(({ memberId }) => memberId === member.id);
  const view = game.view(hunt, seat, pack);
  const way = (action) => wayTo(action, panel, live, member.id);
  const whim = () => whims.next({ view, hunt, seat, plan }, way);
  const { phase, threat } = view.board;
  if (phase.status === 'lobby') return whim() ?? way({ kind: 'begin' });
  const votes = phase.status === 'investigation' && (impatient || plan.votesOnce?.(hunt));
  if (votes && !hand.voted && threat === 'calm' && !view.silenced) {
    // The whole crew draws the same name: one that is split waits out the ballot's clock.
    const offer = way(hastyVote(plan, view, live, seededDice(seed)));
    if (offer) return offer;
  }
  // An event's card covers every other screen.
  const wanted = !view.event && dice.roll() < plan.whimsy && whim();
  if (wanted) return wanted;
  // One careless press in a stalk is enough, and a crew that is taken sees nothing more.
  if ((plan.brief || !view.peril) && dice.roll() < plan.randomness) return anyOffer(panel, live, dice);
  const advice = await adviser.decide(view);
  if (!advice || (advice.kind === 'vote' && (hand.voted || plan.guess))) return undefined;
  return way(advice) ?? anyOffer(panel, live, dice);
}

/** Notes that an offer's action was accepted, and gives what the run has thereby seen. */
export function took(hand, offer) {
  const action = actionOf(offer);
  hand.voted ||= action.kind === 'vote';
  offer.onAccepted?.(action);
  return [pressed(action.kind), ...(offer.typed && action.topic ? ['a typed question'] : [])];
}
