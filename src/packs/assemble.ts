import { compile, type LoadedPack } from './compile.js';
import { type Merged, merge } from './merge.js';
import { prepared } from './prepared.js';
import { error, isError, type PackReport, type Problem, reportOn, UPLOAD } from './problems.js';
import { caseProblems } from './rules/cases.js';
import { eventProblems } from './rules/events.js';
import { lineProblems } from './rules/lines.js';
import { ghostProblems, rosterProblems } from './rules/roster.js';
import { siteProblems } from './rules/sites.js';
import { topicProblems } from './rules/topics.js';
import { wordProblems } from './rules/words.js';
import { EVERY_PART, type Part } from './salvage.js';
import { parseFile, refusingEmpty, type Source } from './source.js';

export type PackOutcome = PackReport & ({ status: 'loaded'; loaded: LoadedPack } | { status: 'refused' });

type Rule = (merged: Merged) => Iterable<Problem>;

const RULES: Rule[] = [
  rosterProblems,
  wordProblems,
  siteProblems,
  lineProblems,
  caseProblems,
  eventProblems,
  topicProblems,
];

/** The parts that a rule must have whole, or it would complain of what was left out. The others judge each entry alone. */
const NEEDS = new Map<Rule, Part[]>([
  [rosterProblems, ['ghosts']],
  [wordProblems, ['ghosts', 'words', 'addWords', 'recordings']],
  [lineProblems, ['sites', 'lines', 'cases']],
  [topicProblems, ['sites', 'cases', 'topics', 'addKeywords', 'words', 'addWords', 'recordings']],
]);

/** The rules that can be trusted on packs that have errors in how they are written. */
function rulesDespite(sources: readonly Source[], rules: Rule[]): Rule[] {
  const unread = sources.flatMap(({ files, problems }) => {
    const parts = files.flatMap((file) => file.unread ?? []);
    return parts.length === 0 && problems.some(isError) ? EVERY_PART : parts;
  });
  const trusted = rules.filter((rule) => !NEEDS.get(rule)?.some((part) => unread.includes(part)));
  return rules.includes(rosterProblems) ? [...trusted, ghostProblems] : trusted;
}

function* problemsOf(earlier: Problem[], rules: Rule[], merged: Merged): Generator<Problem> {
  yield* earlier;
  for (const rule of rules) yield* rule(merged);
}

/** Lays each pack over those before it, and checks the whole. */
export function assemble(sources: readonly Source[], rules = RULES): PackOutcome {
  const written = sources.flatMap(({ problems }) => problems);
  const { merged, problems } = merge(sources);
  const applied = written.some(isError) ? rulesDespite(sources, rules) : rules;
  const report = reportOn(problemsOf([...written, ...problems], applied, merged));
  if (report.errors.length > 0) return { status: 'refused', ...report };
  return { status: 'loaded', loaded: compile(merged), ...report };
}

/** As `assemble`, but packs in which the rules have found nothing at all are not held to them a second time. */
export function assembleOnce(sources: readonly Source[]): PackOutcome {
  const written = JSON.stringify(
    sources.map(({ files, recordings }) => [files.map(({ content }) => content), recordings]),
  );
  if (prepared().get('rules', written)) return assemble(sources, []);
  const outcome = assemble(sources);
  if (outcome.errors.length + outcome.warnings.length === 0) prepared().set('rules', written, true);
  return outcome;
}

/** Lays a server's one-file pack over the others. It reads no file, and its problems name none of the operator's. */
export function assembleUpload(beneath: readonly Source[], text: string | Buffer): PackOutcome {
  const source = refusingEmpty(parseFile(UPLOAD, text), UPLOAD);
  const recordings = source.files
    .filter(({ content }) => Object.keys(content.recordings ?? {}).length > 0)
    .map(({ at }) => error(at('recordings'), 'An uploaded pack is one file, so it cannot bring recordings.'));
  const outcome = assemble([...beneath, { ...source, problems: [...source.problems, ...recordings] }]);
  const isOwn = ({ file }: Problem): boolean => file === UPLOAD;
  return {
    ...outcome,
    errors: outcome.errors.map((fault) => (isOwn(fault) ? fault : error({ file: UPLOAD }, fault.cause, fault.nearest))),
    warnings: outcome.warnings.filter(isOwn),
  };
}
