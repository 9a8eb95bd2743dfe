// biome-ignore-all lint/performance/useDomNodeTextContent: it must read what is shown, line by line.
import { errors } from 'playwright-core';
import { Tuner } from '../../src/features/tools/spirit-box/tactics/tuner.js';
import type { TablePage } from './browser.js';

const GIVE_UP_MS = 540_000;
/** Long enough for a busy machine. After that, the hunt must have taken the control away. */
const CLICK_WITHIN_MS = 20_000;

interface Panel {
  text: string;
  /** The labels of the enabled buttons and menus. */
  controls: string[];
}

interface Option {
  label: string;
  note: string;
}

/** Plays a Novice hunt from what the page shows: it hears one word, guesses a name, and then does as the hints say. */
export class Newcomer {
  named = false;
  #heardWord = false;
  readonly #visits = new Map<string, number>();
  readonly #tuner = new Tuner();

  constructor(private readonly table: TablePage) {}

  async playToVerdict() {
    const giveUpAt = Date.now() + GIVE_UP_MS;
    for (let panel = await this.#read(); !panel.controls.includes('Play again'); panel = await this.#read()) {
      if (Date.now() > giveUpAt) throw new Error(`The hunt did not end. The panel says:\n${panel.text}`);
      try {
        await this.#turn(panel);
      } catch (error) {
        if (!(error instanceof errors.TimeoutError)) throw error;
        await this.table.page.keyboard.press('Escape');
      }
    }
  }

  #read(): Promise<Panel> {
    return this.table.privateMessage.evaluate((article: HTMLElement) => ({
      text: article.innerText,
      controls: [...article.querySelectorAll<HTMLElement>('[data-control][aria-disabled="false"]')].map(
        ({ dataset }) => dataset.control ?? '',
      ),
    }));
  }

  async #turn(panel: Panel) {
    const { text, controls } = panel;
    const hint = /👉\s*(.*)/.exec(text)?.[1] ?? '';
    const first = (...patterns: RegExp[]) =>
      patterns.flatMap((pattern) => controls.filter((label) => pattern.test(label)))[0];
    const advised = controls.filter((label) => hint.includes(label)).at(-1);
    if (controls.includes('Stop here')) return this.#wait(panel);
    if (controls.includes('Comfort') && first(/^Run: /))
      return advised ? this.#press(advised, panel) : this.#wait(panel);
    if (controls.includes('A+')) return this.#workBox(panel);
    if (controls.includes('Confirm')) return this.#press('Confirm', panel);
    if (controls.includes('Name the ghost')) return this.#pick('Name the ghost', ([ghost]) => ghost);
    if (controls.includes('Look closer…')) return this.#search(panel);
    if (!controls.includes('Move to…')) return this.#press(first(/^Force/, /^Drop$/, /^Camera$/) ?? 'Back', panel);

    this.named ||= /keepsake|is in this room\./.test(text.slice(text.indexOf('👉')));
    if (this.named && advised === 'More…') return this.#press('More…', panel).then(() => this.#press('Bag'));
    if (this.named && advised === 'Move to…')
      return this.#pick(advised, (rooms) => rooms.findLast(({ note }) => note.includes('this way')));
    if (this.named) return advised ? this.#press(advised, panel) : this.#wait(panel);
    if (this.#heardWord) return this.#press('More…', panel).then(() => this.#press('Journal'));
    if (controls.includes('Spirit Box')) return this.#press('Spirit Box', panel);
    return this.#pick('Move to…', (rooms) => {
      const visits = ({ label }: Option) => this.#visits.get(label) ?? 0;
      const doors = rooms.filter(({ note }) => note.includes('next door'));
      const [door] = doors.toSorted((one, other) => visits(one) - visits(other));
      this.#visits.set(door.label, visits(door) + 1);
      return door;
    });
  }

  /** Whatever is left when nothing can be searched is locked. */
  #search(panel: Panel) {
    const verb = panel.controls.find((label) => /^(Search|Unlock): /.test(label));
    if (verb) return this.#press(verb, panel);
    return this.#pick('Look closer…', (things) => things.find(({ note }) => note.includes('Locked')));
  }

  #workBox(panel: Panel) {
    const { text, controls } = panel;
    this.#heardWord ||= /^> [A-Z]+$/m.test(text);
    const [a, b] = [...text.matchAll(/[AB] (\d\.\d\d)\s+(▰*)/g)].map(([, value, bars]) => ({
      value: Math.round(100 * Number(value)),
      bars: bars.length,
    }));
    if (this.#heardWord || a?.bars === 0) return this.#press('Back', panel);
    if (text.includes('LOCKED')) {
      const questions = controls.filter((label) => label.endsWith('?'));
      const asked = Number(/answered \d+ of (\d+)/.exec(text)?.[1] ?? 0);
      return questions.length > 0 ? this.#press(questions[asked % questions.length], panel) : this.#wait(panel);
    }
    const turn = this.#tuner.turn({ knobs: { a: a.value, b: b.value }, strength: { a: a.bars, b: b.bars } });
    if (turn.kind === 'nudge-knob')
      return this.#press(`${turn.knob.toUpperCase()}${turn.direction > 0 ? '+' : '−'}`, panel);
    return this.#pick(`Knob ${turn.knob.toUpperCase()}`, (values) =>
      values.find(({ label }) => label === (turn.value / 100).toFixed(2)),
    );
  }

  async #press(label: string, seen?: Panel) {
    const panel = seen ?? (await this.#read());
    if (!panel.controls.includes(label)) return seen && this.#wait(panel);
    if (!/^(Run|Hide|Keep|[AB].$|Back|More)/.test(label)) await this.table.glance();
    await this.table.button(label, this.table.privateMessage).click({ timeout: CLICK_WITHIN_MS });
    await this.table.settled();
  }

  async #pick(menu: string, choose: (options: Option[]) => Option | undefined) {
    const { page, privateMessage } = this.table;
    await privateMessage.getByRole('combobox', { name: menu, exact: true }).click({ timeout: CLICK_WITHIN_MS });
    const entries = page.locator('dialog.dropdown').getByRole('option');
    await entries.first().waitFor({ timeout: CLICK_WITHIN_MS });
    const options = await entries.evaluateAll((all) =>
      all.map((entry) => ({ label: entry.ariaLabel ?? '', note: entry.getAttribute('aria-description') ?? '' })),
    );
    const chosen = choose(options);
    if (chosen) await entries.nth(options.indexOf(chosen)).click({ timeout: CLICK_WITHIN_MS });
    else await page.keyboard.press('Escape');
    await this.table.settled();
  }

  /** Until the panel changes. Its countdowns change it every second. */
  async #wait({ text }: Panel) {
    const article = await this.table.privateMessage.elementHandle();
    await this.table.page.waitForFunction(([element, old]) => element.innerText !== old, [article, text], {
      polling: 200,
    });
  }
}
