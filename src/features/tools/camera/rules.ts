import { z } from 'zod';
import type { Feature, Outcome, Player, Scene, Stage } from '../../../engine/index.js';
import { action, baseOf, field, huntState, Modifier, noticeKind, opened, Reaction } from '../../../engine/index.js';
import { holds, items, putDown } from '../../bag/state.js';
import { objectives } from '../../debrief/rules.js';
import { makeNoise } from '../../hearing/rules.js';
import {
  canShow,
  type EvidenceKind,
  evidenceKinds,
  logReading,
  pictureSeed,
  readingBarred,
  readsAs,
  twinGroups,
} from '../../journal/evidence.js';
import { journalView } from '../../journal/rules.js';
import { progress } from '../../rounds/rules.js';
import { keepsNotice } from '../../stalk/hooks.js';
import { agitate, danger, inCalm, inStalk } from '../../stalk/state.js';
import { think } from '../../talk/lines.js';
import { supplies } from '../../things/state.js';
import { veil } from '../../veil/state.js';
import { type Look, lookOf, PARTS } from './look.js';

declare module '../../../engine/pack.js' {
  interface Ghost {
    camera: Form;
  }
}

declare module '../../journal/rules.js' {
  interface JournalView {
    photos?: number;
    film?: number;
    form?: Form;
  }
}

export const FORMS = ['silhouette', 'glitch', 'face', 'blur'] as const;
export type Form = (typeof FORMS)[number];

export const FILM_ROLL = 3;
export const FLASH_PROVOKES = 18;
const PHOTO_CHANCE = 75;

const form = z.enum(FORMS).optional();
export const roll = huntState('camera', { film: field.count, photos: field.count, form, caughtStalking: field.flag });
export const photographed = noticeKind('photo', { seed: z.number(), form, look: z.array(z.enum(PARTS)).optional() });
/** It is given the seed of a photograph that shows the ghost. */
export const caughtOnFilm = new Reaction<Scene, [Player, number]>();
export const caughtStalking = new Reaction<Scene>();

/** How the ghost looks in a photograph, where that differs from the guide. */
export const lookPhotographed = new Modifier<Look, Stage>();

export const cameraEvidence: EvidenceKind<Form> = {
  id: 'camera',
  findings: FORMS,
  of: ({ camera }) => camera,
  shown: roll.select(({ form }) => form),
  readPointBlank: (scene, player, works) => obstacleToPhoto(scene, player) ?? void expose(scene, player, works),
};

function obstacleToPhoto(scene: Scene, player: Player): Outcome {
  if (!holds(player, 'camera')) return 'no-camera';
  return roll(scene.hunt).film === 0 ? 'no-film' : readingBarred.first(scene, player);
}

/** A look names the ghost, so it is kept back until the photograph is the reading that does that anyway. */
function isLastReading(scene: Scene): boolean {
  const otherIsVeiled = twinGroups.first(scene) !== undefined && veil(scene.hunt).tool !== 'camera';
  return !otherIsVeiled && evidenceKinds.all(scene).every(({ shown }) => !shown || shown(scene.hunt));
}

function expose(scene: Scene, player: Player, works: boolean): void {
  const { hunt } = scene;
  const own = roll(hunt);
  own.film -= 1;
  own.photos += 1;
  const finding =
    works && player.room === hunt.ghost.room ? readsAs.apply(scene.ghost, scene, 'camera').camera : undefined;
  if (logReading(scene, player, { tool: 'camera', finding, details: {} })) own.form ??= finding;
  if (finding) think(scene, player, 'photo');
  const look = finding && isLastReading(scene) ? lookPhotographed.apply(lookOf(scene.ghost), scene) : undefined;
  const seed = pictureSeed(scene);
  if (finding) caughtOnFilm.fire(scene, player, seed);
  photographed.give(player, { seed, form: finding, ...(look && { look }) });
  agitate(scene, FLASH_PROVOKES);
  makeNoise(scene, player, 'shutter', 'some');
  if (finding && danger(hunt).threat.status === 'stalk') {
    own.caughtStalking = true;
    caughtStalking.fire(scene);
  }
}

function takePhoto(scene: Scene, player: Player): Outcome {
  const obstacle = obstacleToPhoto(scene, player);
  if (!obstacle && canShow(scene, player, 'camera')) expose(scene, player, scene.dice.percent(PHOTO_CHANCE));
  return obstacle;
}

export const photo = action({ kind: 'photo', when: inCalm, spends: true, deed: 'photographed', rule: takePhoto });
export const snap = action({ kind: 'snap', when: inStalk, spends: true, deed: 'photographed', rule: takePhoto });

export const cameraRules: Feature = {
  id: 'camera',
  state: [roll],
  actions: [photo, snap],
  hooks: [
    evidenceKinds.add(cameraEvidence),
    items.add({ id: 'camera', issuedTo: 'shared' }),
    items.add({ id: 'film', pooled: ({ hunt }) => Object.assign(roll(hunt), { film: roll(hunt).film + FILM_ROLL }) }),
    supplies.add('film', 30),
    supplies.add('film', 70),
    opened.add((scene) => {
      roll(scene.hunt).film = scene.hunt.settings.film;
      putDown(scene, baseOf(scene), ['film', 'film']);
    }),
    keepsNotice.add((_stage, player) => photographed.on(player) !== undefined),
    progress.add(({ hunt }) => ({ found: roll(hunt).photos })),
    objectives.add({ id: 'stalk-photo', met: ({ hunt }) => roll(hunt).caughtStalking }, 10),
    journalView.add(({ hunt }) => ({ photos: roll(hunt).photos, film: roll(hunt).film, form: roll(hunt).form })),
  ],
};
