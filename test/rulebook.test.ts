import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../src/system/package-path.js';

const FOLDER = packagePath('docs/rules');
const PARTS = ['What it is', 'Why', 'Acceptance criteria', 'References'];
const pages = readdirSync(FOLDER).filter((name) => name !== 'README.md');
const read = (name) => readFileSync(join(FOLDER, name), 'utf8');

/** The titles of the tests that a file runs: `it('…'`, and the `('…'` that closes an `it.each`. */
function titlesIn(source) {
  const calls = source.matchAll(/^ *it(?:\.each\((?:(?!\n *it\b)[\s\S])*?\))?\(\s*(['"`])((?:\\.|(?!\1).)*)\1\s*,/gm);
  return [...calls].map(([, , title]) => title.replace(/\\(.)/g, '$1'));
}

const partOf = (text, title) => text.split(`\n## ${title}\n`)[1]?.split('\n## ')[0].trim();

const titlesNamedIn = (criterion) => [...criterion.matchAll(/`([^`]+)`/g)].map(([, title]) => title);

/** A criterion names tests by their titles, in backticks. The page links to the files that hold them. */
function problemsWithCriteria(criteria, links) {
  const files = links.filter((target) => target.endsWith('.test.ts') && existsSync(join(FOLDER, target)));
  const titles = new Map(files.map((file) => [file, titlesIn(read(file))]));
  const [named, held] = [criteria.flatMap(titlesNamedIn), [...titles.values()].flat()];
  return [
    ...criteria.filter((one) => titlesNamedIn(one).length === 0).map((one) => `names no test for: ${one.trim()}`),
    ...named.filter((title) => !held.includes(title)).map((title) => `names a missing test: ${title}`),
    ...files
      .filter((file) => !titles.get(file).some((title) => named.includes(title)))
      .map((file) => `names no test in ${file}`),
  ];
}

function problemsWith(name, text) {
  const id = name.match(/^(REQ-\d{3})-[a-z-]+\.md$/)?.[1];
  const retired = /^Version \d+, retired$/m.test(text);
  const criteria = retired
    ? []
    : (partOf(text, 'Acceptance criteria')
        ?.split(/^(?:-|\d+\.) /m)
        .slice(1) ?? []);
  const links = [...text.matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)].map(([, target]) => target);
  return [
    ...(id && text.startsWith(`# ${id} `) ? [] : ['lacks its id']),
    ...(retired || /^Version \d+$/m.test(text) ? [] : ['lacks its version']),
    ...PARTS.filter((title) => !partOf(text, title)).map((title) => `lacks ${title}`),
    ...(retired || criteria.length > 0 ? [] : ['lists no criteria']),
    ...problemsWithCriteria(criteria, links),
    ...links.filter((target) => !existsSync(join(FOLDER, target))).map((target) => `links to nothing: ${target}`),
  ];
}

describe('the rulebook', () => {
  it.each(pages)('%s has every part, and names only tests that exist', (name) => {
    expect(problemsWith(name, read(name))).toEqual([]);
  });

  it('uses each id once, and lists every page in its index', () => {
    expect(new Set(pages.map((name) => name.slice(0, 7))).size).toBe(pages.length);
    const listed = [...read('README.md').matchAll(/\]\((REQ-[^)]+)\)/g)].map(([, name]) => name);
    expect([...new Set(listed)].sort()).toEqual(pages.toSorted());
  });
});

describe('the rulebook’s check', () => {
  const TESTS = '[rulebook](../../test/rulebook.test.ts)';
  const UNUSED = 'names no test in ../../test/rulebook.test.ts';
  const MISSING = 'names a missing test: passes a sound page';
  const SOUND = `# REQ-999 Tea

Version 1

## What it is
Tea.

## Why
Thirst.

## Acceptance criteria
- It is hot: \`passes a sound page\`

## References
${TESTS}
`;
  const check = (text) => problemsWith('REQ-999-tea.md', text);

  it('passes a sound page', () => {
    expect(check(SOUND)).toEqual([]);
  });

  it.each([
    ['REQ-999', 'REQ-998', 'lacks its id'],
    ['Version 1', '', 'lacks its version'],
    ['## What it is', '', 'lacks What it is'],
    ['Thirst.', '', 'lacks Why'],
    ['## References', '', 'lacks References'],
    ['- It is hot', 'It is hot', 'lists no criteria', UNUSED],
    ['- It is hot', '- It is wet.\n- It is hot', 'names no test for: It is wet.'],
    ['page`', 'page`, `passes a sound`', 'names a missing test: passes a sound'],
    [TESTS, 'None.', MISSING],
    [TESTS, `${TESTS} [format](../../test/text/format.test.ts)`, 'names no test in ../../test/text/format.test.ts'],
    ['rulebook.test.ts', 'gone.test.ts', MISSING, 'links to nothing: ../../test/gone.test.ts'],
  ])('fails a page with %j changed to %j', (from, to, ...problems) => {
    expect(check(SOUND.replace(from, to))).toEqual(problems);
  });

  it('counts no test that is skipped or commented out', () => {
    const source = ["it('a', f);", "it.skip('b', f);", "// it('c', f);", "it.each([g('x', 1)])('d %s', f);"].join('\n');
    expect(titlesIn(source)).toEqual(['a', 'd %s']);
  });
});
