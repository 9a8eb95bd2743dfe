import { describe, expect, it } from 'vitest';
import { FORMS } from '../../../src/features/tools/camera/rules.js';
import { PERSONALITIES } from '../../../src/features/tools/spirit-box/content.js';
import { THERMALS } from '../../../src/features/tools/thermal/rules.js';
import { merge } from '../../../src/packs/merge.js';
import { promiseProblems } from '../../../src/packs/rules/roster.js';
import { builtIn, edited, errorsOf, load, tryPack } from '../samples.js';

const ghosts = load('format: 1').pack.ghosts.filter(({ novice }) => novice);
const changed = (id, fields) => ({ ...ghosts.find((ghost) => ghost.id === id), ...fields });
const added = (like, fields) => changed(like, { id: 'new', name: 'New', ...fields });

describe('the fixed bands', () => {
  it.each([
    ['shade', 'answerRate', 30, 40],
    ['phantom', 'answerRate', 50, 60],
    ['onyx', 'answerRate', 70, 80],
    ['trickster', 'answerRate', 70, 80],
    ['stray', 'answerRate', 30, 80],
    ['echo', 'answerRate', 30, 80],
    ['echo', 'commonRate', 20, 39],
    ['trickster', 'commonRate', 36, 40],
  ])('hold %s’s %s from %i to %i', (id, rate, least, most) => {
    const statuses = [least - 1, least, most, most + 1].map(
      (value) => tryPack({ ghosts: [changed(id, { [rate]: value })] }).status,
    );
    expect(statuses).toEqual(['refused', 'loaded', 'loaded', 'refused']);
  });
});

describe('the roster’s promises', () => {
  it.each([
    [[added('wraith', { camera: 'blur' })], 'aggressive leaves Wraith, Onyx, Trickster, New'],
    [[changed('shade', { personality: 'lost' })], 'shy leaves Banshee.'],
    [[changed('banshee', { camera: 'blur' })], 'camera finding face leaves Echo.'],
    [
      [changed('wraith', { thermal: 'cold-spot' }), changed('shade', { thermal: 'cold-spot' })],
      'normal leaves Banshee.',
    ],
    [[added('stray', { thermal: 'normal' })], 'lost and blur leaves Stray, Drowned, New'],
    [[added('shade', {})], 'shy, silhouette and normal leaves Shade, New'],
    [[added('shade', { camera: 'face', thermal: 'cold-spot' })], 'with the liar Echo'],
    [[changed('echo', { alsoListedAs: ['shy'] })], 'Echo cannot be listed as shy'],
    [[added('shade', { name: 'ONYX', camera: 'blur' })], 'Two ghosts are called'],
    [Array.from({ length: 169 }, (_, n) => added('shade', { id: `g${n}` })), '201 ghosts'],
  ])('refuse roster %#: %j', (roster, cause) => {
    const errors = errorsOf({ ghosts: roster });
    expect(errors).toEqual([expect.stringContaining(cause)]);
    expect(errors[0]).toMatch(/^pack.yaml:\d+:/);
  });

  it('point at the field that broke them', () => {
    const { text, line } = edited('camera: face', 'camera: blur');
    expect(tryPack(text).errors).toMatchObject([{ line }]);
  });

  it('agree with a plain reading of the rules on every change to one ghost’s row', () => {
    const listed = (roster, mark) => roster.filter((g) => g.personality === mark || g.alsoListedAs.includes(mark));
    const keeps = (roster) =>
      PERSONALITIES.every((mark) => [2, 3].includes(listed(roster, mark).length)) &&
      roster.every((ghost) => {
        const same = (among, ...fields) =>
          among.filter((other) => fields.every((field) => other[field] === ghost[field]));
        const marks = [ghost.personality, ...ghost.alsoListedAs].map((mark) => listed(roster, mark));
        return (
          same(roster, 'camera').length >= 2 &&
          same(roster, 'thermal').length >= 2 &&
          marks.every((left) => same(left, 'camera').length <= 2 && same(left, 'camera', 'thermal').length === 1) &&
          (ghost.personality !== 'contradictory' ||
            same(roster, 'camera', 'thermal').every((g) => g.personality === 'contradictory'))
        );
      });
    const { merged } = merge([builtIn]);
    const verdicts = new Set();
    for (const id of [...ghosts.map((ghost) => ghost.id), 'new'])
      for (const personality of PERSONALITIES)
        for (const camera of FORMS)
          for (const thermal of THERMALS) {
            const ghost = { ...added('shade', {}), ...changed(id, { personality, camera, thermal }) };
            const roster = [...ghosts.filter((other) => other.id !== id), ghost];
            const placed = roster.map((value) => ({ value, at: () => ({ file: 'f' }), layer: 0 }));
            const broken = promiseProblems({ ...merged, ghosts: placed }).filter(
              ({ cause }) => !cause.includes('answerRate'),
            );
            expect(broken.length === 0, JSON.stringify(ghost)).toBe(keeps(roster));
            verdicts.add(broken.length === 0);
          }
    expect(verdicts.size).toBe(2);
  });
});
