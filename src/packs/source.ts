import { isUtf8 } from 'node:buffer';
import { decode } from './decode.js';
import { FileError, refuseOversize } from './file-error.js';
import { SIZES } from './limits.js';
import { error, type Locate, type Problem, warning } from './problems.js';
import { type PackFileContent, packFileSchema } from './schema.js';
import { schemaProblems } from './schema-problems.js';
import { lineOf, parseTrees } from './yaml-tree.js';

export interface PackFile {
  content: PackFileContent;
  at: Locate;
}

export interface Recording {
  /** In lower case. */
  word: string;
  paths: string[];
  at: Locate;
}

/** One pack as it was written, before it is merged with any other. */
export interface Source {
  files: PackFile[];
  recordings: Recording[];
  problems: Problem[];
}

const NOT_UTF8 = 'This line has a character that is not UTF-8. Save the file as UTF-8.';
const CUT_SHORT = 'The text stops at the #, which starts a comment. Put quotes round it to keep the rest.';

/** Reads one file's text or bytes against the schema. `read` may throw a FileError. */
export function parseFile(file: string, read: () => string | Buffer): Source {
  const files: PackFile[] = [];
  const problems: Problem[][] = [];
  try {
    const bytes = read();
    refuseOversize(Buffer.byteLength(bytes), SIZES.fileBytes);
    const text = decode(bytes);
    if (text.includes('\0')) throw new FileError('This is not a text file. Save the pack as YAML, in UTF-8.');
    const { trees, linesCutShort, garbledLine } = parseTrees(text);
    // Stored text and valid UTF-8 may hold U+FFFD as a character of their own.
    if (garbledLine && typeof bytes !== 'string' && !isUtf8(bytes)) throw new FileError(NOT_UTF8, garbledLine);
    problems.push(linesCutShort.map((line) => warning({ file, line }, CUT_SHORT)));
    for (const tree of trees) {
      const at: Locate = (...path) => ({ file, line: lineOf(tree, path) });
      const parsed = packFileSchema.safeParse(tree.value, { reportInput: true });
      if (parsed.success) files.push({ content: parsed.data, at });
      else problems.push(schemaProblems(parsed.error.issues, at));
    }
  } catch (fault) {
    if (!(fault instanceof FileError)) throw fault;
    problems.push([error(fault.line === undefined ? { file } : { file, line: fault.line }, fault.message)]);
  }
  return { files, recordings: [], problems: problems.flat() };
}

/** A pack that someone offers by itself is a mistake if there is nothing in it. */
export function refusingEmpty(source: Source, file: string): Source {
  if (source.files.length > 0 || source.problems.length > 0) return source;
  return { ...source, problems: [error({ file }, 'There is no pack here: no YAML, or only comments.')] };
}
