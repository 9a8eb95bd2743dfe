import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { PREPARED_FILE, Prepared } from '../../dist/src/packs/prepared.js';
import { fitFor, MOST_HUNTS_WHILE_TIGHT, ROOMY_FOR_MS } from '../../src/cli/heap.js';
import { BUILT_IN_PACK } from '../../src/packs/load.js';
import { deadair } from '../support/child.js';
import { startStandIn } from '../support/stand-in.mjs';
import { scratchDataDir } from '../support/stores.js';

/** On its way out, the bot writes down every script that its main thread has run, and the size of its young generation. */
const witness = (path) => `
  import { writeFileSync } from 'node:fs';
  import { Session } from 'node:inspector';
  import { getHeapSpaceStatistics } from 'node:v8';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => {
    const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_size;
    const [session, scripts] = [new Session(), []];
    session.connect();
    session.on('Debugger.scriptParsed', ({ params }) => scripts.push(params.url));
    session.post('Debugger.enable');
    writeFileSync(${JSON.stringify(path)}, JSON.stringify({ young, scripts }));
  });`;

const NOT_YET_NEEDED = [
  ...['ai', '@ai-sdk', 'pg', '@prisma/adapter-pg', 'ioredis', 'chokidar', 'selfsigned'],
  ...['@discordjs/voice', '@snazzah/davey', '@evan/opus', 'opusscript', 'soundswallower', 'sharp', '@napi-rs/canvas'],
];

/** An edit since the last build makes the bot parse the built-in pack again. */
function isPackPrepared() {
  const saved = new Prepared(readFileSync(PREPARED_FILE, 'utf8'));
  const files = readdirSync(BUILT_IN_PACK, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.yaml'),
  );
  return files.every((name) => saved.get('parse', readFileSync(join(BUILT_IN_PACK, name))));
}

describe('an idle bot', () => {
  it('has loaded nothing heavy that it has no use for yet, and keeps a small young generation', async () => {
    const standIn = await startStandIn();
    onTestFinished(() => standIn.close());
    standIn.addGuild();
    const scratch = scratchDataDir();
    const [preload, report] = [join(scratch, 'witness.mjs'), join(scratch, 'report.json')];
    writeFileSync(preload, witness(report));
    const env = { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl, DATA_DIR: scratchDataDir() };
    const bot = deadair(['start'], { env: { ...env, NODE_OPTIONS: `--import ${pathToFileURL(preload)}` } });
    await bot.prints(/is listening/);
    bot.signal('SIGTERM');
    expect(await bot.ended).toMatchObject({ code: 0, stderr: '' });

    const { young, scripts } = JSON.parse(readFileSync(report, 'utf8'));
    const has = (part) => scripts.some((url) => url.includes(part));
    const loaded = ['discord.js', ...NOT_YET_NEEDED, ...(isPackPrepared() ? ['yaml'] : [])].filter((name) =>
      has(`/node_modules/${name}/`),
    );
    expect(loaded).toEqual(['discord.js']);
    expect(['/src/practice/', '/src/simulation/', '/src/archive/backup/', 'wasm-base64'].filter(has)).toEqual([]);
    expect(young).toBeLessThan(20e6);
  });

  it('lets its heap grow as usual once it has many hunts, or a large heap', () => {
    expect(fitFor(MOST_HUNTS_WHILE_TIGHT, 80e6)).toBe('tight');
    expect(fitFor(MOST_HUNTS_WHILE_TIGHT + 1, 80e6)).toBe('usual');
    expect(fitFor(0, 500e6)).toBe('usual');
  });

  it('does so for a while after a pack is uploaded, too', () => {
    expect([ROOMY_FOR_MS - 1, ROOMY_FOR_MS].map((since) => fitFor(0, 80e6, since))).toEqual(['usual', 'tight']);
  });
});
