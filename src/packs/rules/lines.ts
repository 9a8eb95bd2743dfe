import { ACCESSES, type Access, type Site } from '../../engine/index.js';
import type { Case } from '../../features/case/content.js';
import type { Line, Situation, Topic } from '../../features/talk/content.js';
import { PLACEHOLDERS, SITUATIONS, TOPICS, USEFUL_FACTS } from '../../features/talk/content.js';
import { LENGTHS } from '../limits.js';
import type { Merged } from '../merge.js';
import { blame, error, type Location, type Placed, type Problem, warning } from '../problems.js';
import { nearestName, quote } from '../spelling.js';

type Changes = Merged['changedLines'];
type Placeholder = keyof typeof PLACEHOLDERS;

/** A witness, and the ids under which lines are theirs. */
interface Speaker {
  witness: Case['witness'];
  characters: string[];
  topics: readonly Topic[];
}

const SITE_TOPICS = TOPICS.filter((topic) => topic !== 'case');
const CASE_TOPICS: readonly Topic[] = ['self', 'comfort', 'history', 'case'];
const PLACEHOLDER_NAMES = Object.keys(PLACEHOLDERS);
const KINDS = { d: 'dialogue', m: 'monologue', e: 'environment' } as const;

function letterFor(situation: Situation): keyof typeof KINDS {
  if (situation === 'aside' || situation === 'thought') return 'm';
  return situation === 'sign' || situation === 'lair' ? 'e' : 'd';
}

function needsTopic(situation: Situation): boolean {
  return situation === 'ask' || situation === 'answer';
}

/** Only what the witness says can teach, and a farewell is tacked on to the line that did. */
function canTeach(situation: Situation): boolean {
  return letterFor(situation) === 'd' && situation !== 'ask' && situation !== 'farewell';
}

function hasIdleTopic({ situation, topic }: Line): boolean {
  return topic !== undefined && !needsTopic(situation) && situation !== 'aside';
}

function isPlaceholder(name: string): name is Placeholder {
  return PLACEHOLDER_NAMES.includes(name);
}

function siteSpeaker({ id, witness }: Site): Speaker {
  return { witness, characters: [id, witness.id], topics: SITE_TOPICS };
}

function caseSpeaker({ witness }: Pick<Case, 'witness'>): Speaker {
  return { witness, characters: [witness.id], topics: CASE_TOPICS };
}

function serves({ character }: Line, { characters }: Speaker): boolean {
  return character === undefined || characters.includes(character);
}

function canSay(speaker: Speaker, line: Line): boolean {
  return serves(line, speaker) && (line.topic === undefined || speaker.topics.includes(line.topic));
}

/** Where a later pack changed a line that this entry depended on, trying each kind of dependence in turn. */
function culpritOf(
  entry: Placed<unknown>,
  changes: Changes,
  ...kinds: ((was: Line) => boolean)[]
): Location | undefined {
  const later = changes.filter(({ is }) => is.layer > entry.layer);
  return kinds.flatMap((depended) => later.findLast(({ was }) => depended(was))?.is.at('id') ?? [])[0];
}

function tagProblems({ value: line, at }: Placed<Line>): Problem[] {
  const problems: Problem[] = [];
  const { id, situation } = line;
  const letter = letterFor(situation);
  const fitting = id.replace(/_[dme](_\d+)$/, `_${letter}$1`);
  if (fitting !== id) {
    problems.push(error(at('id'), `"${situation}" is ${KINDS[letter]}, so ${quote(id)} needs _${letter}_.`, fitting));
  }
  if (needsTopic(situation) && !line.topic) problems.push(error(at('situation'), `An "${situation}" needs a "topic".`));
  if (situation === 'thought' && !line.trigger) problems.push(error(at('situation'), 'A "thought" needs a "trigger".'));
  if (situation !== 'thought' && line.trigger)
    problems.push(error(at('trigger'), 'Only a "thought" takes a "trigger".'));
  if (hasIdleTopic(line))
    problems.push(warning(at('topic'), `"${situation}" never has a topic, so this is never said.`));
  if (line.teaches && !canTeach(situation)) problems.push(error(at('teaches'), `"${situation}" lines cannot teach.`));
  if (situation === 'ask' && line.text.length > LENGTHS.ask) {
    const cause = `An "ask" goes on a button, which fits ${LENGTHS.ask} characters, and this has ${line.text.length}.`;
    problems.push(error(at('text'), cause));
  }
  return problems;
}

function placeholderProblems({ value: line, at }: Placed<Line>): Problem[] {
  return [...line.text.matchAll(/\{([^{}]*)\}|[{}]/g)].flatMap(([written, name]) => {
    if (name === undefined) return [error(at('text'), `The brace ${written} has no partner.`)];
    if (!isPlaceholder(name)) {
      return [
        error(at('text'), `${quote(written)} is not a placeholder.`, `{${nearestName(name, PLACEHOLDER_NAMES)}}`),
      ];
    }
    const secret = PLACEHOLDERS[name];
    if (secret === undefined || line.teaches === secret) return [];
    return [error(at('text'), `${written} gives away a secret, so this line needs "teaches: ${secret}".`)];
  });
}

/** Fills each line in with the longest names of the sites on which the witness may stand. */
function overflowProblems(
  owner: Placed<Pick<Case, 'id' | 'witness'>>,
  sites: readonly Site[],
  lines: readonly Placed<Line>[],
): Problem[] {
  const longest = (named: readonly { name: string }[]): string =>
    named.reduce((best, { name }) => (name.length > best.length ? name : best), '');
  const rooms = sites.flatMap((site) => site.rooms);
  const fillings: Record<Placeholder, string> = {
    witness: owner.value.witness.name,
    favourite: longest(rooms),
    keepsake: longest(sites.flatMap((site) => site.keepsakes)),
    keepsake_room: longest(rooms),
  };
  return lines.flatMap((line) => {
    const { id, text, situation } = line.value;
    const filled = text.replace(/\{(\w+)\}/g, (written, name) => (isPlaceholder(name) ? fillings[name] : written));
    const most = situation === 'ask' ? LENGTHS.filledAsk : LENGTHS.filledText;
    if (filled === text || filled.length <= most) return [];
    const cause = `With the names of ${quote(owner.value.id)} filled in, ${quote(id)} is ${filled.length} characters long.`;
    return blame([owner, line], ['text'], `${cause} The screen fits ${most}.`);
  });
}

/** The facts that these lines can teach in some order, starting from those given. */
function learnable(lines: readonly Line[], given: readonly string[]): Set<string> {
  const waiting = new Map<string, Line[]>();
  const known = new Set(given);
  const hear = (line: Line): void => {
    if (line.teaches && line.prerequisite.every((fact) => known.has(fact))) known.add(line.teaches);
  };
  for (const line of lines) {
    hear(line);
    for (const fact of line.prerequisite) {
      if (!waiting.has(fact)) waiting.set(fact, []);
      waiting.get(fact)?.push(line);
    }
  }
  for (const fact of known) waiting.get(fact)?.forEach(hear);
  return known;
}

function referenceProblems(lines: readonly Placed<Line>[], speakers: readonly Speaker[], changes: Changes): Problem[] {
  const all = lines.map(({ value }) => value);
  const characters = speakers.flatMap((speaker) => speaker.characters);
  const taught = new Set<string>([...USEFUL_FACTS, ...all.flatMap(({ teaches }) => teaches ?? [])]);
  const linesOf = (speaker: Speaker): Line[] => all.filter((line) => canSay(speaker, line));
  const factsFrom = new Map(speakers.map((speaker) => [speaker, learnable(linesOf(speaker), USEFUL_FACTS)]));
  return lines.flatMap((placed) => {
    const { value: line, at } = placed;
    const { character, prerequisite } = line;
    if (character !== undefined && !characters.includes(character)) {
      const cause = `There is no witness or site ${quote(character)}.`;
      return [error(at('character'), cause, nearestName(character, characters))];
    }
    if (!speakers.some((speaker) => canSay(speaker, line)) && character !== undefined) {
      return [warning(at('topic'), `${quote(character)} is never asked about "${line.topic}", so this is never said.`)];
    }
    const facts = [...factsFrom].flatMap(([speaker, known]) => (serves(line, speaker) ? [known] : []));
    const fact = prerequisite.find((needed) => !facts.some((known) => known.has(needed)));
    if (fact === undefined) return [];
    const culprit = culpritOf(
      placed,
      changes,
      ({ teaches }) => teaches === fact,
      ({ teaches }) => teaches !== undefined,
    );
    const location = culprit ?? at('prerequisite', prerequisite.indexOf(fact));
    if (!taught.has(fact)) return [error(location, `No line teaches ${quote(fact)}.`, nearestName(fact, taught))];
    return [error(location, `${quote(fact)} cannot be learned first: it is taught only elsewhere, or needs itself.`)];
  });
}

/** What a player with this access could get no line for. */
function missingLines({ witness, topics }: Speaker, served: readonly Line[], access: Access): string[] {
  const open = served.filter((line) => line.access === undefined || line.access === access);
  const known = learnable(open, []);
  const unneeded = access === witness.respects ? 'unimpressed' : 'impressed';
  return SITUATIONS.filter((situation) => letterFor(situation) === 'd' && situation !== unneeded).flatMap(
    (situation) => {
      const lines = open.filter((line) => line.situation === situation && !hasIdleTopic(line));
      // A topic may have to be earned, since the witness can deflect. Anything else can come up with a stranger.
      if (needsTopic(situation)) {
        const earned = lines.filter(({ prerequisite }) => prerequisite.every((fact) => known.has(fact)));
        const missing = topics.filter((topic) => !earned.some((line) => line.topic === topic));
        return missing.map((topic) => `${situation} about ${topic}`);
      }
      const forStrangers = lines.some(
        ({ trust = 'wary', prerequisite }) => trust === 'wary' && prerequisite.length === 0,
      );
      return forStrangers ? [] : [situation];
    },
  );
}

function witnessProblems(
  owner: Placed<unknown>,
  speaker: Speaker,
  lines: readonly Placed<Line>[],
  changes: Changes,
): Problem[] {
  const served = lines.map(({ value }) => value);
  const gaps = ACCESSES.map((access) => ({ access, missing: missingLines(speaker, served, access) }));
  const shared = gaps[0]?.missing.filter((gap) => gaps.every(({ missing }) => missing.includes(gap))) ?? [];
  return [
    { whom: 'any player', missing: shared },
    ...gaps.map(({ access, missing }) => ({
      whom: `${access} access`,
      missing: missing.filter((gap) => !shared.includes(gap)),
    })),
  ]
    .filter(({ missing }) => missing.length > 0)
    .map(({ whom, missing }) => {
      const culprit = culpritOf(
        owner,
        changes.filter(({ was }) => canSay(speaker, was)),
        ({ situation, topic }) => missing.includes(needsTopic(situation) ? `${situation} about ${topic}` : situation),
        ({ teaches }) => teaches !== undefined,
      );
      const cause = `${quote(speaker.witness.id)} has no line open to ${whom} for: ${missing.join(', ')}.`;
      return error(culprit ?? owner.at('witness'), cause);
    });
}

/** One by one, since every line can be at fault for every witness. */
export function* lineProblems(merged: Merged): Generator<Problem> {
  const { lines, changedLines, sites, replacedSites, cases, replacedCases } = merged;
  const everywhere = sites.map(({ value }) => value);
  const witnesses = [
    ...sites.map((owner) => ({ owner, speaker: siteSpeaker(owner.value), found: [owner.value] })),
    ...cases.map((owner) => ({ owner, speaker: caseSpeaker(owner.value), found: everywhere })),
  ];
  // A pack cannot delete the lines of a site or a case that it replaces, so they are no fault of its own.
  const replaced = [...replacedSites.map(siteSpeaker), ...replacedCases.map(caseSpeaker)];
  for (const line of lines) yield* [...tagProblems(line), ...placeholderProblems(line)];
  yield* referenceProblems(lines, [...witnesses.map(({ speaker }) => speaker), ...replaced], changedLines);
  for (const { owner, speaker, found } of witnesses) {
    const served = lines.filter(({ value }) => canSay(speaker, value));
    yield* overflowProblems(owner, found, served);
    yield* witnessProblems(owner, speaker, served, changedLines);
  }
}
