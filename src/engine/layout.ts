import { oncePer } from './once.js';
import type { Room, RoomId, Site, Thing } from './pack.js';

export interface Point {
  x: number;
  y: number;
}

export function centreOf(room: Pick<Room, 'x' | 'y' | 'width' | 'height'>): Point {
  return { x: room.x + room.width / 2, y: room.y + room.height / 2 };
}

export function metresApart(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** How many doors lie between `start` and each room that can be reached from it. */
export function doorsFrom(start: RoomId, exitsOf: (room: RoomId) => readonly RoomId[]): Map<RoomId, number> {
  const doors = new Map([[start, 0]]);
  for (const [room, count] of doors) for (const next of exitsOf(room)) if (!doors.has(next)) doors.set(next, count + 1);
  return doors;
}

/** A site's geometry, worked out once. */
export class Layout {
  readonly van: RoomId;
  /** The room that the van's door leads to. */
  readonly entrance: RoomId;
  /** Every room but the van, which the ghost never enters. */
  readonly indoors: Room[];
  /** Each door once, as the rooms that it joins. */
  readonly doorways: [RoomId, RoomId][];
  readonly #rooms: Map<RoomId, Room>;
  readonly #places: Map<RoomId, Thing[]>;
  readonly #doors: Map<RoomId, Map<RoomId, number>>;

  constructor(site: Site) {
    this.van = site.van;
    this.indoors = site.rooms.filter(({ id }) => id !== site.van);
    this.doorways = site.rooms.flatMap(({ id, exits }) =>
      exits.filter((exit) => id < exit).map((exit): [RoomId, RoomId] => [id, exit]),
    );
    this.#rooms = new Map(site.rooms.map((room) => [room.id, room]));
    this.#places = new Map(site.rooms.map(({ id, things }) => [id, things.filter(({ kind }) => kind === 'place')]));
    this.entrance = this.room(site.van).exits[0] ?? site.van;
    this.#doors = new Map(site.rooms.map(({ id }) => [id, doorsFrom(id, (room) => this.room(room).exits)]));
  }

  has(id: RoomId): boolean {
    return this.#rooms.has(id);
  }

  room(id: RoomId): Room {
    const room = this.#rooms.get(id);
    if (!room) throw new Error(`There is no room ${id}`);
    return room;
  }

  indoorExits(id: RoomId): RoomId[] {
    return this.room(id).exits.filter((exit) => exit !== this.van);
  }

  places(id: RoomId): readonly Thing[] {
    return this.#places.get(this.room(id).id) ?? [];
  }

  metres(from: RoomId, to: RoomId): number {
    return metresApart(centreOf(this.room(from)), centreOf(this.room(to)));
  }

  doors(from: RoomId, to: RoomId): number {
    return this.#doors.get(from)?.get(to) ?? Number.POSITIVE_INFINITY;
  }

  /** The first door on a shortest way, or nothing on arrival. */
  towards(from: RoomId, to: RoomId): RoomId | undefined {
    const nearer = this.room(from).exits.filter((exit) => this.doors(exit, to) < this.doors(from, to));
    return nearer.find((exit) => exit !== this.van) ?? nearer[0];
  }
}

export const layoutOf: (site: Site) => Layout = oncePer((site) => new Layout(site));
