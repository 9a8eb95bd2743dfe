import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { describeUnreadable, entriesOf, FileError, isFolder, readBounded } from './files.js';
import { SIZES } from './limits.js';
import { prepared } from './prepared.js';
import { error, type Locate } from './problems.js';
import { readRecordings } from './recordings.js';
import type { PackFileContent } from './schema.js';
import { parseFile, type Source } from './source.js';

function* filesUnder(path: string, depth: number): Generator<string> {
  if (!isFolder(path)) yield path;
  else if (depth > SIZES.folderDepth) throw new FileError(`Its folders are nested over ${SIZES.folderDepth} deep.`);
  else for (const entry of entriesOf(path)) yield* filesUnder(entry, depth + 1);
}

function listFiles(path: string): string[] {
  const files: string[] = [];
  let bytes = 0;
  for (const file of filesUnder(path, 0)) {
    // A file that is too big by itself is refused by name, later.
    bytes += Math.min(statSync(file, { throwIfNoEntry: false })?.size ?? 0, SIZES.fileBytes);
    if (files.push(file) > SIZES.files) throw new FileError(`The pack has over ${SIZES.files} YAML files.`);
    if (bytes > SIZES.packBytes) throw new FileError(`The pack has over ${SIZES.packBytes / 2 ** 20} MB of YAML.`);
  }
  return files;
}

function unreadable(path: string, fault: unknown): Source {
  return { files: [], recordings: [], problems: [error({ file: path }, describeUnreadable(fault))] };
}

/** A file with no problems is parsed once. Its lines are found again only if a rule has something to say of one. */
function parseOnce(file: string, bytes: Buffer): Source {
  const contents = prepared().get<PackFileContent[]>('parse', bytes);
  let parsed: Source | undefined;
  if (!contents) {
    parsed = parseFile(file, bytes);
    const found = parsed.files.map(({ content }) => content);
    if (parsed.problems.length === 0) prepared().set('parse', bytes, found);
    return parsed;
  }
  const files = contents.map((content, index) => {
    const at: Locate = (...path) => ({
      file,
      get line(): number | undefined {
        parsed ??= parseFile(file, bytes);
        return parsed.files[index]?.at(...path).line;
      },
    });
    return { content, at };
  });
  return { files, recordings: [], problems: [] };
}

function readFile(file: string): Source {
  try {
    return parseOnce(file, readBounded(file, SIZES.fileBytes));
  } catch (fault) {
    return unreadable(file, fault);
  }
}

/** Reads a pack: one YAML file, or a folder of them. */
export function readSource(path: string): Source {
  try {
    const parts = listFiles(path).map(readFile);
    const files = parts.flatMap((part) => part.files);
    const { recordings, problems } = readRecordings(files, isFolder(path) ? path : dirname(path));
    return { files, recordings, problems: [...parts.flatMap((part) => part.problems), ...problems] };
  } catch (fault) {
    return unreadable(path, fault);
  }
}

/** Reads each file and each folder in a folder as a pack of its own, in the order of their names. */
export function readSources(folder: string): Source[] {
  try {
    return entriesOf(folder).map(readSource);
  } catch (fault) {
    return [unreadable(folder, fault)];
  }
}
