import { z } from 'zod';
import type { Feature, Hunt, HuntTime, Outcome, Scene, Seat } from '../../engine/index.js';
import { action, boardView, crew, SECOND, timer, timers } from '../../engine/index.js';
import { crewChanged, humans } from '../crew/state.js';
import { atLeisure } from '../stalk/state.js';
import { leaveUnresolved, quarrel, workTogether } from '../trust/rules.js';
import { ballot, ghostName, isInvestigating } from './state.js';

declare module '../../engine/view.js' {
  interface BoardView {
    ballot: { votes: { seat: Seat; ghost: string }[]; voters: number; closesAt?: HuntTime };
  }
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

function decide(scene: Scene): void {
  leaveUnresolved(scene, ({ over }) => over === 'vote');
  Object.assign(ballot(scene.hunt), { name: leader(scene.hunt), closesAt: undefined });
}

function count(scene: Scene): void {
  const { hunt } = scene;
  if (!isInvestigating(hunt)) return;
  const own = ballot(hunt);
  const voters = votersOf(hunt);
  own.votes = own.votes.filter(({ seat }) => voters.includes(seat));
  const ahead = leader(hunt);
  if (ahead && votesFor(hunt, ahead) * 2 > voters.length) decide(scene);
  else if (ahead && own.votes.length * 2 >= voters.length) own.closesAt ??= hunt.now + COUNTDOWN;
  else own.closesAt = undefined;
}

export const vote = action({
  kind: 'vote',
  args: { ghost: z.string() },
  when: atLeisure,
  rule(scene, { seat }, { ghost }): Outcome {
    const { hunt, pack } = scene;
    if (!isInvestigating(hunt)) return 'already-named';
    if (!pack.ghosts.some(({ id }) => id === ghost)) return 'not-possible';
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
    timers.add(({ hunt }) => timer(ballot(hunt).closesAt, decide)),
    boardView.add(({ hunt, pack }) => {
      const votes = ballot(hunt).votes.map(({ seat, ghost }) => ({ seat, ghost: ghostName(pack, ghost) }));
      return { ballot: { votes, voters: votersOf(hunt).length, closesAt: ballot(hunt).closesAt } };
    }),
  ],
};
