import { count } from '../text/format.js';
import { isError, type Problem } from './problems.js';
import { tidy } from './spelling.js';

/** Each list is in the order of file and line. */
export interface PackReport {
  errors: Problem[];
  warnings: Problem[];
}

const MOST_SHOWN = 50;

/** One line, in the form that editors and terminals turn into a link. */
export function formatProblem({ file, line, severity, cause, nearest }: Problem): string {
  const hint = nearest === undefined ? '' : ` Did you mean "${nearest}"?`;
  return tidy(`${file}${line === undefined ? '' : `:${line}`}: ${severity}: ${cause}${hint}`);
}

export function reportOn(problems: readonly Problem[]): PackReport {
  const distinct = [...new Map(problems.map((problem) => [formatProblem(problem), problem])).values()];
  distinct.sort((a, b) => (a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1));
  return { errors: distinct.filter(isError), warnings: distinct.filter((problem) => !isError(problem)) };
}

/** A line for each problem, errors first, then a line that sums up. */
export function formatReport({ errors, warnings }: PackReport, mostShown = MOST_SHOWN): string {
  const problems = [...errors, ...warnings];
  if (problems.length === 0) return 'No problems found.';
  const cut = problems.length > mostShown ? ` Only the first ${mostShown} are shown.` : '';
  const total = `${count(errors.length, 'error')}, ${count(warnings.length, 'warning')}.${cut}`;
  return [...problems.slice(0, mostShown).map(formatProblem), total].join('\n');
}

/** The first error and how many follow it, on one line. */
export function summarise({ errors }: PackReport): string {
  const more = errors.length > 1 ? ` (and ${errors.length - 1} more)` : '';
  return `${errors.slice(0, 1).map(formatProblem).join('')}${more}`;
}
