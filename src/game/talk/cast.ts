import { caseFileOf } from '../case/inquiry.js';
import { oncePer } from '../once.js';
import type { Site, Witness } from '../pack.js';
import type { Stage } from '../scene.js';
import type { Speaker } from '../terms.js';

export type Character = Witness & { speaker: Speaker };

const localWitness = oncePer((site: Site): Character => ({ speaker: 'witness', ...site.witness }));

/** The living who are not crew: the site's own witness, and the one that the case brings. */
export function castOf(stage: Stage): Character[] {
  const file = caseFileOf(stage);
  const local = localWitness(stage.site);
  return file ? [local, { speaker: 'case-witness', ...file.written.witness, room: file.inquiry.witnessRoom }] : [local];
}

export function characterFor(stage: Stage, speaker: Speaker = 'witness'): Character {
  return (speaker === 'case-witness' && castOf(stage)[1]) || localWitness(stage.site);
}
