import type { Feature, Scene } from '../../engine/index.js';
import { Dice, opened, reopened, settled, timers } from '../../engine/index.js';
import { progress } from '../rounds/rules.js';
import { darkened, traces } from '../site/state.js';
import { danger } from '../stalk/state.js';
import { learn } from '../talk/state.js';
import { underVeil } from '../veil/lineup.js';
import { proofs } from '../veil/state.js';
import { KIT } from './content.js';
import { CARRIED, kit, kitTimers, packKit, setTest, tendKit } from './kit.js';
import { casebook, habitSeen, type Meeting, met, ownCasebook } from './meeting.js';

const CANDLE_CALMS = 45;

function beCalmed({ hunt }: Scene, { habit }: Meeting): void {
  if (habit === 'sits-with-candle') danger(hunt).agitation = Math.max(0, danger(hunt).agitation - CANDLE_CALMS);
}

export const habitRules: Feature = {
  id: 'habits',
  playsIn: underVeil,
  state: [casebook, ownCasebook, kit],
  actions: [packKit, setTest],
  hooks: [
    // Whatever the last crew left in the bag. Choosing better is up to the players.
    opened.add(({ hunt }, { seed }) =>
      kit.start(hunt, { carried: Dice.seeded(`kit:${seed}`).shuffled(KIT).slice(0, CARRIED) }),
    ),
    reopened.add(({ hunt }, earlier) => kit.start(hunt, kit(earlier))),
    timers.add(kitTimers),
    // After the ghost has stirred, so that a warning calls a meeting off.
    settled.add(tendKit, 1),
    met.add(beCalmed),
    habitSeen.add(
      (scene, player, habit) => habit === 'takes-doll' && learn(scene, player, 'ghost.favourite', 'observation'),
    ),
    darkened.add(({ hunt }, room) =>
      casebook.peek(hunt).seen.some((seen) => seen.habit === 'light-off' && seen.room === room),
    ),
    traces.add(
      ({ hunt }, room) => kit(hunt).laid.some((set) => set.room === room && set.test !== 'call') && 'trace-test',
    ),
    proofs.add(({ hunt }, twin) => {
      const telling = casebook.peek(hunt).seen.find(({ habit }) => habit && !twin.habits?.includes(habit));
      return telling && `test-${telling.test}`;
    }),
    progress.add(({ hunt }) => ({ found: casebook(hunt).seen.length })),
  ],
};
