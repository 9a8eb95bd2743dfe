import { type Hunt, type HuntTime, type Scene, SECOND, type Stage, type Timer, timer } from '../../engine/index.js';
import { agitate, danger } from '../stalk/state.js';
import { haunting } from './state.js';

// Agitation stands at nothing while the ghost rests after a stalk. A choice made then must still have its price.

export const CALMS = 25;
export const RESTS_LONGER = 20 * SECOND;

function restEnds(hunt: Hunt): HuntTime | undefined {
  const { threat } = danger(hunt);
  return threat.status === 'calm' ? threat.restsUntil : undefined;
}

export function isResting(hunt: Hunt): boolean {
  return hunt.now < (restEnds(hunt) ?? 0);
}

export function provoke(scene: Scene, amount: number): void {
  if (isResting(scene.hunt)) haunting(scene.hunt).grudge += amount;
  else agitate(scene, amount);
}

export function soothe({ hunt }: Scene): void {
  const own = danger(hunt);
  if (own.threat.status === 'calm' && isResting(hunt)) own.threat.restsUntil += RESTS_LONGER;
  else own.agitation = Math.max(0, own.agitation - CALMS);
}

function wake(scene: Scene): void {
  const own = haunting(scene.hunt);
  agitate(scene, own.grudge);
  own.grudge = 0;
}

export function grudgeTimers({ hunt }: Stage): Timer[] {
  return haunting(hunt).grudge > 0 ? timer(restEnds(hunt), wake) : [];
}
