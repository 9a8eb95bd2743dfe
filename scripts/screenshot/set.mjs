// The real bot at the practice table, on a clock that moves only when told to, seen through a phone's browser.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { startBot } from '../../dist/src/cli/bot.js';
import { readSettings } from '../../dist/src/cli/settings.js';
import { ManualClock } from '../../dist/src/system/clock.js';
import { createLog } from '../../dist/src/system/log.js';
import { shown, startPracticeTable, startStandIn } from '../../test/support/stand-in.mjs';
import { findChromium } from '../find-chromium.mjs';

const WIDE_OPEN = { limit: 1000, windowMs: 1000 };
const TYPING_MS = 1200;

export async function openSet({ scale = 2 } = {}) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Install Chromium, or name it in CHROMIUM_PATH.');
  const clock = new ManualClock(Date.now());
  const dataDir = mkdtempSync(join(tmpdir(), 'deadair-screenshot-'));
  const standIn = await startStandIn({ clock, botName: 'Dead Air', limits: { bucket: WIDE_OPEN, global: WIDE_OPEN } });
  const table = await startPracticeTable({ standIn, host: '127.0.0.1', port: 0 });
  const environment = { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl, DATA_DIR: dataDir };
  const bot = await startBot(readSettings(environment, ''), createLog('warn'), clock);
  const { hunts, displays, packs } = bot.services;
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: scale,
    isMobile: true,
  });
  await page.goto(table.url);
  const host = table.members.ash;
  let key;

  return {
    clock,
    page,
    view: () => hunts.snapshot(key).view(0),
    press: (press) => hunts.press(key, { memberId: host.id, ...press }),
    async open(huntId, opening) {
      key = { guildId: table.guild.id, huntId };
      await hunts.open({ ...key, channelId: table.textChannel.id, hostId: host.id, opening, content: packs.current() });
    },
    /** Brings the host's panel to the foot of the channel, and photographs the phone. */
    async shoot() {
      await hunts.idle();
      await displays.idle();
      await page.clock.setFixedTime(clock.now());
      const panel = await shown(host.run(table.textChannel, '/hunt panel'));
      await page.waitForTimeout(TYPING_MS);
      const png = await page.screenshot();
      host.dismiss(panel);
      return png;
    },
    async close() {
      await browser.close();
      await bot.stop();
      await table.close();
      await standIn.close();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
