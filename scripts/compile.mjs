// Compiles src/ and commands/ into dist/. Unlike plain tsc it never leaves a file half written for a process that is
// starting from dist/, and it removes what a deleted source left behind.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const dist = join(root, 'dist');

function failOn(diagnostics) {
  if (diagnostics.length === 0) return;
  const host = { getCanonicalFileName: (name) => name, getCurrentDirectory: () => root, getNewLine: () => '\n' };
  console.error(ts.formatDiagnostics(diagnostics, host).trimEnd());
  process.exit(1);
}

function replace(path, text) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.unfinished`, text);
  renameSync(`${path}.unfinished`, path);
}

function removeOrphans(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    const source = join(root, relative(dist, path)).replace(/\.js(\.map)?$/, '.ts');
    if (!existsSync(source)) rmSync(path, { recursive: true });
    else if (entry.isDirectory()) removeOrphans(path);
  }
}

const { options, fileNames, errors } = ts.getParsedCommandLineOfConfigFile(
  join(root, 'tsconfig.json'),
  // Types are checked by `npm run typecheck`. Without them, no dependency's declarations need be read.
  // Node keeps every file's text in memory, so the comments stay in the source.
  { removeComments: true, noCheck: true, types: [], noLib: true, lib: undefined, noResolve: true },
  { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (diagnostic) => failOn([diagnostic]) },
);
const program = ts.createProgram(fileNames, options);
failOn([...errors, ...program.getSyntacticDiagnostics()]);
failOn(program.emit(undefined, replace).diagnostics);
for (const folder of ['src', 'commands']) removeOrphans(join(dist, folder));
chmodSync(join(dist, 'src/cli/main.js'), 0o755);
