import { z } from 'zod';
import type { Ghost, Stage } from '../../engine/index.js';
import { field, huntState, lastPer, Query, seatState, suspectsOf } from '../../engine/index.js';
import type { Named } from '../../text/messages.js';
import { type EvidenceKind, evidenceKinds } from '../journal/evidence.js';

/** A way of telling the ghost from its twin for certain. */
export type Proof = Named<'proof'>;

export const veil = huntState('veil', {
  tool: z.string(),
  /** Picks the reason that the lobby gives. */
  why: field.count,
  liftedAt: field.time,
  /** What first proved it, if that was before the crew chose a name. */
  provedBy: field.id,
});

/** They have dared it, and are not clear of it yet. */
export const darer = seatState('veil', { faceToFace: field.flag });

export const liftsVeil = new Query<true, Stage>();
/** It is given the ghost's twin. */
export const proofs = new Query<Proof, Stage, [Ghost]>();

export function instrumentsOf(stage: Stage): { veiled?: EvidenceKind; open: EvidenceKind[] } {
  const all = evidenceKinds.all(stage).filter(({ shown }) => shown);
  const veiled = all.find(({ id }) => id === veil.peek(stage.hunt).tool);
  return { veiled, open: all.filter((kind) => kind !== veiled) };
}

const grouped = lastPer((suspects: Ghost[], kinds: readonly EvidenceKind[], veiled: string): Ghost[][] => {
  const working = kinds.filter(({ id }) => id !== veiled);
  const groups = new Map<string, Ghost[]>();
  for (const ghost of suspects) {
    const findings = working.map((kind) => kind.of(ghost)).join();
    groups.set(findings, [...(groups.get(findings) ?? []), ghost]);
  }
  return [...groups].sort(([one], [other]) => one.localeCompare(other)).map(([, group]) => group);
});

export function groupsOf(stage: Stage): Ghost[][] {
  return grouped(suspectsOf(stage), evidenceKinds.all(stage), veil.peek(stage.hunt).tool);
}

export function twinOf(stage: Stage): Ghost | undefined {
  const isGhost = ({ id }: Ghost): boolean => id === stage.ghost.id;
  return groupsOf(stage)
    .find((group) => group.some(isGhost))
    ?.find((ghost) => !isGhost(ghost));
}
