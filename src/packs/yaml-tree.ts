import type { Alias, CST, LineCounter, ParsedNode, YAMLError, YAMLMap } from 'yaml';
import { onFirstUse } from '../system/on-first-use.js';
import { FileError } from './files.js';
import { SIZES } from './limits.js';
import type { Path } from './problems.js';
import { fold, quote, tidy } from './spelling.js';

/** The build has parsed the built-in pack already. */
const yaml = onFirstUse<typeof import('yaml')>('yaml');

/** A YAML value with its scalars left as text, and the line of everything in it. */
export interface Tree {
  value: unknown;
  line: number;
  /** By index, or by folded key. */
  children?: Map<PropertyKey, Tree>;
  /** How many values it holds, itself included. */
  size: number;
}

/** Tokens for each value that a file may hold. Spaces, colons and comments are tokens too. */
const TOKENS_A_VALUE = 5;
const TOO_MANY_VALUES = `The file holds over ${SIZES.values} values, counting each use of an alias. Split it up.`;
const QUOTING = 'Check the indentation, and put quotes round text that has a colon or starts with punctuation.';

export function lineOf(tree: Tree, [step, ...rest]: Path): number {
  const child = step === undefined ? undefined : tree.children?.get(typeof step === 'string' ? fold(step) : step);
  return child ? lineOf(child, rest) : tree.line;
}

/** Feeds the parser a token at a time, so that a file past the limits is refused before anything recurses into it. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new (yaml().Parser)(lines.addNewLine);
  lines.addNewLine(0);
  const refusal = (cause: string): FileError => new FileError(cause, lines.linePos(parser.offset).line);
  let tokens = 0;
  let documents = 0;
  for (const lexeme of new (yaml().Lexer)().lex(text)) {
    if (lexeme.length > SIZES.longestRun) {
      throw refusal(`This text runs on for over ${SIZES.longestRun} characters. Is a closing quote missing?`);
    }
    for (const token of parser.next(lexeme)) {
      if (token.type === 'document' && ++documents >= SIZES.documents) {
        throw refusal(`The file holds over ${SIZES.documents} YAML documents.`);
      }
      yield token;
      if (token.type === 'error') return;
    }
    if (parser.stack.length > SIZES.depth + 2) throw refusal(`This is nested over ${SIZES.depth} levels deep.`);
    if (++tokens > SIZES.values * TOKENS_A_VALUE) throw new FileError(TOO_MANY_VALUES);
  }
  yield* parser.end();
}

function describeSyntax({ code, message }: YAMLError): string {
  if (code === 'TAB_AS_INDENT') return 'This line is indented with a tab. YAML takes only spaces.';
  return `This is not valid YAML: ${tidy(message).slice(0, 120)}. ${QUOTING}`;
}

/**
 * Expands aliases and `<<` itself, because the library's `toJS` drops line numbers, minds the case of merged keys, and
 * has a `maxAliasCount` that doubles with each link of a plain chain of merges.
 */
class TreeBuilder {
  /** Where text such as "Room #3" lost its end to a comment. */
  readonly linesCutShort: number[] = [];
  /** The first line with U+FFFD outside a comment. */
  garbledLine: number | undefined;
  readonly #text: string;
  readonly #lines: LineCounter;
  /** Set once the anchored value is whole, so an alias can never reach something that contains it. */
  readonly #anchors = new Map<string, Tree>();
  #aliases = 0;

  constructor(text: string, lines: LineCounter) {
    this.#text = text;
    this.#lines = lines;
  }

  build(node: ParsedNode): Tree {
    const line = this.#lines.linePos(node.range[0]).line;
    if (yaml().isAlias(node)) return this.#follow(node, line);
    if (node.tag?.startsWith('!')) {
      throw new FileError(`${quote(node.tag)} is read as a YAML tag. Put quotes round text that starts with !.`, line);
    }
    const tree = this.#contentOf(node, line);
    if (tree.size > SIZES.values) throw new FileError(TOO_MANY_VALUES, line);
    if (node.anchor) this.#anchors.set(node.anchor, tree);
    return tree;
  }

  #follow({ source }: Alias, line: number): Tree {
    if (++this.#aliases > SIZES.aliases) throw new FileError(`The file uses over ${SIZES.aliases} aliases.`, line);
    const tree = this.#anchors.get(source);
    if (tree) return { ...tree, line };
    throw new FileError(`No anchor above is called ${quote(source)}. Put quotes round text that starts with *.`, line);
  }

  #contentOf(node: ParsedNode, line: number): Tree {
    if (yaml().isMap(node)) return this.#mapping(node, line);
    if (yaml().isSeq(node)) {
      const entries = node.items.map((item) => this.build(item)).filter(({ value }) => value !== undefined);
      const children = new Map(entries.entries());
      return { value: entries.map(({ value }) => value), line, children, size: sizeOf(entries) };
    }
    if (yaml().isScalar(node) && node.type === 'PLAIN' && node.source && /^\d/.test(node.comment ?? ''))
      this.linesCutShort.push(line);
    const blank = !yaml().isScalar(node) || (node.type === 'PLAIN' && ['', '~'].includes(node.source));
    if (blank) return { value: undefined, line, size: 1 };
    if (node.source.includes('\ufffd'))
      this.garbledLine ??= this.#lines.linePos(this.#text.indexOf('\ufffd', node.range[0])).line;
    return { value: node.source, line, size: 1 + Math.floor(node.source.length / SIZES.valueCharacters) };
  }

  #mapping(node: YAMLMap.Parsed, line: number): Tree {
    const children = new Map<PropertyKey, Tree>();
    const own: [string, unknown][] = [];
    const inherited: Tree[] = [];
    for (const pair of node.items) {
      const key = this.build(pair.key);
      if (typeof key.value !== 'string') throw new FileError(`A key here is not a word. ${QUOTING}`, key.line);
      // In braces, a comma ends the text and turns the rest of the sentence into a key.
      if (!pair.value) {
        const remedy = 'Put quotes round text that has a comma or starts with a brace.';
        throw new FileError(`${quote(key.value)} is read as a key with no value. ${remedy}`, key.line);
      }
      const child = { ...this.build(pair.value), line: key.line };
      const earlier = children.get(fold(key.value));
      if (earlier) throw new FileError(`${quote(key.value)} was given already, on line ${earlier.line}.`, key.line);
      children.set(fold(key.value), child);
      if (key.value === '<<')
        inherited.push(...(Array.isArray(child.value) ? (child.children?.values() ?? []) : [child]));
      else if (child.value !== undefined) own.push([tidy(key.value), child.value]);
    }
    const size = sizeOf([...children.values()]);
    for (const base of inherited) {
      if (!base.children || Array.isArray(base.value)) throw new FileError('"<<" takes a mapping.', base.line);
      for (const [key, value] of Object.entries(base.value as object)) {
        if (children.has(fold(key))) continue;
        children.set(fold(key), base.children.get(fold(key)) ?? base);
        own.push([key, value]);
      }
    }
    return { value: Object.fromEntries(own), line, children, size };
  }
}

function sizeOf(children: readonly Tree[]): number {
  return children.reduce((total, { size }) => total + size, 1);
}

/** One tree for each document in the text that is not empty. Throws a FileError. */
export function parseTrees(text: string): { trees: Tree[]; linesCutShort: number[]; garbledLine: number | undefined } {
  const lines = new (yaml().LineCounter)();
  // The library's own search for repeated keys is quadratic, and minds their case.
  const composer = new (yaml().Composer)({ schema: 'failsafe', uniqueKeys: false });
  const builder = new TreeBuilder(text, lines);
  const trees: Tree[] = [];
  for (const document of composer.compose(tokensOf(text, lines), true, text.length)) {
    const [fault] = document.errors;
    if (fault) throw new FileError(describeSyntax(fault), lines.linePos(fault.pos[0]).line);
    if (document.contents) trees.push(builder.build(document.contents));
  }
  if (sizeOf(trees) > SIZES.values) throw new FileError(TOO_MANY_VALUES);
  const { linesCutShort, garbledLine } = builder;
  return { trees: trees.filter(({ value }) => value !== undefined), linesCutShort, garbledLine };
}
