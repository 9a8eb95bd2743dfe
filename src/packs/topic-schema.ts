import { z } from 'zod';
import { type AskTopic, FACTS, LONGEST_QUESTION, TONES } from '../features/asking/content.js';
import { byId, id, list, mapping, tag, text } from './fields.js';
import { ASKING_COUNTS, COUNTS, LENGTHS } from './limits.js';

export const oneWord = text(LENGTHS.word).refine((word) => !word.includes(' '), 'must be one word');
export const answerWords = list(oneWord, 1, COUNTS.alternatives);
export const keywordList = list(text(LENGTHS.keyword), 1, ASKING_COUNTS.keywords);

export const topicSchema: z.ZodType<AskTopic> = mapping({
  id,
  title: text(LENGTHS.name).describe('Shown and logged in place of the question: "How it died".'),
  examples: list(text(LONGEST_QUESTION), ASKING_COUNTS.fewestExamples, COUNTS.alternatives).describe(
    'Whole questions, as someone would say them. The box suggests the first.',
  ),
  keywords: keywordList.describe('Phrases. "/" parts choices, "+" joins phrases in any order, "^" starts, "?" ends.'),
  answers: answerWords.describe('One is drawn. For a fact, what it says when it will not tell.'),
  angry: answerWords.optional().describe('In place of any other answer, once it is close to stalking.'),
  fact: tag(FACTS).optional().describe('Makes it one of the three facts of a hunt.'),
  tone: tag(TONES).optional(),
});

export const siteAskingFields = {
  clues: list(mapping({ word: oneWord, rooms: list(id, 2, COUNTS.rooms) }), 0, ASKING_COUNTS.clues)
    .optional()
    .describe('Words that the ghost gives as clues to a room, each with every room that it is true of.'),
  answers: byId(answerWords).optional().describe("By topic, in place of the topic's own."),
};

export const caseAnswers = byId(z.union([answerWords, byId(answerWords)]))
  .optional()
  .describe("By topic, in place of the site's and the topic's own. Each is a list, or a list for each truth.");
