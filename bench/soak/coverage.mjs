// What a full run must have seen, lest it pass by never trying.
import { game, MODES } from '../../dist/src/features/index.js';
import { possessedResult } from '../../dist/src/features/modes/possessed/rules.js';
import { possession } from '../../dist/src/features/modes/possessed/state.js';
import { pack } from './window.mjs';

export const FULL_RUN = 200;

/** A member's own press, answered and not refused. */
export const pressed = (kind) => `action: ${kind}`;
const playedOut = (mode) => `a ${mode} played to its end`;

/** By the tour that goes looking for it, though any hunt may show it. */
export const AIMS = {
  possessed: [
    ...['report', 'call-seance', 'accuse'].map(pressed),
    ...[playedOut('possessed'), 'private readings made public', 'a result apart from the crew', 'a hunt lost'],
  ],
  sending: [...['take-contract', 'take-job', 'tend-candle'].map(pressed), 'a twist played to its end'],
  fieldwork: [
    ...['pack-kit', 'use-cursed', 'drive-away'].map(pressed),
    ...['a typed question', 'a crew driving away', playedOut('hunt')],
  ],
  dispatch: [
    ...['take-desk', 'flare-lights', 'radio-call', 'meet-event', 'hold-breath', 'set-test', 'choose-companions'].map(
      pressed,
    ),
    ...['a test met', "a companion's evidence"],
  ],
  lockdown: [playedOut('lockdown'), 'a hunt won'],
};

/** Takes a crew as the audit last found it. */
export function* happenings({ hands, stored: { live, log } }) {
  if (log.some(({ seat }) => !live.seats[seat].memberId)) yield "a companion's evidence";
  if (log.some(({ tool }) => tool === 'kit')) yield 'a test met';
  if (hands.some(({ ledger }) => ledger.words.size > 0)) yield 'a word read off a panel';
  const { phase, mode, twist } = game.board(live.hunt, pack);
  if (phase.status !== 'ended') return;
  if (possession(live.hunt).readings.length > 0) yield 'private readings made public';
  if (phase.ending === 'stopped' || !phase.debrief) return;
  const { won } = phase.debrief;
  yield won ? 'a hunt won' : 'a hunt lost';
  yield playedOut(mode);
  if (twist) yield 'a twist played to its end';
  if (phase.ending === 'drove-away') yield 'a crew driving away';
  if (mode === 'possessed' && possessedResult(game.stage(live.hunt, pack)).won !== won)
    yield 'a result apart from the crew';
}

export function expected(outages) {
  const modes = MODES.map(({ id }) => playedOut(id));
  const others = ['a word read off a panel', 'voice heard again after a kill'];
  return [...new Set([...Object.values(AIMS).flat(), ...modes, ...others, ...outages])];
}
