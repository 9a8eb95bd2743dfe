import { z } from 'zod';
import type { Feature, Hunt, Scene, Stage, Thing, Timer } from '../../engine/index.js';
import { addOnce, crew, cue, Dice, huntState, living, SECOND, settled, timer, timers } from '../../engine/index.js';
import { inquiry } from '../case/inquiry.js';
import { caseRules } from '../case/rules.js';
import { isSending, isUnfound, withholdsPull } from '../sending/rules.js';
import { interrupt, walker } from '../site/state.js';
import { isCalm } from '../stalk/state.js';
import { learn } from '../talk/state.js';
import { furnishings } from '../things/state.js';
import { underVeil } from '../veil/lineup.js';
import { concealment } from './concealment.js';
import { clueSchema, riddleFor } from './riddle.js';

export const CLUE_EVERY = 40 * SECOND;

export const riddle = huntState('clues', {
  /** What the box will say each time. It is drawn when the ghost is named. */
  sayings: z.array(z.array(clueSchema)).default([]),
  /** The thing that holds the keepsake, by name. */
  holder: z.string().default(''),
  heardAt: z.array(z.number()).default([]),
});

export const isSearching = (hunt: Hunt): boolean => isSending(hunt) && isUnfound(hunt);

function holderOf({ hunt, layout }: Stage): Thing | undefined {
  const { stash, keepsakeRoom } = furnishings.peek(hunt);
  return layout.room(keepsakeRoom).things.find(({ id }) => stash[id] === 'keepsake');
}

function speak(scene: Scene): void {
  riddle(scene.hunt).heardAt.push(scene.hunt.now);
  cue(scene, { kind: 'static' });
}

/** A clue that falls due in a stalk waits until it can be read. */
function nextClue({ hunt }: Stage): Timer[] {
  const { sayings, heardAt } = riddle(hunt);
  const last = heardAt.at(-1);
  const due = last !== undefined && heardAt.length < sayings.length && isCalm(hunt) && isSearching(hunt);
  return due ? timer(last + CLUE_EVERY, speak) : [];
}

function keepUpSearch(scene: Scene): void {
  const { hunt } = scene;
  const holder = isSearching(hunt) && holderOf(scene);
  if (!holder) return;
  const { keepsakeRoom, decor } = furnishings.peek(hunt);
  if (riddle.peek(hunt).heardAt.length === 0) {
    const sayings = riddleFor(scene, keepsakeRoom, Dice.seeded(`clues:${decor}`));
    Object.assign(riddle(hunt), { sayings, holder: holder.name });
    speak(scene);
  }
  // Whoever knows what to look for does not walk past it, even on a site where everything is hidden.
  for (const player of living(hunt).filter(({ room }) => room === keepsakeRoom)) {
    if (holder.hidden) addOnce(walker(player).knownThings, holder.id);
    interrupt(scene, player, 'sight');
  }
}

function learnFromCase(scene: Scene): void {
  const { hunt } = scene;
  if (!hunt.featureIds.includes(caseRules.id) || !inquiry.peek(hunt).solved || !isUnfound(hunt)) return;
  for (const player of crew(hunt)) learn(scene, player, 'ghost.keepsake', 'case');
}

export const clueRules: Feature = {
  id: 'clues',
  playsIn: (draw) => underVeil(draw) && !draw.opening.settings.hints,
  state: [riddle],
  hooks: [
    ...concealment,
    withholdsPull.add(() => true),
    timers.add(nextClue),
    // After the ballot, which may just have named it.
    settled.add(keepUpSearch, 2),
    settled.add(learnFromCase),
  ],
};
