import { kit } from '../../src/features/habits/kit.js';
import { possession } from '../../src/features/modes/possessed/state.js';
import { veiledHunt } from './veil.js';

/** The ghost is Onyx, in the kitchen and drawn out. Its twin is the Wraith, and the thermal is veiled unless said. */
export function possessedHunt({ possessed = 1, ...setup } = {}) {
  const game = veiledHunt({ mode: 'possessed', players: 5, ...setup });
  for (const { seat } of game.board.crew) game.act(seat, { kind: 'take-side' });
  return game.drawOut().edit((hunt) => {
    possession(hunt).seat = possessed;
    kit(hunt).carried = ['flour', 'candle'];
  });
}

export const report = (game, seat, source = 'camera', finding = 'face') =>
  game.act(seat, { kind: 'report', source, finding });

/** Sets a test beside the ghost, and gives what that player saw. */
export function testAlone(game, seat, test) {
  const before = game.view(seat).side.readings.length;
  game.place(seat, game.hunt.ghost.room).act(seat, { kind: 'set-test', test });
  game.passUntil(() => game.view(seat).side.readings.length > before);
  return game.view(seat).side.readings.at(-1).finding;
}

export function callSeance(game, caller = 0) {
  if (game.board.hearsay.reports.length === 0) report(game, caller);
  game.act(caller, { kind: 'call-seance' });
  return game;
}

/** A séance in which everyone who can votes against one seat. */
export function bind(game, accused, caller = 0) {
  callSeance(game, caller);
  for (const { seat, taken, companion } of game.board.crew)
    if (!taken && !companion) game.act(seat, { kind: 'accuse', seat: seat === accused ? undefined : accused });
  return game;
}
