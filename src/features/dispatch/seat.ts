import { z } from 'zod';
import type { Guard, Hunt, Outcome, Player, Scene, Stage } from '../../engine/index.js';
import { action, aliveOnSite, crew, living, noticeKind, SECOND, underWay } from '../../engine/index.js';
import { handOverTools } from '../bag/rules.js';
import { decide } from '../ballot/rules.js';
import { isInvestigating } from '../ballot/state.js';
import { identityOf } from '../crew/roster.js';
import { member } from '../crew/state.js';
import { passenger } from '../driving/rules.js';
import { seize } from '../stalk/peril.js';
import { atLeisure, danger } from '../stalk/state.js';
import { learn } from '../talk/state.js';
import { desk, dispatcherOf, isDispatcher, isLastOne, shifts } from './state.js';

export const TIME_TO_DECIDE = 60 * SECOND;
/** With nobody left indoors, a stalk lasts only this much longer. */
const LAST_PROWL = 6 * SECOND;

export const relieved = noticeKind('relieved', { callSign: z.string() });

const orInLobby =
  (guard: Guard): Guard =>
  (scene, player) =>
    scene.hunt.phase.status === 'lobby' ? undefined : guard(scene, player);

export function timeAtDesk(hunt: Hunt, player: Player): number {
  const { seat, since } = desk(hunt);
  const spell = seat === player.seat ? hunt.now - Math.max(since, hunt.beganAt ?? hunt.now) : 0;
  return shifts(player).served + spell;
}

export function vacate({ hunt }: Scene, player: Player): void {
  const own = desk(hunt);
  if (own.posted === player.seat) own.posted = undefined;
  if (own.seat !== player.seat) return;
  shifts(player).served = timeAtDesk(hunt, player);
  Object.assign(own, { seat: undefined, decideBy: undefined, chargeAt: undefined });
}

/** Anyone in the van can take over, so a Dispatch who has gone quiet holds nobody up. */
function sit(scene: Scene, player: Player): void {
  const { hunt } = scene;
  const before = dispatcherOf(hunt);
  if (before) {
    vacate(scene, before);
    relieved.give(before, { callSign: identityOf(player.seat).callSign });
  }
  Object.assign(desk(hunt), { seat: player.seat, since: hunt.now, posted: undefined });
  handOverTools(scene, player);
}

export function obstacleToSitting({ hunt, layout }: Stage, player: Player): Outcome {
  if (player.taken) return 'taken';
  if (player.room !== layout.van) return 'desk-in-van';
  if (living(hunt).length < 2) return 'no-field-team';
  return isDispatcher(hunt, player) ? 'not-possible' : undefined;
}

export const takeDesk = action({
  kind: 'take-desk',
  when: orInLobby(aliveOnSite),
  rule: (scene, player) => obstacleToSitting(scene, player) ?? void sit(scene, player),
});

export const leaveDesk = action({
  kind: 'leave-desk',
  when: orInLobby(aliveOnSite),
  rule(scene, player): Outcome {
    if (!isDispatcher(scene.hunt, player)) return 'not-dispatch';
    return underWay(scene.hunt) && isLastOne(scene.hunt) ? 'desk-dead' : void vacate(scene, player);
  },
});

/** No companion minds a seat in the van, so this takes no trust. */
export const postCompanion = action({
  kind: 'post-companion',
  args: { seat: z.int(), on: z.boolean() },
  when: orInLobby(atLeisure),
  rule(scene, _asker, { seat, on }): Outcome {
    const { hunt, layout } = scene;
    const companion = living(hunt).find((player) => player.seat === seat && member(player).companion);
    if (!companion) return 'not-possible';
    if (living(hunt).length < 2) return 'no-field-team';
    if (!on) return void vacate(scene, companion);
    if (isDispatcher(hunt, companion)) return undefined;
    if (companion.room === layout.van) return void sit(scene, companion);
    desk(hunt).posted = seat;
    return void handOverTools(scene, companion);
  },
});

/** The last one alive takes the plan in with them. */
export function goIn(scene: Scene, player: Player): void {
  if (!isDispatcher(scene.hunt, player)) return;
  if (isLastOne(scene.hunt)) for (const fact of ['site.plan', 'site.hiding']) learn(scene, player, fact, 'desk');
  vacate(scene, player);
}

/** The time to decide runs only in the calm, when the van is unlocked. */
export function mindLastOne(scene: Scene, dispatcher: Player): void {
  const { hunt } = scene;
  const [own, { threat }] = [desk(hunt), danger(hunt)];
  if (!isLastOne(hunt)) own.decideBy = undefined;
  else if (!crew(hunt).some(({ taken }) => taken)) vacate(scene, dispatcher);
  else if (threat.status === 'calm') own.decideBy ??= hunt.now + TIME_TO_DECIDE;
  else if (threat.status === 'stalk') threat.endsAt = Math.min(threat.endsAt, hunt.now + LAST_PROWL);
}

/** A running engine waits no longer for the taken to vote. Whoever has done nothing is fetched. */
export function runOutOfTime(scene: Scene): void {
  const { hunt } = scene;
  const dispatcher = dispatcherOf(hunt);
  desk(hunt).decideBy = undefined;
  if (!dispatcher) return;
  if (passenger(dispatcher).aboard && isInvestigating(hunt)) decide(scene);
  else {
    desk(hunt).cameOut = true;
    seize(scene, dispatcher);
  }
}
