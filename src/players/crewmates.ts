import type { PlayerView, Seat } from '../engine/index.js';
import type { CrewView } from '../features/crew/view.js';

/** The living in the field, apart from this player. */
export function crewmates({ board, seat }: PlayerView): CrewView[] {
  return board.crew.filter((other) => other.seat !== seat && !other.taken && !other.staysBehind);
}

export function livingHumans(view: PlayerView): CrewView[] {
  return crewmates(view).filter(({ companion }) => !companion);
}

export function humanSeated({ board }: PlayerView): boolean {
  return board.crew.some(({ companion }) => !companion);
}

export function humanInRoom(view: PlayerView): CrewView | undefined {
  return livingHumans(view).find(({ room }) => room === view.room.name);
}

export function ownSeat({ board, seat }: PlayerView): CrewView | undefined {
  return board.crew.find((member) => member.seat === seat);
}

/** From 0 to 1. */
export function trustIn({ board, seat }: PlayerView, other: Seat): number {
  return board.team.bonds.find(({ seats }) => seats.includes(seat) && seats.includes(other))?.trust ?? 0;
}

export function meanTrust(view: PlayerView, others: Seat[]): number {
  return others.reduce((sum, other) => sum + trustIn(view, other), 0) / Math.max(1, others.length);
}

/** What all the companions know, one of them says. */
export function speaksForAll({ board, seat }: PlayerView): boolean {
  return board.crew.findLast(({ companion, taken }) => companion && !taken)?.seat === seat;
}
