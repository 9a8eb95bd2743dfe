import { expect, it } from 'vitest';
import { identityOf, MOST_SEATS } from '../../../src/features/crew/roster.js';
import { loadBuiltInPack } from '../../../src/packs/load.js';
import { times } from '../../support/hunt.js';
import { Inspector, inspectHunt } from '../../support/inspector.js';
import { english, PSEUDO, untranslated } from '../../support/pseudo-locale.js';

const CALL_SIGNS = times(MOST_SEATS, (seat) => identityOf(seat).callSign);
/** The hunt's id, the unit of temperature and the knobs. */
const SYMBOLS = ['abcdefghjk', '°C', /\b[AB](?=[+−]| \d|$)/];
const cyrillic = (letter: string) => String.fromCharCode(0x430 + (letter.charCodeAt(0) % 32));

/** The pack's prose in another script, so that any English left on screen is the code's. Ids and `{fields}` stay. */
function foreign(pack) {
  return JSON.parse(JSON.stringify(pack), (key, value) =>
    typeof value === 'string' && (key === 'name' || /[A-Z ]/.test(value))
      ? value.replace(/(\{\w+\})|[a-z]/gi, (letter, field) => field ?? cyrillic(letter))
      : value,
  );
}

it("takes every word of a hunt's screens and report from Fluent or the pack", { timeout: 240_000 }, async () => {
  const { pack, hash } = loadBuiltInPack();
  const inspector = new Inspector(PSEUDO);
  for (let index = 0; index < 10; index++) await inspectHunt(inspector, { hash, pack: foreign(pack) }, index);
  expect(Object.fromEntries(inspector.faults)).toEqual({});

  const screens = [...inspector.screens];
  const left = untranslated(
    screens.map((json) => JSON.parse(json)),
    // The box says a call sign in capitals.
    [...CALL_SIGNS, ...CALL_SIGNS.map((sign) => sign.toUpperCase()), ...SYMBOLS],
  );
  expect(left).toEqual([]);
  const read = english(screens.join());
  for (const word of ['Spirit Box', 'Journal', 'Keep still', 'Exits', 'Comfort', 'How to play', 'Missed'])
    expect(read).toContain(word);
});
