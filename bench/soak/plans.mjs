// How a crew means to play. Modes, styles and companions come from the game's own lists.
import { vote } from '../../dist/src/features/ballot/rules.js';
import { COMPANIONS } from '../../dist/src/features/crew/state.js';
import { MODES } from '../../dist/src/features/index.js';
import { STYLES } from '../../dist/src/players/hooks.js';

/** Presses at random in a dev hunt, and soon ends it, so that many kills fall on an ending. */
export function brief(dice) {
  // A few last long enough to be stalked.
  const pressesToVote = dice.roll() < 0.1 ? 300 : dice.between(10, 50);
  return { brief: true, members: dice.between(2, 3), randomness: 1, pressesToVote, patience: dice.pick([0, 30, 30]) };
}

/** The crews that guess are told the answer, or a wrong one, so that a few minutes see hunts both won and lost. */
const GUESSES = [
  { style: 'careful', pressesToVote: 20, guess: 'right' },
  { style: 'careful', pressesToVote: 20, guess: 'wrong' },
  ...STYLES.map((style) => ({ style, pressesToVote: 250 })),
];

/** Plays an ordinary hunt to its end, mostly as a scripted player advises. Crew after crew, these take every form. */
export function earnest(dice, nth) {
  const mode = MODES[nth % MODES.length].id;
  const companions = nth % 3 === 2 ? 0 : dice.between(1, COMPANIONS.length - 1);
  const guess = GUESSES[Math.floor(nth / MODES.length) % GUESSES.length];
  return { ...guess, mode, companions, members: 2, randomness: 0.1, patience: 400 };
}

/** What a crew that has run out of patience votes for. */
export function hastyVote({ guess }, view, { hunt }, dice) {
  const suspects = view.board.suspects;
  const wrong = suspects.filter((id) => id !== hunt.ghost.kind);
  return vote({ ghost: guess === 'right' ? hunt.ghost.kind : dice.pick(guess ? wrong : suspects) });
}
