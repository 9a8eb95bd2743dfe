import { Option } from 'commander';
import { PRESETS, type Preset } from '../engine/index.js';
import { twistsOpen } from '../features/contracts/offers.js';
import { ORDINARY } from '../features/crew/state.js';
import { game } from '../features/index.js';
import { OperatorError } from '../system/operator-error.js';

export function twistOption(): Option {
  return new Option('--twist <twist>', "a contract's twist (default: none)").choices(
    twistsOpen(game).map(({ id }) => id),
  );
}

/** Throws for a twist in a hunt that could never have had a contract. */
export function checkTwist({ twist, difficulty, mode }: { twist?: string; difficulty: Preset; mode: string }): void {
  if (twist === undefined) return;
  if (!PRESETS[difficulty].veil)
    throw new OperatorError(`A twist needs the veil, so --twist cannot go with --difficulty ${difficulty}.`);
  if (mode !== ORDINARY.id)
    throw new OperatorError(`Only an ordinary hunt has a twist, so --twist cannot go with --mode ${mode}.`);
}
