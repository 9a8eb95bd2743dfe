import { beforeAll, describe, expect, it } from 'vitest';
import { screens } from '../../../src/discord/panel/slots.js';
import { game } from '../../../src/features/index.js';
import { loadBuiltInPack } from '../../../src/packs/load.js';
import { hasChromium, launchBrowser } from '../../support/browser.js';
import { collectPanels } from '../../support/panels/collect.js';
import { type MeasuredPanel, PanelPage, PHONE, percentile } from '../../support/panels/measure.js';

const HUNTS = 8;

// `npm run panels` shows which screens are too tall.
describe.skipIf(!hasChromium)('panels from seeded hunts, on a phone', () => {
  let panels: MeasuredPanel[];

  beforeAll(async () => {
    const seen = await collectPanels(loadBuiltInPack(), HUNTS);
    const browser = await launchBrowser();
    try {
      panels = await (await PanelPage.open(browser)).measure(seen);
    } finally {
      await browser.close();
    }
  }, 600_000);

  it('include every screen that a player can open', () => {
    const kinds = new Set(panels.map(({ kind }) => kind));
    const names = [...screens.all(game).map(({ name }) => name), 'stalk', 'taken', 'talk', 'escape'];
    expect(names.filter((name) => !kinds.has(name))).toEqual([]);
    expect(panels.length).toBeGreaterThan(2000);
    expect(percentile(panels, 0).height).toBeGreaterThan(100);
  });

  it('are at most 560 px tall, 95 times in 100', () => {
    expect(percentile(panels, 95).height).toBeLessThanOrEqual(PHONE.tallest);
  });

  it('have at most 9 controls in the room', () => {
    const counts = panels.filter(({ kind }) => kind === 'room').map(({ controls }) => controls);
    expect(Math.max(...counts)).toBeLessThanOrEqual(PHONE.roomControls);
  });
});
