import { type Choice, type Effect, type GhostEvent, WHO } from '../../features/events/content.js';
import { HABITS, SHOWS, testFor } from '../../features/habits/content.js';
import { oneOf } from '../../text/format.js';
import { COUNTS } from '../limits.js';
import type { Merged } from '../merge.js';
import { blame, eachOf, error, type Path, type Placed, type Problem, repeats, warning, within } from '../problems.js';
import { quote } from '../spelling.js';

/** Being rid of the ghost is both a relief and a setback, so `withdraws` is in both lists. */
const GAINS: Effect[] = ['calms', 'stays', 'withdraws', 'gain-breath', 'gain-throw', 'hiding-places', 'favourite-room'];
const PRICES: Effect[] = ['angers', 'noise', 'comes-in', 'withdraws', 'lose-breath', 'lose-throw'];
const OPPOSITES: [Effect, Effect][] = [
  ['angers', 'calms'],
  ['stays', 'withdraws'],
  ['comes-in', 'withdraws'],
  ['gain-breath', 'lose-breath'],
  ['gain-throw', 'lose-throw'],
];
const SETTLED_BY_TEST: Effect[] = ['angers', 'calms', 'comes-in', 'withdraws'];

function* effectProblems({ value: { effects, item, test, label }, at, layer }: Placed<Choice>): Generator<Problem> {
  const placed = eachOf({ value: effects, at: within(at, 'effects'), layer });
  for (const [, again] of repeats(placed, (effect) => effect))
    yield error(again.at(), `${quote(again.value)} is listed twice.`);
  for (const [one, other] of OPPOSITES.filter((pair) => pair.every((effect) => effects.includes(effect))))
    yield error(at('effects'), `A choice cannot have both ${quote(one)} and ${quote(other)}.`);
  if (test) {
    for (const effect of placed.filter(({ value }) => SETTLED_BY_TEST.includes(value)))
      yield error(effect.at(), `A test brings the ghost in and angers it, so it cannot have ${quote(effect.value)}.`);
    return;
  }
  if (!item && !effects.some((effect) => GAINS.includes(effect)))
    yield error(at('effects'), `${quote(label)} gains nothing. Give it a test, an item, or one of ${oneOf(GAINS)}.`);
  if (!effects.some((effect) => PRICES.includes(effect)))
    yield error(at('effects'), `${quote(label)} has no price. Give it one of ${oneOf(PRICES)}.`);
}

function* habitProblems({ value: { test, habits }, at }: Placed<Choice>): Generator<Problem> {
  if (!test) {
    if (habits) yield error(at('habits'), 'Only a choice with a "test" can show habits.');
    return;
  }
  for (const habit of HABITS) {
    const [shown, written] = [SHOWS[test].includes(habit), habits?.[habit] !== undefined];
    if (shown && !written)
      yield error(at('test'), `The ${test} test can show ${quote(habit)}, so "habits" needs a line for it.`);
    if (written && !shown)
      yield error(at('habits', habit), `${quote(habit)} is shown by the ${testFor(habit)} test, not by ${test}.`);
  }
}

function* pairProblems(choices: Placed<Choice>[]): Generator<Problem> {
  for (const [, again] of repeats(choices, ({ label }) => label))
    yield error(again.at('label'), `Both choices are labelled ${quote(again.value.label)}.`);
  const [tested, second] = choices.filter(({ value }) => value.test);
  if (second) yield error(second.at('test'), 'Only one choice of an event can be a test.');
  const rash = tested && choices.find(({ value }) => !value.test && value.effects.includes('angers'));
  if (rash) yield error(rash.at('effects'), 'The choice beside a test is the safer one, so it cannot have "angers".');
}

function* placeholderProblems({ value: event, at }: Placed<GhostEvent>): Generator<Problem> {
  const texts: [Path, string | undefined][] = [
    [['text'], event.text],
    [['others'], event.others?.replaceAll(WHO, '')],
    [['ignored'], event.ignored],
    ...event.choices.flatMap(({ label, outcome, habits }, index): [Path, string | undefined][] => [
      [['choices', index, 'label'], label],
      [['choices', index, 'outcome'], outcome],
      ...HABITS.map((habit): [Path, string | undefined] => [['choices', index, 'habits', habit], habits?.[habit]]),
    ]),
  ];
  for (const [path, text] of texts) {
    const [found] = text?.match(/\{[^{}]*\}/) ?? [];
    if (found) yield error(at(...path), `${quote(found)} is never filled in. Only "others" has a placeholder, ${WHO}.`);
  }
}

export function* eventProblems({ events }: Merged): Generator<Problem> {
  if (events.length > COUNTS.events)
    yield* blame(events, ['id'], `There are ${events.length} events in all, and the most is ${COUNTS.events}.`);
  for (const event of events) {
    const { value, at, layer } = event;
    const choices = eachOf({ value: value.choices, at: within(at, 'choices'), layer });
    for (const choice of choices) yield* [...effectProblems(choice), ...habitProblems(choice)];
    yield* pairProblems(choices);
    yield* placeholderProblems(event);
    if (value.company === 'alone' && value.others)
      yield warning(at('others'), 'This event happens only to a player who is alone, so nobody will read "others".');
  }
}
