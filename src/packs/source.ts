import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { FileError, refuseOversize } from './files.js';
import { SIZES } from './limits.js';
import { error, type Locate, type Problem, warning } from './problems.js';
import { EVERY_PART, type Part, salvage } from './salvage.js';
import { type PackFileContent, packFileSchema } from './schema.js';
import { schemaProblems } from './schema-problems.js';
import { lineOf, parseTrees } from './yaml-tree.js';

export interface PackFile {
  content: PackFileContent;
  at: Locate;
  /** Only in a file with errors: the parts that are not all in `content`. */
  unread?: Part[];
}

/** One pack as it was written, before it is merged with any other. */
export interface Source {
  files: PackFile[];
  /** Each word is in lower case. */
  recordings: { word: string; paths: string[]; at: Locate }[];
  problems: Problem[];
}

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

const NOT_UTF8 = 'This line has a character that is not UTF-8. Save the file as UTF-8.';
const CUT_SHORT = 'The text stops at the #, which starts a comment. Put quotes round it to keep the rest.';

/** Checks one file against the schema. */
export function parseFile(file: string, bytes: string | Buffer): Source {
  const files: PackFile[] = [];
  const problems: Problem[][] = [];
  try {
    // Stored text goes by its length: a UTF-16 file within the limit can be over it as UTF-8.
    refuseOversize(bytes.length, SIZES.fileBytes);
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
      else {
        problems.push(schemaProblems(parsed.error.issues, at));
        files.push(salvage(tree.value, parsed.error.issues, at));
      }
    }
  } catch (fault) {
    if (!(fault instanceof FileError)) throw fault;
    problems.push([error(fault.line === undefined ? { file } : { file, line: fault.line }, fault.message)]);
    files.push({ content: {}, at: () => ({ file }), unread: EVERY_PART });
  }
  return { files, recordings: [], problems: problems.flat() };
}

/** A pack that someone offers by itself is a mistake if there is nothing in it. */
export function refusingEmpty(source: Source, file: string): Source {
  if (source.files.length > 0 || source.problems.length > 0) return source;
  return { ...source, problems: [error({ file }, 'There is no pack here: no YAML, or only comments.')] };
}
