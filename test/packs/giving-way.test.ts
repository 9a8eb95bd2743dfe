import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { EXAMPLE, EXAMPLE_CASE, errorsOf, load } from './samples.js';

const base = load('format: 1').pack;
const cavern = base.sites.find(({ id }) => id === 'ludwell-cavern');
const [halt] = parse(EXAMPLE).sites;
const idsOf = (entries) => entries.map(({ id }) => id);
const cavernLines = ({ lines }) => lines.filter(({ character }) => [cavern.id, 'des'].includes(character));

describe('a pack that is older than a built-in site', () => {
  it.each([
    ['id', { id: cavern.id }],
    ['name', { name: 'LUDWELL CAVERN' }],
    ['witness', { witness: { ...halt.witness, id: 'des' } }],
  ])('keeps its own site when it has taken the %s, and gets none of the other’s lines', (_, taken) => {
    const { pack } = load({ sites: [{ ...halt, ...taken }] });
    expect(pack.sites).toHaveLength(base.sites.length);
    expect(pack.sites.at(-1)).toMatchObject(taken);
    expect(pack.sites.map(({ bed }) => bed)).not.toContain('cave');
    expect(cavernLines(pack)).toEqual([]);
  });

  it('keeps a case whose witness has the id of that site’s', () => {
    const [written] = parse(EXAMPLE_CASE).cases;
    const { pack } = load({ cases: [{ ...written, witness: { ...written.witness, id: 'des' } }] });
    expect(pack.cases.at(-1).witness.id).toBe('des');
    expect(idsOf(pack.sites)).not.toContain(cavern.id);
  });

  it('keeps a line with the id of one that a witness’s story needs', () => {
    const { id } = base.lines.find(({ teaches }) => teaches === 'des.joke');
    expect(load({ lines: [{ id, situation: 'greeting', text: 'Well?' }] }).pack.lines.at(-1).text).toBe('Well?');
  });

  it('keeps every site of a menu that it had filled, and no more', () => {
    const sites = (count) => Array.from({ length: count }, (_, n) => ({ ...halt, id: `halt-${n}`, name: `Halt ${n}` }));
    const { pack } = load({ sites: sites(22) });
    expect(idsOf(pack.sites)).toEqual(['gannet-quay', 'harrow-house', 'marram-sanatorium', ...idsOf(sites(22))]);
    expect(load({ sites: sites(20) }).pack.sites).toHaveLength(25);
    expect(errorsOf({ sites: sites(23) })).toEqual([expect.stringContaining('26 sites')]);
  });

  it('is told from one that means to change the site, or one of its lines', () => {
    const [line] = cavernLines(base);
    const { pack } = load({ sites: [{ ...cavern, intro: 'Mind your head.' }], lines: [{ ...line, text: 'Hello.' }] });
    expect(idsOf(pack.sites)).toEqual(idsOf(base.sites));
    expect(idsOf(cavernLines(pack))).toEqual(idsOf(cavernLines(base)));
  });
});
