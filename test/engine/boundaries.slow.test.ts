import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/system/package-path.js';

const ENGINE = packagePath('src/engine');

it('names no tool, tell or mode', () => {
  const source = readdirSync(ENGINE).map((name) => readFileSync(join(ENGINE, name), 'utf8'));
  const names = ['tools', 'modes', 'tells']
    .flatMap((kind) => readdirSync(packagePath('src/features', kind)))
    .map((name) => name.split('.')[0])
    .filter((name) => !['index', 'tell', 'text'].includes(name));
  expect(names).toContain('thermal');
  expect(names.filter((name) => source.join().toLowerCase().includes(name))).toEqual([]);
});

it('does not compile an action with no rule', () => {
  const path = join(ENGINE, 'sample.ts');
  const lines = [
    "import { type Action, action } from './action.js';",
    "export const sound: Action = action({ kind: 'wave', rule: () => undefined })();",
    "export const byHand: Action = { kind: 'wave' };",
    "export const ruleless = action({ kind: 'wave' });",
  ];
  const options = { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ESNext, types: [] };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name.endsWith('engine/sample.ts') ? lines.join('\n') : readFile(name));
  const program = ts.createProgram([path], options, host);
  const sample = program.getSourceFile(path);
  const faults = program.getSemanticDiagnostics(sample);
  expect(faults.map(({ start }) => sample.getLineAndCharacterOfPosition(start).line)).toEqual([2, 3]);
});
