import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { BUILT_IN_PACK } from '../../src/packs/load.js';
import { packFileSchema } from '../../src/packs/schema.js';
import { EXAMPLE, EXAMPLE_CASE, edited } from './samples.js';

/** It describes the tidy spelling, and the reader forgives more. */
const jsonSchema = {
  title: 'A file of a Dead Air content pack',
  ...z.toJSONSchema(packFileSchema, { io: 'input', target: 'draft-7' }),
};

describe('the JSON Schema for editors', () => {
  const validate = new Ajv().compile(jsonSchema);

  it('is current (vitest’s --update writes it again)', async () => {
    await expect(`${JSON.stringify(jsonSchema, null, 2)}\n`).toMatchFileSnapshot(
      join(BUILT_IN_PACK, 'pack.schema.json'),
    );
  });

  it('accepts the examples and every built-in file', () => {
    const names = readdirSync(BUILT_IN_PACK, { recursive: true }).filter((name) => name.endsWith('.yaml'));
    for (const text of [
      EXAMPLE,
      EXAMPLE_CASE,
      ...names.map((name) => readFileSync(join(BUILT_IN_PACK, name), 'utf8')),
    ]) {
      validate(parse(text));
      expect(validate.errors).toBeNull();
    }
  });

  it.each([
    ['camera: face', 'camera: fase'],
    ['dark: true', 'drak: true'],
    ['    tell: restless\n', ''],
    ['name: Commuter', `name: ${'x'.repeat(21)}`],
    ['id: tibbs_d_001', 'id: tibbs'],
  ])('marks %s → %s', (from, to) => {
    expect(validate(parse(edited(from, to).text))).toBe(false);
  });
});
