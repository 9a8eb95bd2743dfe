import { z } from 'zod';
import type { Feature, HuntTime, Outcome, Player, RoomId, Scene, Seat, Stage } from '../../engine/index.js';
import {
  action,
  aliveOnSite,
  boardView,
  Hook,
  huntState,
  living,
  Query,
  redraws,
  SECOND,
  seatView,
  timers,
} from '../../engine/index.js';
import type { Named } from '../../text/messages.js';
import { isInvestigating } from '../ballot/state.js';
import { identityOf } from '../crew/roster.js';
import { staysBehind } from '../crew/state.js';
import { tellWay } from '../site/fog.js';
import { stoodDown } from '../stalk/hooks.js';
import { inDanger, isCalm } from '../stalk/state.js';
import { underVeil } from '../veil/lineup.js';

export const LEAD_LASTS = 45 * SECOND;

export const NEWS_LASTS = 20 * SECOND;

declare module '../../engine/view.js' {
  interface BoardView {
    /** The latest, oldest first. */
    calls?: CallView[];
  }
  interface PlayerView {
    /** The calls that they could make now. */
    mayCall?: Pick<CallKind, 'id' | 'aimed'>[];
    offAir?: boolean;
  }
}

export interface CallView {
  kind: string;
  seat: Seat;
  callSign: string;
  room: { id: RoomId; name: string };
  leads: boolean;
  at: HuntTime;
}

export interface CallKind {
  id: Named<'call'>;
  /** The caller picks its room. Any other call is about where they stand. */
  aimed?: boolean;
  /** It comes with directions to its room. */
  leads?: boolean;
  allowed(stage: Stage, caller: Player): boolean;
  /** What is said instead, if the moment calls for other words. */
  becomes?(caller: Player): Named<'call'> | false;
  heard?(scene: Scene, listener: Player, room: RoomId): void;
}

const KEPT = 4;
/** So that nobody can bury the others' news. */
export const BETWEEN_CALLS = 2 * SECOND;

/** They can neither make a call nor hear one. */
export const offAir = new Query<true, Stage, [Player]>();
export const callKinds = new Hook<CallKind>();
export const channel = huntState('radio', {
  calls: z.array(z.object({ kind: z.string(), seat: z.int(), room: z.string(), at: z.number() })).default([]),
});

function openTo(stage: Stage, caller: Player): CallKind[] {
  const heard = !caller.taken && living(stage.hunt).length > 1 && !offAir.first(stage, caller);
  return heard ? callKinds.all(stage).filter(({ allowed }) => allowed(stage, caller)) : [];
}

/** It is whispered, so the ghost hears nothing. */
export const radioCall = action({
  kind: 'radio-call',
  args: { call: z.string(), room: z.string().optional() },
  when: aliveOnSite,
  urgent: true,
  rule(scene, caller, { call, room: aim = '' }): Outcome {
    const { hunt, layout } = scene;
    const kind = openTo(scene, caller).find(({ id }) => id === call);
    if (!kind) return 'not-possible';
    if (kind.aimed && (!layout.has(aim) || aim === layout.van)) return 'not-possible';
    const [own, room] = [channel(hunt), kind.aimed ? aim : caller.room];
    if (own.calls.some(({ seat, at }) => seat === caller.seat && hunt.now - at < BETWEEN_CALLS)) return 'too-soon';
    own.calls = [
      ...own.calls.slice(1 - KEPT),
      { kind: kind.becomes?.(caller) || call, seat: caller.seat, room, at: hunt.now },
    ];
    for (const listener of living(hunt).filter((one) => one.seat !== caller.seat && !staysBehind.first(scene, one))) {
      if (offAir.first(scene, listener)) continue;
      if (kind.leads) tellWay(scene, listener, room);
      kind.heard?.(scene, listener, room);
    }
    return undefined;
  },
});

const unhurried: CallKind['allowed'] = (stage, caller) => !inDanger(stage, caller);
const inCalmHouse: CallKind['allowed'] = ({ hunt, layout }, { room }) => isCalm(hunt) && room !== layout.van;
const naming: CallKind['allowed'] = ({ hunt }) => isCalm(hunt) && isInvestigating(hunt);

function callsOn(stage: Stage): CallView[] {
  return channel(stage.hunt).calls.map(({ kind, seat, room, at }) => ({
    kind,
    seat,
    callSign: identityOf(seat).callSign,
    room: { id: room, name: stage.layout.room(room).name },
    leads: callKinds.all(stage).some(({ id, leads }) => id === kind && leads),
    at,
  }));
}

export const radioRules: Feature = {
  id: 'radio',
  playsIn: underVeil,
  state: [channel],
  actions: [radioCall],
  hooks: [
    callKinds.add({ id: 'here', leads: true, allowed: inCalmHouse }),
    callKinds.add({ id: 'come', leads: true, allowed: inCalmHouse }),
    callKinds.add({ id: 'cover', allowed: unhurried }),
    callKinds.add({ id: 'name', allowed: naming }, 1),
    callKinds.add({ id: 'more', allowed: naming }, 1),
    callKinds.add({ id: 'yes', allowed: unhurried }, 1),
    callKinds.add({ id: 'no', allowed: unhurried }, 1),
    // A cry for help is no news once the stalk is over.
    stoodDown.add(({ hunt }) => Object.assign(channel(hunt), { calls: [] })),
    timers.add(({ hunt }) =>
      redraws(
        hunt,
        channel(hunt).calls.flatMap(({ at }) => [at + NEWS_LASTS, at + LEAD_LASTS]),
      ),
    ),
    boardView.add((stage) => ({ calls: callsOn(stage) })),
    seatView.add((stage, player) => ({ offAir: offAir.first(stage, player) })),
    seatView.add((stage, player) => ({ mayCall: openTo(stage, player).map(({ id, aimed }) => ({ id, aimed })) })),
  ],
};
