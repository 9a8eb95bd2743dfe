import { closeSync, openSync, readSync, statSync } from 'node:fs';

/** Bytes of the file that belong at an address in the program's memory. */
export interface Segment {
  address: number;
  position: number;
  length: number;
}

const HEADER_BYTES = 8;
const NOTES = 0;
const DATA = 11;

/** Fills `into` from a place in a file. */
export function readAt(path: string, position: number, into: Uint8Array): Uint8Array {
  const file = openSync(path, 'r');
  try {
    if (readSync(file, into, { position }) < into.length) throw new Error(`${path} is cut short`);
    return into;
  } finally {
    closeSync(file);
  }
}

/**
 * A WebAssembly file as a module without its data, and where that data is. Compiled whole, the data would be held three
 * times over: as read, in the module, and in the program's memory.
 */
export function splitWasm(path: string): { code: Buffer; segments: Segment[] } {
  const { size } = statSync(path);
  const kept = [readAt(path, 0, new Uint8Array(HEADER_BYTES))];
  const segments: Segment[] = [];
  let at = HEADER_BYTES;
  const byte = (): number => readAt(path, at++, new Uint8Array(1))[0] ?? 0;
  const leb128 = (): number => {
    const low = byte();
    return low < 128 ? low : low - 128 + 128 * leb128();
  };
  const segment = (): Segment => {
    // Its kind, and then `i32.const ADDRESS end`.
    at += 2;
    const address = leb128();
    at += 1;
    const length = leb128();
    at += length;
    return { address, position: at - length, length };
  };
  while (at < size) {
    const [start, section, length] = [at, byte(), leb128()];
    const end = at + length;
    if (section === DATA) segments.push(...Array.from({ length: leb128() }, segment));
    else if (section !== NOTES) kept.push(readAt(path, start, new Uint8Array(end - start)));
    at = end;
  }
  return { code: Buffer.concat(kept), segments };
}
