import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { COUNTS } from '../../src/packs/limits.js';
import { EXAMPLE, EXAMPLE_CASE, errorsOf, load } from './samples.js';

const base = load('format: 1').pack;
const later = base.cases.find(({ id }) => id === 'three-hands');
const spokenBy = ({ lines }, { witness }) => lines.filter(({ character }) => character === witness.id);
const idsOf = ({ cases }) => cases.map(({ id }) => id);
const others = idsOf(base).filter((id) => id !== later.id);
const [example] = parse(EXAMPLE_CASE).cases;
const copies = (length) =>
  JSON.stringify({ cases: Array.from({ length }, (_, n) => ({ ...example, id: `own-${n}` })) });

describe('a pack that is older than a built-in case', () => {
  it('keeps its own case under that id', () => {
    const { pack } = load(EXAMPLE_CASE.replace('id: second-prize', `id: ${later.id}`));
    expect(idsOf(pack)).toEqual([...others, later.id]);
    expect(pack.cases.at(-1).title).toBe('Second Prize');
    expect(spokenBy(pack, later)).toEqual([]);
  });

  it.each([
    ['case’s witness', EXAMPLE_CASE, example.witness.id],
    ['site', EXAMPLE, parse(EXAMPLE).sites[0].id],
    ['site’s witness', EXAMPLE, parse(EXAMPLE).sites[0].witness.id],
  ])('keeps a %s that has the id of its witness, with no line of theirs', (_, text, id) => {
    const { pack } = load(text.replaceAll(new RegExp(`(id|character): ${id}\\b`, 'g'), `$1: ${later.witness.id}`));
    expect(idsOf(pack).slice(0, others.length)).toEqual(others);
    expect(idsOf(pack)).not.toContain(later.id);
    expect(spokenBy(pack, later).map(({ text }) => text)).toEqual(
      spokenBy(load(text).pack, { witness: { id } }).map(({ text }) => text),
    );
  });

  it('keeps a line that has the id of one of theirs', () => {
    const line = { id: spokenBy(base, later)[0].id, text: 'Evening.', situation: 'greeting' };
    const { pack } = load({ lines: [line] });
    expect(idsOf(pack)).toEqual(others);
    expect(pack.lines.at(-1)).toMatchObject(line);
  });

  it('still has room for 22 cases, and no more', () => {
    const ids = idsOf(load(copies(22)).pack);
    expect(ids).toHaveLength(COUNTS.cases);
    expect(ids.slice(0, 3)).toEqual(['a-dry-year', 'eleven-minutes', 'man-with-hat']);
    expect(errorsOf(copies(23))).toEqual([expect.stringContaining('This makes 26 cases')]);
  });
});

describe('a pack that knows of a later built-in case', () => {
  it('can edit it, and its witness keeps their lines', () => {
    const { pack } = load(JSON.stringify({ cases: [{ ...later, title: 'Four Hands' }] }));
    expect(pack.cases).toEqual(base.cases.map((each) => (each === later ? { ...later, title: 'Four Hands' } : each)));
    expect(spokenBy(pack, later)).toEqual(spokenBy(base, later));
  });

  it('can reword a line of its witness', () => {
    const { pack } = load({ lines: [{ ...spokenBy(base, later)[0], text: 'Evening.' }] });
    expect(idsOf(pack)).toEqual(idsOf(base));
    expect(spokenBy(pack, later)[0].text).toBe('Evening.');
  });
});
