// The costliest packs that fit in an upload, each aimed at another stage of reading one.
import { readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';

const MOST_BYTES = 256 * 1024;
const FLOW = { schema: 'failsafe', collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 };

const example = (name) =>
  parse(readFileSync(new URL(`../../docs/examples/${name}.yaml`, import.meta.url), 'utf8'), { schema: 'failsafe' });
const flow = (value) => stringify(value, { ...FLOW, aliasDuplicateObjects: false }).trim();
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const short = (n) => n.toString(36);
const listOf = (key, entries) => `${key}:\n${entries.map((entry) => `- ${entry}\n`).join('')}`;

/** With the three that are built in, 22 copies make the most that the rules allow. */
function copies(key, first, name) {
  const own = (n) => `id: ${key}-${n}, witness: ${flow({ ...first.witness, id: `${key}-witness-${n}`, name })}`;
  return listOf(key, [
    `&${key} ${flow({ ...first, witness: { ...first.witness, name } })}`,
    ...times(21, (n) => `{<<: *${key}, ${own(n)}}`),
  ]);
}

const witnesses = (name) =>
  copies('sites', example('pack').sites[0], name) + copies('cases', example('case').cases[0], name);

/** Adds up to `count` lines, as many as fit. */
function withLines(head, count, fields, situation = 'ask,topic: self') {
  let text = `${head}lines:\n`;
  for (let n = 0; n < count; n++) {
    const line = `- {id: ${short(n)}_d_000,situation: ${situation},${fields(n)}}\n`;
    if (Buffer.byteLength(line) + Buffer.byteLength(text) > MOST_BYTES - 100) break;
    text += line;
  }
  return text;
}

/** Every text is as long as it may be, in letters of three bytes, and is spelt out for each of five truths. */
function widestCase() {
  const base = example('case').cases[0];
  let made = 0;
  const long = (length) => `${made++}`.padEnd(length - 1, '幽');
  const ids = times(5, (n) => `t${n}`);
  const artifacts = times(12, (n) => ({
    ...{ id: `a${n}`, name: long(32), text: long(400), dossier: long(140), rereads: times(5, () => long(400)) },
    readings: { detective: long(200), smuggler: long(200) },
    ...(n === 0 && { settles: 'q', text: Object.fromEntries(ids.map((id) => [id, long(400)])) }),
  }));
  const outcome = () => ({
    ...Object.fromEntries(Object.keys(base.consents[0].refused).map((key) => [key, long(140)])),
    scene: long(400),
  });
  const consent = { ...base.consents[0], artifact: 'a0', reveals: 'q' };
  return {
    ...base,
    board: [{ id: 'q', prompt: long(90), options: ids.map((id) => ({ id, text: long(90) })) }],
    truths: ids.map((id) => ({ id, title: long(32), story: long(400), answers: { q: id } })),
    routes: { a0: artifacts.slice(1).map(({ id }) => id) },
    artifacts,
    consents: times(5, (n) => ({ ...consent, id: `c${n}`, accepted: outcome(), refused: outcome() })),
  };
}

const THRICE = '"{witness} {witness} {witness}"';
const documents = (count, text) => times(count, () => text).join('---\n');

/** Each is valid or not, and makes its text when asked. */
export const WORST_PACKS = {
  'every line overflows for every witness': {
    valid: false,
    text: () => withLines(witnesses('W'.repeat(32)), 2500, () => `text: ${THRICE}`),
  },
  'every line is filled in for every witness': {
    valid: true,
    text: () => withLines(witnesses('W'), 2500, () => `text: ${THRICE}`),
  },
  'one line of twenty placeholders, for every witness': {
    valid: true,
    text: () => withLines(witnesses('W'), 2500, (n) => `text: "${n}${'{witness}'.repeat(20)}"`, 'return'),
  },
  'a chain of prerequisites, written backwards': {
    valid: true,
    text: () =>
      withLines(
        witnesses('W'),
        1500,
        (n) => `text: a,teaches: f.${n}${n < 1499 ? `,prerequisite: f.${n + 1}` : ''}`,
        'return',
      ),
  },
  'the most text once aliases and truths are spelt out': {
    valid: true,
    text: () => copies('cases', widestCase(), 'W'),
  },
  'every prerequisite is misspelt': {
    valid: false,
    text: () =>
      withLines(
        '',
        5000,
        (n) => `text: a,teaches: ${'f'.repeat(50)}.${n},prerequisite: ${'g'.repeat(50)}.${n}`,
        'return',
      ),
  },
  'every character is a stray brace': {
    valid: false,
    text: () => withLines('', 5000, () => `text: "${'{'.repeat(200)}"`),
  },
  'every case is empty': { valid: false, text: () => `cases: [${times(29_000, () => '{}').join()}]\n` },
  'every line is empty': { valid: false, text: () => documents(5, `lines: [${times(5000, () => '{}').join()}]\n`) },
  'every key is unknown': { valid: false, text: () => times(14_900, (n) => `k${short(n)}: a\n`).join('') },
  'every route leads nowhere': {
    valid: false,
    text() {
      const routes = Object.fromEntries(times(14_000, (n) => [`r${short(n)}`, 'x']));
      return listOf('cases', [flow({ ...example('case').cases[0], routes })]);
    },
  },
  'every entry is a syntax error': { valid: false, text: () => `lines: [${','.repeat(140_000)}]\n` },
  'every letter has a thousand accents': {
    valid: false,
    text: () => times(60, (n) => `k${n}${'\u0301'.repeat(500)}${'\u0323'.repeat(500)}: a\n`).join(''),
  },
};
