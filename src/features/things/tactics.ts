import type { Action, Handler, PlayerView } from '../../engine/index.js';
import { presses } from '../../players/hooks.js';
import { BAG_SLOTS } from '../bag/state.js';
import { changeStance, observe } from '../site/rules.js';
import { emfOf } from '../tools/emf/rules.js';
import { applyVerb } from './rules.js';
import type { ThingView, Verb } from './state.js';

export function attempt(things: ThingView[], verbs: Verb[]): Action | undefined {
  for (const verb of verbs) {
    const thing = things.find((candidate) => candidate.verbs.some((offer) => offer.verb === verb && !offer.obstacle));
    if (thing) return applyVerb({ thing: thing.id, verb });
  }
  return undefined;
}

/** For something that is known to be in this room. */
export function ransack({ room }: PlayerView): Action {
  return attempt(room.things, ['search', 'unlock', 'force']) ?? observe();
}

/** The best supplies are behind locks. The rest can be in anything, and a quiet search now saves a trip later. */
export function searchInPassing(view: PlayerView): Action | undefined {
  const unlock = attempt(view.room.things, ['unlock']);
  if (unlock || view.stance !== 'careful') return unlock ?? changeStance({ stance: 'careful' });
  return view.bag.length < BAG_SLOTS && emfOf(view) < 4 ? attempt(view.room.things, ['search']) : undefined;
}

/** The room has a button of its own for a stranger, the keepsake and a spare tool. */
function pathTo({ room }: PlayerView, action: Action): string[] {
  const { thing: id, verb } = applyVerb.read(action) ?? {};
  const thing = room.things.find((candidate) => candidate.id === id);
  if (verb === 'talk' || (thing?.kind === 'item' && thing.item !== 'film')) return [];
  return verb === 'force' ? ['look', 'thing'] : ['look'];
}

export const thingTactics: Handler[] = [presses.add({ actions: [applyVerb], kind: 'search', path: pathTo })];
