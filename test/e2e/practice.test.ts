import { readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { freePort } from '../hunts/stores/relay.js';
import { hasChromium, launchBrowser, TablePage } from '../support/browser.js';
import { deadair } from '../support/child.js';
import { Newcomer } from '../support/newcomer.js';
import { scratchDataDir } from '../support/stores.js';

describe.skipIf(!hasChromium)(`deadair practice, in a browser${hasChromium ? '' : ' (needs Chromium)'}`, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  // The hunts run in real time, so they run side by side.
  it.concurrent.for(['phone', 'desktop'] as const)(
    'plays a hunt to its verdict on a %s',
    { timeout: 600_000 },
    async (screen, { expect, onTestFinished }) => {
      const dataDir = scratchDataDir(onTestFinished);
      const practice = deadair(['practice'], { env: { DATA_DIR: dataDir }, later: onTestFinished });
      const [url] = await practice.prints(/http:\/\/127\.0\.0\.1:\d+\//);
      const table = await TablePage.open(browser, url, screen);
      // Two bots, their sound and a browser share the machine with the rest of the suite.
      table.page.setDefaultTimeout(60_000);
      table.glance = () => table.page.waitForTimeout(600);
      const privateMessages = table.page.getByRole('article', { name: /^Private/ });

      await table.run('/hunt start');
      await table.button('Begin', table.privateMessage).waitFor();
      await table.switchTo('kit');
      await table.button('Join').waitFor();
      expect(await privateMessages.count()).toBe(0);
      expect(await table.text()).not.toContain('You are Lantern');
      await table.switchTo('ash');
      await table.joinVoice();
      await table.press('Begin', table.privateMessage);

      const newcomer = new Newcomer(table);
      await newcomer.playToVerdict();
      expect(newcomer.named).toBe(true);
      expect(await table.privateMessage.innerText()).toMatch(/it was the \w+/);
      await table.page.getByText(/^Report: /).waitFor();
      await table.page
        .getByRole('img', { name: /^Verdict/ })
        .first()
        .waitFor();
      const { frames, peak } = await table.heard();
      expect(frames).toBeGreaterThan(100);
      expect(peak).toBeGreaterThan(30);
      expect(await table.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
      expect(table.errors).toEqual([]);

      // Its output closes only once the bot, which shares it, has gone too.
      practice.signalGroup('SIGINT');
      expect(await practice.ended).toMatchObject({ code: 0, stderr: '' });
      expect(readdirSync(dataDir)).toEqual(['practice']);
      expect(readdirSync(join(dataDir, 'practice', 'reports'))).toHaveLength(1);
    },
  );
});

describe('deadair practice', () => {
  it("is what runs with no token, says why, leaves .env's stores alone, and takes its bot with it even when killed", async () => {
    const [cwd, closed] = [scratchDataDir(), `127.0.0.1:${await freePort()}`];
    writeFileSync(
      join(cwd, '.env'),
      `TOKEN=hunter2\nREDIS_URL=redis://${closed}\nDATABASE_URL=postgres://${closed}/x\nstray`,
    );
    const practice = deadair(['auto'], { cwd });
    await practice.prints(/Line 1 of .* sets TOKEN, but the name must be DISCORD_TOKEN.*practice table is open/s);
    expect(practice.output.stderr).toMatch(/^Line 4 of .* sets nothing.*\n$/);
    practice.signal('SIGKILL');
    expect((await practice.ended).signal).toBe('SIGKILL');
  });

  it('stops cleanly where passing on a signal would kill, as on Windows', async () => {
    const [cwd, DATA_DIR] = [scratchDataDir(), scratchDataDir()];
    const preload = join(cwd, 'windows.cjs');
    writeFileSync(
      preload,
      "const { prototype } = require('child_process').ChildProcess, { kill } = prototype; prototype.kill = function () { return kill.call(this, 9); };",
    );
    const practice = deadair(['start'], {
      script: 'scripts/launch.mjs',
      cwd,
      env: { DATA_DIR, NODE_OPTIONS: `--require "${preload}"`, LOG_LEVEL: 'debug' },
    });
    await practice.prints(/practice table is open/);
    practice.signal('SIGINT');
    expect(await practice.ended).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('once the presses under way are answered'),
    });
  });

  it('gives one line if its port is taken', async () => {
    const squatter = createServer();
    await new Promise<void>((resolve) => squatter.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void squatter.close());
    const { code, stderr } = await deadair(['practice'], { env: { PORT: String(squatter.address().port) } }).ended;
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/^.*in use.*PORT.*\n$/) });
  });
});
