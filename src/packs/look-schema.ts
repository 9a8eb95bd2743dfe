import { type Look, PARTS, SLOTS } from '../features/tools/camera/look.js';
import { allOf } from '../text/format.js';
import { list, tag } from './fields.js';
import { quote } from './spelling.js';

function clashIn(look: Look): string | undefined {
  for (const [slot, parts] of Object.entries<readonly string[]>(SLOTS)) {
    const named = look.filter((part) => parts.includes(part));
    if (named.length > 1) return `has ${allOf(named.map(quote))}, but can have only one part for the ${slot}`;
  }
  return undefined;
}

export const lookSchema = list(tag(PARTS), 1, Object.keys(SLOTS).length)
  .superRefine((look, context) => {
    const message = clashIn(look);
    if (message) context.addIssue({ code: 'custom', message });
  })
  .describe('How it looks in a photograph: at most one part each for its build, dress, head, face, hands and the air.');
