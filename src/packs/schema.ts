import { z } from 'zod';
import { ACCESSES, BEDS, type Ghost } from '../engine/index.js';
import { HABITS } from '../features/habits/content.js';
import { game } from '../features/index.js';
import { evidenceKinds } from '../features/journal/evidence.js';
import { MOODS, PLACEHOLDERS, SITUATIONS, TOPICS, TRIGGERS, TRUSTS } from '../features/talk/content.js';
import { tellIds } from '../features/tells/tell.js';
import { PERSONALITIES } from '../features/tools/spirit-box/content.js';
import { caseSchema, keepsakeList, witnessFields } from './case-schema.js';
import { eventSchema } from './event-schema.js';
import { byId, flag, id, list, mapping, measure, patterned, tag, text } from './fields.js';
import { ASKING_COUNTS, COUNTS, LENGTHS } from './limits.js';
import { lookSchema } from './look-schema.js';
import { fold } from './spelling.js';
import { keywordList, siteAskingFields, topicSchema } from './topic-schema.js';

/** What a ghost's fields can be, going by the features in this build. */
const TELLS = tellIds.all(game);
export const INSTRUMENTS = evidenceKinds.all(game).filter(({ shown }) => shown);

/** Released packs have these fields. With such a tool left out, its field is ignored and no pack can part every ghost. */
export const LEFT_OUT = ['camera', 'thermal'].filter((field) => !INSTRUMENTS.some(({ id }) => id === field));

const FARTHEST_METRES = 500;

const name = text(LENGTHS.name);
const shortName = text(LENGTHS.shortName);
const prose = text(LENGTHS.text);
const percent = measure(z.int().min(0).max(100), '%');
const position = measure(z.number().min(-FARTHEST_METRES).max(FARTHEST_METRES), 'm');
const extent = measure(z.number().min(1).max(FARTHEST_METRES), 'm');
const fact = patterned(/^[a-z0-9_-]+\.[a-z0-9_-]+$/, 'a fact written category.topic', LENGTHS.lineId);

function respellPlaceholders(written: string): string {
  const names = Object.keys(PLACEHOLDERS).map((placeholder) => `{${placeholder}}`);
  return written.replace(/\{[^{}]*\}/g, (found) => names.find((known) => fold(known) === fold(found)) ?? found);
}

const ghostFields = {
  id,
  name: shortName,
  blurb: prose.describe('One sentence for the field guide and the verdict.'),
  personality: tag(PERSONALITIES),
  alsoListedAs: list(tag(PERSONALITIES), 0, PERSONALITIES.length)
    .default(() => [])
    .describe('Other Journal marks that list it.'),
  answerRate: percent.describe('Percent of questions answered.'),
  commonRate: percent.describe('Percent of answers drawn from the common words.'),
  habits: list(tag(HABITS), 2, 2)
    .optional()
    .describe('Two, which different tests show. Without them, it is given a pair that suits its twins.'),
  look: lookSchema.optional(),
  novice: flag.optional().describe('Whether it also plays with no veil. By default, only a ghost with no habits does.'),
};

// The features that declare these fields on `Ghost` are the ones that supply them here.
const findingFields = Object.fromEntries([
  ...INSTRUMENTS.map((kind) => [kind.id, tag(kind.findings)]),
  ...LEFT_OUT.map((field) => [field, z.string().optional()]),
]) as { [Field in Exclude<keyof Ghost, keyof typeof ghostFields | 'tell'>]: z.ZodType<Ghost[Field]> };

const ghost = mapping({ ...ghostFields, ...findingFields, tell: tag(TELLS) });

const pool = list(text(LENGTHS.word), 1, COUNTS.words).optional();
const answers = mapping({ friendly: pool, here: pool, why: pool }).optional();
const words = mapping({
  common: pool,
  liars: pool,
  personalities: mapping({ aggressive: answers, lost: answers, chaotic: answers, shy: answers }).optional(),
});

const thing = mapping({
  id,
  name,
  kind: tag(['object', 'place']).describe('Either can be searched. A place can also be hidden in.'),
  look: prose,
  readings: mapping({ detective: prose.optional(), smuggler: prose.optional() })
    .default(() => ({}))
    .describe('What each role makes of it.'),
  hidden: flag.default(false).describe('Unseen until a player moves with care, observes the room, or is told.'),
  lock: tag(ACCESSES).optional().describe('Objects only: the access that opens it quietly.'),
});

const room = mapping({
  id,
  name: shortName,
  x: position.describe('The left edge, in metres.'),
  y: position.describe('The top edge, in metres.'),
  width: extent,
  height: extent,
  exits: list(id, 0, COUNTS.exits)
    .default(() => [])
    .describe('Room ids. A door need be named on one side only.'),
  dark: flag.default(false),
  descriptions: list(prose, 1, COUNTS.alternatives).describe('One is drawn for each hunt.'),
  things: list(thing, 0, COUNTS.things).default(() => []),
});

const site = mapping({
  id,
  name,
  intro: text(LENGTHS.intro).describe('Two sentences for the lobby.'),
  bed: tag(BEDS).describe('The background sound.'),
  van: id.describe('The room where the crew starts.'),
  rooms: list(room, COUNTS.fewestRooms, COUNTS.rooms),
  keepsakes: keepsakeList,
  witness: mapping({ ...witnessFields, room: id }),
  ...siteAskingFields,
});

const line = mapping({
  id: patterned(
    /^[a-z0-9]+([-_][a-z0-9]+)*_[dme]_[0-9]{3}$/,
    'a name, then d, m or e, then three digits, like porter_d_001',
    LENGTHS.lineId,
  ),
  text: prose.overwrite(respellPlaceholders),
  situation: tag(SITUATIONS),
  access: tag(ACCESSES).optional(),
  trust: tag(TRUSTS).optional().describe('The least trust at which it is said.'),
  topic: tag(TOPICS).optional(),
  mood: tag(MOODS).optional(),
  character: id.optional().describe('The witness or site that it belongs to. Without one it serves everywhere.'),
  trigger: tag(TRIGGERS).optional(),
  prerequisite: list(fact, 0, COUNTS.alternatives)
    .default(() => [])
    .describe('Facts that the player must know first.'),
  teaches: fact.optional(),
});

export const packFileFields = {
  format: measure(z.literal(1)).optional(),
  name: name.optional(),
  ghosts: list(ghost, 0, COUNTS.ghosts).optional(),
  words: words.optional().describe('Each pool named here replaces that pool.'),
  addWords: words.optional().describe('Each pool named here is added to that pool.'),
  sites: list(site, 0, COUNTS.sites).optional(),
  lines: list(line, 0, COUNTS.lines).optional(),
  cases: list(caseSchema, 0, COUNTS.cases).optional(),
  events: list(eventSchema, 0, COUNTS.events).optional(),
  topics: list(topicSchema, 0, ASKING_COUNTS.topics).optional(),
  addKeywords: byId(keywordList).optional().describe('By topic, keywords to add to its own.'),
  recordings: z
    .record(z.string(), list(text(LENGTHS.path), 1, COUNTS.alternatives))
    .optional()
    .describe("For each word, Ogg Opus files inside the pack's folder."),
};

/** One YAML file of a pack. */
export const packFileSchema = mapping(packFileFields);

export type PackFileContent = z.output<typeof packFileSchema>;
export type WordsContent = z.output<typeof words>;
