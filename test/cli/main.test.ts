import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../src/system/package-path.js';
import { deadair } from '../support/child.js';
import { scratchDataDir } from '../support/stores.js';

const run = (line: string, options = {}) => deadair(line.split(' '), options).ended;
const total = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);

describe('deadair simulate', () => {
  it('prints JSON that adds up, and the same for the same seed', async () => {
    const [first, again, other] = await Promise.all(
      ['7', '7', '8'].map((seed) => run(`simulate --hunts 5 --seed ${seed} --player careful --crew 2 --json`)),
    );
    expect(first).toMatchObject({ code: 0, stderr: '' });
    const { hunts, wins, endings, byGhost } = JSON.parse(first.stdout);
    expect([hunts, total(Object.values(endings))]).toEqual([5, 5]);
    expect(total(Object.values(byGhost).map((ghost) => ghost.wins))).toBe(wins);
    expect(endings.solved).toBe(wins);
    expect(again.stdout).toBe(first.stdout);
    expect(other.stdout).not.toBe(first.stdout);
  });

  it('prints a table by default', async () => {
    const { stdout } = await run('simulate --hunts 2 --player one-tool --difficulty novice');
    expect(stdout).toMatch(/^Won \d of 2.*Endings.*Wins by ghost/s);
  });

  it.each([
    ['--hunts 0', /whole number from 1/],
    ['--crew 9', /whole number from 1 to 8/],
    ['--player brave', /careful, reckless/],
  ])('refuses %s', async (flag, reason) => {
    expect(await run(`simulate ${flag}`)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(reason) });
  });
});

describe('deadair check-pack', () => {
  const example = readFileSync(packagePath('docs/examples/pack.yaml'), 'utf8');
  function check(text: string) {
    const cwd = scratchDataDir();
    writeFileSync(join(cwd, 'mine.yaml'), text);
    return run('check-pack mine.yaml', { cwd });
  }

  it('passes the example', async () => {
    expect(await check(example)).toMatchObject({ code: 0, stderr: '' });
  });

  it('gives the file, the line, the cause and the nearest name, and exits with 1', async () => {
    const line = example.split('\n').findIndex((text) => text.includes('personality: lost')) + 1;
    const { code, stdout } = await check(example.replace('personality: lost', 'personality: lsot'));
    expect(stdout).toMatch(new RegExp(`mine\\.yaml:${line}\\b.*lsot.*lost`));
    expect(code).toBe(1);
  });

  it('says so if there is no such file', async () => {
    expect(await run('check-pack nowhere')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('nowhere'),
      stderr: '',
    });
  });
});

it('reads .env from the working directory', async () => {
  const cwd = scratchDataDir();
  writeFileSync(join(cwd, '.env'), 'LOG_LEVEL=loud\n');
  expect(await run('start', { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^LOG_LEVEL must be .*\n$/),
  });
});

it('prints its version', async () => {
  const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  expect(await run('--version')).toMatchObject({ code: 0, stdout: `${version}\n` });
});
