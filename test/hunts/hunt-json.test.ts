import fc from 'fast-check';
import { expect, it } from 'vitest';
import { HuntJson } from '../../src/hunts/hunt-json.js';

it('writes what JSON.stringify does, whichever parts are shared with the last commit', () => {
  const part = fc.oneof(
    fc.jsonValue({ maxDepth: 3 }),
    fc.constant(undefined),
    fc.constant([undefined, { a: undefined }]),
  );
  const picks = fc.array(fc.tuple(fc.constantFrom('a', 'b', '"', '1'), fc.nat(3)), { maxLength: 4 });
  const property = fc.property(
    fc.tuple(part, part, part, part),
    fc.array(picks, { minLength: 2 }),
    (parts, commits) => {
      const json = new HuntJson();
      for (const picked of commits) {
        const features = Object.fromEntries(picked.map(([key, nth]) => [key, parts[nth]]));
        const live = { ...features, hunt: { features, players: [...Object.values(features), { features }] } };
        expect(json.of(live)).toBe(JSON.stringify(live));
      }
    },
  );
  fc.assert(property, { seed: 1 });
});

it('writes the same hunt whole after one that could not be written', () => {
  const json = new HuntJson();
  const live = { hunt: { features: { a: [1], b: [2] } } };
  json.of(live);
  expect(() => json.of({ hunt: { features: { a: [3], b: [4n] } } })).toThrow(TypeError);
  expect(json.of(live)).toBe(JSON.stringify(live));
});
