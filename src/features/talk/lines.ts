import { type Access, oncePer, type Player, type Role, type Scene, type Stage } from '../../engine/index.js';
import { member } from '../crew/state.js';
import { moodOf } from '../stalk/state.js';
import { furnishings, keepsakeOf } from '../things/state.js';
import { nextAfter } from './bookmark.js';
import { type Line, type Mood, type Situation, type Topic, TRUSTS, type Trigger } from './content.js';
import { acquaintance, bookmarkOf, characterFor, knows, mind, script } from './state.js';

const REMEMBERED_LINES = 120;
export const ACCESS: Record<Role, Access> = { detective: 'official', smuggler: 'insider' };

export interface Query {
  situation: Situation;
  trigger?: Trigger;
  topic?: Topic;
  mood: Mood;
  /** The witness and the site. */
  characters: string[];
  access?: Access;
  trust: number;
  knows(fact: string): boolean;
}

/** What a line is chosen by, and its index in the pack. */
type Candidate = Omit<Line, 'id' | 'text' | 'trigger'> & { index: number };

/** It has every field, since a pack's lines come in so many shapes that reading them is slow. */
function candidate(line: Line, index: number): Candidate {
  const { situation, access, character, trust, prerequisite, topic, mood, teaches } = line;
  return { index, situation, access, character, trust, prerequisite, topic, mood, teaches };
}

function isAllowed(line: Candidate, query: Query): boolean {
  return (
    (!line.access || line.access === query.access) &&
    (!line.character || query.characters.includes(line.character)) &&
    (!line.trust || TRUSTS.indexOf(line.trust) <= query.trust) &&
    line.prerequisite.every(query.knows)
  );
}

function weigh(line: Candidate, query: Query): number {
  if (line.topic && line.topic !== query.topic) return 0;
  // A sign is how the crew reads the ghost's temper, so one of another mood would lie.
  const offMood = query.situation === 'sign' ? 0 : 1;
  const mood = line.mood ? (line.mood === query.mood ? 6 : offMood) : 3;
  // An answer with something new to teach is the next part of a story.
  const story = line.situation === 'answer' && line.teaches && !query.knows(line.teaches);
  return mood * (line.topic ? 3 : 1) * (story ? 20 : 1);
}

const poolOf = ({ situation, trigger }: Pick<Query, 'situation' | 'trigger'>): string => `${situation} ${trigger}`;

const pooled = oncePer((lines: Line[]) => {
  const pools = new Map<string, Candidate[]>(lines.map((line) => [poolOf(line), []]));
  for (const [index, line] of lines.entries()) pools.get(poolOf(line))?.push(candidate(line, index));
  return pools;
});

function fittingLines(lines: Line[], query: Query): Candidate[] {
  const pool = pooled(lines).get(poolOf(query)) ?? [];
  const fitting = pool.filter((line) => isAllowed(line, query) && weigh(line, query) > 0);
  // A witness with lines of their own never falls back on the plain ones.
  const own = fitting.filter((line) => line.character === query.characters[0]);
  return own.length > 0 && query.situation !== 'aside' ? own : fitting;
}

/** The four layers: access, situation, topic and mood as weights, then a seeded pick among lines new to the reader. */
export function pickLine({ hunt, pack, dice }: Scene, query: Query, reader?: Player): number | undefined {
  const fitting = fittingLines(pack.lines, query);
  const memory = reader ? mind(reader) : script(hunt);
  const { spoken } = memory;
  const unheard = fitting.filter(({ index }) => !spoken.includes(index));
  const longestAgo = unheard.length > 0 ? undefined : spoken.find((old) => fitting.some(({ index }) => index === old));
  const fresh = longestAgo === undefined ? unheard : fitting.filter(({ index }) => index === longestAgo);
  const drawn = dice.weighted(fresh, (line) => weigh(line, query));
  if (!drawn) return undefined;
  // The bookmark chooses only among lines that would do the same, so it changes no odds.
  const equals = fresh
    .filter((line) => line.teaches === drawn.teaches && weigh(line, query) === weigh(drawn, query))
    .map(({ index }) => index);
  const bookmark = bookmarkOf(hunt);
  const next = bookmark === undefined ? undefined : nextAfter(bookmark, reader?.seat ?? 0, pack.lines, equals);
  const picked = next ?? drawn.index;
  memory.spoken = [...spoken.filter((index) => index !== picked).slice(1 - REMEMBERED_LINES), picked];
  return picked;
}

/** Without a player, the line is for the whole crew and may rest on nothing that only one of them knows. */
export function lineFor(
  scene: Scene,
  player: Player | undefined,
  wanted: Pick<Query, 'situation' | 'trigger' | 'topic'>,
  speaker?: string,
): number | undefined {
  const { hunt, site } = scene;
  const witness = characterFor(scene, speaker).id;
  const query: Query = {
    situation: wanted.situation,
    trigger: wanted.trigger,
    topic: wanted.topic,
    mood: moodOf(hunt),
    characters: [witness, site.id],
    access: player && ACCESS[member.peek(player).role],
    trust: player ? acquaintance(player, witness).trust : 0,
    knows: (fact) => player !== undefined && knows(player, fact),
  };
  return pickLine(scene, query, player);
}

export function think(scene: Scene, player: Player, trigger: Trigger): void {
  muse(scene, player, { situation: 'thought', trigger });
}

export function muse(scene: Scene, player: Player, wanted: Pick<Query, 'situation' | 'trigger'>): void {
  Object.assign(mind(player), { thought: lineFor(scene, player, wanted), thoughtAt: scene.hunt.now });
}

export function lineText(stage: Stage, index: number | undefined, speaker?: string): string | undefined {
  if (index === undefined) return undefined;
  const { hunt, pack, layout } = stage;
  const text = pack.lines[index]?.text;
  if (!text?.includes('{')) return text;
  const names: Record<string, string | undefined> = {
    witness: characterFor(stage, speaker).name,
    favourite: layout.room(hunt.ghost.favourite).name,
    keepsake: keepsakeOf(stage).name,
    keepsake_room: layout.room(furnishings(hunt).keepsakeRoom).name,
  };
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => names[name] ?? whole);
}
