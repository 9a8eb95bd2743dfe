import { create } from 'mutative';
import { type Action, actionRules, forbidden, type Outcome } from './action.js';
import { Dice } from './dice.js';
import type { Hunt, Player, Seat } from './hunt.js';
import { end, interludeSettled, seatSettled, settled, timers } from './lifecycle.js';
import { LOBBY_IDLE } from './opening.js';
import { type HuntEvent, living, type Scene, type Stage, type Timer, underWay } from './scene.js';
import type { HuntTime } from './time.js';

export interface Change {
  kind: 'changed';
  hunt: Hunt;
  events: HuntEvent[];
}

export interface Refusal {
  kind: 'refused';
  reason: NonNullable<Outcome>;
}

/** Whatever follows from a change, whichever rule made it. */
function settle(scene: Scene): void {
  const { hunt } = scene;
  if (hunt.phase.status === 'interlude') interludeSettled.fire(scene);
  if (!underWay(hunt)) return;
  const alive = living(hunt);
  if (alive.length === 0) {
    end(scene, 'everyone-taken');
    return;
  }
  settled.fire(scene);
  if (underWay(hunt)) for (const player of alive) seatSettled.fire(scene, player);
}

/** A panel shows a notice only until it has been read, so it needs to know how old one is. */
function dateNotices(before: Hunt, after: Hunt): Hunt {
  const isNew = ({ seat, notice }: Player): boolean => notice !== undefined && notice !== before.players[seat]?.notice;
  if (!after.players.some(isNew)) return after;
  return {
    ...after,
    players: after.players.map((player) => (isNew(player) ? { ...player, noticeAt: after.now } : player)),
  };
}

function draft(stage: Stage): [Scene, () => Change] {
  const [hunt, finish] = create(stage.hunt);
  const scene: Scene = { ...stage, hunt: hunt as Hunt, dice: new Dice(stage.hunt.dice), events: [] };
  const commit = (): Change => {
    settle(scene);
    scene.hunt.dice = scene.dice.state;
    return { kind: 'changed', hunt: dateNotices(stage.hunt, finish()), events: scene.events };
  };
  return [scene, commit];
}

/** Runs a rule on a draft. The hunt that it was given is left as it was. */
export function play(stage: Stage, rule: (scene: Scene) => void): Change {
  const [scene, finish] = draft(stage);
  rule(scene);
  return finish();
}

/** Applies one action. The same inputs always give the same outcome. */
export function step(stage: Stage, seat: Seat, action: Action): Change | Refusal {
  if (stage.hunt.phase.status === 'ended') return { kind: 'refused', reason: 'ended' };
  const [scene, finish] = draft(stage);
  const { phase, now } = scene.hunt;
  if (phase.status === 'lobby') phase.closesAt = now + LOBBY_IDLE;
  // An old button may ask for a feature that this hunt is played without.
  const rule = actionRules.all(stage).find(({ kind }) => kind === action.kind);
  const player = stage.hunt.players[seat];
  const reason = rule
    ? ((player && forbidden.first(stage, player, action)) ?? rule.run(scene, seat, action))
    : 'not-possible';
  return reason ? { kind: 'refused', reason } : finish();
}

export function nextTimer(stage: Stage): Timer | undefined {
  const { phase } = stage.hunt;
  if (phase.status === 'ended') return undefined;
  if (phase.status === 'lobby') return { at: phase.closesAt, fire: (scene) => end(scene, 'stopped') };
  if (phase.status === 'interlude') return { at: phase.closesAt, fire: () => undefined };
  let soonest: Timer | undefined;
  for (const due of timers.each(stage)) for (const next of due) if (!soonest || next.at < soonest.at) soonest = next;
  return soonest;
}

/** Plays out whatever fell due by itself, in order. */
export function advance(stage: Stage, now: HuntTime): Change {
  const events: HuntEvent[] = [];
  let { hunt } = stage;
  for (let due = nextTimer(stage); due && due.at <= now; due = nextTimer({ ...stage, hunt })) {
    const change = play({ ...stage, hunt: { ...hunt, now: Math.max(hunt.now, due.at) } }, due.fire);
    events.push(...change.events);
    hunt = change.hunt;
  }
  return { kind: 'changed', hunt: { ...hunt, now: Math.max(hunt.now, now) }, events };
}
