import { z } from 'zod';
import { ACCESSES } from '../engine/index.js';
import { byId, id, list, mapping, patterned, tag, text } from './fields.js';
import { CASE_COUNTS, COUNTS, LENGTHS } from './limits.js';
import { lookSchema } from './look-schema.js';
import { answerWords, caseAnswers, oneWord } from './topic-schema.js';

const name = text(LENGTHS.name);
const prose = text(LENGTHS.text);
const passage = text(LENGTHS.passage);
const note = text(LENGTHS.note);
const choice = text(LENGTHS.choice);

function byTruth(each: z.ZodType<string>): z.ZodType<WrittenByTruth> {
  return z.union([each, byId(each)]);
}

/** What a site's witness and a case's have in common. */
export const witnessFields = {
  id,
  name,
  look: prose,
  colour: patterned(/^#[0-9a-fA-F]{6}$/, 'a colour written "#rrggbb"', LENGTHS.id),
  respects: tag(ACCESSES).describe('Whose papers win their trust.'),
};

export const keepsakeList = list(
  mapping({ name: name.describe('Lower case, no article.'), look: prose }),
  1,
  COUNTS.alternatives,
);

const question = mapping({
  id,
  prompt: choice,
  options: list(mapping({ id, text: choice }), CASE_COUNTS.fewestOptions, CASE_COUNTS.options),
});

const truth = mapping({
  id,
  title: name.describe('What members collect.'),
  story: passage.describe('Shown when the gate opens.'),
  answers: byId(id).describe("An option's id for each question's id."),
});

const artifact = mapping({
  id,
  name,
  text: byTruth(passage).describe('The first reading.'),
  readings: mapping({ detective: byTruth(prose), smuggler: byTruth(prose) }).describe('What each role makes of it.'),
  settles: id.optional().describe('The question that it answers.'),
  dossier: byTruth(note).describe('The line that it adds to the dossier.'),
  rereads: list(byTruth(passage), 0, CASE_COUNTS.rereads)
    .default(() => [])
    .describe('Makes it unreliable: how it reads the second time and after. May hold {deed}.'),
  answers: answerWords.optional().describe('What the ghost says when it is asked about this.'),
});

const consequences = {
  framing: note.describe('Above every artifact read later.'),
  ghost: note.describe('What the ghost does.'),
  witness: note.describe("What the case's witness says when next spoken to."),
  dossier: note,
  custody: note.describe('Above the custody choice.'),
  cited: note.describe("Follows the chooser's call sign in the debrief."),
};

const consent = mapping({
  id,
  artifact: id.describe('Offered once this artifact has been read.'),
  offer: text(LENGTHS.offer).describe('A button.'),
  cost: prose.describe('The human cost, named before the choice.'),
  reveals: id.describe('The question that it answers outright.'),
  leaning: tag(['appropriation', 'dissolution']),
  accepted: mapping({
    scene: byTruth(passage),
    remains: passage.optional().describe('How the artifact reads afterwards. Without it, the scene is shown.'),
    ...consequences,
  }),
  refused: mapping({ scene: passage, ...consequences }),
});

const custody = mapping({ offer: prose, outcome: prose });

export const caseSchema = mapping({
  id,
  title: name,
  subject: mapping({ name, summary: prose }).describe('The dead person, and the first line of their dossier.'),
  trueName: byTruth(oneWord).optional().describe('What someone close called them. Only solving the case gives it.'),
  look: lookSchema.optional().describe('Their build, dress and head, for a photograph.'),
  keepsakes: keepsakeList.optional().describe('Things of their own. None should be one of the artifacts.'),
  answers: caseAnswers,
  witness: mapping(witnessFields),
  board: list(question, 1, CASE_COUNTS.questions),
  truths: list(truth, CASE_COUNTS.fewestTruths, CASE_COUNTS.truths),
  artifacts: list(artifact, CASE_COUNTS.fewestArtifacts, CASE_COUNTS.artifacts),
  routes: byId(list(id, 0, CASE_COUNTS.artifacts)).describe(
    'For each artifact that lies out from the start, the leads that follow if it is read first.',
  ),
  consents: list(consent, CASE_COUNTS.fewestConsents, CASE_COUNTS.consents),
  custody: mapping({ return: custody, publish: custody, erase: custody }),
  debriefs: mapping({ preservation: passage, appropriation: passage, dissolution: passage }),
});

/** One text for every truth, or one for each. */
export type WrittenByTruth = string | Record<string, string>;
export type WrittenCase = z.output<typeof caseSchema>;
