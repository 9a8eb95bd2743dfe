import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import { bodyOf, pictureOf } from '../../../src/discord/panel/layout.js';
import { draw } from '../../../src/pictures/draw.js';
import { encode } from '../../../src/pictures/encode.js';
import { requestFor } from '../../../src/pictures/request.js';
import { controlsOf } from '../../../src/practice/checks/components.js';
import type { SeenPanel } from './collect.js';

export const PHONE = { width: 390, tallest: 560, roomControls: 9 };
const BATCH = 200;
const PICTURE = 'picture.webp';

export interface MeasuredPanel extends SeenPanel {
  /** Of the whole message, from "used /hunt start" to "Only you can see this". */
  height: number;
  controls: number;
}

/** Nearest rank. */
export function percentile(panels: MeasuredPanel[], percent: number) {
  const sorted = panels.toSorted((one, other) => one.height - other.height);
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)];
}

async function bundle() {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('page.tsx', import.meta.url))],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    jsx: 'automatic',
    jsxImportSource: 'preact',
    loader: { '.woff2': 'dataurl' },
  });
  const ending = (extension) => ({ content: outputFiles.find(({ path }) => path.endsWith(extension)).text });
  return { script: ending('.js'), style: ending('.css') };
}

/** A phone-sized page that draws panels as the practice table does. */
export class PanelPage {
  readonly #sizes = new Map<string, { width: number; height: number }>();

  private constructor(private readonly page: Page) {}

  static async open(browser: Browser) {
    const { script, style } = await bundle();
    const page = await browser.newPage({ viewport: { width: PHONE.width, height: 844 }, timezoneId: 'UTC' });
    await page.setContent('<!doctype html><body></body>');
    await page.addStyleTag(style);
    await page.addScriptTag(script);
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
    return new PanelPage(page);
  }

  async measure(panels: SeenPanel[]): Promise<MeasuredPanel[]> {
    const heights: number[] = [];
    for (let from = 0; from < panels.length; from += BATCH) {
      const messages = [];
      for (const panel of panels.slice(from, from + BATCH)) messages.push(messageOf(panel, await this.#blank(panel)));
      heights.push(...(await this.#draw(messages)));
    }
    return panels.map((panel, index) => ({
      ...panel,
      height: Math.ceil(heights[index]),
      controls: controlsOf(bodyOf(panel.layout).components).length,
    }));
  }

  /** Saves panels side by side with their real pictures, under a line at the limit. It gives their heights. */
  async saveSheet(panels: MeasuredPanel[], path: string) {
    const messages = [];
    for (const panel of panels) {
      const spec = pictureOf(panel.layout);
      const drawing = spec && (await draw(requestFor({ ...spec, motion: false })));
      const url = drawing && `data:image/webp;base64,${(await encode(drawing)).toString('base64')}`;
      const caption = `${panel.kind}, ${panel.height} px, ${panel.controls} controls\n${panel.hunt}`;
      messages.push({ ...messageOf(panel, drawing && { width: drawing.width, height: drawing.height, url }), caption });
    }
    await this.#draw(messages);
    const heights = await this.page.evaluate(async (tallest) => {
      await Promise.all([...document.images].map((image) => image.decode()));
      return [...document.querySelectorAll('article')].map((article) => {
        article.style.background = `linear-gradient(transparent ${tallest}px, #7a1f26 0)`;
        return Math.ceil(article.getBoundingClientRect().height);
      });
    }, PHONE.tallest);
    await this.page.screenshot({ path, fullPage: true });
    return heights;
  }

  /** As one string, which Playwright sends many times faster than an object. */
  #draw(messages): Promise<number[]> {
    return this.page.evaluate((json) => drawPanels(json), JSON.stringify(messages));
  }

  /** An empty picture of the right size, which is learnt by drawing the first of its kind on each kind of screen. */
  async #blank({ kind, layout }: SeenPanel) {
    const spec = pictureOf(layout);
    if (!spec) return undefined;
    const key = [kind, spec.kind.name, spec.details.size].join();
    const { width, height } = this.#sizes.get(key) ?? (await draw(requestFor({ ...spec, motion: false })));
    this.#sizes.set(key, { width, height });
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`;
    return { width, height, url: `data:image/svg+xml,${svg}` };
  }
}

function messageOf({ layout, now }: SeenPanel, picture) {
  const files = picture ? [{ ...picture, name: PICTURE, contentType: 'image/webp' }] : [];
  return { now, files, components: bodyOf(layout, picture && PICTURE).components };
}
