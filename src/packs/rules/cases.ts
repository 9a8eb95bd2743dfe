import { ROLES } from '../../engine/index.js';
import type { Case, Truth } from '../../features/case/content.js';
import type { WrittenCase } from '../case-schema.js';
import { compileCase } from '../compile.js';
import { CASE_COUNTS, COUNTS } from '../limits.js';
import type { Merged } from '../merge.js';
import { blame, error, type Path, type Placed, type Problem, warning } from '../problems.js';
import { fold, quote } from '../spelling.js';
import { caseReferenceProblems } from './case-references.js';

const DEED = '{deed}';

function pairsOf(truths: readonly Truth[]): [Truth, Truth][] {
  return truths.flatMap((later, index) => truths.slice(0, index).map((earlier): [Truth, Truth] => [earlier, later]));
}

function truthProblems({ value: { board, truths }, at }: Placed<Case>): Problem[] {
  return pairsOf(truths)
    .filter(([a, b]) => board.every(({ id }) => a.answers[id] === b.answers[id]))
    .map(([a, b]) =>
      error(
        at('truths', truths.indexOf(b), 'answers'),
        `${quote(a.id)} and ${quote(b.id)} have the same answers, so the board cannot tell them apart.`,
      ),
    );
}

/** Whichever opening is read first, reading alone must put every question on the board. */
function coverageProblems({ value: { artifacts, board, routes }, at }: Placed<Case>): Problem[] {
  const openings = Object.keys(routes);
  const unsettled = Object.entries(routes).flatMap(([first, leads]) => {
    const met = artifacts.filter(({ id }) => openings.includes(id) || leads.includes(id));
    return board
      .filter(({ id }) => !met.some(({ settles }) => settles === id))
      .map(({ id }) =>
        error(at('routes', first), `A crew that reads ${quote(first)} first finds nothing that settles ${quote(id)}.`),
      );
  });
  const routed = [...openings, ...Object.values(routes).flat()];
  const unrouted = artifacts.flatMap(({ id }, index) =>
    routed.includes(id)
      ? []
      : [warning(at('artifacts', index, 'id'), `${quote(id)} is on no route, so nobody finds it.`)],
  );
  return [...unsettled, ...unrouted];
}

/** Each role, alone, must be shown something different wherever the answer is different. */
function evidenceProblems({ value: { artifacts, truths }, at }: Placed<Case>): Problem[] {
  return artifacts.flatMap(({ id, settles, text, readings }, index) => {
    if (settles === undefined) return [];
    return pairsOf(truths).flatMap(([a, b]) => {
      const blind = ROLES.filter((role) => {
        const shown = (truth: Truth): string => fold(`${text[truth.id]} ${readings[role][truth.id]}`);
        return a.answers[settles] !== b.answers[settles] && shown(a) === shown(b);
      });
      if (blind.length === 0) return [];
      const alike = `reads the same to the ${blind.join(' and the ')} under ${quote(a.id)} and ${quote(b.id)}`;
      return [
        error(at('artifacts', index, 'text'), `${quote(id)} ${alike}, which answer ${quote(settles)} differently.`),
      ];
    });
  });
}

function unreliableProblems({ value: { artifacts }, at }: Placed<Case>): Problem[] {
  const count = artifacts.filter(({ rereads }) => rereads.length > 0).length;
  if (count >= CASE_COUNTS.fewestUnreliable) return [];
  const rule = `A case needs at least ${CASE_COUNTS.fewestUnreliable} artifacts with "rereads"`;
  return [error(at('artifacts'), `${rule}, and this one has ${count}.`)];
}

function textsIn(value: unknown, path: Path): [string, Path][] {
  if (typeof value === 'string') return [[value, path]];
  if (Array.isArray(value)) return value.flatMap((entry, index) => textsIn(entry, [...path, index]));
  return Object.entries(value ?? {}).flatMap(([key, entry]) => textsIn(entry, [...path, key]));
}

function placeholderProblems({ value, at }: Placed<WrittenCase>): Problem[] {
  return textsIn(value, []).flatMap(([text, path]) => {
    // The ghost's answers have placeholders of their own.
    if (path[0] === 'answers' || (path[0] === 'artifacts' && path[2] === 'answers')) return [];
    const isReread = path[0] === 'artifacts' && path[2] === 'rereads';
    const stray = /\{[^{}]*\}|[{}]/.exec(isReread ? text.replace(DEED, '') : text)?.[0];
    if (stray === undefined) return [];
    const cause = `${quote(stray)} would be shown as typed. A case's one placeholder is ${DEED}, once in a reread.`;
    return [error(at(...path), cause)];
  });
}

function oneCaseProblems(written: Placed<WrittenCase>): Problem[] {
  const references = caseReferenceProblems(written);
  if (references.length > 0) return references;
  const compiled = { ...written, value: compileCase(written.value) };
  return [truthProblems, coverageProblems, evidenceProblems, unreliableProblems].flatMap((rule) => rule(compiled));
}

/** Lines and trust go by a witness's id, and any case can meet any site. */
function namesakeProblems({ cases, sites }: Merged): Problem[] {
  return cases.flatMap((placed) => {
    const { id } = placed.value.witness;
    const cause = `The witness of the case ${quote(placed.value.id)} has the id ${quote(id)}, which`;
    return sites
      .filter(({ value: site }) => site.id === id || site.witness.id === id)
      .flatMap((site) => blame([site, placed], ['witness', 'id'], `${cause} the site ${quote(site.value.id)} uses.`));
  });
}

export function caseProblems(merged: Merged): Problem[] {
  const { cases } = merged;
  if (cases.length > COUNTS.cases) {
    return blame(cases, [], `This makes ${cases.length} cases, and the most is ${COUNTS.cases}.`);
  }
  return [...cases.flatMap(oneCaseProblems), ...cases.flatMap(placeholderProblems), ...namesakeProblems(merged)];
}
