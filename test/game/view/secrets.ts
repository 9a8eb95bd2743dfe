import { Dice } from '../../../src/engine/dice.js';
import type { Stage } from '../../../src/engine/scene.js';
import type { PlayerView } from '../../../src/engine/view.js';
import { emfLevel } from '../../../src/features/tools/emf/rules.js';

interface Secret {
  /** Whether this player has yet to learn it. */
  unseen(view: PlayerView): boolean;
  alter(twin: Stage & { seat: number }): void;
  /** The view without whatever the secret may rightly change. */
  shared?(view: PlayerView): unknown;
}

const always = () => true;
const knows = ({ facts }: PlayerView, fact: string) => facts.some(({ id }) => id === fact);
const beforeTheSending = ({ board }: PlayerView) => ['lobby', 'investigation'].includes(board.phase.status);
const nextAfter = (list: { id: string }[], id: string) => list.at(list.findIndex((one) => one.id === id) - 1).id;

export const SECRETS: Record<string, Secret> = {
  'the ghost’s kind': {
    unseen: ({ board }) => board.phase.status !== 'ended' && !board.settings.dev,
    alter: ({ hunt, pack }) => Object.assign(hunt.ghost, { kind: nextAfter(pack.ghosts, hunt.ghost.kind) }),
  },
  'the frequency': {
    unseen: ({ box }) => box.strength.a === 0,
    alter: ({ hunt: { ghost } }) => Object.assign(ghost.frequency, { a: (ghost.frequency.a + 37) % 101, b: 3 }),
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
    alter({ hunt: { world }, site, layout }) {
      world.keepsake = (world.keepsake + 1) % site.keepsakes.length;
      world.keepsakeRoom = nextAfter(layout.indoors, world.keepsakeRoom);
    },
  },
  'the stash': {
    // In a Lockdown the crew is told where the exits' parts are.
    unseen: ({ board }) => !board.lockdown,
    alter({ hunt: { world }, layout }) {
      const things = layout.indoors.flatMap((room) => room.things);
      world.stash = Object.fromEntries(Object.entries(world.stash).map(([id, item]) => [nextAfter(things, id), item]));
    },
  },
  'what the ghost will do next': {
    unseen: always,
    alter({ hunt: { ghost, danger }, site }) {
      Object.assign(ghost, { wanderAt: ghost.wanderAt + 777, driftAt: 1, slipAt: 2 });
      Object.assign(danger, { lastNoise: site.van, chosen: 5, bluffed: !danger.bluffed });
      if (danger.threat.status === 'warning') danger.threat.bluff = !danger.threat.bluff;
    },
  },
  'another seat’s knowledge': {
    unseen: ({ board }) => board.phase.status !== 'ended',
    alter({ hunt, site, seat }) {
      for (const other of hunt.players.filter((player) => player.seat !== seat)) {
        other.seen = site.rooms.map(({ id }) => id);
        other.knownThings = site.rooms.flatMap(({ things }) => things.map(({ id }) => id));
        other.facts = ['ghost.favourite', 'ghost.keepsake', 'site.hiding', 'site.plan'].map((id) => ({
          id,
          at: 0,
          from: 'twin',
        }));
        other.box.knobs = { ...hunt.ghost.frequency };
        Object.assign(other, {
          temperatures: { [site.van]: -40 },
          heard: [],
          acquaintances: {},
          thought: 0,
          notice: { kind: 'slipped' },
        });
      }
    },
    // The crew's progress as a whole is public.
    shared: (view) => ({ ...view, board: { ...view.board, objective: undefined, stagnantAt: undefined } }),
  },
  'the dice': {
    unseen: always,
    alter: ({ hunt }) => Object.assign(hunt, { dice: Dice.seeded('twin').state }),
  },
};
