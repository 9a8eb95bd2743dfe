import { z } from 'zod';
import type { Hooked, Player, PlayerView, Role, RoomId, Scene, Stage } from '../../engine/index.js';
import { field, Hook, huntState, seatState } from '../../engine/index.js';
import type { Named } from '../../text/messages.js';

export const BAG_SLOTS = 9;

export type Item = Named<'item'>;

export interface ItemKind {
  id: Item;
  /** Who sets out with it. What everyone has is strapped on. A `shared` tool is dealt out, and has spares. */
  issuedTo?: 'everyone' | 'shared' | Role;
  /** It belongs to the whole crew, and takes no slot. */
  pooled?(scene: Scene): void;
  pocketed?(scene: Scene, player: Player): void;
  /** With `use`, and unless this says otherwise, it can be used anywhere. */
  usable?(stage: Stage, player: Player): boolean;
  use?(scene: Scene, player: Player): void;
}

/** Bags are filled in this order. */
export const items = new Hook<ItemKind>();

export const floors = huntState('bag', { floor: z.record(z.string(), z.array(z.string())).default({}) });
export const bag = seatState('bag', { items: field.ids });

export function kindOf(context: Hooked, item: string): ItemKind | undefined {
  return items.all(context).find(({ id }) => id === item);
}

export function holds(player: Player, item: Item): boolean {
  return bag.peek(player).items.includes(item);
}

export function carries(view: PlayerView, item: Item): boolean {
  return view.bag.some((slot) => slot.item === item);
}

export function putDown({ hunt }: Scene, room: RoomId, dropped: string[]): void {
  const { floor } = floors(hunt);
  floor[room] = [...(floor[room] ?? []), ...dropped];
}

export function hasRoomFor(stage: Stage, player: Player, item: string): boolean {
  return kindOf(stage, item)?.pooled !== undefined || bag(player).items.length < BAG_SLOTS;
}

export function pocket(scene: Scene, player: Player, item: string): void {
  const kind = kindOf(scene, item);
  if (kind?.pooled) kind.pooled(scene);
  else bag(player).items.push(item);
  kind?.pocketed?.(scene, player);
}

export function useUp(player: Player, item: string): boolean {
  const slot = bag(player).items.indexOf(item);
  if (slot !== -1) bag(player).items.splice(slot, 1);
  return slot !== -1;
}
