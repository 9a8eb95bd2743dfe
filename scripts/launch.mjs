// Installs and builds whatever is missing or stale, then runs the task. It has no dependencies: it runs before they exist.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** After this, a claim is taken to be a killed launcher's whose process id has been given out again. */
const LONGEST_TURN_MS = 20 * 60_000;

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const inRoot = (path) => join(root, path);
const sha256 = (content) => createHash('sha256').update(content).digest('hex');

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Nothing if the file has gone, as one may while another launcher is at work. */
function ifPresent(read) {
  try {
    return read();
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
  }
}

/** Hidden files are left out: they are stamps, or an editor's. */
function filesUnder(path) {
  const found = statSync(inRoot(path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  const names = ifPresent(() => readdirSync(inRoot(path))) ?? [];
  return names.sort().flatMap((name) => (name.startsWith('.') ? [] : filesUnder(`${path}/${name}`)));
}

/** Of the lock file only the versions count, since `npm prune` writes it again in its own version's style. */
function essenceOf(file) {
  const content = readFileSync(inRoot(file));
  return file === 'package-lock.json' ? `${String(content).match(/"(node_modules\/.*|version": .*)"/g)}` : content;
}

const contentsOf = (paths) =>
  sha256(`${paths.flatMap(filesUnder).map((file) => [file, sha256(ifPresent(() => essenceOf(file)) ?? '')])}`);
const isFluent = (file) => file.endsWith('.ftl');
const namesOf = (paths) => sha256(`${paths.flatMap(filesUnder)}`);

// Progress goes to stderr, so that `simulate --json` stays parseable.
function run(command, ...args) {
  const shell = process.platform === 'win32' && command === 'npm';
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], shell });
  if (error) fail(`${command} could not be run (${error.message}). Check that it is installed and on the PATH.`);
  if (status !== 0 && command === 'npm')
    console.error(
      'The install failed, and npm says why above. A host that cannot install needs `npm run build` first.',
    );
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  // npm hands its own settings down to a script, and `prepare` may be running for `npm install -g` or a dry run.
  const here = ['--prefix=.', '--no-global', '--location=project', '--no-dry-run'];
  run('npm', 'install', ...here, '--include=dev', '--no-save', '--ignore-scripts', '--loglevel=error');
}

const { dependencies, devDependencies } = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));
const manifestsOf = (packages) => Object.keys(packages).map((name) => `node_modules/${name}/package.json`);

const BUILD_SCRIPTS = ['scripts/compile.mjs', 'scripts/build-page.mjs', 'scripts/prepare-pack.mjs'];

/** A step is done again when the contents of its inputs, or the names of its outputs, are not as its stamp has them. */
const STEPS = [
  {
    label: 'Installing',
    inputs: ['package-lock.json'],
    outputs: manifestsOf({ ...dependencies, ...devDependencies }),
    stamp: 'node_modules/.installed',
    make: install,
  },
  {
    label: 'Generating the database client',
    inputs: ['prisma', 'package-lock.json', 'scripts/generate-client.mjs', 'scripts/prisma-schema.mjs'],
    outputs: ['src/archive/generated'],
    stamp: 'src/archive/generated/.stamp',
    make: () => run(process.execPath, 'scripts/generate-client.mjs'),
  },
  {
    label: 'Gathering the text',
    inputs: [...['src', 'commands'].flatMap(filesUnder).filter(isFluent), 'scripts/generate-messages.mjs'],
    outputs: ['src/text/generated'],
    stamp: 'src/text/generated/.stamp',
    make: () => run(process.execPath, 'scripts/generate-messages.mjs'),
  },
  {
    label: 'Building',
    inputs: ['src', 'commands', 'tsconfig.json', 'package-lock.json', ...BUILD_SCRIPTS],
    outputs: ['dist'],
    stamp: 'dist/.stamp',
    make() {
      for (const script of BUILD_SCRIPTS) run(process.execPath, script);
    },
  },
];

function isStale({ inputs, outputs, stamp }) {
  return ifPresent(() => readFileSync(inRoot(stamp), 'utf8')) !== `${contentsOf(inputs)} ${namesOf(outputs)}`;
}

function redo({ label, inputs, outputs, stamp, make }) {
  console.error(`${label}…`);
  // Read first, so that an edit during the step leaves it stale. With no stamp, so does an interruption.
  const contents = contentsOf(inputs);
  rmSync(inRoot(stamp), { force: true });
  make();
  writeFileSync(inRoot(stamp), `${contents} ${namesOf(outputs)}`);
}

function isAtWork(claims, pid) {
  try {
    process.kill(Number(pid), 0);
    return Date.now() - statSync(join(claims, pid)).mtimeMs < LONGEST_TURN_MS;
  } catch {
    return false;
  }
}

/** Each launcher lays a claim and goes ahead only if it then sees no other, so a killed one leaves nothing to clear. */
async function inTurn(work) {
  const claims = join(tmpdir(), `deadair-launch-${sha256(`${process.getuid?.()} ${root}`).slice(0, 16)}`);
  const own = String(process.pid);
  const withdraw = () => rmSync(join(claims, own), { force: true });
  mkdirSync(claims, { recursive: true, mode: 0o700 });
  process.on('exit', withdraw);
  for (let tries = 1; ; tries++) {
    writeFileSync(join(claims, own), '');
    const other = readdirSync(claims).find((pid) => pid !== own && isAtWork(claims, pid));
    if (!other) break;
    withdraw();
    if (tries === 10) console.error(`Waiting for the build in process ${other}…`);
    await sleep(100 + 200 * Math.random());
  }
  work();
  withdraw();
}

function handOver(script, args) {
  const env = { ...process.env, BUILD_IS_FRESH: 'true' };
  const child = spawn(process.execPath, [inRoot(script), ...args], { stdio: 'inherit', env });
  // On Windows the console has told the child already, and `kill` would end it outright.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => process.platform === 'win32' || child.kill(signal));
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}

/** In this process, so that a signal reaches the bot itself. */
async function deadair(args) {
  const main = inRoot('dist/src/cli/main.js');
  process.argv = [process.execPath, main, ...args];
  await import(pathToFileURL(main));
}

/** A host may build and then prune. What only the build needs is not missed while the build is fresh. */
function canRunAsBuilt() {
  const [, ...building] = STEPS;
  return !building.some(isStale) && manifestsOf(dependencies).every((path) => existsSync(inRoot(path)));
}

const TASKS = {
  build() {},
  start: (args) => deadair(['auto', ...args]),
  deadair,
  test: (args) => handOver('node_modules/vitest/vitest.mjs', ['run', ...args]),
  script: ([path, ...args]) => handOver(path, args),
};

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  fail(`Dead Air needs Node 20.19 or later, and this is ${process.versions.node}.`);
const [task, ...args] = process.argv.slice(2);
if (!Object.hasOwn(TASKS, task)) fail(`Name a task: ${Object.keys(TASKS).join(', ')}.`);

const needsTools = task === 'test' || task === 'script';
if (needsTools ? STEPS.some(isStale) : !canRunAsBuilt()) {
  await inTurn(() => {
    for (const step of STEPS) if (isStale(step)) redo(step);
  });
}
await TASKS[task](args);
