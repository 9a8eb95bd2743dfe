import { type Hunt, type HuntTime, SECOND, timer, timers } from '../../engine/index.js';
import { carrying, drowned } from '../hearing/rules.js';
import { crewShare } from '../stalk/state.js';
import { twist } from './twist.js';

/** A minute holds three of these, so a round always closes in the same lull. */
const CYCLE = 20 * SECOND;
export const THUNDER = { from: 4 * SECOND, until: 16 * SECOND };
/** How much a provocation counts. */
export const TEMPER = { thunder: 0.45, lull: 1.7 };
const DOORS_DROWNED = 2;

function weather({ now, beganAt = 0 }: Hunt): { thunder: boolean; until: HuntTime } {
  const into = (now - beganAt) % CYCLE;
  const next = [THUNDER.from, THUNDER.until].find((edge) => into < edge) ?? CYCLE + THUNDER.from;
  return { thunder: next === THUNDER.until, until: now - into + next };
}

export const storm = twist(
  {
    id: 'storm',
    multiplier: 1.1,
    opensAt: 'visitor',
    screens: ['box', 'kit', 'look'],
    feel({ hunt }) {
      const { thunder, until } = weather(hunt);
      return {
        line: thunder ? 'twist-storm.thunder' : 'twist-storm.lull',
        until,
        weight: thunder ? 'urgent' : undefined,
      };
    },
  },
  [
    // Nothing is stored. The wake is what redraws the panels.
    timers.add(({ hunt }) => timer(weather(hunt).until, () => undefined)),
    drowned.add(({ hunt }) => weather(hunt).thunder),
    carrying.add((doors) => Math.max(0, doors - DOORS_DROWNED)),
    crewShare.add((usual, { hunt }) => usual * (weather(hunt).thunder ? TEMPER.thunder : TEMPER.lull), 10),
  ],
);
