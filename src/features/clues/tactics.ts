import type { Action, Handler, PlayerView } from '../../engine/index.js';
import { type CompanionContext, type Remark, remarks } from '../../players/companions/hooks.js';
import { humanInRoom, livingHumans, speaksForAll } from '../../players/crewmates.js';
import { againstRoom } from '../asking/tactics/facts.js';
import { warmthAt } from '../cursed/state.js';
import type { MapRoom } from '../site/map-view.js';
import { isUnseen, knownDistances, nearest, walkTowards } from '../site/tactics.js';
import type { ThingView } from '../things/state.js';
import { attempt } from '../things/tactics.js';
import { type Clue, LEAVES, MANY_DOORS } from './riddle.js';

/** In doors: how much further a player will go for a room that is known to fit, or is not known not to. */
const COST = { unsure: 1, onlyLeadsOn: 6, ruledOut: 100 };

/** Nothing where the map cannot say. */
type Fit = boolean | undefined;

function cluesIn({ board, toldOf }: PlayerView): Clue[] {
  const heard = board.clues?.heard.flatMap(({ clues }) => clues) ?? [];
  return toldOf ? [...heard, { kind: 'room', ...toldOf }] : heard;
}

/** How many doors a room lies short of, or beyond, the part of the site that a clue gives. */
function doorsOutside(view: PlayerView, room: MapRoom, clue: Clue): number {
  if (clue.kind !== 'part') return 0;
  const depth = knownDistances(view, view.board.base).get(room.id) ?? clue.from;
  return Math.max(0, clue.from - depth, depth - clue.to);
}

function fitOf(view: PlayerView, room: MapRoom, clue: Clue): Fit {
  const doors = view.map.doors.filter((door) => door.includes(room.id));
  const hasPlan = view.facts.some(({ id }) => id === 'site.plan');
  const allDoorsKnown = (known?: MapRoom): boolean => known !== undefined && (hasPlan || !isUnseen(known));
  switch (clue.kind) {
    case 'part':
      return doorsOutside(view, room, clue) === 0;
    case 'beside':
      if (room.id === clue.id) return false;
      if (doors.some((door) => door.includes(clue.id))) return true;
      return allDoorsKnown(room) || allDoorsKnown(view.map.rooms.find(({ id }) => id === clue.id)) ? false : undefined;
    case 'light':
      return isUnseen(room) ? undefined : room.dark === clue.dark;
    case 'doors': {
      const count = Math.min(MANY_DOORS, doors.length);
      return allDoorsKnown(room) || count > clue.doors ? count === clue.doors : undefined;
    }
    case 'room':
      return room.id === clue.id;
  }
}

/** A way that is not on the map may be shorter, so a room can only be warmer than it looks. */
function fitsLocket(view: PlayerView, room: MapRoom): Fit[] {
  const doors = view.locket && knownDistances(view, room.id);
  return Object.entries(view.locket?.felt ?? {}).map(([where, felt]) => {
    const expected = warmthAt(doors?.get(where) ?? Number.POSITIVE_INFINITY);
    return expected === felt || (expected === 'cold' && isUnseen(room) ? undefined : false);
  });
}

function fitsOf(view: PlayerView, room: MapRoom): Fit[] {
  const untried = !view.sending?.tried.includes(room.id);
  return [untried, ...cluesIn(view).map((clue) => fitOf(view, room, clue)), ...fitsLocket(view, room)];
}

/** The rooms on a player's map that could still hold the keepsake. */
export function likelyRooms(view: PlayerView): MapRoom[] {
  return view.map.rooms.filter((room) => !room.van && !fitsOf(view, room).includes(false));
}

function costOf(view: PlayerView, room: MapRoom): number {
  const [fits, clues] = [fitsOf(view, room), cluesIn(view)];
  if (!fits.includes(false)) return fits.filter((fit) => fit === undefined).length * COST.unsure;
  if (!isUnseen(room)) return COST.ruledOut;
  if (clues.some((clue) => clue.kind === 'beside' && clue.id === room.id)) return COST.unsure;
  return clues.reduce((cost, clue) => cost + 2 * doorsOutside(view, room, clue), COST.onlyLeadsOn);
}

export function holderIn({ room, holderHere }: PlayerView): ThingView | undefined {
  return room.things.find(
    (thing) => (thing.kind === 'object' || thing.kind === 'place') && thing.name === holderHere && !thing.searched,
  );
}

/** The map can mislead, so a room that seems not to fit is only put last. */
export function followClues(view: PlayerView): Action | undefined {
  const holder = holderIn(view);
  if (holder) return attempt([holder], ['search', 'unlock', 'force']);
  const open = (room: MapRoom): boolean =>
    !room.van && room.id !== view.room.id && (isUnseen(room) || !view.sending?.tried.includes(room.id));
  const room = nearest(view, open, (candidate) => costOf(view, candidate) + againstRoom(view, 'keepsake', candidate));
  return room && walkTowards(view, room.id);
}

function reading({ view, board, t }: CompanionContext): Remark | false {
  if (!board.clues || livingHumans(view).length === 0) return false;
  if (view.holderHere) return !humanInRoom(view) && { topic: 'holder', about: view.room.name, news: true };
  // The last clue needs no explaining.
  if (!board.clues.more) return false;
  if (view.toldOf) return { topic: 'told', about: view.toldOf.name, news: true };
  const rooms = likelyRooms(view).sort((one, other) => costOf(view, one) - costOf(view, other));
  const about = t.oneOf(rooms.slice(0, LEAVES.most).map(({ name }) => t.plain('clue-the-room', { name })));
  return speaksForAll(view) && { topic: rooms.length > 0 ? 'clue' : 'unmapped', about, news: true };
}

export const clueTactics: Handler[] = [remarks.add((context) => [reading(context)], 10)];
