import fc from 'fast-check';
import { expect, it } from 'vitest';
import { controlIds, parseControlId } from '../../../src/discord/panel/control-id.js';
import { controls } from '../../../src/discord/panel/controls.js';
import { wishFor } from '../../../src/discord/panel/intents.js';
import { game } from '../../../src/features/index.js';
import { fuzz, hostileText } from '../../support/fuzz.js';

const intent = fc.constantFrom(...controls.all(game).map((control) => control.intent));
const huntId = fc.stringMatching(/^[\w-]{1,32}$/);
const owner = fc.option(fc.record({ seat: fc.nat(99), spent: fc.nat(999_999) }), { nil: undefined });
const detail = fc.oneof(fc.stringMatching(/^[\w+,.-]{0,20}$/), fc.nat());

it('reads back whatever id it writes', () => {
  const property = fc.property(
    huntId,
    owner,
    intent,
    fc.array(detail, { maxLength: 3 }),
    (hunt, own, intent, details) => {
      const id = controlIds(hunt, own)({ intent }, ...details);
      expect(parseControlId(id)).toEqual({ huntId: hunt, ...own, intent, details: details.map(String) });
    },
  );
  fc.assert(property, fuzz(500));
});

it('reads any other string as nothing, or as an id that it would read the same way again', () => {
  const seat = fc.oneof(fc.constant(''), fc.nat(120).map(String), hostileText);
  const nearly = fc.tuple(fc.oneof(huntId, hostileText), seat, seat, fc.oneof(intent, hostileText), hostileText);
  let read = 0;
  const property = fc.property(
    fc.oneof(
      hostileText,
      nearly.map((parts) => `h1:${parts.join(':')}`),
    ),
    (text) => {
      const id = parseControlId(text);
      if (!id) return;
      read += 1;
      const own = id.seat === undefined ? undefined : { seat: id.seat, spent: id.spent };
      expect(parseControlId(controlIds(id.huntId, own)(id, ...id.details))).toEqual(id);
    },
  );
  fc.assert(property, fuzz(2000));
  expect(read).toBeGreaterThan(20);
});

it('makes a wish, or nothing, of any details, and never throws', () => {
  let wishes = 0;
  const property = fc.property(intent, fc.array(hostileText, { maxLength: 3 }), (intent, details) => {
    wishes += Number(wishFor(intent, details) !== undefined);
  });
  fc.assert(property, fuzz(3000));
  expect(wishes).toBeGreaterThan(20);
});
