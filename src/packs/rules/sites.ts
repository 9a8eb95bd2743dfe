import { centreOf, doorsFrom, metresApart, type Room, type RoomId, type Site } from '../../engine/index.js';
import { withDoorsBothWays } from '../compile.js';
import { COUNTS } from '../limits.js';
import type { Merged } from '../merge.js';
import type { Location, Placed, Problem } from '../problems.js';
import { blame, eachOf, error, repeats, warning, within } from '../problems.js';
import { nearestName, quote } from '../spelling.js';

/** The EMF reads 5 up to the first distance, and 0 beyond the second. */
const SAME_ROOM_METRES = 4;
const OUT_OF_RANGE_METRES = 40;
/** Sums of decimal fractions are inexact, and rooms that share a wall must not overlap by the error. */
const EPSILON = 1e-6;
const FEWEST_THINGS = { object: 3, place: 2 } as const;

function roomsOf({ value, at, layer }: Placed<Site>): Placed<Room>[] {
  return eachOf({ value: value.rooms, at: within(at, 'rooms'), layer });
}

function referenceProblems(site: Placed<Site>): Problem[] {
  const ids = site.value.rooms.map(({ id }) => id);
  const expectRoom = (id: RoomId, location: Location, among = ids): Problem[] =>
    among.includes(id) ? [] : [error(location, `There is no room ${quote(id)} on this site.`, nearestName(id, among))];
  return [
    ...repeats(roomsOf(site), ({ id }) => id).map(([, { value, at }]) =>
      error(at('id'), `Two rooms have the id ${quote(value.id)}.`),
    ),
    ...expectRoom(site.value.van, site.at('van')),
    ...expectRoom(site.value.witness.room, site.at('witness', 'room')),
    ...roomsOf(site).flatMap(({ value: room, at }) => {
      const others = ids.filter((id) => id !== room.id);
      return room.exits.flatMap((exit, index) =>
        exit === room.id
          ? [error(at('exits', index), `${quote(room.id)} has an exit to itself.`)]
          : expectRoom(exit, at('exits', index), others),
      );
    }),
  ];
}

function reachedFrom(start: RoomId, rooms: readonly Room[]): Map<RoomId, number> {
  return doorsFrom(start, (id) => rooms.find((room) => room.id === id)?.exits ?? []);
}

function doorProblems(written: Placed<Site>): Problem[] {
  const site = withDoorsBothWays(written.value);
  const fromVan = reachedFrom(site.van, site.rooms);
  const indoors = site.rooms.filter(({ id }) => id !== site.van && fromVan.has(id));
  const [mainPart] = indoors.map(({ id }) => reachedFrom(id, indoors)).sort((a, b) => b.size - a.size);
  return roomsOf({ ...written, value: site }).flatMap(({ value: { id, exits }, at }) => {
    if (exits.length > COUNTS.exits) {
      const doors = `${exits.length} exits, counting those named from the other side (${exits.join(', ')})`;
      return [error(at('exits'), `${quote(id)} has ${doors}. The most is ${COUNTS.exits}.`)];
    }
    if (!fromVan.has(id)) return [error(at('id'), `${quote(id)} cannot be reached from the van.`)];
    if (id === site.van || mainPart?.has(id)) return [];
    return [error(at('id'), `${quote(id)} is joined to the rest only through the van, where the ghost cannot go.`)];
  });
}

function overlap(a: Room, b: Room): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > EPSILON && down > EPSILON;
}

function layoutProblems(site: Placed<Site>): Problem[] {
  const problems: Problem[] = [];
  let widest = 0;
  for (const [index, { value: room, at }] of roomsOf(site).entries()) {
    for (const other of site.value.rooms.slice(0, index)) {
      const metres = metresApart(centreOf(room), centreOf(other));
      widest = Math.max(widest, metres);
      const pair = `${quote(room.id)} and ${quote(other.id)}`;
      if (overlap(room, other)) problems.push(error(at('x'), `${pair} overlap.`));
      else if (metres < SAME_ROOM_METRES + EPSILON) {
        const rule = `They must be over ${SAME_ROOM_METRES} m apart for the EMF to tell them apart.`;
        problems.push(error(at('x'), `The centres of ${pair} are ${metres.toFixed(1)} m apart. ${rule}`));
      }
    }
  }
  if (widest < OUT_OF_RANGE_METRES + EPSILON) {
    const rule = `Two must be over ${OUT_OF_RANGE_METRES} m apart for the EMF to read 0.`;
    problems.push(error(site.at('rooms'), `The farthest rooms are ${widest.toFixed(1)} m apart. ${rule}`));
  }
  return problems;
}

function thingProblems(site: Placed<Site>): Problem[] {
  const things = roomsOf(site).flatMap(({ value, at, layer }) =>
    eachOf({ value: value.things, at: within(at, 'things'), layer }),
  );
  const indoors = site.value.rooms.filter(({ id }) => id !== site.value.van).flatMap((room) => room.things);
  return [
    ...repeats(things, ({ id }) => id).map(([, { value, at }]) =>
      error(at('id'), `Two things on this site have the id ${quote(value.id)}.`),
    ),
    ...things
      .filter(({ value }) => value.kind === 'place' && value.lock)
      .map(({ value, at }) => error(at('lock'), `${quote(value.id)} is a place, and only an object takes a lock.`)),
    ...Object.entries(FEWEST_THINGS).flatMap(([kind, fewest]) => {
      const count = indoors.filter((thing) => thing.kind === kind).length;
      const cause = `A site needs at least ${fewest} ${kind}s outside the van, and this one has ${count}.`;
      return count < fewest ? [error(site.at('rooms'), cause)] : [];
    }),
  ];
}

/** In square brackets, YAML takes each comma of a sentence to start another entry. */
function splitSentenceProblems({ value: { descriptions }, at }: Placed<Room>): Problem[] {
  const index = descriptions.findIndex(
    (text, n) => /\p{L}$/u.test(descriptions[n - 1] ?? '') && /^\p{Ll}.*[.!?]$/u.test(text),
  );
  if (index < 0) return [];
  return [warning(at('descriptions', index), 'A comma seems to have split a description. Put quotes round it.')];
}

function wordingProblems(site: Placed<Site>): Problem[] {
  return [
    ...repeats(roomsOf(site), ({ name }) => name).map(([, { value, at }]) =>
      warning(at('name'), `Two rooms are called ${quote(value.name)}, so players cannot tell them apart.`),
    ),
    ...roomsOf(site).flatMap(splitSentenceProblems),
    ...site.value.keepsakes.flatMap(({ name }, index) =>
      /^(an?|the) /i.test(name)
        ? [warning(site.at('keepsakes', index, 'name'), `Leave the article off ${quote(name)}: the game adds its own.`)]
        : [],
    ),
  ];
}

function oneSiteProblems(site: Placed<Site>): Problem[] {
  const references = referenceProblems(site);
  return [
    // One misspelt exit would otherwise also cut off every room behind it.
    ...(references.length > 0 ? references : doorProblems(site)),
    ...layoutProblems(site),
    ...thingProblems(site),
    ...wordingProblems(site),
  ];
}

export function siteProblems({ sites }: Merged): Problem[] {
  if (sites.length <= COUNTS.sites) return sites.flatMap(oneSiteProblems);
  return blame(sites, [], `This makes ${sites.length} sites, and a Discord menu holds ${COUNTS.sites}.`);
}
