import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openArchive } from '../../src/archive/open.js';
import { silentLog } from '../../src/system/log.js';
import { packagePath } from '../../src/system/package-path.js';
import { freePort } from '../hunts/stores/relay.js';
import { deadair, serve } from '../support/child.js';
import { wordOn } from '../support/crew.js';
import { type Message, shown } from '../support/stand-in.mjs';
import { scratchDataDir, storePairs } from '../support/stores.js';
import { setTable } from '../support/wire.js';

const DOWN_FOR_SECONDS = 3;
const deadlineOn = (board: Message) => Number(/ends <t:(\d+):R>/.exec(board.text)?.[1]);

async function prepare(pair = storePairs[0], limits = {}) {
  const [table, stores] = [await setTable({ limits }), await pair.create()];
  return { ...table, stores, env: { ...table.env, ...stores.env } };
}

async function lockedBox({ admin, channel }) {
  await shown(admin.press(await shown(admin.run(channel, '/dev start')), 'Begin'));
  return shown(admin.run(channel, '/dev lock'));
}

async function expectOneLine(bot: ReturnType<typeof deadair>, line: RegExp) {
  const { code, stderr, stdout } = await bot.ended;
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(line)]);
  expect(code).toBe(1);
  return stdout + stderr;
}

for (const pair of storePairs)
  describe.skipIf(pair.missing)(pair.name, () => {
    it('loses no answered press to kill -9, and no time', { timeout: 120_000 }, async () => {
      const table = await prepare(pair);
      const { admin, kit, channel, guild, env } = table;
      const first = await serve(env);
      const box = await lockedBox(table);
      const journal = await shown(kit.press(table.board(), 'Join'));
      await expect.poll(() => deadlineOn(table.board())).toBeGreaterThan(0);
      const deadline = deadlineOn(table.board());
      await shown(kit.press(journal, 'Journal'));
      await shown(kit.pick(journal, 'Camera', 'Blur'));
      await shown(admin.pick(box, 'Knob A', '0.80'));
      const spentButton = box.button('Force Response');
      const word = wordOn(await shown(admin.press(box, 'Force Response')));
      first.signal('SIGKILL');
      await first.ended;

      const killedAt = Date.now();
      await expect.poll(() => Date.now() - killedAt).toBeGreaterThan(DOWN_FOR_SECONDS * 1000);
      const second = await serve(env);
      await expect.poll(() => deadlineOn(table.board())).toBeGreaterThanOrEqual(deadline + DOWN_FOR_SECONDS);
      // The cooldown was running, and its end reaches the old panel with no press.
      await expect.poll(() => box.offers('Force Response')).toBe(true);
      await shown(admin.forge.press(box, spentButton));
      expect(box.text).toContain('A 0.80');
      expect(box.text).toContain('answered 1 of 1');
      expect(wordOn(box)).toBe(word);
      await shown(kit.pick(journal, 'Thermal', 'Normal'));
      expect(journal.menu('Camera').options.find((option) => option.default)?.label).toBe('Blur');

      await shown(admin.run(channel, '/hunt stop'));
      await expect.poll(() => channel.messages.length).toBe(2);
      second.signal('SIGTERM');
      expect(await second.ended).toMatchObject({ code: 0, stderr: '' });
      const archive = await openArchive({ ...table.stores, log: silentLog });
      onTestFinished(() => archive.close());
      const { evidence, result } = await archive.hunt(guild.id, spentButton.customId.split(':')[1]);
      expect(evidence.map(({ finding }) => finding?.toLowerCase())).toEqual([word]);
      expect(result?.ending).toBe('stopped');
      table.expectCleanWire();
    });
  });

describe('deadair start', () => {
  it('answers the press under way before SIGTERM stops it, and logs no token', async () => {
    const table = await prepare();
    const { admin, standIn } = table;
    const bot = await serve({ ...table.env, LOG_LEVEL: 'trace' });
    expect(bot.output.stdout).toContain(`client_id=${standIn.botId}`);
    const box = await lockedBox(table);
    const held = standIn.faults.hold('callback');
    const answer = admin.press(box, 'Force Response');
    await held.arrived();
    bot.signal('SIGTERM');
    // A heartbeat after the signal shows that the bot is waiting for its answer to land.
    const beats = standIn.gateway.counts.heartbeats;
    standIn.gateway.askForHeartbeat();
    await expect.poll(() => standIn.gateway.counts.heartbeats).toBeGreaterThan(beats);
    expect(standIn.gateway.online).toBe(true);
    held.release();
    expect(wordOn(await shown(answer))).toBeDefined();
    const { code, stdout, stderr } = await bot.ended;
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).not.toContain(standIn.token);
  });

  it('refuses a second process on one DATA_DIR, and the first plays on', async () => {
    const table = await prepare();
    await serve(table.env);
    const box = await lockedBox(table);
    await expectOneLine(deadair(['start'], { env: table.env }), /DATA_DIR/);
    expect(table.standIn.gateway.counts.identifies).toBe(1);
    expect(wordOn(await shown(table.admin.press(box, 'Force Response')))).toBeDefined();
  });

  it('stops with one line when Discord shuts it out for good', async () => {
    const { env, standIn } = await prepare();
    const bot = await serve(env);
    standIn.gateway.drop(4004);
    await expectOneLine(bot, /Discord refused DISCORD_TOKEN/);
  });

  it("waits before logging in once a crash loop has spent half of the day's logins", async () => {
    const { env, standIn } = await prepare(storePairs[0], { sessionStarts: 2 });
    const crashing = await serve(env);
    crashing.signal('SIGKILL');
    await crashing.ended;
    const [, seconds] = await deadair(['start'], { env }).prints(
      /1 of today's 2 logins are left, so this one waits (\d+) s/,
    );
    expect(Number(seconds)).toBeGreaterThan(23 * 3600);
    expect(standIn.gateway.counts.identifies).toBe(1);
  });

  it('starts with a folder that it cannot write to, and says so', async () => {
    const { env } = await prepare();
    writeFileSync(join(env.DATA_DIR, 'reports'), '');
    expect((await serve(env)).output.stdout).toMatch(/"level":50.*no report gets its file/);
  });

  it('names an install with parts missing', async () => {
    const copy = scratchDataDir();
    for (const part of ['dist', 'package.json', 'content'])
      cpSync(packagePath(part), join(copy, part), { recursive: true, filter: (path) => !path.endsWith('.map') });
    symlinkSync(packagePath('node_modules'), join(copy, 'node_modules'));
    const script = relative(packagePath(), join(copy, 'dist/src/cli/main.js'));
    const bot = deadair(['start'], { env: (await prepare()).env, script });
    await expectOneLine(bot, /not installed whole .*prisma.* Copy every folder/);
  });

  it('says so if Discord does not take its commands', async () => {
    const { env, standIn } = await prepare();
    standIn.faults.fail('setCommands', 503, { times: Infinity });
    await expectOneLine(deadair(['start'], { env }), /did not take the slash commands/);
  });

  it.each([
    ['no token', () => ({ DISCORD_TOKEN: '' }), /DISCORD_TOKEN is not set/],
    ['a wrong token', () => ({ DISCORD_TOKEN: 'hunter2.hunter2' }), /Discord refused DISCORD_TOKEN/],
    ['no Discord', (at) => ({ DISCORD_API_URL: `http://${at}/api` }), /Could not connect to Discord/],
    ['no PostgreSQL', (at) => ({ DATABASE_URL: `postgresql://ash:hunter2@${at}/db` }), /Check DATABASE_URL/],
    ['no Redis', (at) => ({ REDIS_URL: `redis://:hunter2@${at}` }), /Check REDIS_URL/],
    ['no CONTENT_DIR', () => ({ CONTENT_DIR: 'missing' }), /CONTENT_DIR is .*missing/],
  ])('gives one line, with no secret in it, for %s', async (_, change, line) => {
    const { env } = await prepare();
    const bot = deadair(['start'], { env: { ...env, ...change(`127.0.0.1:${await freePort()}`) } });
    expect(await expectOneLine(bot, line)).not.toContain('hunter2');
  });
});
