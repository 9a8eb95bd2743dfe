import type { Action, Change, Hunt, Refusal, Seat } from '../engine/index.js';
import { begin, join } from '../features/crew/rules.js';
import { game } from '../features/index.js';
import { sumPresses } from '../players/pace.js';
import { best } from '../players/player.js';
import {
  figuresOn,
  hasCompanions,
  openingFor,
  type Scenario,
  type Simulated,
  scriptedSeats,
  turnOf,
} from './simulation.js';

/** Companions, listeners and transcripts all work from the runner's commits. */
export function needsRunner(scenario: Scenario): boolean {
  return hasCompanions(scenario) || scenario.listener !== undefined || scenario.transcript === true;
}

/** The same hunt that `simulateHunt` plays, move for move, but with nothing to store it in or show it to. */
export async function playOnTheRules(scenario: Scenario): Promise<Simulated> {
  const { pack } = scenario.content;
  let hunt: Hunt = game.open(openingFor(scenario), pack);
  function apply(rules: () => Change | Refusal): void {
    try {
      const outcome = rules();
      if (outcome.kind === 'changed') hunt = outcome.hunt;
    } catch (error) {
      scenario.log?.error({ err: error }, 'The rules failed, so the hunt ends');
      hunt = game.halt(hunt, 'error', pack).hunt;
    }
  }
  const press = (seat: Seat, action: Action): void => apply(() => game.step(hunt, seat, action, pack));
  const seats = scriptedSeats(scenario, 0);
  for (const { seat } of seats.slice(1)) press(seat, join());
  press(0, begin());

  for (;;) {
    const next = best(seats, ({ nextAt }) => -nextAt);
    if (next) apply(() => game.advance(hunt, next.nextAt, pack));
    if (!next || hunt.phase.status === 'ended') break;
    const action = await turnOf(next, game.view(hunt, next.seat, pack));
    if (action) press(next.seat, action);
  }
  const board = game.board(hunt, pack);
  if (board.phase.status !== 'ended' || !board.phase.debrief) throw new Error('The simulated hunt never began');
  const { ending, debrief } = board.phase;
  const presses = sumPresses(seats.map(({ pace }) => pace.presses));
  return { ending, debrief, companions: [], figures: figuresOn(board), presses };
}
