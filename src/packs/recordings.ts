import { realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { describeUnreadable, FileError, readBounded } from './files.js';
import { SIZES } from './limits.js';
import { error, type Problem, within } from './problems.js';
import type { PackFile, Source } from './source.js';
import { quote } from './spelling.js';

// The layout of an Ogg page (RFC 3533) and of the header that opens an Opus stream (RFC 7845).
const PAGE_HEADER_BYTES = 27;
const OPUS_HEAD_BYTES = 19;
const CHANNELS_AT = 9;
const HEADER_PAGES = 2;

function pagesOf(bytes: Buffer): Buffer[] {
  const pages: Buffer[] = [];
  for (let start = 0; start < bytes.length; ) {
    if (bytes.toString('latin1', start, start + 4) !== 'OggS') throw new FileError('It is not Ogg Opus.');
    const table = start + PAGE_HEADER_BYTES;
    const body = table + (bytes[table - 1] ?? 0);
    start = bytes.subarray(table, body).reduce((end, length) => end + length, body);
    if (start > bytes.length) throw new FileError('It is cut short.');
    pages.push(bytes.subarray(body, start));
  }
  return pages;
}

function refuseUnlessOpus(bytes: Buffer): void {
  const pages = pagesOf(bytes);
  const [head] = pages;
  if (!head || head.length < OPUS_HEAD_BYTES || head.toString('latin1', 0, 8) !== 'OpusHead') {
    throw new FileError('It is not Ogg Opus.');
  }
  if (head.readUInt8(CHANNELS_AT) > 2) throw new FileError('It must be mono or stereo.');
  if (pages.length <= HEADER_PAGES) throw new FileError('It holds no sound.');
}

function refuseOutside(folder: string, path: string): void {
  const route = relative(folder, path);
  if (isAbsolute(route) || route.split(sep)[0] === '..') throw new FileError("It is outside the pack's folder.");
}

function findTake(folder: string, written: string): string {
  const path = resolve(folder, written.replaceAll('\\', '/'));
  refuseOutside(resolve(folder), path);
  refuseOutside(realpathSync(folder), realpathSync(path));
  refuseUnlessOpus(readBounded(path, SIZES.recordingBytes));
  return path;
}

/** Finds and checks the files that a pack names as recordings. */
export function readRecordings(files: readonly PackFile[], folder: string): Pick<Source, 'recordings' | 'problems'> {
  const problems: Problem[] = [];
  const recordings = files.flatMap(({ content, at }) =>
    Object.entries(content.recordings ?? {}).map(([word, takes]) => ({
      word: word.toLowerCase(),
      at: within(at, 'recordings', word),
      paths: takes.flatMap((take, index) => {
        try {
          return [findTake(folder, take)];
        } catch (fault) {
          const cause = `The recording ${quote(take)} cannot be used. ${describeUnreadable(fault)}`;
          problems.push(error(at('recordings', word, index), cause));
          return [];
        }
      }),
    })),
  );
  return { recordings, problems };
}
