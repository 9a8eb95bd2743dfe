// How a crew means to play. Modes, styles and companions come from the game's own lists.
import { vote } from '../../dist/src/features/ballot/rules.js';
import { COMPANIONS } from '../../dist/src/features/crew/state.js';
import { MODES } from '../../dist/src/features/index.js';
import { circle, possession } from '../../dist/src/features/modes/possessed/state.js';
import { STYLES } from '../../dist/src/players/hooks.js';
import { AIMS } from './coverage.mjs';

/** Presses at random in a dev hunt, and soon ends it, so that many kills fall on an ending. */
export function brief(dice) {
  // A few last long enough to be stalked.
  const pressesToVote = dice.roll() < 0.1 ? 300 : dice.between(10, 50);
  return {
    ...{ brief: true, bold: true, dev: true, locks: dice.roll() < 0.8, difficulty: dice.pick(['novice', 'standard']) },
    ...{ members: dice.between(2, 3), contract: dice.roll() < 0.5, desk: dice.pick([1, undefined, undefined]) },
    ...{ randomness: 1, whimsy: 0.3, pressesToVote, patience: dice.pick([0, 30, 30]) },
  };
}

const EARNEST = { difficulty: 'standard', members: 2, companions: 0, randomness: 0.1, whimsy: 1, patience: 400 };
/** Events, cursed objects and contracts are held back from a new host, except in a dev hunt. */
const STAGED = { ...EARNEST, dev: true, locks: true };

const hasArgued = (hunt) => possession(hunt).readings.length > 0 && circle(hunt).sittings.length > 0;

/**
 * Hunts that go out of their way for part of what a full run must see. `desk` and `rummages` are the seats that sit at
 * Dispatch and look for the cursed object, and the `bold` try all that can be done in hiding.
 * A crew with a `guess` is told the answer, or a wrong one.
 */
export const TOURS = {
  possessed: { ...EARNEST, mode: 'possessed', members: 3, guess: 'wrong', votesOnce: hasArgued, pressesToVote: 300 },
  sending: { ...STAGED, members: 3, guess: 'right', pressesToVote: 0, contract: true },
  fieldwork: { ...STAGED, style: 'driver', rummages: 1, pressesToVote: 400 },
  dispatch: { ...STAGED, members: 3, companions: 1, desk: 2, bold: true, style: 'checklist', pressesToVote: 250 },
  lockdown: { ...EARNEST, mode: 'lockdown', difficulty: 'novice', companions: 2, guess: 'right', pressesToVote: 60 },
};

const GUESSES = [
  { guess: 'right', pressesToVote: 20 },
  { guess: 'wrong', pressesToVote: 20 },
  ...STYLES.map((style) => ({ style, pressesToVote: 250 })),
];

/**
 * Plays a hunt to its end, mostly as a scripted player advises. It is a tour that nobody is on and that has something
 * left to show. Failing that, crew after crew, these take every form.
 */
export function earnest(dice, { played, underWay, seen }) {
  const times = (id) => played.filter(({ tour }) => tour === id).length;
  const [tour] = Object.keys(TOURS)
    .filter((id) => !underWay.includes(id) && AIMS[id].some((aim) => !seen.has(aim)))
    .sort((one, other) => times(one) - times(other));
  if (tour) return { ...TOURS[tour], tour };
  const nth = times(undefined);
  const { id: mode, leastMembers = 1 } = MODES[nth % MODES.length];
  return {
    ...EARNEST,
    ...GUESSES[Math.floor(nth / MODES.length) % GUESSES.length],
    ...{ mode, members: Math.max(2, leastMembers), difficulty: dice.pick(['novice', 'standard']) },
    companions: dice.between(0, COMPANIONS.length - 1),
  };
}

/** What a crew that has run out of patience votes for. */
export function hastyVote({ guess }, view, { hunt }, dice) {
  const suspects = view.board.suspects;
  const wrong = suspects.filter((id) => id !== hunt.ghost.kind);
  return vote({ ghost: guess === 'right' ? hunt.ghost.kind : dice.pick(guess ? wrong : suspects) });
}
