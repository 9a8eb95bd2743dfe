import { OperatorError } from '../system/operator-error.js';
import { packagePath } from '../system/package-path.js';
import { assemble } from './assemble.js';
import type { LoadedPack } from './compile.js';
import { readSource } from './disk.js';
import { summarise } from './problems.js';

export type { LoadedPack };

export const BUILT_IN_PACK = packagePath('content');

/** The pack that ships with the game, held only to the schema: the tests hold it to the rules. */
export function loadBuiltInPack(): LoadedPack {
  const outcome = assemble([readSource(BUILT_IN_PACK)], []);
  if (outcome.status === 'refused') throw new OperatorError(`The built-in pack is broken: ${summarise(outcome)}`);
  return outcome.loaded;
}
