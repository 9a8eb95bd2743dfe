import { create } from 'mutative';
import { type Action, type Outcome, type Refusal, spends } from './action.js';
import { ballotTimers } from './crew/ballot.js';
import { join } from './crew/seats.js';
import { Dice } from './dice.js';
import { dispatch } from './dispatch.js';
import type { HuntEvent } from './events.js';
import { perilTimers } from './ghost/peril.js';
import { noteTriedRooms, sendingTimers } from './ghost/sending.js';
import { getawayTime, stalkTimers, stir } from './ghost/stalk.js';
import { wanderTimers } from './ghost/wander.js';
import type { Hunt } from './hunt.js';
import { pressOn } from './lockdown/escape.js';
import { LOBBY_IDLE } from './opening.js';
import type { Pack } from './pack.js';
import { roundTimers } from './rounds.js';
import { end, living, type Scene, stageOf, type Timer, underWay } from './scene.js';
import { forgetOutOfEarshot, recognitionTimers } from './site/hearing.js';
import { listeningTimers } from './site/movement.js';
import { type Ending, type HuntTime, SECOND, type Seat } from './terms.js';
import { readEmf } from './tools/emf.js';
import { cooldownTimers, retune } from './tools/spirit-box.js';

export interface Change {
  kind: 'changed';
  hunt: Hunt;
  events: HuntEvent[];
}

/** When two timers fall together, the earlier in this list goes first. */
const SYSTEMS: ((hunt: Hunt) => Timer[])[] = [
  roundTimers,
  ballotTimers,
  perilTimers,
  stalkTimers,
  sendingTimers,
  wanderTimers,
  cooldownTimers,
  recognitionTimers,
  listeningTimers,
];

function nextTimer(hunt: Hunt): Timer | undefined {
  const { phase } = hunt;
  if (phase.status === 'ended') return undefined;
  if (phase.status === 'lobby') return { at: phase.closesAt, fire: (scene) => end(scene, 'stopped') };
  if (phase.status === 'escape') return { at: phase.closesAt, fire: pressOn };
  let soonest: Timer | undefined;
  for (const system of SYSTEMS) for (const next of system(hunt)) if (!soonest || next.at < soonest.at) soonest = next;
  return soonest;
}

/** Whatever follows from a change, whichever rule made it. */
function settle(scene: Scene): void {
  const { hunt } = scene;
  pressOn(scene);
  if (!underWay(hunt)) return;
  const alive = living(hunt);
  if (alive.length === 0) {
    end(scene, 'everyone-taken');
    return;
  }
  stir(scene);
  noteTriedRooms(scene);
  for (const player of alive) {
    readEmf(scene, player);
    retune(scene, player);
    forgetOutOfEarshot(scene, player);
  }
}

function play<Result>(hunt: Hunt, pack: Pack, rule: (scene: Scene) => Result): { result: Result; change: Change } {
  const [draft, finish] = create(hunt);
  const { site, layout, ghost } = stageOf(hunt, pack);
  const scene: Scene = { hunt: draft as Hunt, pack, site, layout, ghost, dice: new Dice(hunt.dice), events: [] };
  const result = rule(scene);
  settle(scene);
  scene.hunt.dice = scene.dice.state;
  return { result, change: { kind: 'changed', hunt: finish(), events: scene.events } };
}

export function nextWake(hunt: Hunt): HuntTime | undefined {
  return nextTimer(hunt)?.at;
}

/** Plays out whatever fell due by itself, in order. */
export function advance(hunt: Hunt, now: HuntTime, pack: Pack): Change {
  const events: HuntEvent[] = [];
  let current = hunt;
  for (let due = nextTimer(current); due && due.at <= now; due = nextTimer(current)) {
    const { change } = play({ ...current, now: Math.max(current.now, due.at) }, pack, due.fire);
    events.push(...change.events);
    current = change.hunt;
  }
  return { kind: 'changed', hunt: { ...current, now: Math.max(current.now, now) }, events };
}

function act(scene: Scene, seat: Seat, action: Action): Outcome {
  const { hunt } = scene;
  if (hunt.phase.status === 'ended') return 'ended';
  if (hunt.phase.status === 'lobby') hunt.phase.closesAt = hunt.now + LOBBY_IDLE;
  if (action.kind === 'join') return join(scene, seat);
  const player = hunt.players[seat];
  if (player?.attendance !== 'present') return 'not-seated';
  if (spends(action)) player.spent += 1;
  return dispatch(scene, player, action);
}

/** Applies one action. The same inputs always give the same outcome. */
export function step(hunt: Hunt, seat: Seat, action: Action, pack: Pack): Change | Refusal {
  const { result, change } = play(hunt, pack, (scene) => act(scene, seat, action));
  return result ? { kind: 'refused', reason: result } : change;
}

/** Ends a hunt from outside. It runs no other rule, so it works on a hunt whose rules have just thrown. */
export function halt(hunt: Hunt, ending: Extract<Ending, 'stopped' | 'error'>, pack: Pack): Change {
  if (hunt.phase.status === 'ended') return { kind: 'changed', hunt, events: [] };
  return play(hunt, pack, (scene) => end(scene, ending)).change;
}

/** After time spent down, a warning starts again, and nobody is held to have seen their panel. */
export function resume(hunt: Hunt, pack: Pack): Change {
  return play(hunt, pack, (scene) => {
    const { threat } = scene.hunt.danger;
    if (threat.status === 'calm') return;
    const warning = hunt.settings.warningSeconds * SECOND;
    if (threat.status === 'warning') threat.stalkAt = hunt.now + warning;
    else threat.stepAt = Math.max(threat.stepAt, hunt.now + warning);
    for (const player of living(scene.hunt)) {
      player.peril.alert = false;
      if (player.peril.posture.status === 'found') player.peril.posture.takenAt = hunt.now + getawayTime(player);
    }
  }).change;
}
