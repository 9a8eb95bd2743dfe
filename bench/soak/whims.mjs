// What members try of their own accord, since the scripted players do it seldom or never.

import { topicsIn } from '../../dist/src/features/asking/person.js';
import { COMPANIONS } from '../../dist/src/features/crew/state.js';
import { curse } from '../../dist/src/features/cursed/state.js';
import { KIT, TESTS } from '../../dist/src/features/habits/content.js';
import { CARRIED } from '../../dist/src/features/habits/kit.js';
import { game } from '../../dist/src/features/index.js';
import { JOBS } from '../../dist/src/features/jobs/rules.js';
import { carrierOf, keepsakeRoom } from '../../dist/src/features/sending/rules.js';
import { CLOSE, emfOf } from '../../dist/src/features/tools/emf/rules.js';
import { pack } from './window.mjs';

/** The presses that a member gives to one whim, so that one which leads nowhere is dropped. */
const MOST_PRESSES = 12;

const each = (kind, field, values = []) => values.map((value) => ({ kind, [field]: value }));
const ids = (list = []) => list.map(({ id }) => id);

/** One door nearer to a room that the member has been told of, as some are told the ghost's name. */
function towards({ stage: { layout }, view }, goal) {
  if (view.journey || view.board.threat !== 'calm' || view.room.id === goal) return [];
  const doors = ids(view.room.doors).sort((one, other) => layout.doors(one, goal) - layout.doors(other, goal));
  return each('move', 'room', doors.slice(0, 1));
}

/** Each gives actions, of which the first that the rules allow is tried. It is done `times`, or else once. */
const WHIMS = {
  contract: {
    actions: ({ view, seat, plan, luck }) =>
      seat === 0 && plan.contract && view.board.contracts?.length > 0
        ? [{ kind: 'take-contract', twist: luck(view.board.contracts).twist }]
        : [],
  },
  // `/dev start` takes no companions.
  company: {
    actions: ({ view, seat, plan, luck }) =>
      seat === 0 && plan.dev && plan.companions > 0 && view.board.phase.status === 'lobby'
        ? [{ kind: 'choose-companions', companions: [luck(COMPANIONS)] }]
        : [],
  },
  pack: {
    actions: ({ view, seat, luck }) => {
      const first = KIT.indexOf(luck(KIT.slice(0, 1 - CARRIED)));
      return seat === 0 && view.maySwapKit ? [{ kind: 'pack-kit', pieces: KIT.slice(first, first + CARRIED) }] : [];
    },
  },
  desk: { actions: ({ view, seat, plan }) => (seat === plan.desk && !view.desk ? [{ kind: 'take-desk' }] : []) },
  flare: { actions: ({ view }) => each('flare-lights', 'room', ids(view.desk?.rooms)) },
  job: { times: 3, actions: ({ view }) => (view.job ? each('take-job', 'job', JOBS.toReversed()) : []) },
  candle: { times: 3, actions: ({ view }) => (view.job?.flame ? [{ kind: 'tend-candle' }] : []) },
  hiding: {
    times: 3,
    actions: ({ view, plan, done }) =>
      plan.bold && view.hiding?.search ? [{ kind: ['hold-breath', 'peek', 'throw'][done] }] : [],
  },
  call: { actions: ({ view }) => (view.peril ? [] : each('radio-call', 'call', ids(view.mayCall))) },
  type: {
    times: 2,
    actions: ({ view, stage, luck }) => {
      const topics = view.box?.signal.status === 'locked' ? topicsIn(stage).filter(({ examples }) => examples[0]) : [];
      return topics.length > 0 ? [{ kind: 'ask-about', topic: luck(topics).id }] : [];
    },
  },
  test: { actions: ({ view }) => (view.board.kit && emfOf(view) >= CLOSE ? each('set-test', 'test', TESTS) : []) },
  bargain: { actions: ({ view }) => (view.board.cursed ? [{ kind: 'use-cursed' }] : []) },
  rummage: {
    times: 20,
    actions: (context) => {
      const { found, room } = curse(context.stage.hunt);
      return context.seat === context.plan.rummages && room && !found ? towards(context, room) : [];
    },
  },
  seance: { actions: ({ view }) => (view.side ? [{ kind: 'call-seance' }] : []) },
  hasten: {
    times: 25,
    actions: (context) => {
      const { view, stage, plan } = context;
      if (!view.sending || !plan.guess) return [];
      return towards(context, carrierOf(stage.hunt) ? stage.hunt.ghost.favourite : keepsakeRoom(stage));
    },
  },
};

/** One member's whims in one hunt. */
export class Whims {
  #own;

  constructor(dice) {
    // Drawn once, so that a member does not change their mind on the way to a control.
    const whims = Object.values(WHIMS);
    this.#own = whims.map((whim) => ({ times: 1, ...whim, done: 0, presses: 0, rolls: [dice.roll(), dice.roll()] }));
  }

  /** `wayTo` gives the offer that leads to an action. The offer comes back with `onAccepted`, if it ends the whim. */
  next({ view, hunt, seat, plan }, wayTo) {
    const stage = game.stage(hunt, pack);
    for (const whim of this.#own) {
      const { done, times, rolls } = whim;
      if (done >= times || whim.presses >= MOST_PRESSES + 2 * times) continue;
      const luck = (choices) => choices[Math.floor(rolls[done % rolls.length] * choices.length)];
      const action = whim
        .actions({ view, stage, seat, plan, luck, done })
        .find((one) => [undefined, 'too-soon'].includes(game.step(hunt, seat, one, pack).reason));
      if (!action) continue;
      const offer = wayTo(action);
      whim.presses += offer ? 1 : MOST_PRESSES / 2;
      const onAccepted = ({ kind }) => {
        if (kind === action.kind) whim.done += 1;
      };
      if (offer) return { ...offer, onAccepted };
    }
    return undefined;
  }
}
