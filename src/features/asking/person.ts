// The ghost is the person in the case.
import type { Handler, Opening, Scene, Stage } from '../../engine/index.js';
import { Dice, opened } from '../../engine/index.js';
import { type CaseFile, caseFileOf } from '../case/inquiry.js';
import { caseRules } from '../case/rules.js';
import { longBreath } from '../sending/rules.js';
import { keepsakeDrawn } from '../things/state.js';
import { type Look, partIn, SLOTS } from '../tools/camera/look.js';
import { lookPhotographed } from '../tools/camera/rules.js';
import type { AskTopic, WordsByTruth } from './content.js';
import { conversation } from './state.js';
import { namesIn, topicsFor } from './topics.js';

const OWN_KEEPSAKE = 75;
/** What is left of the wait before the last saying, for a crew that knows the true name. */
export const TRUE_NAME_BREATH = 0.4;
/** Of a build, a dress or a head, these are nobody's: they are what death has done. */
const UNEARTHLY: Look = [
  ...(['towering', 'floating', 'seated', 'cloak', 'rags', 'feathers'] as const),
  ...(['wild-hair', 'hood', 'blindfold', 'wolf', 'beak', 'antlers'] as const),
];
const PERSONAL = ['build', 'dress', 'head'] as const;

/** Nothing in a hunt with no case. */
export function personIn(stage: Stage): CaseFile | undefined {
  return stage.hunt.featureIds.includes(caseRules.id) ? caseFileOf(stage) : undefined;
}

export function topicsIn(stage: Stage): AskTopic[] {
  return topicsFor(stage.pack, stage.site, personIn(stage)?.written);
}

export function wordsFor(words: WordsByTruth | undefined, truth: string): string[] | undefined {
  return Array.isArray(words) ? words : words?.[truth];
}

/** Nothing until the case is solved. */
export function trueNameIn(stage: Stage): string | undefined {
  const person = personIn(stage);
  if (!person?.inquiry.solved) return undefined;
  const { trueName, subject } = person.written;
  return (typeof trueName === 'object' ? trueName[person.truth.id] : trueName) ?? namesIn(subject.name)[0];
}

/** The ghost's look, with whatever would make it somebody else given up for the person's own. */
export function asPerson(look: Look, own: Look = []): Look {
  const personal: Look = PERSONAL.flatMap((slot) => SLOTS[slot]);
  // A child must not tower.
  const stays = UNEARTHLY.filter((part) => part !== 'towering' || !partIn(own, 'build'));
  const kept = look.filter((part) => stays.includes(part) || !personal.includes(part));
  return [...kept, ...PERSONAL.flatMap((slot) => (partIn(kept, slot) ? [] : (partIn(own, slot) ?? [])))];
}

/** With dice of its own, as the case has. */
function drawKeepsake(scene: Scene, { seed }: Opening): void {
  const { keepsakes = [] } = personIn(scene)?.written ?? {};
  const dice = Dice.seeded(`keepsake:${seed}`);
  if (keepsakes.length > 0 && dice.percent(OWN_KEEPSAKE))
    conversation(scene.hunt).keepsake = dice.below(keepsakes.length);
}

export const person: Handler[] = [
  opened.add(drawKeepsake, 1),
  keepsakeDrawn.add((usual, stage) => {
    const { keepsake } = conversation(stage.hunt);
    return (keepsake !== undefined && personIn(stage)?.written.keepsakes?.[keepsake]) || usual;
  }),
  lookPhotographed.add((look, stage) => {
    const file = personIn(stage);
    return file ? asPerson(look, file.written.look) : look;
  }),
  // Last, so that it also shortens whatever has lengthened the wait.
  longBreath.add((usual, stage) => (trueNameIn(stage) ? Math.round(usual * TRUE_NAME_BREATH) : usual), 100),
];
