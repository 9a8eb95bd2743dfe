import type { z } from 'zod';
import { BEDS } from '../engine/index.js';
import { COMPANIES, EFFECTS, type GhostEvent, GIFTS, LIGHTS } from '../features/events/content.js';
import { HABITS, TESTS } from '../features/habits/content.js';
import { id, list, mapping, tag, text } from './fields.js';
import { COUNTS, LENGTHS } from './limits.js';

const prose = text(LENGTHS.text);
const note = text(LENGTHS.note);

const choice = mapping({
  label: text(LENGTHS.offer).describe('A button. Its words should hint at both the gain and the price.'),
  outcome: prose.describe('What comes of it. For a test, what most ghosts do.'),
  effects: list(tag(EFFECTS), 0, COUNTS.effects).default(() => []),
  item: tag(GIFTS).optional().describe('It goes in the bag.'),
  test: tag(TESTS).optional().describe('Makes it a meeting for this test, which angers the ghost.'),
  habits: mapping(Object.fromEntries(HABITS.map((habit) => [habit, prose.optional()])))
    .optional()
    .describe('In place of the outcome, for each habit that the test can show.'),
});

export const eventSchema: z.ZodType<GhostEvent> = mapping({
  id,
  text: note.describe('What happens. The player has seconds to read it.'),
  others: note.optional().describe('What the rest of the room sees. May hold {who}.'),
  light: tag(LIGHTS).optional().describe('Only in such a room.'),
  company: tag(COMPANIES).optional().describe('Only with, or without, a crewmate in the room.'),
  bed: tag(BEDS).optional().describe('Only on a site with this background sound.'),
  choices: list(choice, 2, 2),
  ignored: prose.describe('For pressing nothing, which has no effect.'),
});
