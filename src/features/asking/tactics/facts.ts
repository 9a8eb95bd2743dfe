import type { PlayerView } from '../../../engine/index.js';
import type { MapRoom } from '../../site/map-view.js';
import type { Fact } from '../content.js';

/** In doors: how much further a player will go for a room that fits a fact than for one that may, or does not. */
const COST = { unsure: 2, misfit: 20 };

const takenForLiar = ({ board }: PlayerView): boolean => board.journal.marks.personality === 'contradictory';

/** What the ghost's facts have against a room. They may be lies, so they rule nothing out. */
export function againstRoom(view: PlayerView, about: Fact, room: MapRoom): number {
  const costs = (view.board.asking?.facts ?? []).map(({ fact, rooms }, index) => {
    const fitting = view.asker?.fitting[index] ?? [];
    if (fact !== about || takenForLiar(view) || fitting.some(({ id }) => id === room.id)) return 0;
    // The map shows whether a room is dark only once the player has been in it.
    return room.dark === undefined && fitting.length < rooms ? COST.unsure : COST.misfit;
  });
  return costs.reduce((sum, cost) => sum + cost, 0);
}
