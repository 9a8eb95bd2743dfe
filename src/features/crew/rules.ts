import { z } from 'zod';
import type { Feature, Guard, Outcome, Player, Scene } from '../../engine/index.js';
import {
  action,
  addPlayer,
  baseOf,
  byHost,
  crew,
  end,
  inLobby,
  interludeRefusal,
  openAction,
  opened,
  playerAt,
  ROLES,
  reopened,
  seated,
  underWay,
} from '../../engine/index.js';
import { isCalm } from '../stalk/state.js';
import { MOST_SEATS } from './roster.js';
import type { Companion } from './state.js';
import {
  began,
  COMPANIONS,
  crewChanged,
  crewSetOut,
  crewState,
  humans,
  leaving,
  member,
  modeOf,
  mostCrew,
  mostMembers,
  setsOut,
} from './state.js';

declare module '../../engine/lifecycle.js' {
  interface Opening {
    /** Seats a companion as the host, for a hunt with no human in it. */
    hostedBy?: Companion;
  }
}

const byHostInLobby: Guard = (scene, player) => byHost(scene, player) ?? inLobby(scene, player);

const byRulingHost: Guard = (scene, player) =>
  byHost(scene, player) ?? (modeOf(scene).divided && inLobby(scene, player) ? 'host-suspended' : undefined);

function isFull(scene: Scene): boolean {
  return crew(scene.hunt).length >= mostCrew(scene.hunt.settings, modeOf(scene));
}

function setOut(scene: Scene): void {
  for (const player of crew(scene.hunt)) {
    if (!member(player).setOut) setsOut.fire(scene, player);
    member(player).setOut = true;
  }
  crewSetOut.fire(scene);
}

function unseat(scene: Scene, player: Player, attendance: 'left' | 'removed'): undefined {
  const { hunt } = scene;
  leaving.fire(scene, player);
  player.attendance = attendance;
  const staying = member(player).companion ? crew(hunt) : humans(hunt);
  const successor = staying.find(({ seat }) => seat > player.seat) ?? staying[0];
  if (!successor) end(scene, 'stopped');
  else if (hunt.host === player.seat) hunt.host = successor.seat;
  crewChanged.fire(scene);
}

function seatCompanion(scene: Scene, companion: Companion): Outcome {
  const { players } = scene.hunt;
  const earlier = players.find((player) => member(player).companion === companion);
  if (earlier?.attendance === 'present') return undefined;
  if (isFull(scene) || (!earlier && players.length >= MOST_SEATS)) return 'crew-full';
  if (earlier) earlier.attendance = 'present';
  else member(addPlayer(scene)).companion = companion;
  return undefined;
}

/** A companion gives up its seat to a member who would otherwise find the crew full. */
export const join = openAction({
  kind: 'join',
  rule(scene, seat): Outcome {
    const { hunt } = scene;
    const earlier = hunt.players[seat];
    if (earlier?.attendance === 'present') return 'already-seated';
    if (earlier?.attendance === 'removed') return 'removed';
    // Whoever comes back waits for the calm and walks in again, so leaving is no cheap way out of a stalk.
    if (earlier && !isCalm(hunt)) return 'van-locked';
    if (hunt.phase.status === 'interlude') return interludeRefusal.first(scene) ?? 'crew-closed';
    if (crewState(hunt).closed) return 'crew-closed';
    if (humans(hunt).length >= mostMembers(hunt.settings, modeOf(scene))) return 'crew-full';
    const standIn = crew(hunt).findLast((player) => member(player).companion);
    if (standIn && isFull(scene)) unseat(scene, standIn, 'left');
    if (isFull(scene) || seat >= MOST_SEATS) return 'crew-full';
    if (!earlier && seat !== hunt.players.length) return 'not-possible';
    if (earlier) Object.assign(earlier, { attendance: 'present', room: baseOf(scene) });
    else addPlayer(scene);
    if (underWay(hunt)) setOut(scene);
    crewChanged.fire(scene);
    return undefined;
  },
});

export const leave = action({ kind: 'leave', rule: (scene, player) => unseat(scene, player, 'left') });
export const stop = action({ kind: 'stop', when: byRulingHost, rule: (scene) => end(scene, 'stopped') });

export const remove = action({
  kind: 'remove',
  args: { seat: z.int() },
  when: byRulingHost,
  rule(scene, host, { seat }): Outcome {
    const player = crew(scene.hunt).find((other) => other.seat === seat && seat !== host.seat);
    return player ? unseat(scene, player, 'removed') : 'not-possible';
  },
});

export const closeCrew = action({
  kind: 'close-crew',
  args: { closed: z.boolean() },
  when: byRulingHost,
  quick: true,
  rule: ({ hunt }, _host, { closed }) => void Object.assign(crewState(hunt), { closed }),
});

export const chooseRole = action({
  kind: 'choose-role',
  args: { role: z.enum(ROLES) },
  when: inLobby,
  rule: (_scene, player, { role }) => void Object.assign(member(player), { role }),
});

export const chooseCompanions = action({
  kind: 'choose-companions',
  args: { companions: z.array(z.enum(COMPANIONS)) },
  when: byHostInLobby,
  rule(scene, host, { companions }): Outcome {
    if (scene.hunt.settings.daily) return 'no-help-daily';
    for (const player of crew(scene.hunt)) {
      const { companion } = member(player);
      if (companion && player.seat !== host.seat && !companions.includes(companion)) player.attendance = 'left';
    }
    return companions.map((companion) => seatCompanion(scene, companion)).find(Boolean);
  },
});

export const begin = action({
  kind: 'begin',
  when: byHostInLobby,
  rule(scene): Outcome {
    const { hunt } = scene;
    if (humans(hunt).length < (modeOf(scene).leastMembers ?? 0)) return 'too-few-members';
    for (const companion of COMPANIONS)
      if (crew(hunt).length < modeOf(scene).leastCrew) seatCompanion(scene, companion);
    setOut(scene);
    hunt.phase = { status: 'playing' };
    hunt.beganAt = hunt.now;
    return void began.fire(scene);
  },
});

export const crewRules: Feature = {
  id: 'crew',
  state: [crewState, member],
  actions: [join, leave, stop, remove, closeCrew, chooseRole, chooseCompanions, begin],
  hooks: [
    seated.add((_scene, player) => Object.assign(member(player), { role: ROLES[player.seat % ROLES.length] })),
    reopened.add(({ hunt }, earlier) => crewState.start(hunt, crewState(earlier))),
    opened.add(({ hunt }, { hostedBy }) => Object.assign(member(playerAt(hunt, hunt.host)), { companion: hostedBy })),
  ],
};
