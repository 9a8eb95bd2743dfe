// Where a reading can come from: an instrument, a test or a peek. These work on a stage and on a view alike.
import type { Ghost, Hooked } from '../../../engine/index.js';
import { habitAt, SHOWS, TESTS, type Test } from '../../habits/content.js';
import { evidenceKinds } from '../../journal/evidence.js';

export const PEEK = 'peek';
/** A test at which the ghost did what most ghosts do. */
export const USUAL = 'usual';

export function testOf(source: string): Test | undefined {
  return TESTS.find((test) => test === source);
}

/** Tests and peeks come with the veil. */
export function sourcesOf(context: Hooked, veiled: boolean): string[] {
  const instruments = evidenceKinds.all(context).flatMap(({ id, shown }) => (shown ? id : []));
  return veiled ? [...instruments, ...TESTS, PEEK] : instruments;
}

/** The most that a source can show of a ghost. */
export function findingOf(context: Hooked, source: string, ghost: Ghost): string {
  const test = testOf(source);
  if (test) return habitAt(ghost, test) ?? USUAL;
  const instrument = evidenceKinds.all(context).find(({ id }) => id === source);
  return instrument?.of(ghost) ?? ghost.tell;
}

export function findingsOf(context: Hooked, source: string, suspects: Ghost[]): readonly string[] {
  const test = testOf(source);
  if (test) return [...SHOWS[test], USUAL];
  const instrument = evidenceKinds.all(context).find(({ id }) => id === source);
  return instrument?.findings ?? [...new Set(suspects.map(({ tell }) => tell))];
}
