import { relative } from 'node:path';
import { assemble } from './assemble.js';
import { readSource } from './disk.js';
import { BUILT_IN_PACK } from './load.js';
import { merge } from './merge.js';
import { type PackReport, reportOn } from './problems.js';
import { playthroughProblems } from './rules/playthroughs.js';
import { refusingEmpty } from './source.js';

/** Checks one YAML file or a folder of them, as the game would play it: laid over the built-in pack. */
export function checkPack(path: string): PackReport {
  const beneath = relative(BUILT_IN_PACK, path) === '' ? [] : [readSource(BUILT_IN_PACK)];
  const sources = [...beneath, refusingEmpty(readSource(path), path)];
  const { status, errors, warnings } = assemble(sources);
  if (status === 'refused') return { errors, warnings };
  // Only here, since a second of play would stall a bot that is reloading a pack or taking an upload.
  return reportOn([...warnings, ...playthroughProblems(merge(sources).merged, beneath.length)]);
}
