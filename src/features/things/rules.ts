import { z } from 'zod';
import type { Access, Feature, Outcome, Player, Scene, Stage, Thing } from '../../engine/index.js';
import { action, field, noticeKind, opened, preferring } from '../../engine/index.js';
import { hasRoomFor, holds, type Item, pocket, putDown } from '../bag/state.js';
import { member } from '../crew/state.js';
import { makeNoise } from '../hearing/rules.js';
import { progress } from '../rounds/rules.js';
import { knowsThing } from '../site/fog.js';
import { walker } from '../site/state.js';
import { inCalm } from '../stalk/state.js';
import { essentials, furnishings, overlooked, supplies, type Target, targets } from './state.js';

declare module './state.js' {
  interface Things {
    object: Fixture;
    place: Fixture;
  }
}

export interface Fixture {
  name: string;
  look: string;
  reading?: string;
  searched: boolean;
  lock?: Access;
}

const KEEPSAKE_DOORS = 4;
export const KEYS: Record<Access, Item> = { official: 'badge', insider: 'access-token' };

export const examined = noticeKind('examined', { thing: z.string() });
export const searched = noticeKind('searched', { thing: z.string(), item: field.id, leftBehind: field.flag });

function furnish(scene: Scene): void {
  const { hunt, dice, layout, site } = scene;
  const decor = dice.between(0, 2 ** 30);
  const spots = dice.shuffled(layout.indoors.flatMap((room) => room.things.map((thing) => ({ room: room.id, thing }))));
  const visible = preferring(spots, ({ thing }) => !thing.hidden && !(hunt.settings.gentle && thing.lock));
  const fromLair = ({ room }: { room: string }): number => layout.doors(room, hunt.ghost.favourite);
  const reach = Math.min(KEEPSAKE_DOORS, Math.max(...visible.map(fromLair)));
  const kept = dice.pick(visible.filter((spot) => fromLair(spot) >= reach));
  // The best supplies go behind locks, so that opening one pays.
  const others = spots
    .filter((spot) => spot !== kept)
    .sort((one, other) => Number(Boolean(other.thing.lock)) - Number(Boolean(one.thing.lock)));
  const inPlainSight = dice
    .shuffled(others)
    .sort((one, other) => Number(one.thing.hidden) - Number(other.thing.hidden))
    .slice(0, essentials.all(scene).length);
  const items = [...essentials.all(scene), ...supplies.all(scene)];
  const stocked = [...inPlainSight, ...others.filter((spot) => !inPlainSight.includes(spot))];
  const stash: Record<string, string> = { [kept.thing.id]: 'keepsake' };
  for (const [index, { thing }] of stocked.entries()) if (items[index]) stash[thing.id] = items[index];
  const keepsake = dice.between(0, site.keepsakes.length - 1);
  furnishings.start(hunt, { decor, stash, keepsake, keepsakeRoom: kept.room });
}

function search(scene: Scene, player: Player, thing: Thing, forced: boolean): void {
  const own = furnishings(scene.hunt);
  const held = own.stash[thing.id];
  const item = held && overlooked.first(scene, player, held) ? undefined : held;
  if (item) delete own.stash[thing.id];
  own.searched.push(thing.id);
  const quiet = ['careful', 'crouch'].includes(walker(player).stance);
  if (forced) makeNoise(scene, player, 'crash', 'loud');
  else makeNoise(scene, player, 'rummaging', quiet ? 'little' : 'some');
  const leftBehind = item !== undefined && !hasRoomFor(scene, player, item);
  if (item && leftBehind) putDown(scene, player.room, [item]);
  else if (item) pocket(scene, player, item);
  searched.give(player, { thing: thing.name, item, leftBehind });
}

function fixture({ hunt }: Stage, player: Player, thing: Thing, id: string): Target {
  const { kind, name, look, readings } = thing;
  const empty = furnishings.peek(hunt).searched.includes(thing.id);
  const lock = empty ? undefined : thing.lock;
  const apply = (scene: Scene): void => search(scene, player, thing, false);
  return {
    sight: { id, kind, name, look, reading: readings[member(player).role], searched: empty, lock },
    offers: lock
      ? [
          { verb: 'unlock', obstacle: holds(player, KEYS[lock]) ? undefined : 'not-carried', apply },
          { verb: 'force', apply: (scene) => search(scene, player, thing, true) },
        ]
      : [{ verb: 'search', obstacle: empty ? 'not-possible' : undefined, apply }],
  };
}

function fixturesNear(stage: Stage, player: Player): Target[] {
  const room = stage.layout.room(player.room);
  const id = (index: number): string => `${stage.site.rooms.indexOf(room)}.${index}`;
  const known = room.things.filter((thing) => knowsThing(player, room.id, thing));
  return known.map((thing) => fixture(stage, player, thing, id(room.things.indexOf(thing))));
}

export const applyVerb = action({
  kind: 'verb',
  args: { thing: z.string(), verb: z.string() },
  when: inCalm,
  spends: true,
  deed: ({ verb }) => (['search', 'unlock', 'force'].includes(verb) ? 'searched' : undefined),
  rule(scene, player, { thing, verb }): Outcome {
    const target = targets
      .each(scene, player)
      .flat()
      .find(({ sight }) => sight.id === thing);
    if (!target) return 'not-here';
    if (verb === 'examine') return void examined.give(player, { thing });
    const offer = target.offers.find((offered) => offered.verb === verb);
    return offer?.apply ? (offer.obstacle ?? void offer.apply(scene)) : 'not-possible';
  },
});

export const thingRules: Feature = {
  id: 'things',
  state: [furnishings],
  actions: [applyVerb],
  hooks: [
    opened.add(furnish),
    targets.add(fixturesNear, 50),
    progress.add(({ hunt }) => ({ found: furnishings(hunt).searched.length })),
  ],
};
