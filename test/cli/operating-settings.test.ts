import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readSettings, SETTING_NAMES } from '../../src/cli/settings.js';
import { requireSharedStores, shardsOf } from '../../src/cli/shard-settings.js';
import { packagePath } from '../../src/system/package-path.js';
import { scratchDataDir } from '../support/stores.js';

const read = (environment) => readSettings(environment, '');

describe('.env.example', () => {
  const path = packagePath('.env.example');
  const lines = [...readFileSync(path, 'utf8').matchAll(/^(?:# )?(([A-Z_]+)=.*)$/gm)];

  it('names every setting once, and no other', () => {
    expect(lines.map(([, , name]) => name).sort()).toEqual([...SETTING_NAMES].sort());
  });

  it('changes nothing as it stands, and shows the true defaults', () => {
    const uncommented = join(scratchDataDir(), '.env');
    writeFileSync(uncommented, lines.map(([, line]) => line).join('\n'));
    expect(readSettings({}, path)).toEqual(read({}));
    expect(readSettings({}, uncommented)).toEqual(read({}));
    const withDefaults = Object.entries(read({})).flatMap(([name, value]) => (value === undefined ? [] : name));
    expect(lines.filter(([, line, name]) => line.endsWith('=') && withDefaults.includes(name))).toEqual([]);
  });
});

it('has every setting in the reference', () => {
  const reference = readFileSync(packagePath('docs/operations.md'), 'utf8');
  expect(SETTING_NAMES.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});

describe('shards', () => {
  it.each([
    [{}, undefined],
    [{ SHARD_COUNT: '', SHARD_IDS: '' }, undefined],
    [{ SHARD_COUNT: '3' }, { count: 3, ids: [0, 1, 2] }],
    [
      { SHARD_COUNT: '3', SHARD_IDS: '0' },
      { count: 3, ids: [0] },
    ],
    [
      { SHARD_COUNT: '8', SHARD_IDS: '5 - 7, 0,6,2-2' },
      { count: 8, ids: [0, 2, 5, 6, 7] },
    ],
  ])('are read from %j', (environment, shards) => expect(shardsOf(read(environment))).toEqual(shards));

  it.each([
    [{ SHARD_IDS: '0' }, /^SHARD_IDS needs SHARD_COUNT/],
    [{ SHARD_COUNT: '0' }, /^SHARD_COUNT must be a number from 1/],
    [{ SHARD_COUNT: 'auto' }, /Leave it unset to let Discord choose/],
    [{ SHARD_COUNT: '2', SHARD_IDS: '1-2' }, /^SHARD_IDS names shard 2, but with SHARD_COUNT=2 the last is 1\.$/],
    ...['3-1', '-1', '0,,1', '0 1', '1.5', 'all', '0-99999999999'].map((SHARD_IDS) => [
      { SHARD_COUNT: '4', SHARD_IDS },
      /^SHARD_IDS must be .* such as 0,2,4-7\.$/,
    ]),
    [{ PRESSES_PER_MINUTE: '-1' }, /^PRESSES_PER_MINUTE .* 0 is no limit/],
    [{ REQUESTS_PER_SECOND: '0' }, /^REQUESTS_PER_SECOND must be a number from 1/],
  ])('and limits refuse %j', (environment, error) => expect(() => read(environment)).toThrow(error));

  it('need shared stores only if some are left to other processes', () => {
    const check = (environment) => () => requireSharedStores(read({ SHARD_COUNT: '2', ...environment }));
    const [REDIS_URL, DATABASE_URL] = ['redis://127.0.0.1', 'postgresql://127.0.0.1/x'];
    expect(check({ SHARD_IDS: '1' })).toThrow('Set REDIS_URL and DATABASE_URL, or');
    expect(check({ SHARD_IDS: '1', REDIS_URL })).toThrow('Set DATABASE_URL, or');
    expect(check({ SHARD_IDS: '1', DATABASE_URL })).toThrow('Set REDIS_URL, or');
    for (const fine of [{}, { SHARD_IDS: '0-1' }, { SHARD_IDS: '1', REDIS_URL, DATABASE_URL }])
      expect(check(fine)).not.toThrow();
  });
});
