import type { Site } from '../engine/index.js';
import type { Line } from '../features/talk/content.js';
import type { WrittenCase } from './case-schema.js';
import { COUNTS } from './limits.js';
import type { Placed } from './problems.js';

/** Every pack was written knowing of these. It may be older than any other built-in case. */
const FIRST_CASES = ['a-dry-year', 'eleven-minutes', 'man-with-hat'];

interface Written {
  sites: Placed<Site>[];
  lines: Placed<Line>[];
  cases: Placed<WrittenCase>[];
}

const fromPacks = <Value>(entries: Placed<Value>[]): Value[] =>
  entries.flatMap(({ value, layer }) => (layer > 0 ? [value] : []));

/** Whether a pack means something else by one of its ids. A case with both its id and its witness's is an edit of it. */
function isClaimed({ id, witness }: WrittenCase, { sites, lines, cases }: Written): boolean {
  const spoken = new Set(
    lines.flatMap(({ value, layer }) => (layer === 0 && value.character === witness.id ? value.id : [])),
  );
  return (
    fromPacks(cases).some((other) => (other.id === id) !== (other.witness.id === witness.id)) ||
    fromPacks(sites).some((site) => site.id === witness.id || site.witness.id === witness.id) ||
    fromPacks(lines).some((line) => spoken.has(line.id) && line.character !== witness.id)
  );
}

/** Leaves out, with its witness's lines, each later built-in case whose id, or room under the limit, a pack has taken. */
export function withCasesGivingWay(written: Written): Written {
  const later = written.cases.filter(({ value, layer }) => layer === 0 && !FIRST_CASES.includes(value.id));
  const claimed = later.filter(({ value }) => isClaimed(value, written));
  const count = new Set(written.cases.flatMap((each) => (claimed.includes(each) ? [] : each.value.id))).size;
  const edited = new Set(fromPacks(written.cases).map(({ id }) => id));
  const spare = later.filter((each) => !claimed.includes(each) && !edited.has(each.value.id));
  const gone = [...claimed, ...spare.slice(0, Math.max(0, count - COUNTS.cases))];
  const silent = new Set<string | undefined>(gone.map(({ value }) => value.witness.id));
  return {
    sites: written.sites,
    cases: written.cases.filter((each) => !gone.includes(each)),
    lines: written.lines.filter(({ value, layer }) => layer > 0 || !silent.has(value.character)),
  };
}
