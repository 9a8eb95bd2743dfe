import { isUtf8 } from 'node:buffer';
import { FileError } from './file-error.js';

function encodingOf(bytes: Buffer): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const [first, second] = bytes;
  // Without a byte order mark, UTF-16 shows in the zero half of its first character, which in a pack is ASCII.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decodeBytes(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes('\0')) throw new FileError('This is not a text file. Save the pack as YAML, in UTF-8.');
  if (encoding === 'utf-8' && !isUtf8(bytes)) {
    // Old code pages cannot be told apart, and a guess would garble the text without a word said.
    const line = text.slice(0, text.indexOf('\ufffd')).split(/\r\n?|\n/).length;
    throw new FileError('This line has a character that is not UTF-8. Save the file as UTF-8.', line);
  }
  return text;
}

/** Comes along when a pack is copied out of a chat. */
const CODE_FENCE = /^```(ya?ml)? *$/gim;

/** A file as text with plain line ends and spaces, however it was saved. Every line keeps its number. */
export function decode(source: string | Buffer): string {
  return (typeof source === 'string' ? source : decodeBytes(source))
    .replaceAll('\ufeff', '')
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .replace(CODE_FENCE, '');
}
