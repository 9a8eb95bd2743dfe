import { z } from 'zod';
import type {
  Ghost,
  Guard,
  Handler,
  Hunt,
  Outcome,
  Player,
  RoomId,
  Scene,
  Seat,
  Stage,
} from '../../../engine/index.js';
import { action, crew, living, onSite, SECOND, suspectsOf, timer, timers } from '../../../engine/index.js';
import { isInvestigating } from '../../ballot/state.js';
import { isToHand, usesLeft } from '../../habits/kit.js';
import { hider } from '../../hiding/state.js';
import { readsAs, twinGroups, veiledTool, wordsToDrawOut } from '../../journal/evidence.js';
import { escapeOdds, quarry, stalkBegins, stalkEnds } from '../../stalk/hooks.js';
import { isCalm } from '../../stalk/state.js';
import { sourcesIn } from './readings.js';
import { findingOf, PEEK, testOf } from './sources.js';
import { isBound, isPossessed, possession } from './state.js';

export const TRACE_AFTER = 60 * SECOND;
/** Points off the chance that a steered stalk's quarry gets away. */
export const STEERED_GRIP = 25;

/** Those in the room, made up with whoever is nearest to over half of the living members. Or else all the taken. */
export function whoCouldHave({ hunt, layout }: Stage, { room, taken }: Player): Seat[] {
  const candidates = crew(hunt).filter((one) => possession(hunt).candidates.includes(one.seat) && !isBound(hunt, one));
  const members = candidates.filter((one) => one.taken === taken);
  if (taken) return members.map(({ seat }) => seat);
  const distances = members.map((player) => layout.doors(room, player.room)).sort((one, other) => one - other);
  const reach = distances[Math.floor(members.length / 2)] ?? 0;
  return members.flatMap((player) => (layout.doors(room, player.room) <= reach ? player.seat : []));
}

/** The suspect most like the ghost that this source would tell from it. */
export function decoyAt(stage: Stage, source: string): Ghost | undefined {
  const { ghost } = stage;
  const twins = twinGroups.first(stage)?.find((group) => group.includes(ghost)) ?? [];
  const likeness = (other: Ghost): number =>
    2 * Number(twins.includes(other)) + Number(other.personality === ghost.personality);
  const differs = (other: Ghost): boolean => findingOf(stage, source, other) !== findingOf(stage, source, ghost);
  return suspectsOf(stage)
    .filter(differs)
    .sort((one, other) => likeness(other) - likeness(one))[0];
}

/** Whatever the crew could use now, and can be meddled with. */
export function tamperable(stage: Stage): string[] {
  return sourcesIn(stage).filter((source) => {
    const test = testOf(source);
    const usable = test ? isToHand(stage.hunt, test) && usesLeft(stage.hunt, test) > 0 : true;
    return usable && source !== PEEK && source !== veiledTool.first(stage) && decoyAt(stage, source);
  });
}

const byPossessed: Guard = (scene, player) => {
  const { hunt } = scene;
  const refusal = onSite(scene, player) ?? (isBound(hunt, player) ? 'bound' : isCalm(hunt) ? undefined : 'stalking');
  return refusal ?? (isPossessed(hunt, player) ? undefined : 'loyal');
};

function sceneOf(stage: Stage, player: Player): { room: RoomId; near: Seat[]; at: number } {
  return { room: player.room, near: whoCouldHave(stage, player), at: stage.hunt.now };
}

// Neither power rolls a die or makes a sound, so nobody else's screen changes until it takes effect.

export const tamper = action({
  kind: 'tamper',
  args: { source: z.string() },
  when: byPossessed,
  spends: true,
  rule(scene, player, { source }): Outcome {
    const own = possession(scene.hunt);
    if (player.taken) return 'taken';
    if (own.tamper) return 'power-spent';
    if (!isInvestigating(scene.hunt)) return 'already-named';
    if (wordsToDrawOut.apply(0, scene) > 0) return 'no-shape';
    if (!tamperable(scene).includes(source)) return 'not-possible';
    own.tamper = { ...sceneOf(scene, player), source };
    return undefined;
  },
});

export const steer = action({
  kind: 'steer',
  args: { seat: z.int() },
  when: byPossessed,
  spends: true,
  rule(scene, player, { seat }): Outcome {
    const own = possession(scene.hunt);
    if (own.steer) return 'power-spent';
    if (!living(scene.hunt).some((other) => other.seat === seat)) return 'not-possible';
    own.steer = { ...sceneOf(scene, player), target: seat, status: 'set' };
    return undefined;
  },
});

function doctor(usual: Ghost, stage: Stage, source: string): Ghost {
  return (possession(stage.hunt).tamper?.source === source && decoyAt(stage, source)) || usual;
}

export function showTampering({ hunt }: Scene): void {
  const { tamper: done } = possession(hunt);
  if (done) done.tracedAt ??= hunt.now;
}

function quarryOf(hunt: Hunt): Player | undefined {
  const { steer: steered } = possession(hunt);
  return steered?.status === 'stalking' ? living(hunt).find(({ seat }) => seat === steered.target) : undefined;
}

/** Whoever has just outlasted a search still gets the usual respite. */
function makeForQuarry(usual: RoomId | undefined, { hunt, layout }: Scene): RoomId | undefined {
  const player = quarryOf(hunt);
  return player && player.room !== layout.van && hider(player).leftUntil <= hunt.now ? player.room : usual;
}

export const powerHooks: Handler[] = [
  readsAs.add(doctor),
  timers.add(({ hunt }) => {
    const { tamper: done } = possession(hunt);
    return done && done.tracedAt === undefined && timer(done.at + TRACE_AFTER, showTampering);
  }),
  stalkBegins.add(({ hunt }) => {
    const { steer: steered } = possession(hunt);
    if (steered?.status === 'set') steered.status = 'stalking';
  }),
  quarry.add(makeForQuarry),
  // Before salt, which still works.
  escapeOdds.add(
    (chance, { hunt }, { seat }) => (quarryOf(hunt)?.seat === seat ? Math.max(0, chance - STEERED_GRIP) : chance),
    -1,
  ),
  stalkEnds.add(({ hunt }) => {
    const { steer: steered } = possession(hunt);
    if (steered?.status === 'stalking') Object.assign(steered, { status: 'spent', tracedAt: hunt.now });
  }),
];
