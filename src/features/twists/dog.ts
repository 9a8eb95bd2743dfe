import { z } from 'zod';
import type { Player, Scene } from '../../engine/index.js';
import { field, huntState, living, notify, opened, SECOND, settled, timer, timers } from '../../engine/index.js';
import { began } from '../crew/state.js';
import { makeNoise } from '../hearing/rules.js';
import { isSending } from '../sending/rules.js';
import { ghostEnters, stoodDown } from '../stalk/hooks.js';
import { agitate, danger, endangered, isCalm } from '../stalk/state.js';
import { bearingOf, type Felt, twist } from './twist.js';

export const HOWL_EVERY = 20 * SECOND;
export const HOWL_PROVOKES = 10;

export const hound = huntState('dog', {
  room: z.string(),
  /** The seat that he follows. Without one, he has been left. */
  heel: z.int().optional(),
  howlAt: field.time,
  /** The ghost has reached him in this stalk, and he has crept under something. */
  cowed: field.flag,
});

/** A warning roots him to the spot, and he finds his person again afterwards. */
function keepUp(scene: Scene): void {
  const { hunt, layout } = scene;
  const own = hound(hunt);
  if (!isCalm(hunt)) return;
  // Nobody can keep him out of it by minding him in the van.
  if (own.room === layout.van)
    own.heel = (endangered(scene).find(({ seat }) => seat === own.heel) ?? endangered(scene)[0])?.seat ?? own.heel;
  const person = living(hunt).find(({ seat }) => seat === own.heel);
  if (person) Object.assign(own, { room: person.room, howlAt: undefined });
  else Object.assign(own, { heel: undefined, howlAt: own.howlAt ?? hunt.now + HOWL_EVERY });
}

function howl(scene: Scene): void {
  const own = hound(scene.hunt);
  own.howlAt = scene.hunt.now + HOWL_EVERY;
  agitate(scene, HOWL_PROVOKES);
}

/** He draws it to his room, and gives away anyone who is in it. */
function bark(scene: Scene): void {
  const { hunt, layout } = scene;
  const own = hound(hunt);
  if (own.cowed || own.room === layout.van) return;
  for (const player of living(hunt)) if (player.room === own.room) makeNoise(scene, player, 'bark', 'loud');
  danger(hunt).lastNoise = own.room;
  own.cowed = hunt.ghost.room === own.room;
}

function command({ hunt, layout }: Scene, player: Player): 'not-here' | 'dog-will-not-stay' | undefined {
  const own = hound(hunt);
  if (own.room !== player.room) return 'not-here';
  const leaving = own.heel === player.seat;
  if (leaving && own.room === layout.van) return 'dog-will-not-stay';
  own.heel = leaving ? undefined : player.seat;
  return void notify(player, leaving ? 'dog-stays' : 'dog-heels');
}

export const dog = twist(
  {
    id: 'dog',
    multiplier: 1.15,
    opensAt: 'torchbearer',
    meddle: command,
    feel(stage, player): Felt {
      const { hunt, layout } = stage;
      const { room, heel, cowed, howlAt } = hound(hunt);
      const [bearing, here] = [bearingOf(stage, player, room), room === player.room];
      if (!isCalm(hunt)) {
        const quiet = cowed || room === layout.van;
        return {
          line: quiet ? 'twist-dog.quiet' : here ? 'twist-dog.beside' : 'twist-dog.barking',
          bearing,
          weight: quiet ? undefined : 'urgent',
        };
      }
      if (heel !== player.seat) {
        const line = heel === undefined ? 'twist-dog.left' : 'twist-dog.away';
        return {
          line,
          bearing,
          until: howlAt,
          button: here ? 'label-heel' : undefined,
          notes: [{ room, note: 'door-dog' }],
        };
      }
      // He knows the door, and not the room beyond it.
      const door = layout.towards(room, hunt.ghost.room) ?? room;
      const button = room === layout.van ? undefined : 'label-stay';
      const line = isSending(hunt) ? 'twist-dog.sending' : 'twist-dog.heel';
      return { line, bearing: bearingOf(stage, player, door), button };
    },
  },
  [
    opened.add(({ hunt, layout }) => hound.start(hunt, { room: layout.van })),
    began.add(({ hunt }) => Object.assign(hound(hunt), { heel: hunt.host })),
    // Before the ghost stirs, so that he is in the room where the warning finds his person.
    settled.add(keepUp, -1),
    timers.add(({ hunt }) => isCalm(hunt) && timer(hound(hunt).howlAt, howl)),
    ghostEnters.add(bark),
    stoodDown.add(({ hunt }) => Object.assign(hound(hunt), { cowed: false, howlAt: undefined })),
  ],
  hound,
);
