import type { WrittenByTruth, WrittenCase } from '../case-schema.js';
import { eachOf, error, type Locate, type Location, type Placed, type Problem, repeats, within } from '../problems.js';
import { nearestName, quote } from '../spelling.js';

/** What an id may name, and what one of them is called in a message. */
interface Known {
  noun: string;
  ids: string[];
}

function known(noun: string, entries: readonly { id: string }[]): Known {
  return { noun, ids: entries.map(({ id }) => id) };
}

function expectAmong({ noun, ids }: Known, id: string | undefined, location: Location): Problem[] {
  if (id === undefined || ids.includes(id)) return [];
  return [error(location, `There is no ${noun} ${quote(id)} here.`, nearestName(id, ids))];
}

/** A mapping must have exactly these keys. One that is misspelt is not also reported as missing. */
function expectEvery(among: Known, mapping: object, at: Locate): Problem[] {
  const strays = Object.keys(mapping).flatMap((key) => expectAmong(among, key, at(key)));
  const missing = among.ids.filter((id) => !Object.hasOwn(mapping, id));
  if (strays.length > 0 || missing.length === 0) return strays;
  return [error(at(), `This must name every ${among.noun}, and leaves out ${missing.map(quote).join(', ')}.`)];
}

function repeatedIds(entries: { id: string }[], plural: string, at: Locate): Problem[] {
  return repeats(eachOf({ value: entries, at: within(at, plural), layer: 0 }), ({ id }) => id).map(([, again]) =>
    error(again.at('id'), `Two entries of "${plural}" have the id ${quote(again.value.id)}.`),
  );
}

function idProblems({ value: written, at }: Placed<WrittenCase>): Problem[] {
  return [
    ...(['board', 'truths', 'artifacts', 'consents'] as const).flatMap((key) => repeatedIds(written[key], key, at)),
    ...written.board.flatMap(({ options }, index) => repeatedIds(options, 'options', within(at, 'board', index))),
  ];
}

function answerProblems({ value: { board, truths }, at }: Placed<WrittenCase>): Problem[] {
  return truths.flatMap(({ answers }, index) => {
    const answersAt = within(at, 'truths', index, 'answers');
    return [
      ...expectEvery(known('question', board), answers, answersAt),
      ...board.flatMap(({ id, options }) => expectAmong(known('option', options), answers[id], answersAt(id))),
    ];
  });
}

function routeProblems({ value: { artifacts, routes }, at }: Placed<WrittenCase>): Problem[] {
  const among = known('artifact', artifacts);
  const openings = Object.keys(routes);
  if (openings.length === 0) return [error(at('routes'), 'A case needs a route, or no artifact lies out to be read.')];
  return Object.entries(routes).flatMap(([opening, leads]) => [
    ...expectAmong(among, opening, at('routes', opening)),
    ...leads.flatMap((lead, index) => {
      const location = at('routes', opening, index);
      if (openings.includes(lead))
        return [error(location, `${quote(lead)} lies out from the start, so it is no lead.`)];
      if (leads.indexOf(lead) < index) return [error(location, `${quote(lead)} is on this route twice.`)];
      return expectAmong(among, lead, location);
    }),
  ]);
}

/** Every id that a case repeats, or names without having. */
export function caseReferenceProblems(placed: Placed<WrittenCase>): Problem[] {
  const repeated = idProblems(placed);
  // A repeated id has usually displaced another, whose every mention would be reported too.
  if (repeated.length > 0) return repeated;
  const { value: written, at } = placed;
  const questions = known('question', written.board);
  const byTruth = (text: WrittenByTruth, textAt: Locate): Problem[] =>
    typeof text === 'string' ? [] : expectEvery(known('truth', written.truths), text, textAt);
  return [
    ...answerProblems(placed),
    ...routeProblems(placed),
    ...written.artifacts.flatMap(({ settles, text, dossier, readings, rereads }, index) => {
      const here = within(at, 'artifacts', index);
      return [
        ...expectAmong(questions, settles, here('settles')),
        ...byTruth(text, within(here, 'text')),
        ...byTruth(dossier, within(here, 'dossier')),
        ...Object.entries(readings).flatMap(([role, reading]) => byTruth(reading, within(here, 'readings', role))),
        ...rereads.flatMap((reread, n) => byTruth(reread, within(here, 'rereads', n))),
      ];
    }),
    ...written.consents.flatMap(({ artifact, reveals, accepted }, index) => {
      const here = within(at, 'consents', index);
      return [
        ...expectAmong(known('artifact', written.artifacts), artifact, here('artifact')),
        ...expectAmong(questions, reveals, here('reveals')),
        ...byTruth(accepted.scene, within(here, 'accepted', 'scene')),
      ];
    }),
  ];
}
