import type { Handler, HuntTime, Keepsake, Player, RefusalReason, RoomId, Seat, Stage } from '../../engine/index.js';
import { phaseView, seatView } from '../../engine/index.js';
import { floors, holds } from '../bag/state.js';
import { ballot, ghostName } from '../ballot/state.js';
import { fogOver } from '../site/fog.js';
import { walker } from '../site/state.js';
import { annotateMap } from '../site/view.js';
import { knows } from '../talk/state.js';
import { furnishings, keepsakeOf } from '../things/state.js';
import { carrierOf, type Goal, goalOf, isSending, obstacleToSaying, pullOn, rite, SAYINGS } from './rules.js';

declare module '../../engine/view.js' {
  interface Phases {
    sending: { name: string; keepsake: string; carrier?: Seat; said: number; sayings: number };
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
  /** Without a pull, `door` leads towards the nearest place that the crew has not ruled out. */
  pulled: boolean;
  /** Absent on arrival. */
  door?: { id: string; name: string };
  obstacle?: RefusalReason;
  readyAt?: HuntTime;
}

/** Rooms on the player's own map come first, and those that lead nowhere new last. Only the next door is ever shown. */
function nearestUntried(stage: Stage, player: Player, tried: RoomId[]): RoomId {
  const { layout } = stage;
  const untried = layout.indoors.filter(({ id }) => id !== player.room && !tried.includes(id));
  const leadsNowhere = (id: RoomId): boolean =>
    walker(player).seen.includes(id) && layout.indoorExits(id).every((exit) => tried.includes(exit));
  const rank = (id: RoomId): number => (fogOver(stage, player, id) ? (leadsNowhere(id) ? 2 : 0) : 1);
  const cost = (id: RoomId): number => layout.doors(player.room, id) + rank(id) * layout.indoors.length;
  return untried.sort((one, other) => cost(one.id) - cost(other.id))[0]?.id ?? layout.entrance;
}

function sendingView(stage: Stage, player: Player): SendingView | undefined {
  const { hunt, layout } = stage;
  if (!isSending(hunt) || player.taken) return undefined;
  const pull = pullOn(stage, player);
  const door = layout.towards(player.room, pull ?? nearestUntried(stage, player, rite(hunt).tried?.rooms ?? []));
  return {
    goal: goalOf(hunt),
    pulled: pull !== undefined,
    door: door === undefined ? undefined : { id: door, name: layout.room(door).name },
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
    return { status: 'sending', ...what, carrier: carrierOf(hunt)?.seat, said: rite(hunt).said, sayings: SAYINGS };
  }),
  seatView.add((stage, player) => ({
    sending: sendingView(stage, player),
    keepsake: knowsKeepsake(stage, player) ? keepsakeOf(stage) : undefined,
  })),
  annotateMap.add(({ hunt }, player, { id, marks }) => {
    const told = id === furnishings(hunt).keepsakeRoom && knows(player, 'ghost.keepsake');
    if (told && !holds(player, 'keepsake')) marks.push('keepsake');
  }),
];
