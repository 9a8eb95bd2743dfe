import { type Hunt, type Player, type RoomId, SECOND, type Stage } from '../../engine/index.js';
import { isDark, walker } from '../site/state.js';
import { escapeOdds, keenness } from './hooks.js';
import { peril } from './state.js';

const FEROCITY = 0.13;
const GETAWAY = { alert: 5 * SECOND, gentle: 12 * SECOND, unaware: 15 * SECOND };
/** Someone who has just made a noise is still catching their breath. */
const BREATHLESS = 3 * SECOND;
/** The percent chance of being found when it is in the room. */
export const EXPOSURE = { hidden: 25, crouchedInDark: 30, stillInDark: 45, still: 65, exposed: 100 };
/** Percent chances of getting away once found. */
const ESCAPE = { clear: 70, pastIt: 45, lostEachTime: 10, lostForEachTaken: 25, least: 15 };

export function getawayTime({ settings }: Hunt, player: Player): number {
  if (!peril(player).alert) return GETAWAY.unaware;
  return settings.gentle ? GETAWAY.gentle : GETAWAY.alert;
}

/** A ghost that angers faster than usual also searches harder and grips tighter, by this many points. */
function ferocity(stage: Stage): number {
  return keenness.apply(Math.round((stage.hunt.settings.agitation - 100) * FEROCITY), stage);
}

function withFerocity(stage: Stage, exposure: number): number {
  return Math.min(EXPOSURE.exposed, exposure + ferocity(stage));
}

export function hiddenExposure(stage: Stage, blown: boolean): number {
  return blown ? EXPOSURE.exposed : withFerocity(stage, EXPOSURE.hidden);
}

export function stillExposure(stage: Stage, player: Player): number {
  const inDark = walker(player).stance === 'crouch' ? EXPOSURE.crouchedInDark : EXPOSURE.stillInDark;
  return withFerocity(stage, isDark(stage, player.room) ? inDark : EXPOSURE.still);
}

export function exposureOf(stage: Stage, player: Player): number {
  const { posture, noiseAt } = peril(player);
  if (noiseAt !== undefined && stage.hunt.now - noiseAt < BREATHLESS) return EXPOSURE.exposed;
  if (posture.status === 'hidden') return hiddenExposure(stage, posture.blown);
  return posture.status === 'still' ? stillExposure(stage, player) : EXPOSURE.exposed;
}

/** Without a door, the chance of standing one's ground. */
export function escapeChance(stage: Stage, player: Player, door?: RoomId): number {
  const { hunt } = stage;
  const base = door !== undefined && door === hunt.ghost.cameFrom ? ESCAPE.pastIt : ESCAPE.clear;
  // It is stronger for everyone that it has taken, or a large crew could never lose.
  const fed = hunt.players.filter(({ taken }) => taken).length * ESCAPE.lostForEachTaken;
  const chance = base - ferocity(stage) - fed - peril(player).escapes * ESCAPE.lostEachTime;
  return escapeOdds.apply(Math.max(ESCAPE.least, chance), stage, player);
}
