// Which test files may share a process. Importing the game takes longer than most of them do.
import { readdirSync, readFileSync } from 'node:fs';

/** These start no bot, so none leaves a timer or a socket behind for the next. */
const PLAIN = /^test\/(engine|features|players|packs|discord|pictures|simulation|system|text|hunts(?!\/stores))\//;
/** Whatever changes a module or the process, or starts a bot after all. */
const NEEDS_ITS_OWN =
  /\bvi\.(mock|doMock|resetModules|stub|useFakeTimers)|support\/(pseudo-locale|wire|child|browser)\.js/;

export function filesThatShare(): string[] {
  const root = new URL('../../', import.meta.url);
  return readdirSync(new URL('test', root), { recursive: true, encoding: 'utf8' })
    .map((name) => `test/${name.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.test.ts') && PLAIN.test(path))
    .filter((path) => !NEEDS_ITS_OWN.test(readFileSync(new URL(path, root), 'utf8')));
}
