import type { Hunt, HuntTime, Scene } from '../../engine/index.js';
import { field, huntState, SECOND, timer, timers } from '../../engine/index.js';
import { began, counted } from '../crew/state.js';
import { stoodDown } from '../stalk/hooks.js';
import { crewShare, danger, FURY } from '../stalk/state.js';
import { twist } from './twist.js';

/** Its temper is wound up a step at a time, so incense and the like still buy time. */
export const TICK = 8 * SECOND;
const TICKS_TO_FURY = 10;
/** For each of the crew after the first, since more hands get more done between strokes. */
const FASTER_FOR_EACH = 0.35;
const MOST_COUNTED = 4;

export const spring = huntState('clockwork', { tickedAt: field.count });

function stepOf(hunt: Hunt): number {
  const rate = hunt.settings.agitation * (1 + FASTER_FOR_EACH * (Math.min(counted(hunt).length, MOST_COUNTED) - 1));
  return Math.round(rate / TICKS_TO_FURY);
}

/** The clock stands while the ghost rests. */
function nextTick(hunt: Hunt): HuntTime | undefined {
  const { threat } = danger(hunt);
  return threat.status === 'calm' ? Math.max(spring(hunt).tickedAt, threat.restsUntil) + TICK : undefined;
}

function wind({ hunt }: Scene): void {
  spring(hunt).tickedAt = hunt.now;
}

function tick(scene: Scene): void {
  const own = danger(scene.hunt);
  own.agitation = Math.min(FURY, own.agitation + stepOf(scene.hunt));
  wind(scene);
}

export const clockwork = twist(
  {
    id: 'clockwork',
    multiplier: 1.1,
    opensAt: 'clairvoyant',
    screens: ['box', 'kit', 'journal', 'look'],
    feel({ hunt }) {
      const [next, ticks] = [nextTick(hunt), Math.ceil((FURY - danger(hunt).agitation) / stepOf(hunt))];
      if (next === undefined) return undefined;
      return ticks > 0
        ? { line: 'twist-clockwork.ticking', until: next + (ticks - 1) * TICK }
        : { line: 'twist-clockwork.due' };
    },
  },
  [
    ...[began, stoodDown].map((hook) => hook.add(wind)),
    timers.add(({ hunt }) => timer(nextTick(hunt), tick)),
    crewShare.add(() => 0, 10),
  ],
  spring,
);
