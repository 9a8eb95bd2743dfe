import { type Action, actionRules, forbidden, type Outcome } from './action.js';
import { Dice } from './dice.js';
import { draftOf, finishDraft } from './draft.js';
import type { Hunt, Seat } from './hunt.js';
import { end, interludeSettled, seatSettled, settled, timers } from './lifecycle.js';
import { type Answer, answerTo, type Memo } from './memo.js';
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

function sceneOn({ hunt, pack, site, layout, ghost, hooks }: Stage, now: HuntTime): Scene {
  return { hunt: draftOf(hunt, now), pack, site, layout, ghost, hooks, dice: new Dice(hunt.dice), events: [] };
}

function finish(scene: Scene, before: Hunt): Change {
  settle(scene);
  scene.hunt.dice = scene.dice.state;
  return { kind: 'changed', hunt: finishDraft(scene.hunt, before), events: scene.events };
}

/** Runs a rule on a draft. The hunt that it was given is left as it was. */
export function play(stage: Stage, rule: (scene: Scene) => void, now: HuntTime = stage.hunt.now): Change {
  const scene = sceneOn(stage, now);
  rule(scene);
  return finish(scene, stage.hunt);
}

/** Applies one action. The same inputs always give the same outcome. */
export function step(stage: Stage, seat: Seat, action: Action): Change | Refusal {
  if (stage.hunt.phase.status === 'ended') return { kind: 'refused', reason: 'ended' };
  const scene = sceneOn(stage, stage.hunt.now);
  const { phase, now } = scene.hunt;
  if (phase.status === 'lobby') phase.closesAt = now + LOBBY_IDLE;
  // An old button may ask for a feature that this hunt is played without.
  const rule = actionRules.all(stage).find(({ kind }) => kind === action.kind);
  const player = stage.hunt.players[seat];
  const reason = rule
    ? ((player && forbidden.first(stage, player, action)) ?? rule.run(scene, seat, action))
    : 'not-possible';
  return reason ? { kind: 'refused', reason } : finish(scene, stage.hunt);
}

const askTimers = (hook: typeof timers, memo: Memo): Answer<Timer[] | false | undefined>[] =>
  hook.all(memo).map(answerTo);

export function nextTimer(memo: Memo): Timer | undefined {
  const { phase } = memo.hunt;
  if (phase.status === 'ended') return undefined;
  if (phase.status === 'lobby') return { at: phase.closesAt, fire: (scene) => end(scene, 'stopped') };
  if (phase.status === 'interlude') return { at: phase.closesAt, fire: () => undefined };
  let soonest: Timer | undefined;
  for (const answer of memo.kept(timers, undefined, askTimers)) {
    const due = memo.latest(answer);
    if (due) for (const next of due) if (!soonest || next.at < soonest.at) soonest = next;
  }
  return soonest;
}
