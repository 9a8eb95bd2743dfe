import type { Handler, HuntTime, Keepsake, Player, RefusalReason, RoomId, Seat, Stage } from '../../engine/index.js';
import { phaseView, seatView } from '../../engine/index.js';
import { floors, holds } from '../bag/state.js';
import { ballot, ghostName } from '../ballot/state.js';
import { fogOver, knownWays } from '../site/fog.js';
import { annotateMap } from '../site/view.js';
import { knows } from '../talk/state.js';
import { keepsakeBeganIn, keepsakeOf } from '../things/state.js';
import { carrierOf, type Goal, goalOf, isSending, obstacleToSaying, pullOn, rite, SAYINGS } from './rules.js';

declare module '../../engine/view.js' {
  interface Phases {
    sending: { name: string; keepsake: string; carrier?: Seat; said: number; sayings: number; lapsedAt?: HuntTime };
  }
  interface PlayerView {
    sending?: SendingView;
    /** Once the player has seen it or heard tell of it. */
    keepsake?: Keepsake;
  }
}

/** Once the name is chosen, the keepsake draws the crew to it, and then pulls towards the favourite room. */
export interface SendingView {
  goal: Goal;
  pulled: boolean;
  /** With a pull, until they arrive: the next room, and the farthest on the way that they know how to reach. */
  door?: { id: string; name: string };
  towards?: { id: string; name: string };
  /** The rooms on their map where the crew has stood and felt nothing. */
  tried: string[];
  obstacle?: RefusalReason;
  readyAt?: HuntTime;
}

function sendingView(stage: Stage, player: Player): SendingView | undefined {
  const { hunt, layout } = stage;
  if (!isSending(hunt) || player.taken) return undefined;
  const pull = pullOn(stage, player);
  const known = knownWays(stage, player);
  const way: RoomId[] = [];
  for (let next = pull && layout.towards(player.room, pull); pull && next; next = layout.towards(next, pull))
    way.push(next);
  const named = (id?: RoomId): SendingView['door'] => (id ? { id, name: layout.room(id).name } : undefined);
  return {
    goal: goalOf(hunt),
    pulled: pull !== undefined,
    door: named(way[0]),
    towards: named(way.findLast((room, index) => known.get(room)?.length === index + 1)),
    tried: rite(hunt).tried?.rooms.filter((room) => fogOver(stage, player, room)) ?? [],
    obstacle: obstacleToSaying(stage, player),
    readyAt: rite(hunt).readyAt,
  };
}

function knowsKeepsake({ hunt }: Stage, player: Player): boolean {
  const inRoom = hunt.players.some((other) => other.room === player.room && holds(other, 'keepsake'));
  const onFloor = floors(hunt).floor[player.room]?.includes('keepsake') ?? false;
  return inRoom || onFloor || isSending(hunt) || knows(player, 'ghost.keepsake');
}

export const sendingViews: Handler[] = [
  phaseView.add((stage) => {
    const { hunt, pack } = stage;
    if (!isSending(hunt)) return undefined;
    const what = { name: ghostName(pack, ballot(hunt).name ?? ''), keepsake: keepsakeOf(stage).name };
    const { said, lapsedAt } = rite(hunt);
    return { status: 'sending', ...what, carrier: carrierOf(hunt)?.seat, said, sayings: SAYINGS, lapsedAt };
  }),
  seatView.add((stage, player) => ({ sending: sendingView(stage, player) })),
  seatView.add((stage, player) => ({
    keepsake: knowsKeepsake(stage, player) ? keepsakeOf(stage) : undefined,
  })),
  annotateMap.add(({ hunt }, player, { id, marks }) => {
    const told = id === keepsakeBeganIn(hunt) && knows(player, 'ghost.keepsake');
    if (told && !holds(player, 'keepsake')) marks.push('keepsake');
  }),
];
