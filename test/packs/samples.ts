import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { assembleUpload } from '../../src/packs/assemble.js';
import { readSource } from '../../src/packs/disk.js';
import { BUILT_IN_PACK } from '../../src/packs/load.js';
import { formatProblem, formatReport } from '../../src/packs/problems.js';
import { packagePath } from '../../src/system/package-path.js';

export const EXAMPLE_PATH = packagePath('docs/examples/pack.yaml');
export const EXAMPLE = readFileSync(EXAMPLE_PATH, 'utf8').replaceAll('\r\n', '\n');
export const EXAMPLE_CASE = readFileSync(packagePath('docs/examples/case.yaml'), 'utf8');
export const builtIn = readSource(BUILT_IN_PACK);

type Written = string | Buffer | object;

/** The outcome of laying one file, given as text, bytes or data, over the built-in pack. */
export function tryPack(written: Written) {
  return assembleUpload(
    [builtIn],
    typeof written === 'string' || Buffer.isBuffer(written)
      ? written
      : stringify(written, { aliasDuplicateObjects: false }),
  );
}

export function load(written: Written) {
  const outcome = tryPack(written);
  if (outcome.status === 'refused') throw new Error(formatReport(outcome));
  return outcome.loaded;
}

export function errorsOf(written: Written) {
  return tryPack(written).errors.map(formatProblem);
}

/** The example with one passage changed, and the line on which that passage starts. */
export function edited(from: string, to: string) {
  const index = EXAMPLE.indexOf(from);
  if (index < 0) throw new Error(`The example has no ${from}`);
  return { text: EXAMPLE.replace(from, () => to), line: EXAMPLE.slice(0, index).split('\n').length };
}

/** A folder of these files, which goes when the test ends. */
export function folderOf(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(tmpdir(), 'dead-air-packs-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
