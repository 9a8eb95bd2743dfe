import { z } from 'zod';
import type { Player, Scene, Site, Stage, Witness } from '../../engine/index.js';
import { field, huntState, oncePer, Query, remembered, seatState } from '../../engine/index.js';
import { TOPICS, type Topic, TRUSTS } from './content.js';

export const FULL_TRUST = TRUSTS.length - 1;

const acquaintanceSchema = z.object({
  state: z.enum(['unmet', 'talking', 'walked-away', 'met']).default('unmet'),
  /** An index into TRUSTS. */
  trust: z.int().default(TRUSTS.indexOf('civil')),
  timesMet: field.count,
  shownPapers: field.flag,
  /** How many of the character's `reactions` the player has heard. */
  choicesAnswered: z.int().optional(),
});
export type Acquaintance = z.output<typeof acquaintanceSchema>;
const STRANGER = acquaintanceSchema.parse({});

/** A line is an index into the pack's, which never changes under a hunt. */
const line = z.int();
const conversation = z.object({
  speaker: z.string().default('witness'),
  /** The slice of the character's `reactions` that they speak first. */
  answersChoices: z.tuple([z.int(), z.int()]).default([0, 0]),
  said: z.array(line).default([]),
  aside: line.optional(),
  replies: z.array(z.object({ topic: z.enum(TOPICS), line })).default([]),
  asked: z.array(z.enum(TOPICS)).default([]),
  at: field.count,
});
export type Conversation = z.output<typeof conversation>;

/** `id` is `category.topic`, and `from` is a character's id, an item, or `observation`. */
const fact = z.object({ id: z.string(), at: z.number(), from: z.string() });
export type Fact = z.output<typeof fact>;

/** The lines used most recently, the oldest first. */
const spoken = z.array(line).default([]);

export const script = huntState('talk', { spoken, bookmark: z.int().optional() });
export const bookmarkOf = script.select(({ bookmark }) => bookmark);
export const mind = seatState('talk', {
  spoken,
  facts: z.array(fact).default([]),
  acquaintances: z.record(z.string(), acquaintanceSchema).default({}),
  conversation: conversation.optional(),
  thought: line.optional(),
  thoughtAt: field.count,
  /** The latest line that they overheard, and all that they have. None is overheard twice. */
  overheard: z.object({ line, speaker: z.string(), at: z.number() }).optional(),
  overheardLines: z.array(line).default([]),
});

/** Someone living who is not crew. */
export interface Character extends Witness {
  speaker: string;
  /** What they can be asked for, and the fact that makes asking again pointless. */
  useful: [Topic, string][];
  /** What they have to say about the crew's doings. Each is said once, ahead of their next line. */
  reactions(): string[];
}

/** Characters beside the site's own witness. */
export const visitors = new Query<Character, Stage>();
/** The player is too taken up with something to overhear anyone. */
export const absorbed = new Query<true, Stage, [Player]>();

const LOCAL_KNOWLEDGE: Character['useful'] = [
  ['haunt', 'ghost.favourite'],
  ['keepsake', 'ghost.keepsake'],
  ['hiding', 'site.hiding'],
  ['layout', 'site.plan'],
];
const localWitness = oncePer(
  (site: Site): Character => ({ speaker: 'witness', useful: LOCAL_KNOWLEDGE, reactions: () => [], ...site.witness }),
);

export const castOf = remembered((stage: Stage): readonly Character[] => [
  localWitness(stage.site),
  ...visitors.each(stage),
]);

export function characterFor(stage: Stage, speaker = 'witness'): Character {
  const visitor = speaker !== 'witness' && visitors.each(stage).find((character) => character.speaker === speaker);
  return visitor || localWitness(stage.site);
}

const acquaintancesOf = mind.select(({ acquaintances }) => acquaintances);

export function acquaintance(player: Player, character: string): Readonly<Acquaintance> {
  return acquaintancesOf(player)[character] ?? STRANGER;
}

export function remember(player: Player, character: string, change: Partial<Acquaintance>): void {
  mind(player).acquaintances[character] = { ...acquaintance(player, character), ...change };
}

export function shiftTrust(player: Player, character: string, by: number): void {
  remember(player, character, { trust: Math.max(0, Math.min(FULL_TRUST, acquaintance(player, character).trust + by)) });
}

const factsOf = mind.select(({ facts }) => facts);

export function knows(player: Player, wanted: string): boolean {
  return factsOf(player).some(({ id }) => id === wanted);
}

/** `knows`, for a fact that is asked about for every room of a map. */
export function knowing(wanted: string): (player: Player) => boolean {
  return mind.select(({ facts }) => facts.some(({ id }) => id === wanted));
}

export function learn({ hunt }: Scene, player: Player, learned: string, from: string): void {
  if (knows(player, learned)) return;
  const { facts } = mind(player);
  const later = facts.findIndex(({ id }) => id > learned);
  facts.splice(later === -1 ? facts.length : later, 0, { id: learned, at: hunt.now, from });
}
