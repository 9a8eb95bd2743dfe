import { z } from 'zod';
import { field, type Hunt, type Player, type Scene, seatState } from '../../engine/index.js';
import { member } from '../crew/state.js';

const DEEDS_KEPT = 6;
/** How much prying brings on each stage. */
const STAGE_AT = [0, 3, 7, 11];
const STAGES = [0, 1, 2, 3] as const;
export const PRYING = { read: 1, reread: 2, consent: 3, guess: 1, gate: 2 } as const;

export type ArchiveStage = (typeof STAGES)[number];

/** `at` is in milliseconds into the investigation. */
const deed = z.object({ kind: z.string(), room: z.string(), at: z.number() });
export type Deed = z.output<typeof deed>;

export const reader = seatState('case', {
  /** The Archive Trace: a player's own latest actions in this hunt, and nothing else about them. */
  trace: z.array(deed).default([]),
  /** How far they have pried into the case, which is what the archive answers to. */
  prying: field.count,
  /** How many times they have read each artifact. */
  readings: z.record(z.string(), z.int()).default({}),
});

export function noteDeed({ hunt }: Scene, player: Player, kind: string): void {
  const last = reader.peek(player).trace.at(-1);
  if (member.peek(player).companion || (last?.kind === kind && last.room === player.room)) return;
  const own = reader(player);
  // Of a walk through several rooms, only the arrival is kept.
  const earlier = kind === 'entered' && last?.kind === kind ? own.trace.slice(0, -1) : own.trace;
  own.trace = [...earlier.slice(1 - DEEDS_KEPT), { kind, room: player.room, at: hunt.now - (hunt.beganAt ?? 0) }];
}

export function archiveStage({ settings }: Hunt, player: Player): ArchiveStage {
  return STAGES.findLast((stage) => stage <= settings.horror && reader(player).prying >= (STAGE_AT[stage] ?? 0)) ?? 0;
}
