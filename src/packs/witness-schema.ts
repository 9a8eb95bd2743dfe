import { ACCESSES } from '../engine/pack.js';
import { id, patterned, tag, text } from './fields.js';
import { LENGTHS } from './limits.js';

/** What a site's witness and a case's have in common. */
export const witnessFields = {
  id,
  name: text(LENGTHS.name),
  look: text(LENGTHS.text),
  colour: patterned(/^#[0-9a-fA-F]{6}$/, 'a colour written "#rrggbb"', LENGTHS.id),
  respects: tag(ACCESSES).describe('Whose papers win their trust.'),
};
