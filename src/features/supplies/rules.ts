import { z } from 'zod';
import type { Feature, Handler, Player, Role, RoomId, Scene, Stage } from '../../engine/index.js';
import { addOnce, field, huntState, noticeKind, notify } from '../../engine/index.js';
import { holds, type Item, type ItemKind, items, useUp } from '../bag/state.js';
import { knowsThing } from '../site/fog.js';
import { walker } from '../site/state.js';
import { escapeOdds, quarry, rescued } from '../stalk/hooks.js';
import { danger } from '../stalk/state.js';
import { knows, learn } from '../talk/state.js';
import { furnishings, supplies } from '../things/state.js';

const INCENSE_CALMS = 30;

/** The room of a wound music box, which outranks other noise until the ghost reaches it. */
export const lures = huntState('supplies', { lure: field.id });
export const used = noticeKind('used', { item: z.string() });
export const consulted = noticeKind('read', {
  item: z.enum(['case-file', 'manifest', 'comm-log']),
  rooms: z.array(z.string()),
});

const indoors = ({ layout }: Stage, { room }: Player): boolean => room !== layout.van;

function consumable(id: Item, usable: ItemKind['usable'], effect: (scene: Scene, player: Player) => void): Handler {
  function use(scene: Scene, player: Player): void {
    useUp(player, id);
    effect(scene, player);
    used.give(player, { item: id });
  }
  return items.add({ id, usable, use });
}

/** A role's paper, which names some rooms. */
function paper(
  item: 'case-file' | 'manifest' | 'comm-log',
  issuedTo: Role,
  leads: (scene: Scene, player: Player) => RoomId[],
): Handler {
  const use = (scene: Scene, player: Player): void =>
    consulted.give(player, { item, rooms: leads(scene, player).map((room) => scene.layout.room(room).name) });
  return items.add({ id: item, issuedTo, use });
}

function roomsWithSalt({ hunt, layout }: Scene): RoomId[] {
  const { stash } = furnishings(hunt);
  return layout.indoors.flatMap(({ id, things }) => (things.some((thing) => stash[thing.id] === 'salt') ? id : []));
}

function learnHiddenPlaces({ layout }: Scene, player: Player): RoomId[] {
  const rooms = layout.indoors.flatMap(({ id }) => (layout.places(id).some(({ hidden }) => hidden) ? id : []));
  for (const room of rooms) {
    for (const place of layout.places(room))
      if (!knowsThing(player, room, place)) addOnce(walker(player).knownThings, place.id);
  }
  return rooms;
}

function burnIncense({ hunt }: Scene): void {
  danger(hunt).agitation = Math.max(0, danger(hunt).agitation - INCENSE_CALMS);
}

function followLure(room: RoomId | undefined, { hunt }: Scene): RoomId | undefined {
  if (lures(hunt).lure === hunt.ghost.room) lures(hunt).lure = undefined;
  return lures(hunt).lure ?? room;
}

function throwSalt(_scene: Scene, player: Player): boolean {
  const thrown = useUp(player, 'salt');
  if (thrown) notify(player, 'salted');
  return thrown;
}

const lacksPlan = (_stage: Stage, player: Player): boolean => !knows(player, 'site.plan');

export const supplyRules: Feature = {
  id: 'supplies',
  state: [lures],
  hooks: [
    items.add({ id: 'badge', issuedTo: 'detective' }),
    paper('case-file', 'detective', ({ hunt }) => [hunt.ghost.favourite, hunt.ghost.rumoured].sort()),
    paper('manifest', 'smuggler', roomsWithSalt),
    items.add({ id: 'access-token', issuedTo: 'smuggler' }),
    paper('comm-log', 'smuggler', learnHiddenPlaces),

    items.add({ id: 'salt' }),
    escapeOdds.add((chance, _stage, player) => (holds(player, 'salt') ? 100 : chance)),
    rescued.add(throwSalt),
    consumable('incense', indoors, burnIncense),
    consumable('music-box', indoors, ({ hunt }, { room }) => Object.assign(lures(hunt), { lure: room })),
    // Last, so that it outranks any tell.
    quarry.add(followLure, 1),
    consumable('floor-plan', lacksPlan, (scene, player) => learn(scene, player, 'site.plan', 'floor-plan')),

    supplies.add('salt', 10),
    supplies.add('incense', 20),
    supplies.add('music-box', 40),
    supplies.add('floor-plan', 50),
    supplies.add('incense', 60),
  ],
};
