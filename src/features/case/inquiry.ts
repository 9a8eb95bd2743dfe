import { z } from 'zod';
import { field, huntState, type Stage } from '../../engine/index.js';
import type { Artifact, Case, Consent, Consequences, Custody, Treatment, Truth } from './content.js';
import { CUSTODIES } from './content.js';

const CUSTODY_LEANS: Record<Custody, Treatment> = {
  return: 'preservation',
  publish: 'appropriation',
  erase: 'dissolution',
};
const WEIGHTS = { custody: 4, accepted: 3 };

const choiceSchema = z.object({ consent: z.string(), accepted: z.boolean(), seat: z.int(), at: z.number() });
type Choice = z.output<typeof choiceSchema>;

/** The crew's progress on the case. Its choices are never archived, reported or logged: they go with the live hunt. */
export const inquiry = huntState('case', {
  case: z.string(),
  truth: z.string(),
  witnessRoom: z.string(),
  /** Where each artifact lies, or will once its lead opens. */
  rooms: z.record(z.string(), z.string()),
  /** In the order that the crew found them. The first sets the route. */
  read: field.ids,
  answers: z.record(z.string(), z.string()).default({}),
  solved: field.flag,
  choices: z.array(choiceSchema).default([]),
  custody: z.object({ choice: z.enum(CUSTODIES), seat: z.int() }).optional(),
});

/** An inquiry beside its written case. */
export interface CaseFile {
  inquiry: ReturnType<typeof inquiry>;
  written: Case;
  truth: Truth;
}

export function caseFileOf({ hunt, pack }: Stage): CaseFile {
  const own = inquiry(hunt);
  const written = pack.cases.find(({ id }) => id === own.case);
  const truth = written?.truths.find(({ id }) => id === own.truth);
  if (!written || !truth) throw new Error("The hunt's case is not in its pack");
  return { inquiry: own, written, truth };
}

/** Each artifact read opens one more lead on the route that the first one set. */
export function openLeads({ inquiry: own, written }: CaseFile): string[] {
  const [first] = own.read;
  return first === undefined ? [] : (written.routes[first] ?? []).slice(0, own.read.length);
}

export function unreadArtifacts(file: CaseFile): Artifact[] {
  const open = [...Object.keys(file.written.routes), ...openLeads(file)];
  return file.written.artifacts.filter(({ id }) => open.includes(id) && !file.inquiry.read.includes(id));
}

export function readArtifacts({ inquiry: own, written }: CaseFile): Artifact[] {
  return own.read.flatMap((id) => written.artifacts.filter((artifact) => artifact.id === id));
}

type ChoiceMade = Choice & { offered: Consent; effects: Consequences };

export function choicesMade({ inquiry: own, written }: CaseFile): ChoiceMade[] {
  return own.choices.flatMap((choice) => {
    const offered = written.consents.find(({ id }) => id === choice.consent);
    return offered ? [{ ...choice, offered, effects: choice.accepted ? offered.accepted : offered.refused }] : [];
  });
}

export function isRevealed(file: CaseFile, question: string): boolean {
  return choicesMade(file).some(({ accepted, offered }) => accepted && offered.reveals === question);
}

export function isAskable(file: CaseFile, question: string): boolean {
  return isRevealed(file, question) || readArtifacts(file).some(({ settles }) => settles === question);
}

export function consentsOnOffer({ inquiry: own, written }: CaseFile): Consent[] {
  return written.consents.filter(
    ({ id, artifact }) =>
      !own.solved && own.read.includes(artifact) && !own.choices.some(({ consent }) => consent === id),
  );
}

/** Preservation is only for a crew with no trespass at all. Nothing for a crew that made no choice. */
export function treatmentOf(file: CaseFile): Treatment | undefined {
  const { custody, choices } = file.inquiry;
  const weights: Record<Treatment, number> = { appropriation: 0, dissolution: 0, preservation: 0 };
  if (custody) weights[CUSTODY_LEANS[custody.choice]] += WEIGHTS.custody;
  for (const { accepted, offered } of choicesMade(file)) if (accepted) weights[offered.leaning] += WEIGHTS.accepted;
  if (weights.dissolution > weights.appropriation) return 'dissolution';
  if (weights.appropriation > 0) return 'appropriation';
  return custody || choices.length > 0 ? 'preservation' : undefined;
}
