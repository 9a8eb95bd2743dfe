import type { Pack, Seat } from '../engine/index.js';
import { game } from '../features/index.js';
import { lessons } from '../features/lessons/index.js';
import { lessonNow, lessonsDue } from '../features/lessons/table.js';
import type { LiveHunt } from './live-hunt.js';

/** The lessons that a seat has read once it presses its panel: the one that is showing, and those before it. */
export function taughtBy({ hunt, seats }: LiveHunt, seat: Seat, pack: Pack): string[] | undefined {
  const seated = seats[seat];
  // Most presses are made with nothing left to learn, and should not pay for a view.
  if (!seated || !hunt.featureIds.includes(lessons.id) || lessonsDue(seated).length === 0) return seated?.taught;
  const showing = lessonNow(seated, game.view(hunt, seat, pack));
  return showing ? [...(seated.taught ?? []), showing.id] : seated.taught;
}
