import { z } from 'zod';
import type { Feature, Hunt, HuntTime, Scene, Stage } from '../../engine/index.js';
import {
  boardView,
  end,
  field,
  huntState,
  MAX_MINUTES,
  MINUTE,
  Query,
  Reaction,
  timer,
  timers,
  underWay,
} from '../../engine/index.js';
import { began } from '../crew/state.js';

declare module '../../engine/view.js' {
  interface BoardView {
    endsAt: HuntTime;
    round: number;
    /** When the hunt will stop, unless the crew finds something first. */
    stagnantAt?: HuntTime;
  }
}

export const STAGNANT_ROUNDS = 5;

const fingerprint = z.object({ found: field.count, puzzles: field.count, marks: z.string().default('') });
type Fingerprint = z.output<typeof fingerprint>;

/** `round` counts those that have closed, and `fingerprint` is the crew's progress as the last one did. */
export const rounds = huntState('rounds', {
  round: field.count,
  fingerprint: fingerprint.prefault({}),
  unchanged: field.count,
  /** Milliseconds taken off the time limit. */
  forfeited: field.count,
  /** Milliseconds for which the clock has been stopped. */
  stopped: field.count,
});

/** A feature's share of the crew's progress. `found` must never fall. */
export const progress = new Query<Partial<Fingerprint>, Stage>();
export const roundClosed = new Reaction<Scene>();

export function deadlineOf(hunt: Hunt): HuntTime {
  const { stopped, forfeited } = rounds(hunt);
  const allowed = Math.min(MAX_MINUTES * MINUTE, hunt.settings.minutes * MINUTE + stopped);
  return (hunt.beganAt ?? hunt.now) + allowed - forfeited;
}

function roundEndsAt(hunt: Hunt): HuntTime {
  return (hunt.beganAt ?? hunt.now) + (rounds(hunt).round + 1) * MINUTE + rounds(hunt).stopped;
}

function fingerprintOf(stage: Stage): Fingerprint {
  const sum = { found: 0, puzzles: 0, marks: '' };
  for (const { found = 0, puzzles = 0, marks = '' } of progress.each(stage))
    Object.assign(sum, { found: sum.found + found, puzzles: sum.puzzles + puzzles, marks: sum.marks + marks });
  return sum;
}

function foundNothing(stage: Stage, now = fingerprintOf(stage)): boolean {
  const before = rounds(stage.hunt).fingerprint;
  return now.found === before.found && now.puzzles === before.puzzles && now.marks === before.marks;
}

function closeRound(scene: Scene): void {
  const own = rounds(scene.hunt);
  const now = fingerprintOf(scene);
  own.unchanged = foundNothing(scene, now) ? own.unchanged + 1 : 0;
  own.fingerprint = now;
  own.round += 1;
  if (own.unchanged >= STAGNANT_ROUNDS) end(scene, 'stagnant');
  else roundClosed.fire(scene);
}

export const roundRules: Feature = {
  id: 'rounds',
  state: [rounds],
  hooks: [
    began.add((scene) => Object.assign(rounds(scene.hunt), { fingerprint: fingerprintOf(scene) })),
    timers.add(({ hunt }) => [
      ...timer(deadlineOf(hunt), (scene) => end(scene, 'out-of-time')),
      ...timer(roundEndsAt(hunt), closeRound),
    ]),
    boardView.add((stage) => {
      const { hunt } = stage;
      const { round, unchanged } = rounds(hunt);
      const lastChance = underWay(hunt) && unchanged >= STAGNANT_ROUNDS - 1 && foundNothing(stage);
      return { endsAt: deadlineOf(hunt), round: round + 1, stagnantAt: lastChance ? roundEndsAt(hunt) : undefined };
    }),
  ],
};
