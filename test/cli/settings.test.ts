import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readSettings } from '../../src/cli/settings.js';
import { OperatorError } from '../../src/system/operator-error.js';
import { scratchDataDir } from '../support/stores.js';

const CLEAN = '# Dead Air\nDISCORD_TOKEN=abc.DEF-123\nDATA_DIR=café data\nPORT=3001\nDEV_MODE=true\n';

function fromFile(content: string | Buffer, environment = {}) {
  const path = join(scratchDataDir(), '.env');
  writeFileSync(path, content);
  return readSettings(environment, path);
}

describe('settings', () => {
  it('need nothing at all', () => {
    const defaults = { DATA_DIR: resolve('data'), PORT: 3000, HOST: '127.0.0.1', DEV_MODE: false, LOG_LEVEL: 'info' };
    expect(readSettings({}, '')).toMatchObject(defaults);
  });

  it('come from the environment before .env, unless they are empty there', () => {
    expect(fromFile(CLEAN, { PORT: '0', DEV_MODE: '', DISCORD_TOKEN: ' "" ' })).toMatchObject({
      PORT: 0,
      DEV_MODE: true,
      DISCORD_TOKEN: 'abc.DEF-123',
    });
  });

  it('are read as people paste them', () => {
    const pasted = { DISCORD_TOKEN: ' "Bot abc.def" ', DISCORD_API_URL: 'http://127.0.0.1:1/api/', LOG_LEVEL: 'WARN' };
    const read = { DISCORD_TOKEN: 'abc.def', DISCORD_API_URL: 'http://127.0.0.1:1/api', LOG_LEVEL: 'warn' };
    expect(readSettings(pasted, '')).toMatchObject(read);
  });

  it.each([
    ['DISCORD_TOKEN', 'hunter2 hunter2'],
    ['DATABASE_URL', 'mysql://ash:hunter2@db/x'],
    ['REDIS_URL', 'hunter2'],
    ['DISCORD_API_URL', 'hunter2:3001'],
    ['PORT', '65536'],
    ['PORT', '80.5'],
    ['DEV_MODE', 'hunter2'],
    ['LOG_LEVEL', 'hunter2'],
  ])('refuse %s=%s in one line that names the setting and not its value', (name, value) => {
    const read = () => readSettings({ [name]: value }, '');
    expect(read).toThrow(OperatorError);
    expect(read).toThrow(new RegExp(`^${name} (?!.*hunter2)[^\\n]+$`));
  });
});

describe('.env', () => {
  it.each([
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['a byte order mark', `\ufeff${CLEAN.replace(/^#.*\n/, '')}`],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    [
      "the Windows code page in comments and other programs' settings",
      Buffer.concat([Buffer.from('# café\nOTHER=café\nPORT=3001 # café\n', 'latin1'), Buffer.from(CLEAN)]),
    ],
    ['spaces', CLEAN.replaceAll('=', ' = ')],
    ['export', CLEAN.replace(/^(?=[A-Z])/gm, 'export ')],
    ['lower-case names', CLEAN.replace(/^\w+/gm, (name) => name.toLowerCase())],
    ['curly quotes', CLEAN.replace(/=(.*)/g, '=“$1”')],
    ["other programs' settings", `${CLEAN}POSTGRES_PASSWORD=x\nPOST=1\n# REDIS_URL=redis://old\n`],
  ])('is read the same with %s', (_, content) => {
    const clean = { DISCORD_TOKEN: 'abc.DEF-123', DATA_DIR: resolve('café data'), PORT: 3001, DEV_MODE: true };
    expect(fromFile(content)).toEqual({ ...readSettings({}, ''), ...clean });
  });

  it.each([
    'DATABASE_URL postgresql://db/x',
    'set DATABASE_URL=postgresql://db/x',
    'DATABSE_URL=postgresql://db/x',
    'DATABASE-URL=postgresql://db/x',
  ])('does not pass over "%s", which would put the archive somewhere else', (line) =>
    expect(() => fromFile(`${CLEAN}${line}`)).toThrow(
      /^Line 6 of .*\.env sets nothing\. Write it as DATABASE_URL=value\.$/,
    ),
  );

  it.each([
    ['the Windows code page in a value', Buffer.from(CLEAN, 'latin1'), 3],
    ['UTF-16 with no byte order mark', Buffer.from(CLEAN, 'utf16le'), 1],
  ])('is refused, with the line, for %s', (_, content, line) => {
    expect(() => fromFile(content)).toThrow(new RegExp(`^Line ${line} of .* not UTF-8\\. Save the file as UTF-8\\.$`));
  });

  it('is named if it cannot be read', () => {
    const path = join(scratchDataDir(), '.env');
    mkdirSync(path);
    expect(() => readSettings({}, path)).toThrow(/\.env cannot be read/);
  });
});
