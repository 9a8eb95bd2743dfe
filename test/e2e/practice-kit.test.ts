import { expect, it, onTestFinished } from 'vitest';
import { KIT } from '../../src/features/habits/content.js';
import { textFor } from '../../src/text/messages.js';
import { hasChromium, launchBrowser, TablePage } from '../support/browser.js';
import { deadair } from '../support/child.js';
import { scratchDataDir } from '../support/stores.js';

const PIECES = KIT.map((piece) => textFor()(`test-${piece}`));

it.skipIf(!hasChromium)(
  'picks two pieces of Kit on the practice page (needs Chromium)',
  { timeout: 240_000 },
  async () => {
    const practice = deadair(['practice'], { env: { DATA_DIR: scratchDataDir() } });
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const [url] = await practice.prints(/http:\/\/127\.0\.0\.1:\d+\//);
    const table = await TablePage.open(browser, url, 'phone');
    const { page } = table;
    page.setDefaultTimeout(60_000);
    table.glance = () => page.waitForTimeout(600);
    await table.run('/hunt start', { difficulty: 'Standard' });
    await table.press('Kit', table.privateMessage);

    const menu = page.getByRole('combobox', { name: 'Carry two…' });
    const carried = async () => (await menu.innerText()).trim().split(', ');
    const old = await carried();
    const wanted = PIECES.filter((piece) => !old.includes(piece)).slice(0, 2);
    await menu.click();
    const list = page.locator('dialog.dropdown');
    const done = list.getByRole('button', { name: 'Done' });
    const allowed: boolean[] = [];
    for (const name of [wanted[0], ...old, wanted[1]]) {
      await list.getByRole('option', { name, exact: true }).click();
      allowed.push(await done.isEnabled());
    }
    expect(allowed).toEqual([false, true, false, true]);
    await done.click();
    await table.settled();
    // Opened afresh, the menu shows what the hunt has, and not what was ticked.
    await table.press('Back', table.privateMessage);
    await table.press('Kit', table.privateMessage);
    expect(await carried()).toEqual(wanted);
    expect(table.errors).toEqual([]);
  },
);
