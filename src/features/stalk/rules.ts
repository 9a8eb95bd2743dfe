import type { Feature, Player, Scene } from '../../engine/index.js';
import { acting, crew, ending, living, resumed, SECOND, settled, timers } from '../../engine/index.js';
import { leaving } from '../crew/state.js';
import { noiseReachesGhost } from '../hearing/rules.js';
import { roundClosed } from '../rounds/rules.js';
import { entering } from '../site/state.js';
import { getawayTime } from './exposure.js';
import { stalkBegins, stalkEnds } from './hooks.js';
import { hide, keepStill, knock, perilTimers, run, usePlace } from './peril.js';
import { renewSign, stalkTimers, stir } from './stalking.js';
import { agitate, danger, expose, inDanger, isCalm, isFound, peril } from './state.js';

const ROUND_PROVOKES = 30;

/** After time spent down, a warning starts again, and nobody is held to have seen their panel. */
function startWarningAgain({ hunt }: Scene): void {
  const { threat } = danger(hunt);
  if (threat.status === 'calm') return;
  const warningEnds = hunt.now + hunt.settings.warningSeconds * SECOND;
  if (threat.status === 'warning') threat.stalkAt = warningEnds;
  else threat.stepAt = Math.max(threat.stepAt, warningEnds);
  for (const player of living(hunt)) {
    const own = peril(player);
    own.alert = false;
    if (own.posture.status === 'found') own.posture.takenAt = hunt.now + getawayTime(hunt, player);
  }
}

function hearPlayer({ hunt }: Scene, player: Player): void {
  const own = peril(player);
  danger(hunt).lastNoise = player.room;
  own.noiseAt = hunt.now;
  if (own.posture.status === 'hidden') own.posture.blown = true;
}

function forgetPlaces({ hunt }: Scene): void {
  if (hunt.settings.gentle) for (const player of living(hunt)) peril(player).usedPlaces = [];
}

export const stalkRules: Feature = {
  id: 'stalk',
  state: [danger, peril],
  actions: [run, hide, keepStill, knock],
  hooks: [
    timers.add(perilTimers),
    timers.add(stalkTimers),
    settled.add(stir),
    stalkBegins.add(({ hunt }) => living(hunt).forEach(usePlace)),
    stalkEnds.add(forgetPlaces),
    resumed.add(startWarningAgain),
    noiseReachesGhost.add(hearPlayer),
    entering.add((_scene, player) => expose(player)),
    acting.add((scene, player) => {
      if (inDanger(scene, player)) peril(player).alert = true;
    }),
    leaving.add(({ hunt }, player) => {
      // Leaving is no way out of its hands.
      if (isFound(player) && crew(hunt).length > 1) player.taken = true;
      expose(player);
    }),
    roundClosed.add((scene) => {
      agitate(scene, ROUND_PROVOKES);
      if (isCalm(scene.hunt)) renewSign(scene);
    }),
    ending.add(({ hunt }) => Object.assign(danger(hunt), { threat: { status: 'calm', restsUntil: hunt.now } })),
  ],
};
