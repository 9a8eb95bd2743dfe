import { type Format, formatOf, type PictureSpec } from './picture.js';

/** A spec as the worker is sent it. The module's path is from src/, as the worker always runs the build. */
export type DrawRequest = Omit<PictureSpec, 'kind'> & { module: string; format: Format };

export const SOURCE_ROOT = new URL('..', import.meta.url).href;

export function requestFor(spec: PictureSpec): DrawRequest {
  const { kind, ...rest } = spec;
  return { ...rest, module: kind.drawing.href.slice(SOURCE_ROOT.length), format: formatOf(spec) };
}
