import { textFor } from '../text/messages.js';
import { type DrawRequest, SOURCE_ROOT } from './request.js';
import type { Drawing } from './style/film.js';
import { withSurfaces } from './style/surface.js';

export async function draw({ module, details, locale, motion, corruption }: DrawRequest): Promise<Drawing> {
  const drawing = await import(SOURCE_ROOT + module);
  return withSurfaces(() => drawing.draw(details, { motion, corruption, t: textFor(locale) }));
}
