// Real packs, damaged. Set FUZZ_RUNS for a longer run, and FUZZ_SEED for another.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { compactPack, readStoredPack } from '../../src/packs/compact.js';
import { BUILT_IN_PACK } from '../../src/packs/load.js';
import { formatProblem, MOST_PROBLEMS } from '../../src/packs/problems.js';
import { decode } from '../../src/packs/source.js';
import { simulateHunt } from '../../src/simulation/simulation.js';
import { EXAMPLE, EXAMPLE_CASE, load, tryPack } from './samples.js';

const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 14),
  numRuns: Number(process.env.FUZZ_RUNS ?? 50),
  endOnFailure: true,
};
const TIMEOUT = { timeout: Math.max(60_000, RUNS.numRuns * 1000) };
const content = (name: string) => readFileSync(join(BUILT_IN_PACK, `${name}.yaml`), 'utf8');
const needed = ({ character, teaches, situation }) =>
  character ? teaches : situation === 'ask' || situation === 'farewell';
/** The last three replace what is built in, so they can break entries that are not their own. */
const SAMPLES = {
  site: EXAMPLE,
  case: EXAMPLE_CASE,
  ghosts: content('ghosts'),
  words: content('words'),
  lines: stringify({ lines: parse(content('dialogue')).lines.filter(needed) }),
};
/** The only faults that are on no line. */
const OF_THE_WHOLE_FILE = /^There is no pack here|^This is not a text file/;

const SYNTAX = [
  ...'\n\r\t -:,[]{}#&*!|>\'"%@`?~\\\0\x85\u2028\ufeff\ufffd\u00a0\u202e👻',
  '<<: ',
  '---\n',
  '...\n',
  '- ',
  ': ',
];
const PHRASES = [
  '&a ',
  '*a',
  '*weights',
  '<<: *weights\n',
  '!!binary ',
  '!!set ',
  '%YAML 1.1\n',
  '%TAG ! x\n',
  '? ',
  '|9\n',
  '"\\ud800"',
];
const AWKWARD = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  'length',
  '-0',
  '1e999',
  '0x10',
  '9'.repeat(400),
  '\u200b',
  '\u0301',
];
const PLACEHOLDERS = ['{witness}', '{favourite}', '{deed}', '{constructor}', '{', '$&', '<<'];

const place = fc.nat().map((n) => Math.imul(n, 2654435761) >>> 8);
const pickFrom = (choices, at: number) => choices[at % choices.length];

/** A refusal names lines of the file. A pack that loads can be stored and read again, and gives the same when it does. */
function expectVerdict(file: Buffer) {
  const outcome = tryPack(file);
  const text = decode(file);
  expect(outcome.errors.length > 0).toBe(outcome.status === 'refused');
  expect(outcome.errors.length).toBeLessThanOrEqual(MOST_PROBLEMS);
  for (const problem of [...outcome.errors, ...outcome.warnings]) {
    const said = formatProblem(problem);
    expect(said).not.toMatch(/undefined|\[object |NaN|Invalid input/);
    if (OF_THE_WHOLE_FILE.test(problem.cause)) continue;
    expect(problem.line, said).toBeGreaterThanOrEqual(1);
    expect(problem.line, said).toBeLessThanOrEqual(text.split('\n').length);
  }
  if (outcome.status === 'refused') return undefined;
  const { pack, hash } = outcome.loaded;
  expect(JSON.stringify(readStoredPack(compactPack(pack)))).toBe(JSON.stringify(pack));
  expect(load(text).hash).toBe(hash);
  return outcome.loaded;
}

it('gives a verdict on any damage to the bytes', TIMEOUT, () => {
  const inserted = fc.oneof(
    fc.constantFrom(...SYNTAX, ...PHRASES).map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 4 }).map((bytes) => Buffer.from(bytes)),
    fc.record({ copy: place, length: fc.nat(400) }),
  );
  const edit = fc.record({ at: place, cut: fc.oneof(fc.nat(2), fc.nat(60), fc.nat(9000)), inserted });
  const encoding = fc.constantFrom('utf8', 'utf8', 'utf8', 'utf16le');
  const property = fc.property(
    fc.constantFrom(...Object.keys(SAMPLES)),
    encoding,
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    (sample, as, edits) => {
      let bytes = Buffer.from(as === 'utf8' ? SAMPLES[sample] : `\ufeff${SAMPLES[sample]}`, as);
      for (const { at, cut, inserted } of edits) {
        const [start, from] = [at, inserted.copy].map((n) => n % (bytes.length + 1));
        const middle = Buffer.isBuffer(inserted) ? inserted : bytes.subarray(from, from + inserted.length);
        bytes = Buffer.concat([bytes.subarray(0, start), middle, bytes.subarray(start + cut)]);
      }
      expectVerdict(bytes);
    },
  );
  fc.assert(property, RUNS);
});

/** Every place in a tree, as its parent and its key. */
function slotsOf(parent) {
  return Object.keys(parent).flatMap((key) => [
    { parent, key },
    ...(typeof parent[key] === 'object' && parent[key] ? slotsOf(parent[key]) : []),
  ]);
}

function remove({ parent, key }) {
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
}

function put({ parent, key }, value) {
  Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
}

const MUTATIONS = {
  remove,
  replace: (slot, { value }) => put(slot, structuredClone(value)),
  append: (slot, { word }) => typeof slot.parent[slot.key] === 'string' && put(slot, slot.parent[slot.key] + word),
  graft: (slot, { other }) => put(slot, structuredClone(other.parent[other.key])),
  // A value from under the same key has the right form, so it gets past the schema to the rules.
  swap: (slot, { alike }) => put(slot, structuredClone(alike.parent[alike.key])),
  repeat: ({ parent, key }) => Array.isArray(parent) && parent.push(structuredClone(parent[key])),
  rename(slot, { word }) {
    if (Array.isArray(slot.parent)) return;
    const value = slot.parent[slot.key];
    remove(slot);
    put({ ...slot, key: word }, value);
  },
  renameEverywhere({ parent, key }, { word, slots }) {
    const old = parent[key];
    for (const slot of slots) if (slot.parent[slot.key] === old) put(slot, word);
    for (const slot of slots) if (slot.key === old) MUTATIONS.rename(slot, { word });
  },
};

it('gives a verdict on any change to the tree, and a pack that loads can be played', TIMEOUT, async () => {
  const word = fc.constantFrom(...AWKWARD, ...PLACEHOLDERS, 'van', 'wraith', 'harrow-house', '0', '500', 'valueof');
  const value = fc.oneof(word, fc.constantFrom(null, [], {}, [[]], [{}], { a: 'b' }), fc.string({ unit: 'binary' }));
  const how = fc.constantFrom(...Object.keys(MUTATIONS), 'swap', 'swap', 'remove');
  const change = fc.record({ how, at: place, from: place, word, value });
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(SAMPLES)),
    fc.array(change, { minLength: 1, maxLength: 3 }),
    async (sample, changes) => {
      const tree = JSON.parse(JSON.stringify(parse(SAMPLES[sample], { schema: 'failsafe' })));
      for (const { how, at, from, ...given } of changes) {
        const slots = slotsOf(tree);
        const slot = pickFrom(slots, at);
        if (!slot) break;
        const alike = pickFrom(
          slots.filter(({ key }) => key === slot.key),
          from,
        );
        MUTATIONS[how](slot, { ...given, slots, alike, other: pickFrom(slots, from) });
      }
      const loaded = expectVerdict(Buffer.from(stringify(tree)));
      // A hunt costs as much as ten checks, so only some are played.
      if (!loaded || changes[0].at % 4 > 0) return;
      const { sites, cases } = loaded.pack;
      const played = { ...loaded, pack: { ...loaded.pack, cases: cases.slice(-1) } };
      const scenario = {
        seed: String(changes[0].from),
        player: 'careful',
        crew: 1,
        difficulty: 'standard',
        content: played,
      };
      expect((await simulateHunt({ ...scenario, site: sites.at(-1).id })).ending).not.toBe('error');
    },
  );
  await fc.assert(property, RUNS);
});

it('names the line that took away what a built-in witness or line depends on', () => {
  const { lines } = load('format: 1').pack;
  const wanted = lines.flatMap(({ prerequisite }) => prerequisite).find((fact) => !/^(site|ghost|case)\./.test(fact));
  const farewells = lines
    .filter(({ situation }) => situation === 'farewell')
    .map((line) => ({ ...line, trust: 'warm' }));
  const teachers = lines.filter(({ teaches }) => teaches === wanted).map(({ teaches, ...line }) => line);
  for (const changed of [farewells, teachers])
    expect(expectVerdict(Buffer.from(stringify({ lines: changed })))).toBeUndefined();
});
