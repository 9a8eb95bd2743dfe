import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkPack } from '../../src/packs/check.js';
import { BUILT_IN_PACK } from '../../src/packs/load.js';
import { formatReport } from '../../src/packs/problems.js';
import { EXAMPLE, EXAMPLE_PATH, edited, folderOf, tryPack } from './samples.js';

describe('checkPack', () => {
  it.each([
    ['built-in pack', BUILT_IN_PACK],
    ['example', EXAMPLE_PATH],
  ])('finds nothing wrong with the %s', (_, path) => {
    expect(formatReport(checkPack(path))).toBe('No problems found.');
  });

  it('reads a folder as one pack, and passes over clutter', () => {
    const [rest, lines] = EXAMPLE.split(/^(?=lines:)/m);
    const folder = folderOf({
      'a.yml': lines,
      'deep/B.YAML': rest,
      '._a.yml': '\0',
      '__MACOSX/a.yml': '\0',
      'notes.txt': '[',
    });
    expect(checkPack(folder)).toEqual({ errors: [], warnings: [] });
    expect(checkPack(join(folder, 'a.yml')).errors).not.toEqual([]);
  });

  it('gives file, line, cause and the nearest name for each file', () => {
    const { text, line } = edited('camera: face', 'camera: fase');
    const folder = folderOf({ 'a.yaml': text, 'b.yaml': '\nghots: []' });
    expect(formatReport(checkPack(folder)).split('\n')).toEqual([
      `${join(folder, 'a.yaml')}:${line}: error: "camera" is "fase", but must be one of silhouette, glitch, face, blur. Did you mean "face"?`,
      `${join(folder, 'b.yaml')}:2: error: "ghots" is not a key here. Did you mean "ghosts"?`,
      '2 errors, 0 warnings.',
    ]);
  });

  it('refuses a pool that two files of one pack both set', () => {
    const folder = folderOf({ 'a.yaml': 'words: {liars: [A, B]}', 'b.yaml': 'words: {liars: [C, D]}' });
    expect(checkPack(folder).errors).toMatchObject([
      { file: join(folder, 'b.yaml'), cause: expect.stringContaining(`first at ${join(folder, 'a.yaml')}:1`) },
    ]);
  });

  it('says why there is nothing to check', () => {
    const folder = folderOf({ 'notes.txt': '' });
    expect(formatReport(checkPack(join(folder, 'gone.yaml')))).toContain('gone.yaml: error: There is no such file');
    expect(formatReport(checkPack(folder))).toContain('There is no pack here');
  });

  it('refuses too many files, too much text and a folder that holds itself', () => {
    const copies = (count, text) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.yaml`, text]));
    expect(formatReport(checkPack(folderOf(copies(201, ''))))).toContain('over 200 YAML files');
    expect(formatReport(checkPack(folderOf(copies(9, ' '.repeat(250_000)))))).toContain('over 2 MB');
    const loop = folderOf({});
    symlinkSync(loop, join(loop, 'again'), 'junction');
    expect(formatReport(checkPack(loop))).toContain('nested over 4 deep');
  });

  it('cuts a long report short, and prints none of a pack’s control characters', () => {
    expect(formatReport(tryPack('"a\\e[2J\\n": 1\nb: 1\nc: 1'), 1).split('\n')).toEqual([
      expect.stringContaining('"a[2J" is not a key'),
      '3 errors, 0 warnings. Only the first 1 are shown.',
    ]);
  });
});
