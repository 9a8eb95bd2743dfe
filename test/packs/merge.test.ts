import { describe, expect, it } from 'vitest';
import { EXAMPLE, errorsOf, load } from './samples.js';

const { pack: base, hash } = load('format: 1');

describe('laying a pack over another', () => {
  it('adds new ids after the old', () => {
    const { pack, hash: changed } = load(EXAMPLE);
    expect(pack.ghosts).toEqual([...base.ghosts, expect.objectContaining({ id: 'commuter' })]);
    expect(pack.sites).toEqual([...base.sites, expect.objectContaining({ id: 'nether-halt' })]);
    expect(pack.lines).toHaveLength(base.lines.length + 5);
    expect(changed).not.toBe(hash);
  });

  it('replaces a known id where it stands', () => {
    const ghost = { ...base.ghosts[1], name: 'Jet' };
    const site = { ...base.sites[0], name: 'Elsewhere' };
    const line = { ...base.lines[2], text: 'Well?' };
    const { pack } = load({ ghosts: [ghost], sites: [site], lines: [line] });
    expect(pack).toEqual({
      ...base,
      ghosts: base.ghosts.with(1, ghost),
      sites: base.sites.with(0, site),
      lines: base.lines.with(2, line),
    });
  });

  it('replaces only the pools under words, and adds those under addWords once', () => {
    const { words } = load('words: {liars: [Fib, Jest]}\naddWords: {common: [Soon, here], liars: Ha}').pack;
    expect(words).toEqual({ ...base.words, liars: ['Fib', 'Jest', 'Ha'], common: [...base.words.common, 'Soon'] });
  });

  it('lets a site be replaced by one with another witness', () => {
    const [site] = base.sites;
    expect(base.lines.some(({ character }) => character === site.witness.id)).toBe(true);
    expect(errorsOf({ sites: [{ ...site, witness: { ...site.witness, id: 'newcomer' } }] })).toEqual([]);
  });

  it('fills in defaults and opens each door both ways', () => {
    const { pack } = load(EXAMPLE);
    const rooms = pack.sites.at(-1).rooms;
    expect(rooms.find(({ id }) => id === 'platform')).toMatchObject({
      exits: ['buffet', 'luggage', 'hall', 'waiting-room'],
      dark: false,
      things: [],
    });
    expect(rooms.find(({ id }) => id === 'buffet').things[0]).toMatchObject({ hidden: false, readings: {} });
    expect(pack.ghosts.at(-1).alsoListedAs).toEqual([]);
    expect(pack.lines.at(-1).prerequisite).toEqual([]);
  });

  it('reads a compiled pack back as itself', () => {
    // It is too large for one file, and its lists of suspects are dealt, not written.
    const { lineups, cases, lines, ...rest } = base;
    for (const part of [rest, { lines }, { cases }]) expect(load(JSON.stringify(part)).hash).toBe(hash);
  });
});
