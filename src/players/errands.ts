import type { Action } from '../engine/action.js';
import type { PlayerView } from '../engine/view.js';
import { drop, use } from '../features/bag/rules.js';
import type { Item } from '../features/bag/state.js';
import { BAG_SLOTS } from '../features/bag/state.js';
import { sayName } from '../features/sending/rules.js';
import { changeStance, move, observe } from '../features/site/rules.js';
import { reply } from '../features/talk/rules.js';
import { FULL_TRUST } from '../features/talk/state.js';
import { applyVerb } from '../features/things/rules.js';
import type { ThingView, Verb } from '../features/things/state.js';
import { emfOf } from '../features/tools/emf/rules.js';
import { best, carries } from './player.js';
import { walkTowards } from './wayfinding.js';

export function attempt(things: ThingView[], verbs: Verb[]): Action | undefined {
  for (const verb of verbs) {
    const thing = things.find((candidate) => candidate.verbs.some((offer) => offer.verb === verb && !offer.obstacle));
    if (thing) return applyVerb({ thing: thing.id, verb });
  }
  return undefined;
}

export function pickUp({ room }: PlayerView, items: string[]): Action | undefined {
  return attempt(
    room.things.filter((thing) => thing.kind === 'item' && items.includes(thing.item)),
    ['take'],
  );
}

/** A key's lock is where the supplies are. */
export function openLocks({ room }: PlayerView): Action | undefined {
  return attempt(room.things, ['unlock']);
}

/** Supplies and the keepsake can be in anything, and a quiet search on the way past saves a trip later. */
export function searchInPassing(view: PlayerView): Action | undefined {
  if (view.stance !== 'careful') return changeStance({ stance: 'careful' });
  const wanted = view.bag.length < BAG_SLOTS && emfOf(view) < 4;
  return wanted ? attempt(view.room.things, ['unlock', 'search']) : undefined;
}

export function fetchFromVan(view: PlayerView, item: Item): Action | undefined {
  return pickUp(view, [item]) ?? walkTowards(view, view.board.base);
}

const WORTH_ASKING = ['hiding', 'layout', 'haunt', 'keepsake'];

export function questionWitness({ room, talk }: PlayerView): Action | undefined {
  const chosen =
    talk &&
    best(talk.replies, ({ topic }) => {
      const rank = WORTH_ASKING.indexOf(topic);
      const needsWarmth = rank > 1 && talk.trust < FULL_TRUST;
      return rank === -1 ? Number(topic !== 'history') : needsWarmth ? -1 : 10 - rank;
    });
  if (chosen) return reply({ topic: chosen.topic });
  return attempt(
    room.things.filter(
      (thing) => thing.id === '@witness' && thing.kind === 'witness' && thing.acquaintance.state === 'unmet',
    ),
    ['talk'],
  );
}

export function useSupplies(view: PlayerView): Action | undefined {
  const usable = (item: Item): boolean => view.bag.some((slot) => slot.item === item && slot.usable);
  if (usable('floor-plan')) return use({ item: 'floor-plan' });
  return view.mood === 'afraid' && usable('incense') ? use({ item: 'incense' }) : undefined;
}

function makeRoom(view: PlayerView): Action | undefined {
  const spare = view.bag.find(({ item, loose }) => loose && item !== 'salt');
  return spare && drop({ item: spare.item });
}

/** Follows the keepsake's pull. Whoever is not carrying it stays out of the way. */
export function sendGhost(view: PlayerView): Action | undefined {
  const { sending, room } = view;
  if (!sending || (sending.goal === 'favourite' && !carries(view, 'keepsake'))) return undefined;
  if (sending.door) return move({ room: sending.door.id });
  if (sending.goal === 'favourite') return sending.obstacle ? undefined : sayName();
  const lying = room.things.some((thing) => thing.kind === 'item' && thing.item === 'keepsake');
  if (lying) return pickUp(view, ['keepsake']) ?? makeRoom(view);
  return attempt(room.things, ['search', 'unlock', 'force']) ?? observe();
}
