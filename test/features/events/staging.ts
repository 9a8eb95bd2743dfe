import { eventOutcome, haunting } from '../../../src/features/events/state.js';
import { danger } from '../../../src/features/stalk/state.js';
import { builtInPack, caselessPack, type Setup, stagedHunt, type TestHunt } from '../../support/hunt.js';

export const EVENTS = builtInPack.events ?? [];

export const eventNamed = (id: string) => EVENTS.find((event) => event.id === id);
export const openEvent = (game: TestHunt) => haunting(game.hunt).open?.event;
export const outcomeOf = (game: TestHunt, seat = 0) => eventOutcome.on(game.view(seat));
export const agitationOf = (game: TestHunt) => danger(game.hunt).agitation;
export const choose = (choice: number, nth?: number) => ({ kind: 'meet-event', choice, nth });

/** The row house with only these events: built-in ones by id, or written out. */
export function packWith(...events) {
  return { ...caselessPack, events: events.map((event) => (typeof event === 'string' ? eventNamed(event) : event)) };
}

/** An event that can always be drawn. Its first choice has these fields. */
export function madeUp(id: string, first = {}, more = {}) {
  const choice = { label: 'Stand firm', outcome: 'You stand firm.', effects: ['angers'] };
  const choices = [{ ...choice, label: 'Try it', outcome: 'You try it.', ...first }, choice];
  return { id, text: `Something called ${id} stirs.`, choices, ignored: 'It comes to nothing.', ...more };
}

/** Seat 0 is in the study, at EMF 4 from the kitchen. Only a choice can anger the ghost enough to matter. */
export function nearGhost(setup: Setup = {}) {
  return stagedHunt({ veiled: true, pack: caselessPack, ...setup })
    .drawOut()
    .place(0, 'study');
}

export function setAgitation(game: TestHunt, agitation: number) {
  return game.edit((hunt) => Object.assign(danger(hunt), { agitation }));
}

export function untilEvent(game: TestHunt, seat = 0) {
  const start = game.hunt.now;
  return game.passUntil(() => {
    if (game.hunt.now - start > 100_000) throw new Error('No event came');
    return game.view(seat).event !== undefined;
  });
}

/** That event has just opened for seat 0, with agitation at 50. */
export function facing(event, setup: Setup = {}) {
  const game = nearGhost({ pack: packWith(event), ...setup });
  untilEvent(game);
  return setAgitation(game, 50);
}
