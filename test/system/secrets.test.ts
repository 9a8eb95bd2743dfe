import { expect, it } from 'vitest';
import { createLog } from '../../src/system/log.js';
import { concealer } from '../../src/system/secrets.js';

const conceal = concealer({
  DISCORD_TOKEN: 'hunter2.token',
  OPENAI_API_KEY: 'sk-"hunter2"',
  DATABASE_URL: 'postgresql://ash:hunter2%2Fdb@db/deadair',
  REDIS_URL: 'redis://:30@cache',
  PORT: 3000,
});

function logged(message: string) {
  const written: string[] = [];
  createLog('info', { write: (line) => void written.push(conceal(line)) }).info({ err: new Error(message) }, message);
  return JSON.parse(written[0]);
}

it.each([
  ['Bot hunter2.token was refused', 'Bot [secret] was refused'],
  ['Incorrect key: sk-"hunter2"', 'Incorrect key: [secret]'],
  ['password hunter2/db or hunter2%2Fdb', 'password [secret] or [secret]'],
  ['redis://:30@cache is down', 'redis://:[secret]@cache is down'],
  ['redis://cache?password=hunter2&db=1', 'redis://cache?password=[secret]&db=1'],
  ['POST /interactions/123/aW50hunter2/callback', 'POST /interactions/123/[secret]/callback'],
  ['/webhooks/123/aW50-hunter2/messages/@original', '/webhooks/123/[secret]/messages/@original'],
  ['http://127.0.0.1:3000/channels/1/messages/@me', 'http://127.0.0.1:3000/channels/1/messages/@me'],
])('logs "%s" as valid JSON without its secret', (message, expected) => {
  const line = logged(message);
  expect(line).toMatchObject({ level: 30, msg: expected, err: { message: expected } });
  expect(line.err.stack).not.toContain('hunter2');
});
