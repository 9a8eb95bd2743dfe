import { z } from 'zod';
import type { Feature, Player, PlayerView, Scene, Stage } from '../../../engine/index.js';
import { seatSettled, seatState, seatView } from '../../../engine/index.js';
import { items } from '../../bag/state.js';
import { setsOut } from '../../crew/state.js';
import { isCalm } from '../../stalk/state.js';
import { think } from '../../talk/lines.js';

declare module '../../../engine/view.js' {
  interface PlayerView {
    emf?: { level: number; trend: Trend };
  }
}

export const TRENDS = ['up', 'down', 'level'] as const;
export type Trend = (typeof TRENDS)[number];

/** The farthest that each level reads, from 5 down to 1. */
const REACH_METRES = [4, 10, 18, 28, 40];

export const needle = seatState('emf', {
  metres: z.number().default(Number.MAX_SAFE_INTEGER),
  trend: z.enum(TRENDS).default('level'),
});

export function emfLevel(metres: number): number {
  return REACH_METRES.filter((reach) => metres <= reach).length;
}

/** From 0 to 5, and 0 in a hunt with no meter. */
export function emfOf({ emf }: PlayerView): number {
  return emf?.level ?? 0;
}

function metresToGhost({ hunt, layout }: Stage, { room }: Player): number {
  return layout.metres(room, hunt.ghost.room);
}

function readEmf(scene: Scene, player: Player): void {
  const [metres, last] = [metresToGhost(scene, player), needle(player).metres];
  if (metres === last) return;
  const outOfReach = emfLevel(metres) === 0 && emfLevel(last) === 0;
  needle.start(player, { metres, trend: outOfReach ? 'level' : metres < last ? 'up' : 'down' });
  if (emfLevel(metres) === 5 && isCalm(scene.hunt)) think(scene, player, 'ghost-near');
}

export const emfRules: Feature = {
  id: 'emf',
  state: [needle],
  hooks: [
    items.add({ id: 'emf', issuedTo: 'everyone' }),
    setsOut.add((scene, player) => needle.start(player, { metres: metresToGhost(scene, player) })),
    seatSettled.add(readEmf),
    seatView.add((_stage, player) => ({
      emf: { level: emfLevel(needle(player).metres), trend: needle(player).trend },
    })),
  ],
};
