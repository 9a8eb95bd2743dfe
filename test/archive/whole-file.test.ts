import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { scratchDataDir } from '../support/stores.js';

/** Windows refuses a rename with these while a virus scanner or an indexer has the file open. */
const refusals: string[] = [];
const { rename } = fs;
const refusing = (from, to, done) =>
  refusals.length > 0 ? done(Object.assign(new Error('Refused'), { code: refusals.shift() })) : rename(from, to, done);
vi.spyOn(fs, 'rename').mockImplementation(refusing);
vi.spyOn(fs.promises, 'rename').mockImplementation(
  (from, to) => new Promise((resolve, reject) => refusing(from, to, (error) => (error ? reject(error) : resolve()))),
);
syncBuiltinESMExports();
const { writeWhole } = await import('../../src/system/whole-file.js');

it('renames again while the file is held, but not after a fault that will last', async () => {
  const folder = scratchDataDir();
  const path = join(folder, 'hunt.json');
  refusals.push('EPERM', 'EBUSY', 'EACCES');
  await writeWhole(path, 'first');
  expect(refusals).toEqual([]);
  refusals.push('EROFS');
  await expect(writeWhole(path, 'second')).rejects.toMatchObject({ code: 'EROFS' });
  expect([fs.readdirSync(folder), fs.readFileSync(path, 'utf8')]).toEqual([['hunt.json'], 'first']);
});
