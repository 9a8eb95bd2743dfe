import { z } from 'zod';
import type { Feature, Hunt, HuntTime, Outcome, Scene, Seat, Stage } from '../../engine/index.js';
import { action, boardView, crew, playerAt, SECOND, settled, suspectsOf, timer, timers } from '../../engine/index.js';
import { crewChanged, humans } from '../crew/state.js';
import { atLeisure, inDanger } from '../stalk/state.js';
import { leaveUnresolved, quarrel, workTogether } from '../trust/rules.js';
import { ballot, ghostName, isInvestigating } from './state.js';

declare module '../../engine/view.js' {
  interface BoardView {
    ballot: BallotView;
  }
}

/** Ghosts are by name. */
export interface BallotView {
  votes: { seat: Seat; ghost: string }[];
  voters: number;
  closesAt?: HuntTime;
  /** It would be closing, but a voter is in danger. */
  held: boolean;
  leader?: string;
  /** What puts the leader ahead of another name with as many votes. */
  tieBreak?: 'host' | 'first';
  namedAt?: HuntTime;
}

const COUNTDOWN = 45 * SECOND;

function votesFor(hunt: Hunt, ghost: string): number {
  return ballot(hunt).votes.filter((cast) => cast.ghost === ghost).length;
}

/** The host's vote breaks a tie. If the host backs none of the leaders, the one named first has it. */
function leader(hunt: Hunt): string | undefined {
  const { votes } = ballot(hunt);
  const most = Math.max(...votes.map(({ ghost }) => votesFor(hunt, ghost)));
  const leading = votes.filter(({ ghost }) => votesFor(hunt, ghost) === most);
  return (leading.find(({ seat }) => seat === hunt.host) ?? leading[0])?.ghost;
}

/** Companions vote on the name only when no human is seated. */
function votersOf(hunt: Hunt): Seat[] {
  return (humans(hunt).length > 0 ? humans(hunt) : crew(hunt)).map(({ seat }) => seat);
}

/** Nothing is decided while a voter is in no position to take part. */
function isHeld(stage: Stage): boolean {
  return votersOf(stage.hunt).some((seat) => inDanger(stage, playerAt(stage.hunt, seat)));
}

function tieBreak(hunt: Hunt, ahead: string): BallotView['tieBreak'] {
  const { votes } = ballot(hunt);
  if (!votes.some(({ ghost }) => ghost !== ahead && votesFor(hunt, ghost) === votesFor(hunt, ahead))) return undefined;
  return votes.some(({ seat, ghost }) => seat === hunt.host && ghost === ahead) ? 'host' : 'first';
}

function ballotView(stage: Stage): BallotView {
  const { hunt, pack } = stage;
  const { votes, closesAt, namedAt, name: ahead = leader(hunt) } = ballot(hunt);
  return {
    votes: votes.map(({ seat, ghost }) => ({ seat, ghost: ghostName(pack, ghost) })),
    voters: votersOf(hunt).length,
    closesAt,
    held: votes.length > 0 && isInvestigating(hunt) && isHeld(stage),
    leader: ahead && ghostName(pack, ahead),
    tieBreak: ahead ? tieBreak(hunt, ahead) : undefined,
    namedAt,
  };
}

export function decide(scene: Scene): void {
  leaveUnresolved(scene, ({ over }) => over === 'vote');
  Object.assign(ballot(scene.hunt), { name: leader(scene.hunt), namedAt: scene.hunt.now, closesAt: undefined });
}

function count(scene: Scene): void {
  const { hunt } = scene;
  if (!isInvestigating(hunt)) return;
  const own = ballot(hunt);
  const voters = votersOf(hunt);
  if (own.votes.some(({ seat }) => !voters.includes(seat)))
    own.votes = own.votes.filter(({ seat }) => voters.includes(seat));
  const ahead = leader(hunt);
  // Its full time starts again afterwards.
  if (isHeld(scene)) own.closesAt = undefined;
  else if (ahead && votesFor(hunt, ahead) * 2 > voters.length) decide(scene);
  else if (ahead && own.votes.length * 2 >= voters.length) own.closesAt ??= hunt.now + COUNTDOWN;
  else own.closesAt = undefined;
}

export const vote = action({
  kind: 'vote',
  args: { ghost: z.string() },
  when: atLeisure,
  rule(scene, { seat }, { ghost }): Outcome {
    const { hunt } = scene;
    if (!isInvestigating(hunt)) return 'already-named';
    if (!suspectsOf(scene).some(({ id }) => id === ghost)) return 'not-possible';
    if (!votersOf(hunt).includes(seat)) return 'humans-only';
    const others = ballot(hunt).votes.filter((cast) => cast.seat !== seat);
    for (const other of others) (other.ghost === ghost ? workTogether : quarrel)(scene, seat, other.seat, 'vote');
    ballot(hunt).votes = [...others, { seat, ghost }];
    count(scene);
    return undefined;
  },
});

export const ballotRules: Feature = {
  id: 'ballot',
  state: [ballot],
  actions: [vote],
  hooks: [
    crewChanged.add(count),
    // After the ghost has stirred, so that a warning holds the ballot at once.
    settled.add((scene) => ballot(scene.hunt).votes.length > 0 && count(scene), 1),
    timers.add(({ hunt }) => timer(ballot(hunt).closesAt, decide)),
    boardView.add((stage) => ({ ballot: ballotView(stage) })),
  ],
};
