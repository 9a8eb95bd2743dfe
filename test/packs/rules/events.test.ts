import { describe, expect, it } from 'vitest';
import { COUNTS } from '../../../src/packs/limits.js';
import { errorsOf, load, tryPack } from '../samples.js';

const EVENT = `events:
  - id: cold-tea
    text: A cup of tea is put down beside you.
    others: Someone has brought {who} tea.
    choices:
      - label: Drink it, and thank it
        effects: [calms, comes-in]
        outcome: It was made some years ago.
      - label: Ring the bell for another
        test: bell
        outcome: It rings once.
        habits:
          never-rings: Nothing rings.
          rings-twice: Two bells ring.
    ignored: A cup is taken away.
`;
const EFFECTS = '[calms, comes-in]';
const TEST = 'test: bell';

describe('events in a pack', () => {
  const builtIn = load('format: 1').pack.events;

  it('are added by a new id, and replaced whole by a known one', () => {
    expect(load(EVENT).pack.events).toEqual([...builtIn, expect.objectContaining({ id: 'cold-tea' })]);
    const [first, ...rest] = load(EVENT.replace('cold-tea', builtIn[0].id)).pack.events;
    expect([first.text, rest]).toEqual(['A cup of tea is put down beside you.', builtIn.slice(1)]);
  });

  it.each([
    ['an unknown effect', EFFECTS, '[calm, comes-in]', 7, 'Did you mean "calms"?'],
    ['an unknown item', EFFECTS, '[noise]\n        item: camera', 8, 'must be one of salt, incense, music-box'],
    ['an unknown test', TEST, 'test: bells', 10, 'Did you mean "bell"?'],
    ['an unknown kind of site', '    choices:', '    bed: harbor\n    choices:', 5, 'Did you mean "harbour"?'],
    ['a long label', 'Drink it,', 'x'.repeat(30), 6, 'but takes at most 36'],
    ['no line for doing nothing', '    ignored: A cup is taken away.\n', '', 2, '"ignored" is missing'],
    ['three choices', '    ignored:', '      - {label: Go, outcome: Gone.}\n    ignored:', 5, 'takes at most 2'],
    ['a choice with no price', EFFECTS, 'calms', 7, '"Drink it, and thank it" has no price'],
    ['a choice with no gain', EFFECTS, 'noise', 7, '"Drink it, and thank it" gains nothing'],
    ['a repeated effect', EFFECTS, '[calms, noise, calms]', 7, '"calms" is listed twice'],
    ['opposite effects', EFFECTS, '[stays, withdraws]', 7, 'cannot have both "stays" and "withdraws"'],
    ['a test that calms', TEST, `${TEST}\n        effects: calms`, 11, 'so it cannot have "calms"'],
    ['no safer choice', EFFECTS, '[stays, angers]', 7, 'is the safer one'],
    ['two tests', `effects: ${EFFECTS}`, 'test: call\n        habits: {follows: It follows.}', 11, 'Only one choice'],
    ['a habit with no line', '          never-rings: Nothing rings.\n', '', 10, 'can show "never-rings"'],
    ['another test’s habit', '    ignored:', '          follows: Steps.\n    ignored:', 15, 'shown by the call test'],
    ['habits with no test', TEST, 'effects: withdraws', 12, 'Only a choice with a "test"'],
    ['the same label twice', 'Ring the bell for another', 'drink it, and thank it', 9, 'Both choices are labelled'],
    ['an unknown placeholder', '{who}', '{name}', 4, '"{name}" is never filled in'],
    ['a misplaced placeholder', 'Two bells ring.', 'Two bells ring for {who}.', 14, '"{who}" is never filled in'],
    ['an id that is used twice', /$/, EVENT.replace('events:\n', ''), 16, 'is defined twice'],
  ])('are refused for %s, with the line', (_fault, from, to, line, cause) => {
    const errors = errorsOf(EVENT.replace(from, to));
    expect(errors).toEqual([expect.stringContaining(cause)]);
    expect(errors[0]).toContain(`pack.yaml:${line}: error`);
  });

  it('are limited over all the packs', () => {
    const event = load(EVENT).pack.events.at(-1);
    const events = Array.from({ length: COUNTS.events }, (_, index) => ({
      ...structuredClone(event),
      id: `e-${index}`,
    }));
    expect(errorsOf({ events })).toEqual([expect.stringContaining(`the most is ${COUNTS.events}`)]);
  });

  it('warn of a line that nobody could read, and still load', () => {
    expect(tryPack(`${EVENT}    company: alone\n`)).toMatchObject({
      status: 'loaded',
      warnings: [{ line: 4, cause: expect.stringContaining('nobody will read') }],
    });
  });
});
