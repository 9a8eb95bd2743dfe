import { legacyHookDecode } from '@exodus/bytes/encoding.js';

/** Comes along when a pack is copied out of a chat. */
const CODE_FENCE = /^```(ya?ml)? *$/gim;

/** A file as text with plain line ends and spaces. Lines keep their numbers, and bad bytes become U+FFFD. */
export function decode(source: string | Buffer): string {
  return (typeof source === 'string' ? source : legacyHookDecode(source, 'utf-8'))
    .replaceAll('\ufeff', '')
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .replace(CODE_FENCE, '');
}
