import type { Action, Handler } from '../../engine/index.js';
import { type CompanionContext, interludeTurn, type Speech } from '../../players/companions/hooks.js';
import { radioFree } from '../../players/companions/remarks.js';
import { ownSeat } from '../../players/crewmates.js';
import { presses, type SeatContext } from '../../players/hooks.js';
import { best } from '../../players/player.js';
import { tellingOf } from '../habits/tactics.js';
import { twinsUnparted } from '../veil/tactics.js';
import type { Effect, Gift } from './content.js';
import { meetEvent } from './rules.js';
import type { ChoiceView } from './view.js';

/** In bits. A test that parts two even twins tells nearly twice this. */
const TELLING = 0.25;
/** Worth is in rough points of agitation. This is for standing by until the event is over. */
const WAITING = -15;
const GIFT_WORTH: Record<Gift, number> = { salt: 45, incense: 30, 'music-box': 10 };

function worthOf(context: SeatContext, effect: Effect): number {
  const { view, board, style } = context;
  const needsGhost = board.phase.status === 'investigation';
  // The darer has nothing to do but wait for a stalk, in the ghost's own room.
  const caution = style === 'darer' && twinsUnparted(context) ? -1 : 1;
  const { breaths = 0, throws = 0 } = view.hiding ?? {};
  const worths: Record<Effect, number> = {
    angers: -20 * caution,
    calms: 25 * caution,
    noise: -8 * caution,
    'comes-in': (view.mood === 'afraid' ? -20 : -5) * caution,
    stays: 10,
    withdraws: needsGhost ? -35 : 10,
    'gain-breath': breaths < 2 ? 30 : 12,
    'lose-breath': breaths < 2 ? -45 : -20,
    'gain-throw': throws < 2 ? 35 : 18,
    'lose-throw': throws < 2 ? -45 : -25,
    'hiding-places': 20,
    'favourite-room': 12,
  };
  return worths[effect];
}

function worthOfChoice(context: SeatContext, { effects, item }: ChoiceView): number {
  return effects.reduce((sum, effect) => sum + worthOf(context, effect), item ? GIFT_WORTH[item] : 0);
}

/** Nothing, if it would rather let the event pass. */
function pick(context: SeatContext, choices: ChoiceView[]): ChoiceView | undefined {
  const reasons = ['careful', 'reckless'].includes(context.style) && context.board.phase.status === 'investigation';
  const telling = reasons && choices.find(({ test }) => test && tellingOf(context, test) >= TELLING);
  const worth = (choice: ChoiceView): number => worthOfChoice(context, choice);
  const bearable = choices.filter((choice) => !choice.test && worth(choice) > WAITING);
  return telling || best(bearable, worth);
}

function press({ view }: SeatContext, choice: ChoiceView | undefined): Action | undefined {
  return choice && view.event && meetEvent({ nth: view.event.nth, choice: view.event.choices.indexOf(choice) });
}

export function answerEvent(context: SeatContext): Action | undefined {
  return press(context, pick(context, context.view.event?.choices ?? []));
}

/** The best that it got out of the choice. */
function reasonFor(context: CompanionContext, { test, item, effects }: ChoiceView): string | undefined {
  const { t, line } = context;
  if (test) return line('event-test', t.plain(`test-${test}`));
  const gain = best(effects, (effect) => worthOf(context, effect));
  if (item) return line('event-trade', t.plain('event-reason-item', { item: t(`item-${item}`) }));
  return gain && line('event-trade', t.nameOf('effect', `${gain}.reason`));
}

/** The Survivor will not provoke what is already angry, and nobody who was told to keep quiet makes a sound. */
function companionTurn(context: CompanionContext): Speech | undefined {
  const { view, companion } = context;
  if (!view.event) return undefined;
  const quiet = ownSeat(view)?.order?.kind === 'quiet';
  const wary = quiet || (companion === 'survivor' && view.mood === 'afraid');
  const provokes = ({ test, effects }: ChoiceView): boolean =>
    test !== undefined || effects.includes('angers') || effects.includes('noise');
  const allowed = view.event.choices.filter((choice) => !wary || !provokes(choice));
  const choice = pick(context, allowed);
  // A busy radio is never free for small talk, so every other trade counts as news.
  const news = choice?.test !== undefined || view.event.nth % 2 === 1;
  const speaks = choice && !quiet && radioFree(view, news);
  return { action: press(context, choice), say: speaks ? reasonFor(context, choice) : undefined };
}

export const eventTactics: Handler[] = [
  presses.add({ actions: [meetEvent], forced: true, stays: true }),
  interludeTurn.add(companionTurn),
];
