import { z } from 'zod';
import type { Bed, Feature, Player, Scene } from '../../engine/index.js';
import { field, hashText, seatState } from '../../engine/index.js';
import { commendations, type Facts, facts, type Outing, type PastHunt, pastFacts } from '../career/outing.js';
import { danger } from '../stalk/state.js';
import { type Look, lookOf } from '../tools/camera/look.js';
import { caughtOnFilm, FORMS, type Form } from '../tools/camera/rules.js';

declare module '../career/outing.js' {
  interface Facts {
    /** Their best of that hunt. */
    photo?: Negative;
  }
}

/** Enough to draw a photograph again. One from an evidence log lacks the last three. */
export interface Negative {
  seed: number;
  room: string;
  form: Form;
  stalking?: boolean;
  bed?: Bed;
  look?: Look;
}

const shot = z.object({ seed: z.number(), room: z.string(), stalking: field.flag });
export const photographer = seatState('album', { best: shot.optional() });

/** One for any photograph of it, one more in a stalk, and one more on Nightmare. */
export function starsOf({ facts: { photo }, difficulty }: Outing): number {
  return photo ? 1 + Number(photo.stalking === true) + Number(difficulty === 'nightmare') : 0;
}

/** The hunts with the best photograph of each ghost, given the oldest first. Of two as good, the earlier stays. */
export function albumOf<Hunt extends Outing>(outings: Hunt[]): Hunt[] {
  const best = new Map<string, Hunt>();
  for (const outing of outings) {
    const kept = best.get(outing.ghost);
    if (starsOf(outing) > (kept ? starsOf(kept) : 0)) best.set(outing.ghost, outing);
  }
  return [...best.values()];
}

function keepIfBetter({ hunt, layout }: Scene, player: Player, seed: number): void {
  const [own, stalking] = [photographer(player), danger(hunt).threat.status === 'stalk'];
  if (!own.best || (stalking && !own.best.stalking)) own.best = { seed, room: layout.room(player.room).name, stalking };
}

/** The log kept no seed, so the print is of the same room from another corner. */
function fromLog({ huntId, callSign, evidence }: PastHunt): Facts | undefined {
  const entry = evidence.find((one) => one.tool === 'camera' && one.finding && one.callSign === callSign);
  const form = FORMS.find((known) => known === entry?.finding);
  return entry && form && { photo: { seed: hashText(huntId), room: entry.room, form } };
}

export const albumRules: Feature = {
  id: 'album',
  state: [photographer],
  hooks: [
    caughtOnFilm.add(keepIfBetter),
    facts.add(({ ghost, site }, player) => {
      const { best } = photographer(player);
      return best && { photo: { ...best, form: ghost.camera, bed: site.bed, look: lookOf(ghost) } };
    }),
    pastFacts.add((_features, past) => fromLog(past)),
    commendations.add({ id: 'hold-still', counts: ({ facts: { photo } }) => photo?.stalking }),
    commendations.add({ id: 'family-album', goal: 12, counts: ({ facts: { photo }, ghost }) => photo && ghost }),
    commendations.add({ id: 'front-page', counts: (outing) => starsOf(outing) === 3 }, 1),
  ],
};
