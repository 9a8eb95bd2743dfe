// Gathers the Fluent files into one module, with a type that lists each message and its variables. A misspelt id or a
// forgotten variable then fails the type check, and nothing is read from disk at run time.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lineOffset, parse } from '@fluent/syntax';

const root = fileURLToPath(new URL('..', import.meta.url));
const output = join(root, 'src/text/generated');
/** `text.ftl` is English, and `text.de.ftl` would be its German. */
const FLUENT_FILE = /(?:\.([a-z]{2}(?:-[A-Z0-9]+)?))?\.ftl$/;

function variablesIn(node) {
  if (typeof node !== 'object' || node === null) return [];
  return node.type === 'VariableReference' ? [node.id.name] : Object.values(node).flatMap(variablesIn);
}

const sources = {};
const variables = new Map();
const faults = [];
const files = ['src', 'commands'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)),
);
for (const file of files.filter((name) => FLUENT_FILE.test(name)).sort()) {
  const source = readFileSync(join(root, file), 'utf8');
  const [, locale = 'en-GB'] = FLUENT_FILE.exec(file);
  sources[locale] = `${sources[locale] ?? ''}${source}\n`;
  for (const entry of parse(source).body) {
    const fault = (cause) => faults.push(`${file}:${lineOffset(source, entry.span.start) + 1}: ${cause}`);
    if (entry.type === 'Junk') fault(entry.annotations[0].message);
    if (entry.type !== 'Message' || locale !== 'en-GB') continue;
    if (variables.has(entry.id.name)) fault(`There is already a message called ${entry.id.name}`);
    // A message with no value of its own is a list of its attributes.
    variables.set(entry.id.name, variablesIn(entry.value ?? entry.attributes));
    for (const { id, value } of entry.attributes) variables.set(`${entry.id.name}.${id.name}`, variablesIn(value));
  }
}
if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exit(1);
}

const fields = [...variables].map(
  ([id, names]) => `  '${id}': ${[...new Set(names)].map((name) => `'${name}'`).join(' | ') || 'never'};`,
);
mkdirSync(output, { recursive: true });
writeFileSync(
  join(output, 'messages.ts'),
  `export interface Variables {\n${fields.join('\n')}\n}\n\nexport const SOURCES: Record<string, string> = ${JSON.stringify(sources)};\n`,
);
