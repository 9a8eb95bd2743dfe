import { z } from 'zod';
import type { SurvivalMemory } from '../../archive/records.js';
import type { PlayerView } from '../../engine/index.js';
import type { Text } from '../../text/messages.js';
import { leftInside, type SeatContext, sealed } from '../hooks.js';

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

export function memoryOf(t: Text, episode: Episode): SurvivalMemory {
  const kind = episode.fate === 'unfound' ? 'strategy' : 'close-call';
  const text = t.plain('memory-episode', { ...episode, moment: t.plain(`memory-${episode.moment}`) });
  return { kind, importance: IMPORTANCE[kind], text, outcome: JSON.stringify(episode) };
}

/** Nothing for a principle, or for a memory in a form that this version does not know. */
export function episodeIn({ outcome }: SurvivalMemory): Episode | undefined {
  try {
    return episodeShape.parse(JSON.parse(outcome));
  } catch {
    return undefined;
  }
}

export function principles(t: Text): SurvivalMemory[] {
  const importance = IMPORTANCE.principle;
  return t.list('memory-principles').map((text) => ({ kind: 'principle', importance, text, outcome: '' }));
}

export function momentOf({ board }: PlayerView): Episode['moment'] {
  return board.phase.status === 'sending' ? 'sending' : 'investigation';
}

function coverOf({ peril, room }: PlayerView): Episode['cover'] {
  const status = peril?.posture.status;
  return room.van ? 'van' : status === 'hidden' || status === 'still' ? status : 'open';
}

/** Follows a stalk from turn to turn. */
export class StalkRecorder {
  #open: Episode | undefined;

  /** Gives the episode once the stalk is over, or has taken the watcher. */
  watch(context: SeatContext, precaution: Precaution): Episode | undefined {
    const { view, board } = context;
    const { room, peril } = view;
    const open = this.#open;
    if (board.threat === 'calm' || view.spirit) {
      this.#open = undefined;
      if (!open || view.notice?.kind === 'false-alarm') return undefined;
      return view.spirit && !leftInside.first(context) ? { ...open, fate: 'taken' } : open;
    }
    if (open?.fate === 'escaped') return undefined;
    const found = peril?.escape !== undefined;
    this.#open = {
      site: board.site.name,
      sealed: sealed.first(context) ?? false,
      room: room.name,
      moment: open?.moment ?? momentOf(view),
      precaution: open?.precaution ?? precaution,
      cover: found && open?.room === room.name ? open.cover : coverOf(view),
      fate: found ? 'escaped' : 'unfound',
    };
    return undefined;
  }
}
