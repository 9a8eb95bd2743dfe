import type {
  Feature,
  Handler,
  HuntTime,
  Outcome,
  Player,
  RoomId,
  Scene,
  Stage,
  StoredSlice,
} from '../../engine/index.js';
import { Dice, Hook, type Opening } from '../../engine/index.js';
import type { MessageId, Named } from '../../text/messages.js';
import type { Rank } from '../career/ranks.js';

declare module '../../engine/lifecycle.js' {
  interface Opening {
    twist?: string;
  }
}

export type TwistId = Named<'twist'>;

/** Somewhere to go: `door` is the next room on the way, if the player is not there already. */
export interface Bearing {
  room: RoomId;
  door?: RoomId;
  doors: number;
}

/** How a twist stands for one player. It is on their panel, and is all that a scripted player knows of it. */
export interface Felt {
  line: Extract<MessageId, `twist-${string}.${string}`>;
  /** For the line, which also gets `when` from `until`, and `room`, `door` and `doors` from the bearing. */
  values?: Record<string, string | number | boolean | string[]>;
  until?: HuntTime;
  bearing?: Bearing;
  /** An `urgent` line is shown in a stalk too, and a `faint` one only if there is room. */
  weight?: 'urgent' | 'faint';
  /** The label of the button that calls `meddle`. */
  button?: Extract<MessageId, `label-${string}`>;
  /** Notes for Move to…. */
  notes?: { room: RoomId; note: Extract<MessageId, `door-${string}` | `test-${string}`> }[];
}

export interface Twist {
  id: TwistId;
  /** Of a win's points. */
  multiplier: number;
  /** The host's rank from which it is offered. Without one, it never is. */
  opensAt?: Rank['id'];
  /** Where its line is shown, beside the room. */
  screens?: string[];
  feel(stage: Stage, player: Player): Felt | undefined;
  meddle?(scene: Scene, player: Player): Outcome;
}

/** A hunt has at most one. */
export const twists = new Hook<Twist>();

/** A feature that plays only in a hunt that was opened with it. */
export function twist(own: Twist, hooks: Handler[], state?: StoredSlice): Feature {
  const playsIn: Feature['playsIn'] = ({ opening }) => opening.twist === own.id;
  return { id: own.id, playsIn, state: state && [state], hooks: [twists.add(own), ...hooks] };
}

/** A twist has dice of its own, so that nothing it lays out follows from the ghost. */
export const diceOf = ({ seed, twist: id }: Opening): Dice => Dice.seeded(`${id}:${seed}`);

export function bearingOf({ layout }: Stage, player: Player, room: RoomId): Bearing {
  return { room, door: layout.towards(player.room, room), doors: layout.doors(player.room, room) };
}

export function nearestOf({ layout }: Stage, from: RoomId, rooms: RoomId[]): RoomId | undefined {
  return rooms.toSorted((one, other) => layout.doors(from, one) - layout.doors(from, other))[0];
}
