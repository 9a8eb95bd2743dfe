import type { Feature, Player, RoomId, Scene } from '../../engine/index.js';
import { addOnce, ending, MINUTE, redraws, reopened, resumed, settled, timer, timers } from '../../engine/index.js';
import { isInvestigating } from '../ballot/state.js';
import { commendations, facts } from '../career/outing.js';
import { leaving, postOf, staysBehind } from '../crew/state.js';
import { KIT } from '../habits/content.js';
import { kit } from '../habits/kit.js';
import { type Meeting, met } from '../habits/meeting.js';
import { hider } from '../hiding/state.js';
import { type CallKind, callKinds } from '../radio/rules.js';
import { entering, walker } from '../site/state.js';
import { doorHolds, ghostEnters, holdsBack, quarry, stoodDown, taken } from '../stalk/hooks.js';
import { inDanger, isCalm } from '../stalk/state.js';
import { underVeil } from '../veil/lineup.js';
import * as power from './power.js';
import {
  goIn,
  leaveDesk,
  mindLastOne,
  postCompanion,
  runOutOfTime,
  TIME_TO_DECIDE,
  takeDesk,
  timeAtDesk,
  vacate,
} from './seat.js';
import { desk, dispatcherOf, isDispatcher, isLastOne, PING_LASTS, ping, shifts } from './state.js';

declare module '../career/outing.js' {
  interface Facts {
    /** As Dispatch: how often the desk turned it aside. */
    turned?: number;
  }
}

const COUNTS_AS_DISPATCH = MINUTE;
const COMMENDED_FOR = 5;

/** Kit that is set out feels the ghost come into its room, or the next. */
function feelKit(scene: Scene): void {
  const { hunt, layout } = scene;
  const { room: haunted } = hunt.ghost;
  if (desk(hunt).felt === haunted) return;
  desk(hunt).felt = haunted;
  for (const { test, room } of kit(hunt).laid) {
    const [piece, doors] = [KIT.find((one) => one === test), layout.doors(room, haunted)];
    if (piece && doors <= 1) ping(scene, piece, room, doors === 1);
  }
}

/** The desk learns that it came, and never what it did. */
function feelMeeting(scene: Scene, { test, room }: Meeting): void {
  const piece = KIT.find((one) => one === test);
  if (piece && dispatcherOf(scene.hunt)) ping(scene, piece, room);
}

function mindDesk(scene: Scene): void {
  const dispatcher = dispatcherOf(scene.hunt);
  if (!dispatcher) return;
  power.mindBattery(scene.hunt);
  feelKit(scene);
  mindLastOne(scene, dispatcher);
}

function startAgain({ hunt }: Scene): void {
  desk(hunt).decideBy &&= hunt.now + TIME_TO_DECIDE;
}

function learnPlaces({ layout }: Scene, listener: Player, room: RoomId): void {
  for (const { id } of layout.places(room)) addOnce(walker(listener).knownThings, id);
}

const fromDesk: CallKind['allowed'] = ({ hunt }, caller) => isDispatcher(hunt, caller);
const toDesk: CallKind['allowed'] = ({ hunt, layout }, { room }) =>
  dispatcherOf(hunt) !== undefined && room !== layout.van;
const toDeskInCalm: CallKind['allowed'] = (stage, caller) => toDesk(stage, caller) && isCalm(stage.hunt);
const toDeskInDanger: CallKind['allowed'] = (stage, caller) => toDesk(stage, caller) && inDanger(stage, caller);
const whileSeeking: CallKind['allowed'] = (stage, caller) => toDeskInCalm(stage, caller) && isInvestigating(stage.hunt);

const CALLS: CallKind[] = [
  { id: 'ghost', aimed: true, leads: true, allowed: fromDesk },
  { id: 'hide', aimed: true, leads: true, allowed: fromDesk, heard: learnPlaces },
  { id: 'clear', allowed: fromDesk },
  { id: 'flat', allowed: fromDesk },
  { id: 'where', allowed: whileSeeking },
  { id: 'lights', allowed: whileSeeking },
  { id: 'shelter', allowed: toDeskInCalm },
  { id: 'help', allowed: toDeskInDanger, becomes: (caller) => hider(caller).searched && 'trapped' },
];

export const dispatchRules: Feature = {
  id: 'dispatch',
  playsIn: underVeil,
  state: [desk, shifts],
  actions: [takeDesk, leaveDesk, postCompanion, power.flareLights, power.boltRoom, power.sweep],
  hooks: [
    staysBehind.add(({ hunt }, player) => isDispatcher(hunt, player) && !isLastOne(hunt)),
    postOf.add(({ hunt }, player) => timeAtDesk(hunt, player) >= COUNTS_AS_DISPATCH && 'dispatch'),
    facts.add(({ hunt }, player) => timeAtDesk(hunt, player) >= COUNTS_AS_DISPATCH && { turned: desk(hunt).turned }),
    commendations.add({ id: 'voice-in-the-dark', counts: ({ facts: { turned = 0 } }) => turned >= COMMENDED_FOR }),
    ...CALLS.map((call) => callKinds.add(call)),
    timers.add(power.powerTimers),
    timers.add(({ hunt }) =>
      redraws(
        hunt,
        desk(hunt).pings.map(({ at }) => at + PING_LASTS),
      ),
    ),
    timers.add(({ hunt }) => timer(desk(hunt).decideBy, runOutOfTime)),
    // After the ghost has stirred and the kit has been tended.
    settled.add(mindDesk, 2),
    met.add(feelMeeting),
    // After any tell or music box.
    quarry.add(power.towardsLights, 2),
    ghostEnters.add(power.reachLights),
    doorHolds.add(power.tryBolt),
    stoodDown.add(power.powerDown),
    // A warning would lock the van on someone who has to get out of it.
    holdsBack.add(({ hunt }) => isLastOne(hunt)),
    entering.add(goIn),
    ...[leaving, taken].map((hook) => hook.add(vacate)),
    reopened.add(({ hunt }, earlier) => desk.start(hunt, desk(earlier))),
    resumed.add(startAgain),
    ending.add((scene) => {
      for (const player of scene.hunt.players) vacate(scene, player);
    }),
  ],
};
