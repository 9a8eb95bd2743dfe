import { z } from 'zod';
import type { Feature, Outcome, Player, PlayerView, Role, Scene, Seat, Stage } from '../../engine/index.js';
import { action, baseOf, crew, living, noticeKind, seatView, underWay } from '../../engine/index.js';
import { identityOf } from '../crew/roster.js';
import { crewSetOut, humans, leaving, member, modeOf, setsOut, staysBehind } from '../crew/state.js';
import { roundClosed } from '../rounds/rules.js';
import { catchesEye } from '../site/state.js';
import { taken } from '../stalk/hooks.js';
import { inCalm } from '../stalk/state.js';
import { type Target, targets } from '../things/state.js';
import { workTogether } from '../trust/rules.js';
import type { Item, ItemKind } from './state.js';
import { bag, floors, hasRoomFor, holds, items, kindOf, pocket, putDown, useUp } from './state.js';

declare module '../../engine/view.js' {
  interface PlayerView {
    bag: { item: string; usable: boolean; loose: boolean }[];
  }
}

declare module '../things/state.js' {
  interface Things {
    item: { item: string };
    crewmate: { name: string; seat: Seat; role: Role; bag: string[] };
  }
}

export const took = noticeKind('took', { item: z.string() });
export const dropped = noticeKind('dropped', { item: z.string() });
export const gave = noticeKind('gave', { item: z.string(), callSign: z.string() });
export const received = noticeKind('received', { item: z.string(), callSign: z.string() });

function issued(stage: Stage, to: ItemKind['issuedTo']): Item[] {
  return items.all(stage).flatMap(({ id, issuedTo }) => (issuedTo === to ? id : []));
}

/** Above Novice, a crew that can trust each other has one of each, and members get theirs before companions. */
function sharedTools(scene: Scene, player: Player): Item[] {
  const { hunt } = scene;
  if (staysBehind.first(scene, player)) return [];
  const goingIn = [...humans(hunt), ...crew(hunt)].filter((one) => !staysBehind.first(scene, one));
  const seated = [...new Set(goingIn.map(({ seat }) => seat))];
  const tools = issued(scene, 'shared');
  if (hunt.settings.difficulty === 'novice' || seated.length === 1 || modeOf(scene).divided) return tools;
  return underWay(hunt) ? [] : tools.filter((_, index) => seated[index % seated.length] === player.seat);
}

function equip(scene: Scene, player: Player): void {
  const { role } = member(player);
  bag(player).items = [...issued(scene, 'everyone'), ...sharedTools(scene, player), ...issued(scene, role)];
}

/** There is always a spare of any shared tool that a living player lacks, so an idle holder blocks nobody. */
function restock(scene: Scene): void {
  const base = baseOf(scene);
  for (const tool of issued(scene, 'shared')) {
    const lacking = living(scene.hunt).some((player) => !holds(player, tool));
    if (lacking && !floors(scene.hunt).floor[base]?.includes(tool)) putDown(scene, base, [tool]);
  }
}

/** What the crew may still need stays where its player was taken, or left. */
function spill(scene: Scene, player: Player): void {
  const personal: string[] = [...issued(scene, 'everyone'), ...issued(scene, member(player).role)];
  const own = bag(player);
  const spilt = own.items.filter((item) => !personal.includes(item));
  putDown(scene, player.room, spilt);
  own.items = own.items.filter((item) => personal.includes(item));
}

/** Passes the shared tools to crewmates in the room who lack them. */
export function handOverTools(scene: Scene, player: Player): void {
  for (const item of issued(scene, 'shared')) {
    const mates = living(scene.hunt).filter(({ room, seat }) => room === player.room && seat !== player.seat);
    const receiver = mates.find((mate) => !holds(mate, item) && hasRoomFor(scene, mate, item));
    if (!receiver || !useUp(player, item)) continue;
    pocket(scene, receiver, item);
    received.give(receiver, { item, callSign: identityOf(player.seat).callSign });
  }
}

function isLoose(stage: Stage, item: string): boolean {
  return kindOf(stage, item)?.issuedTo !== 'everyone';
}

function canUse(stage: Stage, player: Player, item: string): boolean {
  const kind = kindOf(stage, item);
  return kind?.use !== undefined && (kind.usable?.(stage, player) ?? true);
}

function partWith(scene: Scene, player: Player, item: string): Outcome {
  if (!useUp(player, item)) return 'not-carried';
  return isLoose(scene, item) ? undefined : 'not-possible';
}

export function letFall(scene: Scene, player: Player, item: string): Outcome {
  const refusal = partWith(scene, player, item);
  putDown(scene, player.room, [item]);
  dropped.give(player, { item });
  return refusal;
}

export const drop = action({
  kind: 'drop',
  args: { item: z.string() },
  when: inCalm,
  spends: true,
  rule: (scene, player, { item }) => letFall(scene, player, item),
});

export const give = action({
  kind: 'give',
  args: { item: z.string(), seat: z.int() },
  when: inCalm,
  spends: true,
  rule(scene, player, { item, seat }): Outcome {
    const receiver = living(scene.hunt).find((other) => other.seat === seat && other.room === player.room);
    if (!receiver || seat === player.seat) return 'not-here';
    const refusal = partWith(scene, player, item) ?? (hasRoomFor(scene, receiver, item) ? undefined : 'their-bag-full');
    if (refusal) return refusal;
    pocket(scene, receiver, item);
    workTogether(scene, player.seat, seat, 'gift');
    gave.give(player, { item, callSign: identityOf(seat).callSign });
    received.give(receiver, { item, callSign: identityOf(player.seat).callSign });
    return undefined;
  },
});

export const use = action({
  kind: 'use',
  args: { item: z.string() },
  when: inCalm,
  spends: true,
  rule(scene, player, { item }): Outcome {
    if (!bag(player).items.includes(item)) return 'not-carried';
    return canUse(scene, player, item) ? void kindOf(scene, item)?.use?.(scene, player) : 'not-possible';
  },
});

function lyingNear(stage: Stage, player: Player): Target[] {
  const floor = floors(stage.hunt).floor[player.room] ?? [];
  return [...new Set(floor)].map((item) => {
    const apply = (scene: Scene): void => {
      floor.splice(floor.indexOf(item), 1);
      pocket(scene, player, item);
      took.give(player, { item });
    };
    const obstacle = hasRoomFor(stage, player, item) ? undefined : 'bag-full';
    return { sight: { id: `+${item}`, kind: 'item', item }, offers: [{ verb: 'take', obstacle, apply }] };
  });
}

function crewmatesNear({ hunt }: Stage, player: Player): Target[] {
  const near = living(hunt).filter(({ seat, room }) => room === player.room && seat !== player.seat);
  return near.map((other) => {
    const { seat } = other;
    const who = { name: identityOf(seat).callSign, seat, role: member(other).role, bag: bag(other).items };
    return { sight: { id: `@${seat}`, kind: 'crewmate', ...who }, offers: [{ verb: 'give' }] };
  });
}

function bagView(stage: Stage, player: Player): PlayerView['bag'] {
  return bag(player).items.map((item) => ({ item, usable: canUse(stage, player, item), loose: isLoose(stage, item) }));
}

export const bagRules: Feature = {
  id: 'bag',
  state: [floors, bag],
  actions: [drop, give, use],
  hooks: [
    setsOut.add(equip),
    crewSetOut.add(restock),
    roundClosed.add(restock),
    leaving.add(spill),
    taken.add(spill),
    catchesEye.add((stage, player) => lyingNear(stage, player).length > 0),
    targets.add(lyingNear, 40),
    targets.add(crewmatesNear, 60),
    seatView.add((stage, player) => ({ bag: bagView(stage, player) })),
  ],
};
