import { field, huntState } from '../../engine/index.js';
import { meter } from '../../text/format.js';
import { isInvestigating } from '../ballot/state.js';
import { worsen } from '../pressure/rules.js';
import { stalkBegins } from '../stalk/hooks.js';
import { crewShare, danger, FURY } from '../stalk/state.js';
import { twist } from './twist.js';

/** How much a provocation counts. */
export const TEMPER = { asleep: 0.62, awake: 1.2 };
/** It wakes as if this many stalks had passed. */
export const WAKES_WORSE = 3;
const BARS = 10;

export const sleep = huntState('light-sleeper', { woken: field.flag });

export const lightSleeper = twist(
  {
    id: 'light-sleeper',
    multiplier: 1.1,
    opensAt: 'sitter',
    screens: ['box', 'kit', 'journal'],
    feel({ hunt }) {
      if (sleep(hunt).woken) return { line: 'twist-light-sleeper.awake', weight: 'faint' };
      if (!isInvestigating(hunt)) return { line: 'twist-light-sleeper.named', weight: 'faint' };
      const left = Math.ceil((BARS * (FURY - danger(hunt).agitation)) / FURY);
      return { line: 'twist-light-sleeper.asleep', values: { bars: meter(left, BARS) } };
    },
  },
  [
    crewShare.add((usual, { hunt }) => usual * (sleep(hunt).woken ? TEMPER.awake : TEMPER.asleep), 10),
    stalkBegins.add(({ hunt }) => {
      if (sleep(hunt).woken || !isInvestigating(hunt)) return;
      sleep(hunt).woken = true;
      worsen(hunt, WAKES_WORSE);
    }),
  ],
  sleep,
);
