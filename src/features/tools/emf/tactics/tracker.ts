import { type Action, centreOf, metresApart, type PlayerView, type Point, SECOND } from '../../../../engine/index.js';
import { best } from '../../../../players/player.js';
import type { MapRoom } from '../../../site/map-view.js';
import { knownDistances, walkTowards } from '../../../site/tactics.js';
import { emfLevel, type Trend } from '../rules.js';

const READING_KEEPS = 40 * SECOND;
const METRES_A_DOOR = 4;
const STEPS = Array.from({ length: 25 }, (_, index) => (index - 12) * 4);
/** Spots round a reading, each with the levels that it could give there. Rounding may put it either side of an edge. */
const GRID = STEPS.flatMap((x) =>
  STEPS.map((y) => ({ x, y, levels: [-0.01, 0.01].map((error) => emfLevel(Math.hypot(x, y) + error)) })),
);
const spotsReading = (level: number): Point[] => GRID.filter(({ levels }) => levels.includes(level));
const SPOTS_BY_LEVEL = [0, 1, 2, 3, 4, 5].map(spotsReading);

interface Reading {
  at: number;
  where: Point;
  level: number;
  /** Where the player stepped from, if the arrow compares the two. */
  from?: Point;
  trend: Trend;
}

function fits(spot: Point, { where, level, from, trend }: Reading): boolean {
  const metres = metresApart(spot, where);
  if (emfLevel(metres) !== level) return false;
  if (!from || trend === 'level') return true;
  return trend === 'up' ? metres <= metresApart(spot, from) : metres >= metresApart(spot, from);
}

function inside({ x, y }: Point, room: MapRoom): boolean {
  return x >= room.x && x <= room.x + room.width && y >= room.y && y <= room.y + room.height;
}

/** Finds the ghost as a player would: by the EMF's level and arrow, and the rooms on their own map. */
export class Tracker {
  #readings: Reading[] = [];
  readonly #visited = new Set<string>();

  forget(): void {
    this.#readings = [];
  }

  note(view: PlayerView): void {
    const here = view.map.rooms.find(({ layer }) => layer === 'here');
    if (!here || !view.emf) return;
    this.#visited.add(here.id);
    const where = centreOf(here);
    const last = this.#readings.at(-1);
    const moved = last !== undefined && metresApart(last.where, where) > 0;
    if (last && !moved && last.level === view.emf.level) return;
    const earlier = moved ? this.#readings.filter(({ at }) => view.board.now - at < READING_KEEPS) : [];
    const behind = moved ? view.map.rooms.find(({ id }) => id === view.room.cameFrom) : undefined;
    this.#readings = [...earlier, { at: view.board.now, where, ...view.emf, from: behind && centreOf(behind) }];
  }

  approach(view: PlayerView): Action | undefined {
    for (;;) {
      const goal = this.#likeliestRoom(view);
      if (goal) return walkTowards(view, goal.id);
      // Nothing fits, so the ghost has moved since the oldest reading.
      if (this.#readings.shift() === undefined) return undefined;
      if (this.#readings[0]) this.#readings[0].from = undefined;
    }
  }

  #likeliestRoom(view: PlayerView): MapRoom | undefined {
    const { rooms } = view.map;
    const doors = knownDistances(view, view.room.id);
    const fitsAll = (spot: Point): boolean => this.#readings.every((reading) => fits(spot, reading));
    const elsewhere = rooms.filter(({ id, van }) => !van && id !== view.room.id && doors.has(id));
    const suspected = elsewhere.filter((room) => fitsAll(centreOf(room)));
    const home = (room: MapRoom): number => (room.marks.includes('favourite') ? 1.5 : 0);
    if (suspected.length > 0) return best(suspected, (room) => home(room) - (doors.get(room.id) ?? 0));

    const latest = this.#readings.at(-1);
    const origin = latest?.where ?? { x: 0, y: 0 };
    const spots: Point[] = (latest && SPOTS_BY_LEVEL[latest.level]) ?? GRID;
    const uncharted = spots
      .map(({ x, y }) => ({ x: origin.x + x, y: origin.y + y }))
      .filter((spot) => fitsAll(spot) && !rooms.some((room) => inside(spot, room)));
    // Readings on the edge of a level may fit no spot of so coarse a grid. Exploring still beats pacing.
    const worthExploring = uncharted.length > 0 || this.#readings.length <= 2;
    const unvisited = worthExploring ? elsewhere.filter(({ id }) => !this.#visited.has(id)) : [];
    return best(unvisited, (room) => {
      const centre = centreOf(room);
      const gaps = uncharted.map((spot) => metresApart(spot, centre));
      const gap = gaps.length > 0 ? Math.min(...gaps) : 0;
      return -gap - (doors.get(room.id) ?? 0) * METRES_A_DOOR;
    });
  }
}
