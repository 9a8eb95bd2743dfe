import { Dice, presetSettings } from '../../dist/src/engine/index.js';
import { begin, join } from '../../dist/src/features/crew/rules.js';
import { takeDesk } from '../../dist/src/features/dispatch/seat.js';
import { game } from '../../dist/src/features/index.js';
import { Investigator } from '../../dist/src/players/investigator.js';
import { Pace, sumPresses } from '../../dist/src/players/pace.js';
import { best } from '../../dist/src/players/player.js';
import { Obedient } from './obedient.mjs';

/**
 * The hunt that `simulate` plays from this seed, with more ways to open it and to play it. `watch` is shown each
 * seat's hunt before its turn, with whatever it then does.
 */
export async function playHunt({ seed, player, crew = 1, difficulty, mode, quirks, desk, opening }, pack, watch) {
  let hunt = game.open({ seed, mode, settings: presetSettings(difficulty), ...opening }, pack);
  const press = (seat, action) => {
    hunt = game.step(hunt, seat, action, pack).hunt ?? hunt;
  };
  const seats = Array.from({ length: crew }, (_, seat) => {
    const pace = new Pace(Dice.seeded(`${seed}:pace:${seat}`));
    const script = player === 'obedient' ? new Obedient(() => hunt, pack) : new Investigator(player, quirks);
    return { seat, script, pace, nextAt: pace.press() };
  });
  for (const { seat } of seats.slice(1)) press(seat, join());
  if (desk) press(crew - 1, takeDesk());
  press(0, begin());
  for (;;) {
    const next = best(seats, ({ nextAt }) => -nextAt);
    ({ hunt } = game.advance(hunt, next.nextAt, pack));
    if (hunt.phase.status === 'ended') break;
    const view = game.view(hunt, next.seat, pack);
    const wanted = next.pace.pending(view) ?? (await next.script.decide(view));
    const { action, wait } = next.pace.schedule(view, wanted);
    watch?.(hunt, next.seat, wanted);
    next.nextAt += wait;
    if (action) press(next.seat, action);
  }
  const { debrief } = game.phase(hunt, pack);
  const { ghost, won, namedId, durationMs, score, provedBy = 'nothing' } = debrief;
  const { getaway } = game.board(hunt, pack).lockdown ?? {};
  const presses = sumPresses(seats.map(({ pace }) => pace.presses));
  return {
    ghost: ghost.id,
    site: hunt.site,
    story: debrief.case,
    events: debrief.events,
    ending: hunt.phase.ending,
    won,
    namedId,
    durationMs,
    points: score.total,
    provedBy,
    presses,
    exit: getaway?.out ? getaway.exit : undefined,
    taken: hunt.players.map(({ taken }) => taken),
  };
}
