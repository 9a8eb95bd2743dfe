import { isDeepStrictEqual } from 'node:util';
import type { Ghost, Site } from '../engine/index.js';
import type { AskTopic } from '../features/asking/content.js';
import type { GhostEvent } from '../features/events/content.js';
import type { Line } from '../features/talk/content.js';
import { HONEST_PERSONALITIES, QUESTIONS } from '../features/tools/spirit-box/content.js';
import type { WrittenCase } from './case-schema.js';
import { withDefaults } from './ghosts.js';
import { withCasesGivingWay, withSitesGivingWay } from './giving-way.js';
import { eachOf, error, type Locate, type Placed, type Problem, within } from './problems.js';
import type { PackFileContent, WordsContent } from './schema.js';
import type { Source } from './source.js';
import { quote } from './spelling.js';

/** Every pack laid over those before it, each entry still knowing where it was written. */
export interface Merged {
  ghosts: Placed<Ghost>[];
  sites: Placed<Site>[];
  replacedSites: Site[];
  lines: Placed<Line>[];
  /** Each line that a later pack has changed, as it was and as it is. */
  changedLines: { was: Line; is: Placed<Line> }[];
  cases: Placed<WrittenCase>[];
  replacedCases: WrittenCase[];
  events: Placed<GhostEvent>[];
  topics: Placed<AskTopic>[];
  addedKeywords: [topic: string, keywords: Placed<string[]>][];
  /** By the pool's path under `words`, such as "common" or "personalities.shy.why". */
  pools: Map<string, Placed<string>[]>;
  /** By the word, in lower case. */
  recordings: Map<string, Placed<string[]>>;
}

/** Every pool's path, with its words if these give any. */
function poolsOf(words?: WordsContent): [pool: string, words: string[] | undefined][] {
  const answers = HONEST_PERSONALITIES.flatMap((personality) =>
    QUESTIONS.map((asked): [string, string[] | undefined] => [
      `personalities.${personality}.${asked}`,
      words?.personalities?.[personality]?.[asked],
    ]),
  );
  return [['common', words?.common], ['liars', words?.liars], ...answers];
}

/** Lets a later pack replace an entry where it stands. Within one pack, a repeated id is a mistake. */
function byId<Value>(entries: [string, Placed<Value>][], problems: Problem[]): Map<string, Placed<Value>> {
  const merged = new Map<string, Placed<Value>>();
  for (const [id, entry] of entries) {
    const earlier = merged.get(id);
    if (earlier?.layer === entry.layer) {
      const { file, line } = earlier.at('id');
      problems.push(error(entry.at('id'), `${quote(id)} is defined twice in this pack, first at ${file}:${line}.`));
    }
    merged.set(id, entry);
  }
  return merged;
}

function poolsIn(words: WordsContent | undefined, at: Locate, layer: number): [string, Placed<string[]>][] {
  return poolsOf(words).flatMap(([pool, value]) =>
    value ? [[pool, { value, at: within(at, ...pool.split('.')), layer }]] : [],
  );
}

function mergeWords(sources: readonly Source[], problems: Problem[]): Merged['pools'] {
  const pools: Merged['pools'] = new Map(poolsOf().map(([pool]) => [pool, []]));
  for (const [layer, { files }] of sources.entries()) {
    const under = (key: 'words' | 'addWords'): [string, Placed<string[]>][] =>
      files.flatMap(({ content, at }) => poolsIn(content[key], within(at, key), layer));
    for (const [pool, words] of byId(under('words'), problems)) pools.set(pool, eachOf(words));
    for (const [pool, words] of under('addWords')) {
      const present = pools.get(pool) ?? [];
      // Two packs may well add the same word.
      const known = new Set(present.map(({ value }) => value.toLowerCase()));
      pools.set(pool, [...present, ...eachOf(words).filter(({ value }) => !known.has(value.toLowerCase()))]);
    }
  }
  return pools;
}

// A new top-level list also needs a key in schema.ts, a field in compile.ts and a rule in assemble.ts. Then
// `npx vitest run test/packs/json-schema.test.ts --update` rewrites the schema for editors.
type ListKey = 'ghosts' | 'sites' | 'lines' | 'cases' | 'events' | 'topics';
type Lists = { [Key in ListKey]?: NonNullable<PackFileContent[Key]>[number][] };
type Entry<Key extends ListKey> = NonNullable<PackFileContent[Key]>[number];

/** Every entry of one top-level list, through all the packs. */
function listed<Key extends ListKey>(sources: readonly Source[], key: Key): Placed<Entry<Key>>[] {
  return sources.flatMap(({ files }, layer) =>
    files.flatMap(({ content, at }) => {
      const lists: Lists = content;
      return eachOf<Entry<Key>>({ value: lists[key] ?? [], at: within(at, key), layer });
    }),
  );
}

function replaced<Value>(every: readonly Placed<Value>[], kept: readonly Placed<Value>[]): Value[] {
  return every.filter((entry) => !kept.includes(entry)).map(({ value }) => value);
}

function addedKeywords(sources: readonly Source[]): Merged['addedKeywords'] {
  return sources.flatMap(({ files }, layer) =>
    files.flatMap(({ content, at }) =>
      Object.entries(content.addKeywords ?? {}).map(([topic, value]): Merged['addedKeywords'][number] => [
        topic,
        { value, at: within(at, 'addKeywords', topic), layer },
      ]),
    ),
  );
}

/** Each with the keywords that any pack has added to it. */
export function topicsOf({ topics, addedKeywords: added }: Merged): AskTopic[] {
  return topics.map(({ value }) => ({
    ...value,
    keywords: [...value.keywords, ...added.flatMap(([topic, more]) => (topic === value.id ? more.value : []))],
  }));
}

export function merge(sources: readonly Source[]): { merged: Merged; problems: Problem[] } {
  const problems: Problem[] = [];
  function newestOf<Value extends { id: string }>(entries: Placed<Value>[]): Placed<Value>[] {
    const identified = entries.map((entry): [string, Placed<Value>] => [entry.value.id, entry]);
    return [...byId(identified, problems).values()];
  }
  const everyGhost = listed(sources, 'ghosts');
  const written = withCasesGivingWay({
    sites: listed(sources, 'sites'),
    lines: listed(sources, 'lines'),
    cases: listed(sources, 'cases'),
  });
  const { sites: everySite, lines: everyLine } = withSitesGivingWay(written);
  const everyCase = written.cases;
  const sites = newestOf(everySite);
  const cases = newestOf(everyCase);
  const lines = newestOf(everyLine);
  const linesById = new Map(lines.map((line) => [line.value.id, line]));
  const changedLines = everyLine.flatMap(({ value: was }) => {
    const is = linesById.get(was.id);
    return is && !isDeepStrictEqual(was, is.value) ? [{ was, is }] : [];
  });
  const recordings = sources.flatMap((source, layer) =>
    source.recordings.map(({ word, paths, at }): [string, Placed<string[]>] => [word, { value: paths, at, layer }]),
  );
  const merged = {
    ghosts: withDefaults(everyGhost, newestOf(everyGhost)),
    sites,
    replacedSites: replaced(everySite, sites),
    cases,
    replacedCases: replaced(everyCase, cases),
    events: newestOf(listed(sources, 'events')),
    topics: newestOf(listed(sources, 'topics')),
    addedKeywords: addedKeywords(sources),
    lines,
    changedLines,
    pools: mergeWords(sources, problems),
    recordings: byId(recordings, problems),
  };
  return { merged, problems };
}
