import type { Choice } from './command.js';

/** This many of the longest names, with every character escaped, still fit in one message. */
const MOST_LISTED = 40;

interface Entry {
  id: string;
  name: string;
}

const fold = (text: string): string => text.trim().toLowerCase();

/** Discord shows only 25, so the whole name comes first, and then those that start with what was typed. */
function matching(entries: Entry[], typed: string): Entry[] {
  const wanted = fold(typed);
  const closeness = ({ name }: Entry): number => Number(fold(name) === wanted) + Number(fold(name).startsWith(wanted));
  return entries
    .filter(({ name }) => fold(name).includes(wanted))
    .sort((one, other) => closeness(other) - closeness(one));
}

export function suggestNames(entries: Entry[], typed: string): Choice[] {
  return matching(entries, typed).map(({ id, name }) => ({ name, value: id }));
}

/** A suggestion sends the id, but a member may also type a name, or the start of one, and never pick it. */
export function findNamed(entries: Entry[], typed: string): Entry | undefined {
  const wanted = fold(typed);
  const starting = entries.filter(({ name }) => fold(name).startsWith(wanted));
  const exact = entries.find(({ id }) => id === wanted) ?? entries.find(({ name }) => fold(name) === wanted);
  return exact ?? (starting.length === 1 ? starting[0] : undefined);
}

/** For a refusal: the names that may have been meant and then the others, and how many are left out. */
export function someNames(entries: Entry[], typed: string): { names: string; more: number } {
  const listed = [...new Set([...matching(entries, typed), ...entries])].slice(0, MOST_LISTED);
  return { names: listed.map(({ name }) => name).join(', '), more: entries.length - listed.length };
}
