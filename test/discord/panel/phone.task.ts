// `npm run panels`: how tall each kind of screen is on a phone, with contact sheets. PANEL_HUNTS and PANEL_DIR adjust it.
import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { loadBuiltInPack } from '../../../src/packs/load.js';
import { launchBrowser } from '../../support/browser.js';
import { collectPanels } from '../../support/panels/collect.js';
import { type MeasuredPanel, PanelPage, PHONE, percentile } from '../../support/panels/measure.js';

const HUNTS = Number(process.env.PANEL_HUNTS ?? 8);
const FOLDER = process.env.PANEL_DIR ?? join(tmpdir(), 'deadair-panels');
const ON_A_SHEET = [10, 50, 80, 95, 100];
const line = (name, cells) => name.padEnd(12) + cells.map((cell) => String(cell).padStart(10)).join('');

function row(name: string, panels: MeasuredPanel[]) {
  const heights = [50, 95, 100].map((percent) => percentile(panels, percent).height);
  const over = panels.filter(({ height }) => height > PHONE.tallest).length;
  return line(name, [panels.length, ...heights, over, Math.max(...panels.map(({ controls }) => controls))]);
}

it('measures the panels', async () => {
  const seen = await collectPanels(loadBuiltInPack(), HUNTS);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await PanelPage.open(browser);
  const panels = await page.measure(seen);
  const kinds = [...new Set(panels.map(({ kind }) => kind))]
    .map((name) => ({ name, own: panels.filter(({ kind }) => kind === name) }))
    .sort((one, other) => other.own.length - one.own.length);
  const heading = line('screen', ['count', 'median', '95th', 'worst', `over ${PHONE.tallest}`, 'controls']);
  const rows = [heading, ...kinds.map(({ name, own }) => row(name, own)), row('all', panels)];
  process.stdout.write(`${rows.join('\n')}\n\nSheets: ${FOLDER}\n`);

  mkdirSync(FOLDER, { recursive: true });
  for (const { name, own } of kinds) {
    const shown = [...new Set(ON_A_SHEET.map((percent) => percentile(own, percent)))];
    const heights = await page.saveSheet(shown, join(FOLDER, `${name}.png`));
    expect(heights, `${name}, with its real pictures`).toEqual(shown.map(({ height }) => height));
  }
});
