import type { Role, Witness } from '../../engine/index.js';

declare module '../../engine/pack.js' {
  interface Pack {
    cases: Case[];
  }
}

export const CUSTODIES = ['return', 'publish', 'erase'] as const;
export const TREATMENTS = ['preservation', 'appropriation', 'dissolution'] as const;
export type Custody = (typeof CUSTODIES)[number];
export type Treatment = (typeof TREATMENTS)[number];

/** A text for each truth's id. A pack may give one text for them all. */
export type ByTruth = Record<string, string>;

/** Who the ghost was. It is drawn apart from the ghost's kind, and can be played on any site. */
export interface Case {
  id: string;
  title: string;
  /** The dead person, and the first line of their dossier. */
  subject: { name: string; summary: string };
  /** A second living person, placed on the site by seed. Their topics are self, comfort, history and case. */
  witness: Omit<Witness, 'room'>;
  board: BoardQuestion[];
  truths: Truth[];
  artifacts: Artifact[];
  /**
   * By the id of each artifact that lies out from the start: the leads that follow, in order, if the crew reads that one
   * first. Each artifact read after it opens the next lead. A route need not name every artifact.
   */
  routes: Record<string, string[]>;
  consents: Consent[];
  /** The choice as it is offered, and what comes of it. */
  custody: Record<Custody, { offer: string; outcome: string }>;
  debriefs: Record<Treatment, string>;
}

/** Cases or truths, as entries that can be looked up by name. */
export function byTitle(entries: { id: string; title: string }[]): { id: string; name: string }[] {
  return entries.map(({ id, title }) => ({ id, name: title }));
}

export interface BoardQuestion {
  id: string;
  prompt: string;
  options: { id: string; text: string }[];
}

export interface Truth {
  id: string;
  /** What members collect. */
  title: string;
  /** Shown when the gate opens. */
  story: string;
  /** An option's id for each question's id. */
  answers: Record<string, string>;
}

export interface Artifact {
  id: string;
  name: string;
  /** The first reading. */
  text: ByTruth;
  /** What each role makes of it. */
  readings: Record<Role, ByTruth>;
  /** The question that it answers. The board asks a question only once the crew has read something that settles it. */
  settles?: string;
  /** The line that it adds to the dossier. */
  dossier: ByTruth;
  /** Makes it unreliable: how it reads the second time and after. `{deed}` is something that the reader has just done. */
  rereads: ByTruth[];
}

export interface Consent {
  id: string;
  /** Offered once this artifact has been read. */
  artifact: string;
  /** A button: "Open the sealed letter". */
  offer: string;
  /** Named before the choice. */
  cost: string;
  /** The shortcut: the board's question that it answers outright. */
  reveals: string;
  leaning: Exclude<Treatment, 'preservation'>;
  /** `remains` is how the artifact reads from then on. */
  accepted: Consequences & { scene: ByTruth; remains?: string };
  refused: Consequences & { scene: string };
}

/** Where a choice shows afterwards. */
export interface Consequences {
  /** Above every artifact read later. */
  framing: string;
  /** What the ghost does. */
  ghost: string;
  /** What the case's witness says when next spoken to. */
  witness: string;
  dossier: string;
  /** Above the custody choice. */
  custody: string;
  /** Follows the chooser's call sign in the debrief: "opened the letter that was not theirs". */
  cited: string;
}
