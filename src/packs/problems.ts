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
  return (location, cause, nearest) => ({
    severity,
    ...location,
    cause,
    ...(nearest === undefined ? {} : { nearest }),
  });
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

/** Lays a fault that several entries share on the newest of them: the packs beneath were sound without it. */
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
