// `npm run check:launcher` takes one fresh clone through what may befall a checkout, in order.
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { cleanUps, scratchDataDir } from '../../test/support/stores.js';
import { copyCheckout, expectPracticePage, run, serve } from './scratch.js';

const { later, run: cleanUp } = cleanUps();
const clone = join(scratchDataDir(later), 'a clone');
const inClone = (path: string) => join(clone, path);
const stepsIn = (output: string) => output.match(/^(Installing|Generating|Gathering|Building)/gm) ?? [];
beforeAll(() => copyCheckout(clone));
afterAll(cleanUp);

/** Runs a command to its end, and gives the steps that the launcher took first. */
async function launch() {
  const { stdout, stderr } = await run(clone, 'npm', 'run', 'deadair', '--', '--help');
  expect(stdout).toContain('Usage: deadair');
  return stepsIn(stderr);
}

it('starts from nothing, changes no tracked file, and does nothing the second time', async () => {
  const start = async () => stepsIn((await expectPracticePage(clone, ['npm', 'start'], onTestFinished)).output);
  expect(await start()).toEqual(['Installing', 'Generating', 'Gathering', 'Building']);
  expect(await start()).toEqual([]);
  expect((await run(clone, 'git', 'status', '--porcelain')).stdout).toBe('');
});

it.each([
  ['dist/src/cli/main.js', 'Building'],
  ['src/archive/generated', 'Generating'],
  ['src/text/generated', 'Gathering'],
  ['node_modules/commander', 'Installing'],
])('puts back a deleted %s', async (path, step) => {
  rmSync(inClone(path), { recursive: true });
  expect(await launch()).toEqual([step]);
});

it('builds a new source, rewrites nothing else, and takes away what a removed one left', async () => {
  const written = () => statSync(inClone('dist/src/cli/main.js')).mtimeMs;
  const before = written();
  mkdirSync(inClone('src/passing'));
  writeFileSync(inClone('src/passing/shade.ts'), 'export const cold: boolean = true;');
  await launch();
  expect(existsSync(inClone('dist/src/passing/shade.js'))).toBe(true);
  rmSync(inClone('src/passing/shade.ts'));
  await launch();
  expect(existsSync(inClone('dist/src/passing/shade.js'))).toBe(false);
  expect(written()).toBe(before);
});

it('names a source that cannot be built, and recovers once it is mended', async () => {
  const source = inClone('src/cli/main.ts');
  const text = readFileSync(source);
  appendFileSync(source, 'const = ;');
  await expect(launch()).rejects.toThrow(/src\/cli\/main\.ts\(\d+/);
  writeFileSync(source, text);
  expect(await launch()).toEqual(['Building']);
});

it('is not held up by a launcher that was killed while building', async () => {
  rmSync(inClone('dist'), { recursive: true });
  await (await serve(clone, ['npm', 'run', 'build'], /Building/, onTestFinished)).stop('SIGKILL');
  expect(await launch()).toEqual(['Building']);
});

it('installs and builds once for three launchers that start together', async () => {
  for (const path of ['node_modules', 'dist']) rmSync(inClone(path), { recursive: true });
  expect((await Promise.all([launch(), launch(), launch()])).flat().sort()).toEqual(['Building', 'Installing']);
});

it('starts with no network once it is built and pruned, as a buildpack leaves it', async () => {
  await run(clone, 'npm', 'prune', '--omit=dev');
  expect(existsSync(inClone('node_modules/vitest'))).toBe(false);
  // Another version of npm may write the lock file in another style.
  writeFileSync(
    inClone('package-lock.json'),
    readFileSync(inClone('package-lock.json'), 'utf8').replaceAll('  ', '\t'),
  );
  const offline = ['npm', 'start', '--offline', `--cache=${scratchDataDir()}`];
  expect(stepsIn((await expectPracticePage(clone, offline, onTestFinished)).output)).toEqual([]);
});
