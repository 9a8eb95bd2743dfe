import { count } from '../text/format.js';
import { tidy } from './spelling.js';
export type Path = readonly PropertyKey[];

export interface Location {
  file: string;
  /** From 1. Absent when the whole file or folder is at fault. */
  line?: number;
}

export interface Problem extends Location {
  severity: 'error' | 'warning';
  cause: string;
  /** The valid name most like the one that was written. */
  nearest?: string;
}

/** Finds where a field was written, or failing that the closest thing around it. */
export type Locate = (...path: Path) => Location;

/** A value with the place that it came from. */
export interface Placed<Value> {
  value: Value;
  at: Locate;
  /** Which pack gave it: 0 for the built-in one, counting up through those laid over it. */
  layer: number;
}

function problemOf(severity: Problem['severity']): (location: Location, cause: string, nearest?: string) => Problem {
  return (location, cause, nearest) => ({ severity, ...location, cause, ...(nearest !== undefined && { nearest }) });
}

export const error = problemOf('error');
export const warning = problemOf('warning');

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

export function within(at: Locate, ...outer: Path): Locate {
  return (...path) => at(...outer, ...path);
}

export function eachOf<Value>({ value: values, at, layer }: Placed<Value[]>): Placed<Value>[] {
  return values.map((value, index) => ({ value, at: within(at, index), layer }));
}

/** Reports a fault that several entries share at the newest of them: the packs beneath were sound without it. */
export function blame(entries: readonly Placed<unknown>[], field: Path, cause: string): Problem[] {
  const newest = entries.toSorted((a, b) => a.layer - b.layer).slice(-1);
  return newest.map(({ at }) => error(at(...field), cause));
}

/** Each entry whose name, in any letter case, was taken already, after the entry that took it. */
export function repeats<Value>(
  entries: readonly Placed<Value>[],
  nameOf: (value: Value) => string,
): [Placed<Value>, Placed<Value>][] {
  const firsts = new Map<string, Placed<Value>>();
  return entries.flatMap((entry) => {
    const name = nameOf(entry.value).toLowerCase();
    const first = firsts.get(name);
    if (!first) firsts.set(name, entry);
    return first ? [[first, entry]] : [];
  });
}

/** Each list is in the order of file and line. */
export interface PackReport {
  errors: Problem[];
  warnings: Problem[];
  /** There are more problems than these. */
  incomplete?: boolean;
}

/** What an upload is called in its problems. */
export const UPLOAD = 'pack.yaml';
export const MOST_PROBLEMS = 100;
const MOST_SHOWN = 50;

/** One line, in the form that editors and terminals turn into a link. */
export function formatProblem({ file, line, severity, cause, nearest }: Problem): string {
  const hint = nearest === undefined ? '' : ` Did you mean "${nearest}"?`;
  return tidy(`${file}${line === undefined ? '' : `:${line}`}: ${severity}: ${cause}${hint}`);
}

/** Stops looking at the first error too many, so a rule that yields its problems one by one does no more work. */
export function reportOn(problems: Iterable<Problem>): PackReport {
  const found = new Map<string, Problem>();
  let errors = 0;
  for (const problem of problems) {
    const key = formatProblem(problem);
    if (isError(problem) && !found.has(key) && ++errors > MOST_PROBLEMS) break;
    found.set(key, problem);
  }
  const distinct = [...found.values()];
  distinct.sort((a, b) => (a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1));
  const warnings = distinct.filter((problem) => !isError(problem));
  return { errors: distinct.filter(isError), warnings, ...(errors > MOST_PROBLEMS && { incomplete: true }) };
}

/** A line for each problem, errors first, then a line that sums up. */
export function formatReport({ errors, warnings, incomplete }: PackReport, mostShown = MOST_SHOWN): string {
  const problems = [...errors, ...warnings];
  if (problems.length === 0) return 'No problems found.';
  const cut = problems.length > mostShown ? ` Only the first ${mostShown} are shown.` : '';
  const total = `${incomplete ? 'Over ' : ''}${count(errors.length, 'error')}, ${count(warnings.length, 'warning')}.${cut}`;
  return [...problems.slice(0, mostShown).map(formatProblem), total].join('\n');
}

/** The first error and how many follow it, on one line. */
export function summarise({ errors, incomplete }: PackReport): string {
  const more = errors.length > 1 ? ` (and ${incomplete ? 'over ' : ''}${errors.length - 1} more)` : '';
  return `${errors.slice(0, 1).map(formatProblem).join('')}${more}`;
}
