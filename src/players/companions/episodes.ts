import { z } from 'zod';
import type { SurvivalMemory } from '../../archive/records.js';
import type { BoardView, PlayerView } from '../../engine/view.js';
import { MEMORY } from '../../text/memory.js';

export const IMPORTANCE = { 'close-call': 0.9, strategy: 0.7, principle: 0.5 } as const;

const episodeShape = z.object({
  site: z.string(),
  sealed: z.boolean(),
  /** By name. Where it was found, or else where it sat the stalk out. */
  room: z.string(),
  moment: z.enum(['investigation', 'sending']),
  /** What it had meant to do before the warning. */
  precaution: z.enum(['none', 'shelter', 'withdraw']),
  cover: z.enum(['van', 'hidden', 'still', 'open']),
  fate: z.enum(['unfound', 'escaped', 'taken']),
});

/** How one stalk went for the Survivor. It has no field that could name a member. */
export type Episode = z.infer<typeof episodeShape>;
export type Precaution = Episode['precaution'];

export function memoryOf(episode: Episode): SurvivalMemory {
  const kind = episode.fate === 'unfound' ? 'strategy' : 'close-call';
  return { kind, importance: IMPORTANCE[kind], text: MEMORY.episode(episode), outcome: JSON.stringify(episode) };
}

/** Nothing for a principle, or for a memory in a form that this version does not know. */
export function episodeIn({ outcome }: SurvivalMemory): Episode | undefined {
  try {
    return episodeShape.parse(JSON.parse(outcome));
  } catch {
    return undefined;
  }
}

export const PRINCIPLES: SurvivalMemory[] = MEMORY.principles.map((text) => ({
  kind: 'principle',
  importance: IMPORTANCE.principle,
  text,
  outcome: '',
}));

export function momentOf({ board }: PlayerView): Episode['moment'] {
  return board.phase.status === 'sending' ? 'sending' : 'investigation';
}

function coverOf({ peril, room }: PlayerView): Episode['cover'] {
  const status = peril?.posture.status;
  return room.van ? 'van' : status === 'hidden' || status === 'still' ? status : 'open';
}

/** Whether a Lockdown has ended and counted everyone left inside as taken, which says nothing about how they hid. */
export function sealedIn({ phase, lockdown }: BoardView): boolean {
  if (phase.status !== 'ended' || !lockdown) return false;
  return lockdown.getaway !== undefined || phase.ending !== 'everyone-taken';
}

/** Follows a stalk from turn to turn. */
export class Vigil {
  #open: Episode | undefined;

  /** Gives the episode once the stalk is over, or has taken the watcher. */
  watch(view: PlayerView, precaution: Precaution): Episode | undefined {
    const { board, room, peril } = view;
    const open = this.#open;
    if (board.threat === 'calm' || view.spirit) {
      this.#open = undefined;
      if (!open || view.notice?.kind === 'false-alarm') return undefined;
      return view.spirit && !sealedIn(board) ? { ...open, fate: 'taken' } : open;
    }
    if (open?.fate === 'escaped') return undefined;
    const found = peril?.escape !== undefined;
    this.#open = {
      site: board.site.name,
      sealed: board.lockdown !== undefined,
      room: room.name,
      moment: open?.moment ?? momentOf(view),
      precaution: open?.precaution ?? precaution,
      cover: found && open?.room === room.name ? open.cover : coverOf(view),
      fate: found ? 'escaped' : 'unfound',
    };
    return undefined;
  }
}
