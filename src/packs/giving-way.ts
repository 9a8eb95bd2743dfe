// A pack may be older than a built-in site or case, and must load as it did. So the built-in one gives way.
import type { Site } from '../engine/index.js';
import type { Line } from '../features/talk/content.js';
import type { WrittenCase } from './case-schema.js';
import { COUNTS } from './limits.js';
import type { Placed } from './problems.js';

interface Written {
  sites: Placed<Site>[];
  lines: Placed<Line>[];
  cases: Placed<WrittenCase>[];
}

interface Kind<Entry> {
  /** Every pack was written knowing of these. */
  first: string[];
  most: number;
  /** The ids under which it has lines. */
  speakers(entry: Entry): string[];
  /** Whether a pack means something else by one of its names. */
  isClaimed(entry: Entry, written: Written): boolean;
}

const idsOf = ({ id, witness }: Site): string[] => [id, witness.id];

function inPacks<Value>(entries: Placed<Value>[]): Value[] {
  return entries.flatMap(({ value, layer }) => (layer > 0 ? [value] : []));
}

const SITES: Kind<Site> = {
  first: ['gannet-quay', 'harrow-house', 'marram-sanatorium'],
  most: COUNTS.sites,
  speakers: idsOf,
  // A site with the same bed is meant to replace it.
  isClaimed(site, { sites, cases }): boolean {
    const isNamesake = (other: Site): boolean =>
      other.name.toLowerCase() === site.name.toLowerCase() || idsOf(other).some((id) => idsOf(site).includes(id));
    return (
      inPacks(sites).some((other) => other.bed !== site.bed && isNamesake(other)) ||
      inPacks(cases).some(({ witness }) => idsOf(site).includes(witness.id))
    );
  },
};

const CASES: Kind<WrittenCase> = {
  first: ['a-dry-year', 'eleven-minutes', 'man-with-hat'],
  most: COUNTS.cases,
  speakers: ({ witness }) => [witness.id],
  // A case with both its id and its witness's is an edit of it.
  isClaimed: ({ id, witness }, { sites, cases }) =>
    inPacks(cases).some((other) => (other.id === id) !== (other.witness.id === witness.id)) ||
    inPacks(sites).some((site) => idsOf(site).includes(witness.id)),
};

function givingWay<Entry extends { id: string }>(
  kind: Kind<Entry>,
  entries: Placed<Entry>[],
  written: Written,
): [Placed<Entry>[], Placed<Line>[]] {
  const speaks = (entry: Entry, { character = '' }: Line): boolean => kind.speakers(entry).includes(character);
  function losesALine(entry: Entry): boolean {
    const own = new Set(
      written.lines.flatMap(({ value, layer }) => (layer === 0 && speaks(entry, value) ? value.id : [])),
    );
    return inPacks(written.lines).some((line) => own.has(line.id) && !speaks(entry, line));
  }
  const later = entries.filter(({ value, layer }) => layer === 0 && !kind.first.includes(value.id));
  const claimed = later.filter(({ value }) => kind.isClaimed(value, written) || losesALine(value));
  const count = new Set(entries.flatMap((each) => (claimed.includes(each) ? [] : each.value.id))).size;
  const edited = inPacks(entries).map(({ id }) => id);
  const spare = later.filter((each) => !claimed.includes(each) && !edited.includes(each.value.id));
  const gone = [...claimed, ...spare.slice(0, Math.max(0, count - kind.most))];
  return [
    entries.filter((each) => !gone.includes(each)),
    written.lines.filter(({ value, layer }) => layer > 0 || !gone.some((each) => speaks(each.value, value))),
  ];
}

/** Leaves out, with its lines, each later built-in site whose name or place in the menu a pack has taken. */
export function withSitesGivingWay(written: Written): Written {
  const [sites, lines] = givingWay(SITES, written.sites, written);
  return { ...written, sites, lines };
}

/** The same for cases. */
export function withCasesGivingWay(written: Written): Written {
  const [cases, lines] = givingWay(CASES, written.cases, written);
  return { ...written, cases, lines };
}
