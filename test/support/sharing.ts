// Which test files may share a process. Loading the game and warming it up takes longer than most of them do.
import { readdirSync, readFileSync } from 'node:fs';

/** Whatever replaces a module, which cannot be undone for the next file. */
const NEEDS_ITS_OWN = /\bvi\.(mock|doMock|resetModules)\(|syncBuiltinESMExports/;

export function filesThatShare(): string[] {
  const root = new URL('../../', import.meta.url);
  return readdirSync(new URL('test', root), { recursive: true, encoding: 'utf8' })
    .map((name) => `test/${name.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.test.ts') && !NEEDS_ITS_OWN.test(readFileSync(new URL(path, root), 'utf8')));
}
