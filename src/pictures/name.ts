import { hash } from 'node:crypto';
import { stringify as withSortedKeys } from 'safe-stable-stringify';
import type { PictureSpec } from './picture.js';

/** A redraw asks for the same spec's name several times. */
const names = new WeakMap<PictureSpec, string>();

/** The picture's file name, known without drawing it. It gives away nothing but the kind. */
export function pictureName(spec: PictureSpec): string {
  const name = names.get(spec) ?? `${spec.kind}-${hash('sha256', withSortedKeys(spec)).slice(0, 16)}.webp`;
  names.set(spec, name);
  return name;
}
