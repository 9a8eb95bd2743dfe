import type { Evidence, Hooked, Player, Stage } from '../../engine/index.js';
import { compose, Hook, Query } from '../../engine/index.js';
import type { Named } from '../../text/messages.js';

/**
 * What a result keeps of one member's hunt, beyond its columns. A feature adds its own with `declare module`. They are
 * stored as JSON for good, so make each optional, and never put the Archive Trace or a consent choice here.
 */
export interface Facts {
  /** Of the crew. Companions are counted apart. */
  members?: number;
  survivors?: number;
  companions?: number;
}

/** One member's part in a hunt that earned them points. */
export interface Outing {
  ending: string;
  difficulty: string;
  mode: string;
  daily: boolean;
  durationMs: number;
  /** These three are ids. The truth's is `CASE/TRUTH`, if the crew reconstructed it. */
  site: string;
  ghost: string;
  truth?: string;
  role: string;
  survived: boolean;
  facts: Facts;
}

/** All that the archive has of a hunt whose result carries no facts. */
export interface PastHunt {
  huntId: string;
  /** The member's own. */
  callSign: string;
  members: { callSign: string; survived: boolean }[];
  evidence: (Omit<Evidence, 'seat'> & { callSign: string })[];
}

export interface Commendation {
  /** Its name is the message `commendation-<id>`, and its `.how` is given the `$goal`. */
  id: Named<'commendation'>;
  /** How many it takes. Without this, one. */
  goal?: number;
  /** True counts the hunt. A text counts once, however many hunts give it. */
  counts(outing: Outing): boolean | string | undefined;
  /** It also counts a win in which the ghost was not sent, for a mode that has such a thing. */
  evenUnsent?: boolean;
}

/** Asked as a hunt ends, of the features that it was played with. */
export const facts = new Query<Facts, Stage, [Player]>();
/** As many of the same facts as the evidence log can tell. */
export const pastFacts = new Query<Facts, Hooked, [PastHunt]>();
/** They are listed in this order. */
export const commendations = new Hook<Commendation>();

export function recallFacts(features: Hooked, past: PastHunt): Facts {
  return compose(pastFacts.each(features, past));
}

export function aboveNovice({ difficulty }: Outing): boolean {
  return difficulty !== 'novice';
}
