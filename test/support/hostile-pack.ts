import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { COUNTS, LENGTHS } from '../../src/packs/limits.js';
import { BUILT_IN_PACK } from '../../src/packs/load.js';

const HOSTILE = '@everyone||<@&1>👻```[a](https://evil.example) # <t:1:R>';
/** Every one of these needs escaping, which doubles the text. */
const FILLER = '*_~|';

/** Pack text that has reached a screen as Markdown, rather than as text. */
export const LIVE_MARKUP = /@everyone|\|\||<@&1>|```|\]\(https:\/\/evil|<t:1:R>/;

export const LARGEST_SITE = 'largest-site'.padEnd(LENGTHS.id, 'x');

/** As long as is allowed. The same text always gives the same result, and different texts differ. */
function hostile(text: string, length: number) {
  const mark = createHash('sha256').update(text).digest('hex').slice(0, 4);
  const body = HOSTILE.padEnd(length, FILLER).slice(0, length - mark.length);
  return body.replace(/[\ud800-\udbff ]$/, '*') + mark;
}

/** An example must match its topic's keywords, so both are left as they are. */
const MATCHED = ['keywords', 'examples'];

const schema = JSON.parse(readFileSync(join(BUILT_IN_PACK, 'pack.schema.json'), 'utf8'));

/** Rewrites every free text that the schema knows of. Text with a placeholder has a limit of its own, and is left. */
function inflate(value, rule) {
  if (rule?.$ref)
    return inflate(
      value,
      rule.$ref
        .split('/')
        .slice(1)
        .reduce((at, key) => at[key], schema),
    );
  const options = [rule, ...(rule?.anyOf ?? [])].filter(Boolean);
  const having = (key: string) => options.find((option) => option[key]);
  if (Array.isArray(value)) return value.map((entry) => inflate(entry, having('items')?.items));
  if (typeof value === 'object') {
    const ruleFor = (key: string) =>
      MATCHED.includes(key)
        ? undefined
        : key === 'text' && value.situation === 'ask'
          ? { maxLength: LENGTHS.ask }
          : (having('properties')?.properties[key] ?? having('additionalProperties')?.additionalProperties);
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, inflate(entry, ruleFor(key))]));
  }
  const text = having('maxLength');
  return text && !text.pattern && !value.includes('{') ? hostile(value, text.maxLength) : value;
}

/** The most rooms, doors and things, with the longest ids. */
function largestSite() {
  const id = (name: string) => `${name}-`.padEnd(LENGTHS.id, 'x');
  const roomId = (index: number) => id(`room${index}`);
  const rooms = Array.from({ length: COUNTS.rooms }, (_, index) => {
    const [column, row] = [index % 4, Math.floor(index / 4)];
    const onward = [column < 3 && 1, row < 3 && index > 0 && 4, column === 1 && row < 3 && 5].filter(Boolean);
    const things = Array.from({ length: index === 0 ? 0 : COUNTS.things }, (_, nth) => ({
      id: id(`thing${index}-${nth}`),
      name: `thing ${index} ${nth}`,
      kind: index % 2 === 1 || nth === 0 ? 'place' : 'object',
      look: 'look',
      readings: { detective: 'one', smuggler: 'other' },
    }));
    const place = { x: `${column * 20}`, y: `${row * 20}`, width: '20', height: '20' };
    const exits = onward.map((step) => roomId(index + Number(step)));
    return { id: roomId(index), name: `room ${index}`, ...place, exits, descriptions: ['room'], things };
  });
  const witness = { id: id('witness'), name: 'witness', look: 'look', colour: '#ffffff', respects: 'official' };
  const site = { id: LARGEST_SITE, name: 'site', intro: 'intro', bed: 'house', van: roomId(0), rooms };
  return { ...site, keepsakes: [{ name: 'keepsake', look: 'look' }], witness: { ...witness, room: roomId(1) } };
}

function fullPools(words) {
  if (!Array.isArray(words))
    return Object.fromEntries(Object.entries(words).map(([key, pool]) => [key, fullPools(pool)]));
  return Array.from({ length: COUNTS.words }, (_, index) => words[index] ?? `${words.join()}${index}`);
}

const LINES_A_FILE = 250;

/** At their longest, a file's lines would pass the limit on its size. */
function inParts({ lines = [], ...rest }) {
  const parts = Array.from({ length: Math.ceil(lines.length / LINES_A_FILE) }, (_, part) => ({
    lines: lines.slice(part * LINES_A_FILE, (part + 1) * LINES_A_FILE),
  }));
  return [{ ...rest, ...parts[0] }, ...parts.slice(1)];
}

/** Writes a valid pack into a CONTENT_DIR: the built-in one, with every text as long and as hostile as it may be. */
export function writeHostilePack(contentDir: string) {
  const files = readdirSync(BUILT_IN_PACK, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.yaml'),
  );
  const contents = files.map((name) => parse(readFileSync(join(BUILT_IN_PACK, name), 'utf8'), { schema: 'failsafe' }));
  for (const [index, content] of [...contents.flatMap(inParts), { sites: [largestSite()] }].entries()) {
    if (content.words) content.words = fullPools(content.words);
    const options = { schema: 'failsafe', aliasDuplicateObjects: false, lineWidth: 0 };
    writeFileSync(join(contentDir, `part-${index}.yaml`), stringify(inflate(content, schema), options));
  }
}
