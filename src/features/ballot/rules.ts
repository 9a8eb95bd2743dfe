import { z } from 'zod';
import type { Feature, Hunt, HuntTime, Outcome, Scene, Seat, Stage } from '../../engine/index.js';
import { action, boardView, crew, playerAt, SECOND, settled, suspectsOf, timer, timers } from '../../engine/index.js';
import { crewChanged, humans, modeOf, silenced } from '../crew/state.js';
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
  tieBreak?: 'host' | 'first' | 'lot';
  namedAt?: HuntTime;
}

const COUNTDOWN = 45 * SECOND;

function votesFor(hunt: Hunt, ghost: string): number {
  return ballot(hunt).votes.filter((cast) => cast.ghost === ghost).length;
}

function leadingVotes(hunt: Hunt): { seat: Seat; ghost: string }[] {
  const { votes } = ballot(hunt);
  const most = Math.max(...votes.map(({ ghost }) => votesFor(hunt, ghost)));
  return votes.filter(({ ghost }) => votesFor(hunt, ghost) === most);
}

/** The host's vote breaks a tie. If the host backs none of the leaders, the one named first has it. */
function leader(hunt: Hunt): string | undefined {
  const leading = leadingVotes(hunt);
  return (leading.find(({ seat }) => seat === hunt.host) ?? leading[0])?.ghost;
}

/** Companions vote on the name only when no human is seated. */
function votersOf(stage: Stage): Seat[] {
  const { hunt } = stage;
  const seated = humans(hunt).length > 0 ? humans(hunt) : crew(hunt);
  return seated.flatMap((player) => (silenced.first(stage, player) ? [] : player.seat));
}

/** Nothing is decided while a voter is in no position to take part. */
function isHeld(stage: Stage): boolean {
  return votersOf(stage).some((seat) => inDanger(stage, playerAt(stage.hunt, seat)));
}

function tieBreak(stage: Stage, ahead: string): BallotView['tieBreak'] {
  const { hunt } = stage;
  const { votes } = ballot(hunt);
  if (!votes.some(({ ghost }) => ghost !== ahead && votesFor(hunt, ghost) === votesFor(hunt, ahead))) return undefined;
  if (modeOf(stage).divided) return 'lot';
  return votes.some(({ seat, ghost }) => seat === hunt.host && ghost === ahead) ? 'host' : 'first';
}

function ballotView(stage: Stage): BallotView {
  const { hunt, pack } = stage;
  const { votes, closesAt, namedAt, name: ahead = leader(hunt) } = ballot(hunt);
  return {
    votes: votes.map(({ seat, ghost }) => ({ seat, ghost: ghostName(pack, ghost) })),
    voters: votersOf(stage).length,
    closesAt,
    held: votes.length > 0 && isInvestigating(hunt) && isHeld(stage),
    leader: ahead && ghostName(pack, ahead),
    tieBreak: ahead ? tieBreak(stage, ahead) : undefined,
    namedAt,
  };
}

export function decide(scene: Scene): void {
  const { hunt, dice } = scene;
  leaveUnresolved(scene, ({ over }) => over === 'vote');
  // In a divided crew neither the host nor the quickest thumb should have the last word.
  const name = modeOf(scene).divided ? dice.pick(leadingVotes(hunt)).ghost : leader(hunt);
  Object.assign(ballot(hunt), { name, namedAt: hunt.now, closesAt: undefined });
}

function count(scene: Scene): void {
  const { hunt } = scene;
  if (!isInvestigating(hunt)) return;
  const own = ballot(hunt);
  const voters = votersOf(scene);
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
  rule(scene, player, { ghost }): Outcome {
    const [{ hunt }, { seat }] = [scene, player];
    if (!isInvestigating(hunt)) return 'already-named';
    if (!suspectsOf(scene).some(({ id }) => id === ghost)) return 'not-possible';
    if (!votersOf(scene).includes(seat)) return silenced.first(scene, player) ?? 'humans-only';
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
    settled.add((scene) => ballot.peek(scene.hunt).votes.length > 0 && count(scene), 1),
    timers.add(({ hunt }) => timer(ballot(hunt).closesAt, decide)),
    boardView.add((stage) => ({ ballot: ballotView(stage) })),
  ],
};
