import type { Site } from '../engine/index.js';
import type { Line } from '../features/talk/content.js';
import { COUNTS } from './limits.js';
import type { Placed } from './problems.js';

/** Every pack was written knowing of these. It may be older than any other built-in site. */
const FIRST_SITES = ['gannet-quay', 'harrow-house', 'marram-sanatorium'];

interface Written {
  sites: Placed<Site>[];
  lines: Placed<Line>[];
  cases: Placed<{ witness: { id: string } }>[];
}

const idsOf = ({ id, witness }: Site): string[] => [id, witness.id];
const speaksAt = (site: Site, { character = '' }: Line): boolean => idsOf(site).includes(character);

function inPacks<Value>(entries: Placed<Value>[]): Value[] {
  return entries.flatMap(({ value, layer }) => (layer > 0 ? [value] : []));
}

/** Whether a pack means something else by one of this site's names. A site with the same bed is meant to replace it. */
function isClaimed(site: Site, { sites, lines, cases }: Written): boolean {
  const own = new Set(lines.flatMap(({ value, layer }) => (layer === 0 && speaksAt(site, value) ? value.id : [])));
  const isNamesake = (other: Site): boolean =>
    other.name.toLowerCase() === site.name.toLowerCase() || idsOf(other).some((id) => idsOf(site).includes(id));
  return (
    inPacks(sites).some((other) => other.bed !== site.bed && isNamesake(other)) ||
    inPacks(cases).some(({ witness }) => idsOf(site).includes(witness.id)) ||
    inPacks(lines).some((line) => own.has(line.id) && !speaksAt(site, line))
  );
}

/** Leaves out, with its lines, each later built-in site whose name or place in the menu a pack has taken. */
export function withSitesGivingWay(written: Written): Pick<Written, 'sites' | 'lines'> {
  const later = written.sites.filter(({ value, layer }) => layer === 0 && !FIRST_SITES.includes(value.id));
  const claimed = later.filter(({ value }) => isClaimed(value, written));
  const ids = new Set(written.sites.flatMap((site) => (claimed.includes(site) ? [] : site.value.id)));
  const replaced = inPacks(written.sites).map(({ id }) => id);
  const spare = later.filter((site) => !claimed.includes(site) && !replaced.includes(site.value.id));
  const gone = [...claimed, ...spare.slice(0, Math.max(0, ids.size - COUNTS.sites))];
  return {
    sites: written.sites.filter((site) => !gone.includes(site)),
    lines: written.lines.filter(({ value, layer }) => layer > 0 || !gone.some((site) => speaksAt(site.value, value))),
  };
}
