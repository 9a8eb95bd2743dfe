import { textFor } from '../text/messages.js';
import type { PictureSpec } from './picture.js';
import type { Drawing } from './style/film.js';

/** A spec as the worker is sent it. The module's path is from src/, as the worker always runs the build. */
export type DrawRequest = Omit<PictureSpec, 'kind'> & { module: string };

const SOURCE_ROOT = new URL('..', import.meta.url).href;

export function requestFor({ kind, ...spec }: PictureSpec): DrawRequest {
  return { ...spec, module: kind.drawing.href.slice(SOURCE_ROOT.length) };
}

export async function draw({ module, details, locale, ...options }: DrawRequest): Promise<Drawing> {
  const drawing = await import(SOURCE_ROOT + module);
  return drawing.draw(details, { ...options, t: textFor(locale) });
}
