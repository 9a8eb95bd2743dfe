import { Dice } from '../../src/engine/dice.js';
import type { Stage } from '../../src/engine/scene.js';
import type { PlayerView } from '../../src/engine/view.js';
import { conversation } from '../../src/features/asking/state.js';
import { riddle } from '../../src/features/clues/rules.js';
import { curse } from '../../src/features/cursed/state.js';
import { desk } from '../../src/features/dispatch/state.js';
import { hearer } from '../../src/features/hearing/rules.js';
import { seal } from '../../src/features/modes/lockdown/exits.js';
import { walker } from '../../src/features/site/state.js';
import { danger } from '../../src/features/stalk/state.js';
import { mind } from '../../src/features/talk/state.js';
import * as tells from '../../src/features/tells/index.js';
import { furnishings } from '../../src/features/things/state.js';
import { emfLevel } from '../../src/features/tools/emf/rules.js';
import { box, ether } from '../../src/features/tools/spirit-box/signal.js';
import { temperatures } from '../../src/features/tools/thermal/rules.js';
import { wandering } from '../../src/features/wander/rules.js';

interface Secret {
  /** Whether this player has yet to learn it. */
  unseen(view: PlayerView): boolean;
  alter(twin: Stage & { seat: number }): void;
  /** The view without whatever the secret may rightly change. */
  shared?(view: PlayerView): unknown;
}

/** As `Object.assign`, but it throws for a field that is not stored there, which would alter nothing. */
function set(slice, owner, fields) {
  const unknown = Object.keys(fields).filter((name) => !(name in slice.schema.shape));
  if (unknown.length > 0) throw new Error(`${slice.id} stores no ${unknown}`);
  Object.assign(slice(owner), fields);
}

const FACTS = ['ghost.favourite', 'ghost.keepsake', 'site.hiding', 'site.plan'];
const always = () => true;
const knows = ({ facts }: PlayerView, fact: string) => facts.some(({ id }) => id === fact);
const beforeTheSending = ({ board }: PlayerView) => ['lobby', 'investigation'].includes(board.phase.status);
const nextAfter = (list: { id: string }[], id: string) => list.at(list.findIndex((one) => one.id === id) - 1).id;

export const SECRETS: Record<string, Secret> = {
  'the ghost’s kind': {
    unseen: ({ board, side }) => board.phase.status !== 'ended' && !board.settings.dev && !side?.secret,
    alter: ({ hunt, pack }) => Object.assign(hunt.ghost, { kind: nextAfter(pack.ghosts, hunt.ghost.kind) }),
  },
  'the ghost’s tell': {
    unseen: always,
    alter({ hunt, ghost }) {
      // A tell stays once it has left its mark on a room, which a player may rightly see.
      const kept = hunt.featureIds.filter((id) => id !== ghost.tell || hunt.features[id]?.rooms?.length > 0);
      hunt.featureIds = [...kept, nextAfter(Object.values(tells), ghost.tell)];
    },
  },
  'the frequency': {
    unseen: ({ box }) => box.strength.a === 0,
    alter: ({ hunt }) => set(ether, hunt, { frequency: { a: (ether(hunt).frequency.a + 37) % 101, b: 3 } }),
  },
  'the ghost’s room': {
    unseen: (view) => view.box.strength.a === 0 && !view.spirit && !view.peril?.escape,
    alter({ hunt, layout, seat }) {
      const level = (room: string) => emfLevel(layout.metres(hunt.players[seat].room, room));
      const alike = layout.indoors.filter(({ id }) => level(id) === level(hunt.ghost.room));
      hunt.ghost.room = nextAfter(alike, hunt.ghost.room);
    },
  },
  'the favourite room': {
    unseen: (view) => beforeTheSending(view) && !knows(view, 'ghost.favourite'),
    alter: ({ hunt, layout }) =>
      Object.assign(hunt.ghost, { favourite: nextAfter(layout.indoors, hunt.ghost.favourite) }),
  },
  'the keepsake and its room': {
    unseen: (view) => beforeTheSending(view) && !view.keepsake,
    alter({ hunt, site, layout }) {
      const world = furnishings(hunt);
      world.keepsake = (world.keepsake + 1) % site.keepsakes.length;
      world.keepsakeRoom = nextAfter(layout.indoors, world.keepsakeRoom);
    },
  },
  'the clues to come': {
    unseen: ({ board }) => board.features.includes('clues') && board.clues?.more !== false,
    alter: ({ hunt }) => riddle(hunt).sayings.splice(-1, 1, [{ kind: 'light', dark: true }]),
  },
  'which facts were lies, and what of': {
    unseen: ({ board }) => board.phase.status !== 'ended',
    alter({ hunt, site }) {
      for (const told of conversation(hunt).facts) Object.assign(told, { lie: !told.lie, about: site.van });
    },
  },
  'the cursed object and its room': {
    unseen: ({ board }) => board.features.includes('cursed') && !board.cursed,
    alter({ hunt, layout }) {
      const { object, room } = curse(hunt);
      set(curse, hunt, { object: object === 'watch' ? 'locket' : 'watch', room: nextAfter(layout.indoors, room) });
    },
  },
  'the stash': {
    // In a Lockdown the crew is told where the exits' parts are.
    unseen: ({ board }) => !board.lockdown,
    alter({ hunt, layout }) {
      const world = furnishings(hunt);
      const things = layout.indoors.flatMap((room) => room.things);
      world.stash = Object.fromEntries(Object.entries(world.stash).map(([id, item]) => [nextAfter(things, id), item]));
    },
  },
  'what the ghost will do next': {
    unseen: always,
    alter({ hunt, site }) {
      const { threat } = danger(hunt);
      const { 'false-warnings': trick, 'repeats-sounds': echo } = hunt.features;
      set(wandering, hunt, { wanderAt: wandering(hunt).wanderAt + 777 });
      set(ether, hunt, { driftAt: 1, slipAt: 2 });
      set(danger, hunt, { lastNoise: site.van, chosen: 5 });
      if (threat.status === 'warning') threat.bluff = !threat.bluff;
      if (trick) trick.bluffed = !trick.bluffed;
      if (echo) echo.sound = 'twin';
    },
  },
  'another seat’s knowledge': {
    unseen: ({ board }) => board.phase.status !== 'ended',
    alter({ hunt, site, seat }) {
      for (const other of hunt.players.filter((player) => player.seat !== seat)) {
        const knownThings = site.rooms.flatMap(({ things }) => things.map(({ id }) => id));
        const facts = FACTS.map((id) => ({ id, at: 0, from: 'twin' }));
        set(walker, other, { seen: site.rooms.map(({ id }) => id), knownThings });
        set(mind, other, { facts, acquaintances: {}, thought: 0 });
        set(box, other, { knobs: { ...ether(hunt).frequency } });
        set(temperatures, other, { byRoom: { [site.van]: -40 } });
        set(hearer, other, { heard: [] });
        other.notice = { kind: 'slipped' };
      }
    },
    // The crew's progress as a whole is public.
    shared: (view) => ({ ...view, board: { ...view.board, objective: undefined, stagnantAt: undefined } }),
  },
  'what the desk shows': {
    unseen: ({ board, desk }) => board.features.includes('dispatch') && !desk,
    alter({ hunt, layout }) {
      const { lights, bolt } = desk(hunt);
      const room = layout.entrance;
      const [blip, pings] = [{ rooms: [room], at: hunt.now }, [{ from: 'bell', room, faint: false, at: hunt.now }]];
      set(desk, hunt, { blip, pings, cells: 1, sweep: { passes: 2, passAt: hunt.now + 1, sample: room } });
      if (lights) lights.drawn = !lights.drawn;
      if (bolt) bolt.triedAt = 1;
    },
  },
  'the order of the valves': {
    unseen: ({ board }) => board.lockdown?.valves.closed.length === 0,
    alter: ({ hunt }) => seal(hunt).valveOrder.reverse(),
  },
  'the dice': {
    unseen: always,
    alter: ({ hunt }) => Object.assign(hunt, { dice: Dice.seeded('twin').state }),
  },
};
