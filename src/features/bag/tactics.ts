import type { Action, Handler, PlayerView } from '../../engine/index.js';
import { chore, presses } from '../../players/hooks.js';
import { walkTowards } from '../site/tactics.js';
import type { ThingView } from '../things/state.js';
import { attempt } from '../things/tactics.js';
import { drop, give, use } from './rules.js';
import type { Item } from './state.js';

export function onFloor({ room }: PlayerView, items: string[]): ThingView[] {
  return room.things.filter((thing) => thing.kind === 'item' && items.includes(thing.item));
}

export function pickUp(view: PlayerView, items: Item[]): Action | undefined {
  return attempt(onFloor(view, items), ['take']);
}

export function fetchSpare(view: PlayerView, item: Item): Action | undefined {
  return pickUp(view, [item]) ?? walkTowards(view, view.board.base);
}

export function useSupplies(view: PlayerView): Action | undefined {
  const usable = (item: Item): boolean => view.bag.some((slot) => slot.item === item && slot.usable);
  if (usable('floor-plan')) return use({ item: 'floor-plan' });
  return view.mood === 'afraid' && usable('incense') ? use({ item: 'incense' }) : undefined;
}

export const bagTactics: Handler[] = [
  presses.add({ actions: [use, drop, give], path: ['more', 'bag', 'item'] }),
  chore.add(({ view }) => useSupplies(view), 20),
];
