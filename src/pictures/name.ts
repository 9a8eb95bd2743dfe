import { createHash } from 'node:crypto';
import { stringify as withSortedKeys } from 'safe-stable-stringify';
import type { PictureSpec } from './picture.js';

/** The picture's file name, known without drawing it. It gives away nothing but the kind. */
export function pictureName(spec: PictureSpec): string {
  const hash = createHash('sha256').update(withSortedKeys(spec)).digest('hex');
  return `${spec.kind}-${hash.slice(0, 16)}.webp`;
}
