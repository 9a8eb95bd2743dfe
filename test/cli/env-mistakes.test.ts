import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadSettings, readSettings, requireToken } from '../../src/cli/settings.js';
import { packagePath } from '../../src/system/package-path.js';
import { scratchDataDir } from '../support/stores.js';

const TOKEN = ['hunter2'.repeat(4), 'hunter2', 'hunter2'.repeat(5)].join('.');
const EXAMPLE = readFileSync(packagePath('.env.example'), 'utf8');

function load(text, { file = '.env', environment = {} } = {}) {
  const folder = scratchDataDir();
  writeFileSync(join(folder, file), text);
  return loadSettings(environment, join(folder, '.env'));
}

function expectNoToken({ settings, notes, explainMissingToken }, finding) {
  expect(settings.DISCORD_TOKEN).toBeUndefined();
  expect(explainMissingToken()).toMatch(/^DISCORD_TOKEN is not set\. .*environment.*\/\.env/);
  expect(explainMissingToken()).toMatch(finding);
  expect([explainMissingToken(), ...notes].join()).not.toMatch(/hunter2/i);
}

describe('a start with no token says what it found', () => {
  it.each([
    [`"DISCORD_TOKEN=${TOKEN}"`, /Line 1 .* seems to hold it, but must be DISCORD_TOKEN= and the token/],
    [`'DISCORD_TOKEN=hunter2' `, /Line 1 .* seems to hold it/],
    [TOKEN, /Line 1 .* seems to hold it/],
    [`${TOKEN}=`, /Line 1 .* seems to hold it/],
    [`Bot ${TOKEN}`, /Line 1 .* seems to hold it/],
    [`DISCORD TOKEN=${TOKEN}`, /Line 1 .* seems to hold it/],
    [`{\n  "token": "${TOKEN}"\n}`, /Line 2 .* seems to hold it/],
    [`- DISCORD_TOKEN=${TOKEN}`, /Line 1 .* seems to hold it/],
    [`\u200bDISCORD_TOKEN=${TOKEN}`, /Line 1 .* seems to hold it/],
    [`OTHER=1DISCORD_TOKEN=${TOKEN}`, /Line 1 .* seems to hold it/],
    [`MY_SECRET=${TOKEN}`, /Line 1 .* seems to hold it/],
    [`# DISCORD_TOKEN=${TOKEN}`, /Line 1 .* a # at the start makes a comment/],
    [`DISCORD_TOKEN=\n${TOKEN}`, /Line 1 .* nothing after DISCORD_TOKEN=\. Line 2 .* seems to hold it/],
    ...['TOKEN', 'BOT_TOKEN', 'DISCORD_BOT_TOKEN', 'DISCROD_TOKEN'].map((name) => [
      `${name}=hunter2`,
      `sets ${name}, but the name must be DISCORD_TOKEN`,
    ]),
    ['PORT=1', /No line of .* names it/],
    ['', /No line of .* names it/],
  ])('in %j', (text, finding) => expectNoToken(load(text), finding));

  it('in the example, untouched', () => expectNoToken(load(EXAMPLE), /Line 5 .* nothing after DISCORD_TOKEN=\./));

  it.each(['.env.txt', 'env', 'env.txt', '.env.local', '.env.example', '.env (1)', '.env ', 'bot.env', '_env'])(
    'in a file saved as "%s"',
    (file) => {
      const reading = load(`DISCORD_TOKEN=${TOKEN}`, { file });
      expectNoToken(reading, `"${file}" in that folder seems to hold it`);
      expect(reading.explainMissingToken()).toContain('There is no /');
    },
  );

  it('and does not blame the example for being there', () => {
    expect(load(EXAMPLE, { file: '.env.example' }).explainMissingToken()).not.toContain('.env.example');
  });

  it.each([
    [{ DISCORD_TOKEN: '' }, /empty in the environment/],
    [{ BOT_TOKEN: TOKEN }, /environment has BOT_TOKEN/],
    [{ discord_token: TOKEN }, /environment has discord_token/],
    [{ GITHUB_TOKEN: TOKEN }, /not in the environment/],
  ])('in the environment %j', (environment, finding) => expectNoToken(load('', { environment }), finding));
});

describe('the token', () => {
  it("is found above the example's empty line", () => {
    expect(load(`DISCORD_TOKEN=${TOKEN}\n${EXAMPLE}`)).toMatchObject({ settings: { DISCORD_TOKEN: TOKEN }, notes: [] });
  });

  it.each([
    ['123456789012345678', /Application ID/],
    ['ab'.repeat(32), /Public Key/],
    ['aZ-_'.repeat(8), /Client Secret/],
    ...[`<${TOKEN}>`, `"${TOKEN}`, `${TOKEN};`, `DISCORD_TOKEN=${TOKEN}`].map((text) => [text, /symbol that no token/]),
  ])('is told from %s', (text, cause) => {
    expect(() => requireToken(load(`DISCORD_TOKEN=${text}`).settings)).toThrow(cause);
  });
});

describe('a line that may not do what was meant', () => {
  it.each([
    ['"DATABASE_URL=postgresql://ash:hunter2@db/x"', /sets nothing\. Write it as DATABASE_URL=value, with no quotes/],
    ['hunter2', /sets nothing\. Write it as NAME=value/],
    ['DATABSAE_URL=postgresql://db/x', /meant for DATABASE_URL/],
    ['PROT=3001', /meant for PORT/],
    ['REDIS_URL=redis://hunter2\nREDIS_URL=', /because line 2 sets REDIS_URL too/],
    ['CHAT_MODEL=hunter2#2', /ends CHAT_MODEL at its #/],
    ['DATA_DIR=bot #2/hunter2', /ends DATA_DIR at its #/],
    [`REDIS_URL=redis://:$\{hunter2}@db`, /variable in REDIS_URL/],
  ])('is named: %s', (text, note) => {
    const { notes, settings } = load(text);
    expect(notes).toEqual([expect.stringMatching(note)]);
    expect(notes[0]).toMatch(/^Line 1 of (?!.*hunter2)/);
    expect(settings).toMatchObject({ DATABASE_URL: undefined, PORT: 3000 });
  });

  it.each([
    EXAMPLE,
    'KEY="-----BEGIN-----\nabc\n-----END-----"\nPOST=1',
    'PORT=1 # the usual\nDATA_DIR=./data #here\nPORT=1',
    'DISCORD_TOKEN=\n"abc"',
    'PORT=\nPORT=1',
  ])('is not seen where there is none (%#)', (text) => expect(load(text).notes).toEqual([]));
});

describe.each(['DATA_DIR', 'CONTENT_DIR'])('%s', (name) => {
  it.each([
    ['~/deadair-not-here', join(homedir(), 'deadair-not-here')],
    ['"~\\deadair-not-here\\new"', join(homedir(), 'deadair-not-here', 'new')],
    ['"bots\\new\\reports\\n"', resolve('bots\\new\\reports\\n')],
    ["'bot#2'", resolve('bot#2')],
    ['"bot #2" # mine', resolve('bot #2')],
    ["ash's 100% $5 ~bot", resolve("ash's 100% $5 ~bot")],
  ])('=%s is what was meant', (text, meant) => {
    expect(load(`${name}=${text}`)).toMatchObject({ settings: { [name]: meant }, notes: [] });
  });

  it.each([
    ['/srv/not-here#2', /cut short at its #.* single quotes/],
    ['"C:\\bots\\new"', /Windows path/],
    ...['$HOME/bot', `/srv/$\{USER}`, '%APPDATA%\\bot', '~ash/bot'].map((text) => [text, /not filled in/]),
    ['"bots', /not one of a pair/],
    ['"bots\nOTHER=1"', /line break/],
    ['./dataDISCORD_TOKEN=hunter2', /runs into another setting/],
  ])('=%s is refused with the cause', (text, cause) => {
    expect(() => load(`${name}=${text}`)).toThrow(cause);
    expect(() => load(`${name}=${text}`)).toThrow(new RegExp(`^${name} (?!.*hunter2)`));
  });

  it.each([
    ['~/deadair', '~/deadair'],
    ['bot#2', 'bot'],
    ['$HOME/bot', '$HOME/bot'],
    ['"bots\\new"', 'bots\new'],
  ])('=%s keeps to the folder that an earlier version made', (text, made) => {
    const cwd = scratchDataDir();
    mkdirSync(join(cwd, made), { recursive: true });
    const spy = vi.spyOn(process, 'cwd').mockReturnValue(cwd);
    onTestFinished(() => spy.mockRestore());
    const { settings, notes } = load(`${name}=${text}`);
    expect([settings[name], notes.at(-1)]).toEqual([join(cwd, made), expect.stringContaining('literal reading')]);
  });

  it('is read from the environment with its # and its ~', () => {
    expect(readSettings({ [name]: '~/not-here#2' }, '')[name]).toBe(join(homedir(), 'not-here#2'));
  });
});

describe.each([
  ['DATABASE_URL', (password) => `postgresql://ash:${password}@db:5432/x`],
  ['REDIS_URL', (password) => `redis://:${password}@db:6379`],
])('a password in %s', (name, urlWith) => {
  it.each([
    'hunter2#a',
    'hunter2/a',
    'hunter2?a',
    '12#hunter2',
    '12/hunter2',
    '/hunter2',
    'a@b/hunter2',
    'a@b#hunter2',
  ])('such as %s gets the advice to percent-encode, which works', (password) => {
    const advice = new RegExp(`^${name} (?!.*hunter2).*Percent-encode`);
    expect(() => load(`${name}=${urlWith(password)}`)).toThrow(advice);
    expect(() => load(`${name}='${urlWith(password)}'`)).toThrow(advice);
    expect(() => readSettings({ [name]: urlWith(password) }, '')).toThrow(advice);
    const encoded = urlWith(encodeURIComponent(password));
    expect(load(`${name}=${encoded}`).settings[name]).toBe(encoded);
  });
});

it.each([
  'postgresql://ash:p@ss@db/x',
  'postgresql://ash:pass@db:5432/x@y',
  'postgresql://ash:pass@db:5432/x?application_name=a@b&sslrootcert=/etc/ca.pem',
  'postgresql:///x?host=/run/postgresql',
])('takes %s as it stands', (url) => {
  expect(load(`DATABASE_URL=${url} # ask ash@home`).settings.DATABASE_URL).toBe(url);
});
