import { join } from 'node:path';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { solveCase } from '../../../src/features/case/proof.js';
import { checkPack } from '../../../src/packs/check.js';
import { merge } from '../../../src/packs/merge.js';
import { playthroughProblems } from '../../../src/packs/rules/playthroughs.js';
import { parseFile } from '../../../src/packs/source.js';
import { builtIn, EXAMPLE, EXAMPLE_CASE, folderOf } from '../samples.js';

vi.mock('../../../src/features/case/proof.js', { spy: true });

const played = () => vi.mocked(solveCase).mock.calls.map(([, , attempt]) => attempt);
const check = (text) => checkPack(join(folderOf({ 'a.yaml': text }), 'a.yaml'));
const { cases, sites } = merge([builtIn]).merged;
const mergedWith = (text) => merge([builtIn, parseFile('a.yaml', text)]).merged;

describe('playing a pack’s cases', () => {
  beforeEach(() => vi.clearAllMocks());

  it('solves a new case by each truth, opening and role, on every site', () => {
    expect(check(EXAMPLE_CASE)).toEqual({ errors: [], warnings: [] });
    expect(new Set(played().map((attempt) => JSON.stringify(attempt))).size).toBe(3 * 2 * 2 * sites.length);
    expect(played().every((attempt) => attempt.case === 'second-prize')).toBe(true);
  });

  it('solves every case on a new site', () => {
    expect(check(EXAMPLE).errors).toEqual([]);
    expect(played().map(({ site }) => site)).toEqual(Array(cases.length * 3 * 3 * 2).fill('nether-halt'));
  });

  it('finds by play alone a route that leaves a question unasked', () => {
    const problems = playthroughProblems(mergedWith(EXAMPLE_CASE.replace('[minutes, chutney]', '[minutes]')), 1);
    expect(problems.map(({ file, cause }) => `${file} ${cause}`)).toEqual(
      Array(3 * 2 * sites.length).fill(
        expect.stringMatching(/^a\.yaml A \w+ who reads "packet" first .* cannot reconstruct/),
      ),
    );
  });

  it('makes a failed hunt an error of check-pack', () => {
    vi.mocked(solveCase).mockReturnValueOnce(false);
    expect(check(EXAMPLE_CASE).errors).toMatchObject([{ cause: expect.stringContaining('cannot reconstruct "gift"') }]);
  });

  it('spreads a limited number of hunts over a large pack', () => {
    const copies = Array.from({ length: 8 }, (_, n) => EXAMPLE_CASE.replace('id: second-prize', `id: prize-${n}`));
    expect(playthroughProblems(mergedWith(copies.join('---\n')), 1)).toEqual([]);
    expect(played()).toHaveLength(200);
    expect(new Set(played().map((attempt) => attempt.case)).size).toBe(8);
  });
});
