import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { findChromium } from '../../scripts/find-chromium.mjs';

const executablePath = findChromium();

/** For `describe.skipIf(!hasChromium)`. */
export const hasChromium = executablePath !== undefined;

const SCREENS = {
  phone: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

type Name = string | RegExp;

/** Playwright's own flags already keep Chromium from calling home. Its microphone is a fake, which beeps. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--use-fake-device-for-media-stream'],
  });
}

/** The practice table as a person uses it. Each action returns once the bot's first answer is on screen. */
export class TablePage {
  /** Uncaught errors, and anything that the page's security policy blocked. */
  readonly errors: string[] = [];

  /** What a person does before each tap. A hunt ignores one on a screen that has only just changed. */
  glance: () => Promise<unknown> = async () => {};

  private constructor(readonly page: Page) {
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (line) => /Content Security Policy/.test(line.text()) && this.errors.push(line.text()));
  }

  static async open(browser: Browser, url: string, screen: keyof typeof SCREENS = 'desktop', deviceScaleFactor = 1) {
    const table = new TablePage(await browser.newPage({ ...SCREENS[screen], deviceScaleFactor, timezoneId: 'UTC' }));
    await table.page.goto(url);
    await table.settled();
    return table;
  }

  get messages(): Locator {
    return this.page.getByRole('article');
  }

  /** The newest message that only this member can see. */
  get privateMessage(): Locator {
    return this.page.getByRole('article', { name: /^Private/ }).last();
  }

  /** Everything in the channel, as it reads on screen. */
  text(): Promise<string> {
    return this.page.getByRole('log').innerText();
  }

  /** In the newest message that has one, unless `within` says where. */
  button(label: Name, within: Locator = this.messages): Locator {
    return within.getByRole('button', { name: label, exact: true }).last();
  }

  async settled(): Promise<void> {
    await this.page.locator('.app[data-busy="false"]').waitFor();
  }

  /** An option takes a choice's name, text, or a file. */
  async run(command: string, options: Record<string, string | number | { name: string; data: Buffer }> = {}) {
    const name = command.replace(/^\/?/, '/');
    await this.page.getByRole('combobox', { name: /^Message #/ }).fill(name);
    await this.page.getByRole('option', { name, exact: true }).click();
    const form = this.page.getByRole('form', { name, exact: true });
    for (const [option, value] of Object.entries(options)) {
      const box = form.getByLabel(option, { exact: true });
      if (typeof value !== 'object') await box.fill(String(value));
      else await box.setInputFiles({ name: value.name, buffer: value.data, mimeType: 'application/octet-stream' });
    }
    // A command with no options has run already.
    if (await form.isVisible()) await form.getByRole('button', { name: 'Send' }).click();
    await this.settled();
  }

  /** Waits for the button to appear and be enabled. */
  async press(label: Name, within?: Locator) {
    await this.glance();
    await this.button(label, within).click();
    await this.settled();
  }

  /** `menu` is its placeholder, or its label in a modal. */
  async pick(menu: Name, ...options: Name[]) {
    await this.page.getByRole('combobox', { name: menu, exact: true }).last().click();
    const list = this.page.locator('dialog.dropdown');
    for (const name of options) await list.getByRole('option', { name, exact: true }).first().click();
    if (await list.isVisible()) await list.getByRole('button', { name: 'Done' }).click();
    await this.settled();
  }

  async switchTo(member: string) {
    await this.page.getByRole('radio', { name: member, exact: true }).click();
    await this.settled();
  }

  async joinVoice() {
    await this.page.getByRole('button', { name: 'Join voice' }).click();
    await this.page.getByRole('meter').waitFor();
  }

  /** How many frames have reached the page, and the loudest level from 0 (-60 dBFS or less) to 100. */
  heard(): Promise<{ frames: number; peak: number }> {
    return this.page.getByRole('meter').evaluate(({ dataset }) => ({ frames: +dataset.frames, peak: +dataset.peak }));
  }

  async screenshot(path: string) {
    await this.page.waitForFunction(() => [...document.images].every((image) => image.complete));
    await this.page.evaluate(() => document.fonts.ready);
    await this.page.screenshot({ path });
  }

  close(): Promise<void> {
    return this.page.close();
  }
}
