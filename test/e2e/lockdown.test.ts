import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import type { Action } from '../../src/engine/action.js';
import { Investigator } from '../../src/players/investigator.js';
import { hasChromium, launchBrowser, TablePage } from '../support/browser.js';
import { Hand, play } from '../support/crew.js';
import { type PracticeTable, startPracticeTable } from '../support/stand-in.mjs';
import { startWire, type Wire } from '../support/wire.js';

/** The hunt is drawn at random, and now and then even a Novice crew is lost before the vote. */
const MOST_TRIES = 4;

/** A scripted player whose every press is a tap on the page. */
class Finger extends Hand {
  constructor(
    private readonly stage: Wire,
    { members, textChannel }: PracticeTable,
    private readonly table: TablePage,
  ) {
    const panel = members.ash.sees(textChannel).findLast((message) => message.private);
    super(stage, members.ash, panel, new Investigator('careful'));
  }

  override async press(id: string) {
    const { label } = this.#control(id);
    await this.table.press(label, this.table.privateMessage);
    return this.#settled();
  }

  override async pick(id: string, value: string) {
    const { label, options } = this.#control(id);
    await this.table.privateMessage.getByRole('combobox', { name: label, exact: true }).click();
    const index = options.findIndex((option) => option.value === value);
    await this.table.page.locator('dialog.dropdown').getByRole('option').nth(index).click();
    await this.table.settled();
    return this.#settled();
  }

  override perform(action: Action) {
    if (action.kind !== 'work-exit') return super.perform(action);
    const thing = `!${action.exit}`;
    return this.follow([
      ['open', 'more'],
      ['open', 'exits'],
      ['verb', 'work', thing],
      ['work', action.exit, action.control],
    ]);
  }

  #control(id: string) {
    return this.panel.controls.find(({ customId, label }) => customId === id || label === id);
  }

  async #settled() {
    await this.stage.settle();
    return this.panel;
  }
}

describe.skipIf(!hasChromium)('Lockdown in a browser (needs Chromium)', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  it('is finished by one person with two companions, on a phone', { timeout: 900_000 }, async () => {
    const wire = await startWire();
    const practice = await startPracticeTable({ standIn: wire.standIn, host: '127.0.0.1', port: 0 });
    // Set SCREENSHOT_DIR to look at each screen. Otherwise pictures would only slow the test down.
    const folder = process.env.SCREENSHOT_DIR;
    if (!folder) practice.textChannel.deny(practice.guild.bot, 'AttachFiles');
    const table = await TablePage.open(browser, practice.url, 'phone');
    table.glance = () => wire.pass(500);
    onTestFinished(async () => {
      await table.close();
      await practice.close();
    });
    async function expectOnPanel(name: string, pattern: RegExp) {
      await expect.poll(() => table.privateMessage.innerText()).toMatch(pattern);
      if (folder) await table.screenshot(join(folder, `lockdown-${name}.png`));
    }

    async function playToVote(triesLeft: number): Promise<Finger> {
      await table.run('/hunt start', { difficulty: 'Novice', mode: 'Lockdown', companions: 'mediator, survivor' });
      await expectOnPanel('lobby', /Lockdown.*Mediator, Survivor/s);
      await table.press('Begin', table.privateMessage);
      const hand = new Finger(wire, practice, table);
      await wire.pass(5000);
      await expectOnPanel('room', /🎙️/);
      await hand.press('Exits');
      await expectOnPanel('exits', /Main door.*Vent shaft/s);
      await hand.press('Chances');
      await expectOnPanel('chances', /Who could get out.*You \+ Moth/s);
      await hand.press('Back');
      await hand.press('Work the breakers');
      await expectOnPanel('breakers', /Lit: /);
      for (const label of ['More…', 'Crew']) await hand.press(label);
      await expectOnPanel('crew', /Team: /);
      if (await play(wire, [hand], { until: () => hand.snapshot.phase === 'escape' })) return hand;
      if (triesLeft === 1) throw new Error('No crew lived to see the vote');
      await wire.pass(60_000);
      return playToVote(triesLeft - 1);
    }
    const hand = await playToVote(MOST_TRIES);

    if (!hand.view.spirit) await hand.press('I will stay');
    await wire.pass(35_000);
    await expectOnPanel('vote', /🎙️.*2 of 3 have voted/s);
    const plan = hand.view.board.lockdown.scenarios.findLast(({ seats }) => !seats.includes(0));
    const choice = [plan?.exit ?? 'door', ...(plan?.seats ?? [0])].join('-');
    await hand.follow([
      ['sure', 'plan', choice],
      ['plan', choice],
    ]);
    if (hand.panel.offers('In my own words')) {
      await wire.pass(4000);
      await expectOnPanel('last-words', /It is decided/);
      await table.press('In my own words', table.privateMessage);
      await table.page.getByRole('dialog').getByRole('textbox').fill('Feed the **cat**, @everyone');
      await table.page.getByRole('dialog').getByRole('button', { name: 'Submit' }).click();
      await expectOnPanel('spoken', /Feed the \*\*cat\*\*, @\u200b?everyone/);
    }
    await wire.pass(20_000);

    await expectOnPanel('debrief', /(Out|did not open for): \w/);
    expect(hand.snapshot.board.crew.filter(({ taken }) => !taken).length).toBeLessThanOrEqual(2);
    await table.page
      .getByText(/^Report: /)
      .last()
      .waitFor();
    expect(await table.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    expect(table.errors).toEqual([]);
    wire.expectCleanWire();
  });
});
