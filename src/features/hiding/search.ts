import { z } from 'zod';
import type { Hunt, Player, RoomId, Scene } from '../../engine/index.js';
import { cue, living, noticeKind, notify, preferring, SECOND } from '../../engine/index.js';
import { EXPOSURE, exposureOf } from '../stalk/exposure.js';
import { discover } from '../stalk/stalking.js';
import { danger, endangered, isFound } from '../stalk/state.js';
import { hider, MANNERS, type Manner, prowl, RESPONSES, type Response } from './state.js';

export const SEARCH_TIME = 8 * SECOND;
/** Once everyone has answered it, only this much suspense is left. */
const ANSWERED = 2 * SECOND;
export const PEEK_CHANCE = 50;
const MOVES_ON = SECOND;
const LOOKS_ELSEWHERE = 10 * SECOND;
/** The percent chance of being found in a hiding place. */
export const RISK: Record<Manner, Record<Response | 'peek', number>> = {
  listening: { none: 80, breath: 5, throw: 90, peek: 55 },
  rummaging: { none: 85, breath: 85, throw: 5, peek: 70 },
  passing: { none: 0, breath: 0, throw: 80, peek: 35 },
};
/** The share of any other exposure, such as standing in the open, that is added to that. */
const COVER_COUNTS = 0.5;

/** Why it found them, so that they know better next time. */
export const givenAway = noticeKind('given-away', {
  manner: z.enum(MANNERS),
  by: z.enum([...RESPONSES, 'peek', 'bolt', 'noise', 'luck']),
});

export const searchedNow = (hunt: Hunt): Player[] => living(hunt).filter((player) => hider(player).searched);

export function letGo(player: Player): void {
  Object.assign(hider(player), { searched: false, holding: false, peeked: false });
}

export function callOff({ hunt }: Scene): void {
  prowl(hunt).search = undefined;
  searchedNow(hunt).forEach(letGo);
}

/** The ghost stays until then, and the stalk lasts. */
export function searchUntil({ hunt }: Scene, until: number): void {
  const [{ threat }, { search }] = [danger(hunt), prowl(hunt)];
  if (threat.status !== 'stalk' || !search) return;
  search.until = until;
  threat.stepAt = until + MOVES_ON;
  threat.endsAt = Math.max(threat.endsAt, threat.stepAt);
}

/** Whoever has no cover at all is found at once, as in any hunt. */
export function beginSearch(scene: Scene, player: Player): boolean {
  const { hunt, layout, dice } = scene;
  if (exposureOf(scene, player) >= EXPOSURE.exposed) return false;
  hider(player).searched = true;
  player.notice = undefined;
  if (prowl(hunt).search) return true;
  const onward = preferring(layout.indoorExits(player.room), (exit) => exit !== hunt.ghost.cameFrom);
  const beyond = onward.length > 0 ? dice.pick(onward) : undefined;
  // Any multiple of a list's length will do. Counting on from there, no search reads like an earlier one.
  const line = (prowl(hunt).lastLine ?? dice.below(840)) + 1;
  prowl(hunt).lastLine = line;
  prowl(hunt).search = {
    room: player.room,
    manner: dice.pick(MANNERS),
    line,
    until: 0,
    beyond,
    thrown: false,
    inSight: dice.percent(PEEK_CHANCE),
  };
  searchUntil(scene, hunt.now + SEARCH_TIME);
  cue(scene, { kind: 'search' });
  return true;
}

export function hurryIfAnswered(scene: Scene): void {
  const { hunt } = scene;
  const { search } = prowl(hunt);
  const answered = search?.thrown || searchedNow(hunt).every((player) => hider(player).holding);
  if (search && answered) searchUntil(scene, Math.min(search.until, hunt.now + ANSWERED));
}

export function endSearch(scene: Scene): void {
  const { hunt, dice } = scene;
  const { search } = prowl(hunt);
  if (!search) return;
  const { manner, thrown } = search;
  for (const player of searchedNow(hunt).filter((one) => !isFound(one))) {
    const [own, exposure] = [hider(player), exposureOf(scene, player)];
    // One throw answers for the whole room, for better or worse.
    const response: Response = thrown ? 'throw' : own.holding ? 'breath' : 'none';
    const [asked, peeking] = [RISK[manner][response], own.peeked ? RISK[manner].peek : 0];
    const risk =
      exposure >= EXPOSURE.exposed ? exposure : asked + peeking + (exposure - EXPOSURE.hidden) * COVER_COUNTS;
    own.leftUntil = hunt.now + LOOKS_ELSEWHERE;
    if (dice.percent(risk)) {
      const by = exposure >= EXPOSURE.exposed ? 'noise' : asked >= 50 ? response : own.peeked ? 'peek' : 'luck';
      discover(scene, player);
      givenAway.give(player, { manner, by });
    } else notify(player, 'passed-over');
  }
  callOff(scene);
}

/** With no noise to follow, it makes for whoever is nearest and has not just been searched for. */
export function senseQuarry(noise: RoomId | undefined, scene: Scene): RoomId | undefined {
  const { hunt, layout } = scene;
  const rooms = endangered(scene)
    .filter((player) => hider.peek(player).leftUntil <= hunt.now)
    .map(({ room }) => room);
  return (
    noise ?? rooms.sort((one, other) => layout.doors(hunt.ghost.room, one) - layout.doors(hunt.ghost.room, other))[0]
  );
}
