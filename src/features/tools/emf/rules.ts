import { z } from 'zod';
import type { Feature, Player, PlayerView, Scene, Stage } from '../../../engine/index.js';
import { field, seatSettled, seatState, seatView } from '../../../engine/index.js';
import { items } from '../../bag/state.js';
import { isInvestigating } from '../../ballot/state.js';
import { setsOut } from '../../crew/state.js';
import { interrupt, walker } from '../../site/state.js';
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
/** From this level, the tools reach it. */
export const CLOSE = 4;

export const needle = seatState('emf', {
  metres: z.number().default(Number.MAX_SAFE_INTEGER),
  room: field.id,
  trend: z.enum(TRENDS).default('level'),
});

export function emfLevel(metres: number): number {
  return REACH_METRES.reduce((level, reach) => level + Number(metres <= reach), 0);
}

/** From 0 to 5, and 0 in a hunt with no meter. */
export function emfOf({ emf }: PlayerView): number {
  return emf?.level ?? 0;
}

function metresToGhost({ hunt, layout }: Stage, { room }: Player): number {
  return layout.metres(room, hunt.ghost.room);
}

function readEmf(scene: Scene, player: Player): void {
  const { room } = player;
  const metres = metresToGhost(scene, player);
  const was = needle.peek(player);
  if (metres === was.metres && room === was.room) return;
  const { metres: last, room: from = room, trend: shown } = was;
  const [level, before] = [emfLevel(metres), emfLevel(last)];
  const byMove = metres === last || level + before === 0 ? 'level' : metres < last ? 'up' : 'down';
  // The arrow is about the player's own last move. Once the ghost has changed the reading, it no longer applies.
  const trend: Trend = room !== from ? byMove : level === before ? shown : 'level';
  Object.assign(needle(player), { metres, room, trend });
  const seeking = isInvestigating(scene.hunt) && walker.peek(player).journey?.goal !== scene.layout.van;
  if (level > before && level >= CLOSE && seeking) interrupt(scene, player, 'close');
  if (level === 5 && isCalm(scene.hunt)) think(scene, player, 'ghost-near');
}

export const emfRules: Feature = {
  id: 'emf',
  state: [needle],
  hooks: [
    items.add({ id: 'emf', issuedTo: 'everyone' }),
    setsOut.add((scene, player) => needle.start(player, { metres: metresToGhost(scene, player), room: player.room })),
    seatSettled.add(readEmf),
    seatView.add((_stage, player) => ({
      emf: { level: emfLevel(needle(player).metres), trend: needle(player).trend },
    })),
  ],
};
