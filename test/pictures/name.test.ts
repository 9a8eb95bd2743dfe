import { expect, it } from 'vitest';
import { photoPicture } from '../../src/features/tools/camera/picture/index.js';
import { pictureName } from '../../src/pictures/picture.js';
import { FULLEST, spec } from './specs.js';

it('names equal specs alike, whatever the order of their keys', () => {
  const plain = spec(photoPicture({ seed: 1, bed: 'house', room: 'Pantry' }));
  const shuffled = spec(photoPicture({ room: 'Pantry', form: undefined, bed: 'house', seed: 1 }));
  expect(pictureName(shuffled)).toBe(pictureName(plain));
});

it('gives every other spec a name of its own, fit for an attachment', () => {
  const changes = [{}, { motion: false }, { corruption: 1 }, { locale: 'de' }];
  const names = Object.values(FULLEST).flatMap((subject) =>
    changes.map((change) => pictureName(spec(subject, change))),
  );
  expect(new Set(names).size).toBe(names.length);
  for (const name of names) expect(name).toMatch(/^[a-z-]+-[0-9a-f]{16}\.(webp|jpg)$/);
});
