import type { Feature, Opening, Outcome, Player, Scene, Stage } from '../../engine/index.js';
import { action, cue, Dice, lineup, opened, seatSettled, settled } from '../../engine/index.js';
import { isInvestigating } from '../ballot/state.js';
import { forTheName, scoreParts } from '../debrief/rules.js';
import { readingBarred, twinGroups, veiledTool, wordsToDrawOut } from '../journal/evidence.js';
import { worsen } from '../pressure/rules.js';
import { escapeOdds } from '../stalk/hooks.js';
import { lookFor } from '../stalk/stalking.js';
import { expose, inStalk, isFound, threatOf } from '../stalk/state.js';
import { lineupFor, suspectsFor, underVeil } from './lineup.js';
import { darer, groupsOf, instrumentsOf, liftsVeil, type Proof, proofs, twinOf, veil } from './state.js';

export const DARE_CHANCE = 66.67;
/** Points off the chance of getting away afterwards. Any less, and daring would beat testing. */
export const DARE_COSTS = 35;
/** It remembers, as if this many more stalks had passed. */
export const DARE_WORSENS = 2;
export const PROOF_POINTS = 200;

function drawVeil({ hunt, pack }: Scene, opening: Opening): void {
  veil.start(hunt, { tool: lineupFor(opening, pack)?.veil ?? '', why: Dice.seeded(`veil:${opening.seed}`).below(60) });
}

export function obstacleToDaring(stage: Stage, player: Player): Outcome {
  const { hunt } = stage;
  if (!veiledTool.first(stage)) return 'veil-lifted';
  if (wordsToDrawOut.apply(0, stage) > 0) return 'no-shape';
  if (threatOf(hunt) !== 'stalk' || player.room !== hunt.ghost.room) return 'not-face-to-face';
  return isFound(player) ? 'found' : readingBarred.first(stage, player);
}

export const dare = action({
  kind: 'dare',
  when: (scene, player) => inStalk(scene, player) ?? obstacleToDaring(scene, player),
  spends: true,
  deed: 'dared',
  rule(scene, player): Outcome {
    cue(scene, { kind: 'dare' });
    darer(player).faceToFace = true;
    worsen(scene.hunt, DARE_WORSENS);
    expose(player);
    lookFor(scene, player);
    return instrumentsOf(scene).veiled?.readPointBlank?.(scene, player, scene.dice.percent(DARE_CHANCE));
  },
});

function proofSoFar(stage: Stage): Proof | undefined {
  const { hunt } = stage;
  const [{ veiled, open }, twin] = [instrumentsOf(stage), twinOf(stage)];
  if (!twin) return open.every(({ shown }) => shown?.(hunt)) ? 'no-twin' : undefined;
  if (veiled?.shown?.(hunt)) return veil(hunt).liftedAt === undefined ? 'dare' : 'case';
  return proofs.first(stage, twin);
}

function keepUp(scene: Scene): void {
  const { hunt } = scene;
  const { liftedAt, provedBy } = veil.peek(hunt);
  if (liftedAt === undefined && liftsVeil.first(scene)) veil(hunt).liftedAt = hunt.now;
  const proof = !provedBy && isInvestigating(hunt) && wordsToDrawOut.apply(0, scene) === 0 && proofSoFar(scene);
  if (proof) veil(hunt).provedBy = proof;
}

export const veilRules: Feature = {
  id: 'veil',
  playsIn: underVeil,
  state: [veil, darer],
  actions: [dare],
  hooks: [
    lineup.add(({ pack }, opening) => suspectsFor(opening, pack)),
    opened.add(drawVeil),
    veiledTool.add(({ hunt }) => veil(hunt).liftedAt === undefined && veil(hunt).tool),
    twinGroups.add(groupsOf),
    // Before salt, which still works.
    escapeOdds.add(
      (chance, _stage, player) => (darer(player).faceToFace ? Math.max(0, chance - DARE_COSTS) : chance),
      -1,
    ),
    seatSettled.add((_scene, player) => {
      if (darer.peek(player).faceToFace && !isFound(player)) darer(player).faceToFace = false;
    }),
    // Last, so that it sees whatever else has just come to light.
    settled.add(keepUp, 50),
    scoreParts.add((stage) => ['proof', veil(stage.hunt).provedBy ? forTheName(stage, PROOF_POINTS) : 0]),
  ],
};
