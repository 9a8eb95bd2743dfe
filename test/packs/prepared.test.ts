import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { assemble, assembleOnce } from '../../src/packs/assemble.js';
import { readSource } from '../../src/packs/disk.js';
import { BUILT_IN_PACK, loadBuiltInPack } from '../../src/packs/load.js';
import { Prepared, prepared } from '../../src/packs/prepared.js';
import { scratchDataDir } from '../support/stores.js';
import { builtIn } from './samples.js';

function fileOf(text: string) {
  const path = join(scratchDataDir(), 'pack.yaml');
  writeFileSync(path, text);
  return path;
}

describe('what is prepared of a pack', () => {
  it('gives the same built-in pack as reading and dealing it afresh', () => {
    loadBuiltInPack();
    const remembered = loadBuiltInPack();
    const forgetful = vi.spyOn(prepared(), 'get').mockReturnValue(undefined);
    const fresh = loadBuiltInPack();
    forgetful.mockRestore();
    expect(remembered.hash).toBe(fresh.hash);
    expect(remembered.pack).toStrictEqual(fresh.pack);
    expect(loadBuiltInPack().pack.sites[0].witness).not.toBe(remembered.pack.sites[0].witness);
  });

  it('does not hide an edit to a file', () => {
    const path = fileOf('addWords: {common: [ash]}');
    const words = () => readSource(path).files[0].content.addWords.common;
    expect([words(), words()]).toEqual([['ash'], ['ash']]);
    writeFileSync(path, 'addWords: {common: [elm]}');
    expect(words()).toEqual(['elm']);
  });

  it('blames the right file and line when the same text is read again under another name', () => {
    const text = 'addWords: {common: [ash]}\n---\nwords: {common: [oak]}\n---\nwords: {common: [yew]}';
    for (const file of [fileOf(text), fileOf(text)]) {
      const { errors } = assemble([builtIn, readSource(file)]);
      expect(errors).toContainEqual(expect.objectContaining({ file, line: 5, cause: expect.stringContaining(':3') }));
    }
  });

  it('holds a pack to the rules again once it has changed, and repeats its faults', () => {
    expect(assembleOnce([builtIn])).toMatchObject({ status: 'loaded', warnings: [] });
    const broken = readSource(BUILT_IN_PACK);
    broken.files.find(({ content }) => content.sites).content.sites[0].van = 'nowhere';
    const causes = () => assembleOnce([broken]).errors.map(({ cause }) => cause);
    expect(causes()).toContainEqual(expect.stringContaining('nowhere'));
    expect(causes()).toContainEqual(expect.stringContaining('nowhere'));
  });

  it('is taken up by the code that saved it, and by no other', () => {
    const earlier = new Prepared();
    earlier.set('deal', 'roster', [1]);
    const saved = earlier.save();
    expect(new Prepared(saved).get('deal', 'roster')).toEqual([1]);
    expect(new Prepared(saved).get('deal', 'another roster')).toBeUndefined();
    expect(new Prepared(JSON.stringify({ ...JSON.parse(saved), code: 'other' })).get('deal', 'roster')).toBeUndefined();
  });
});
