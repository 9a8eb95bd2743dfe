import { z } from 'zod';
import type { Stage } from '../../engine/index.js';
import { field, forbidden, huntState, living, notify, opened, preferring } from '../../engine/index.js';
import { setTest } from '../habits/kit.js';
import { makeNoise } from '../hearing/rules.js';
import { coverless, darkened } from '../site/state.js';
import { keenness, stalkEnds } from '../stalk/hooks.js';
import { bearingOf, diceOf, twist } from './twist.js';

export const KEENER_IN_THE_DARK = 8;
/** Deep enough to be on the way to most things. */
const DOORS_FROM_VAN = 3;

export const mains = huntState('blackout', { room: z.string(), on: field.flag });

const isOff = ({ hunt }: Stage): boolean => !mains(hunt).on;

export const blackout = twist(
  {
    id: 'blackout',
    multiplier: 1.15,
    opensAt: 'visitor',
    feel(stage, player) {
      const { room, on } = mains(stage.hunt);
      const notes = [{ room, note: 'door-fuse-box' } as const];
      if (on) return { line: 'twist-blackout.on', notes, weight: 'faint' };
      const button = player.room === room ? 'label-fuse' : undefined;
      return { line: 'twist-blackout.off', bearing: bearingOf(stage, player, room), notes, button };
    },
    meddle(scene, player) {
      const own = mains(scene.hunt);
      if (own.on || player.room !== own.room) return 'not-here';
      own.on = true;
      for (const other of living(scene.hunt)) notify(other, 'lights-on');
      return void makeNoise(scene, player, 'knock', 'some');
    },
  },
  [
    opened.add(({ hunt, layout }, opening) => {
      const rooms = preferring(layout.indoors, ({ id }) => layout.doors(layout.van, id) === DOORS_FROM_VAN);
      mains.start(hunt, { room: diceOf(opening).pick(rooms).id });
    }),
    darkened.add((stage, room) => isOff(stage) && room !== stage.layout.van),
    coverless.add(isOff),
    keenness.add((usual, stage) => usual + (isOff(stage) ? KEENER_IN_THE_DARK : 0)),
    forbidden.add((stage, _player, action) => isOff(stage) && setTest.read(action)?.test === 'switch' && 'no-power'),
    stalkEnds.add(({ hunt }) => Object.assign(mains(hunt), { on: false })),
  ],
  mains,
);
