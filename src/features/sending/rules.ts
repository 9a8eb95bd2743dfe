import { z } from 'zod';
import type { Feature, Hunt, Outcome, Player, RoomId, Scene, Stage } from '../../engine/index.js';
import {
  action,
  addOnce,
  aliveOnSite,
  end,
  field,
  huntState,
  living,
  Modifier,
  Query,
  SECOND,
  settled,
  timer,
  timers,
  underWay,
} from '../../engine/index.js';
import { letFall } from '../bag/rules.js';
import { floors, holds, items } from '../bag/state.js';
import { ballot, isNamed } from '../ballot/state.js';
import { makeNoise } from '../hearing/rules.js';
import { progress, roundClosed } from '../rounds/rules.js';
import { interrupt, walker } from '../site/state.js';
import { stoodDown } from '../stalk/hooks.js';
import { getsAway } from '../stalk/peril.js';
import { warn } from '../stalk/stalking.js';
import { danger, isCalm, isFound, peril } from '../stalk/state.js';
import { think } from '../talk/lines.js';
import { knows } from '../talk/state.js';
import { furnishings, keepsakeBeganIn } from '../things/state.js';
import { withdraw } from '../wander/rules.js';

export const SAYINGS = 3;
/** The share of the stalk that passes between the last two sayings. The rest leaves a slow phone time to finish. */
const BREATH = 0.55;
const SHORT_BREATH = 3 * SECOND;
/** A stalk in which the name is being said lasts at least this long after it can next be said. */
const TIME_TO_SPEAK = 8 * SECOND;
/** How many doors away the keepsake can be felt, and how many away it feels the favourite room. */
export const PULL_DOORS: Record<Goal, number> = { keepsake: 1, favourite: 1 };
const IDLE_CARRIER = 120 * SECOND;
const RETREAT_DOORS = 2;

const goal = z.enum(['keepsake', 'favourite']);
/** What the crew is looking for. */
export type Goal = z.output<typeof goal>;

export const rite = huntState('sending', {
  said: field.count,
  readyAt: field.time,
  /** When a stalk last ended with the name half said. */
  lapsedAt: field.time,
  /** Where the crew has stood and felt no pull. */
  tried: z.object({ goal, rooms: field.ids }).optional(),
});

/** The milliseconds between the last two sayings. */
export const longBreath = new Modifier<number, Stage>();
/** The right name has been said for the last time. A mode that has more in store takes over, and answers true. */
export const goesOn = new Query<true, Scene>();

/** Nothing draws the crew to the keepsake until it has first been found. */
export const withholdsPull = new Query<true, Stage>();

export function isSending(hunt: Hunt): boolean {
  return underWay(hunt) && isNamed(hunt);
}

export function carrierOf(hunt: Hunt): Player | undefined {
  return living(hunt).find((player) => holds(player, 'keepsake'));
}

export function keepsakeRoom({ hunt }: Stage): RoomId {
  const { floor } = floors.peek(hunt);
  const dropped = (): RoomId | undefined => Object.keys(floor).find((room) => floor[room]?.includes('keepsake'));
  return carrierOf(hunt)?.room ?? dropped() ?? keepsakeBeganIn(hunt);
}

export function goalOf(hunt: Hunt): Goal {
  return carrierOf(hunt) ? 'favourite' : 'keepsake';
}

/** The keepsake is still in the thing where it began. */
export const isUnfound = furnishings.select(({ stash }) => Object.values(stash).includes('keepsake'));

/** The room that a player is drawn to: from anywhere if they know where it is, and otherwise only from near by. */
export function pullOn(stage: Stage, player: Player): RoomId | undefined {
  const { hunt, layout } = stage;
  const sought = goalOf(hunt);
  const room = sought === 'favourite' ? hunt.ghost.favourite : keepsakeRoom(stage);
  const alreadyFound = sought === 'keepsake' && !isUnfound(hunt);
  if (sought === 'keepsake' && !alreadyFound && withholdsPull.first(stage)) return undefined;
  const known = hunt.settings.hints || alreadyFound || knows(player, `ghost.${sought}`);
  return known || layout.doors(player.room, room) <= PULL_DOORS[sought] ? room : undefined;
}

/** The keepsake slips from a carrier who has long stood idle, so that they block nobody. */
function loosenKeepsake(scene: Scene): void {
  const { hunt } = scene;
  const carrier = carrierOf(hunt);
  const blocking = isSending(hunt) && isCalm(hunt) && living(hunt).length > 1;
  if (carrier && blocking && hunt.now - walker(carrier).movedAt > IDLE_CARRIER) letFall(scene, carrier, 'keepsake');
}

function noteTriedRooms(scene: Scene): void {
  const { hunt } = scene;
  if (!isSending(hunt)) return;
  const [own, sought] = [rite(hunt), goalOf(hunt)];
  if (own.tried?.goal !== sought) own.tried = { goal: sought, rooms: [] };
  for (const player of living(hunt)) {
    const [pull, { journey }] = [pullOn(scene, player), walker.peek(player)];
    const onTheSpot = sought === 'keepsake' && player.room === keepsakeRoom(scene);
    if (!pull && !onTheSpot) addOnce(own.tried.rooms, player.room);
    // Whoever is on their way somewhere else stops when they feel it.
    else if (pull && journey && journey.goal !== pull && scene.layout.doors(player.room, pull) <= PULL_DOORS[sought])
      interrupt(scene, player, 'pull');
  }
}

export function obstacleToSaying({ hunt }: Stage, player: Player): Outcome {
  if (!isSending(hunt)) return 'not-named';
  if (!holds(player, 'keepsake')) return 'no-keepsake';
  if (player.room !== hunt.ghost.favourite) return 'wrong-room';
  if (danger(hunt).threat.status === 'warning') return 'not-listening-yet';
  return rite(hunt).readyAt === undefined ? undefined : 'too-soon';
}

function callUp(scene: Scene, player: Player): void {
  withdraw(scene, player.room, RETREAT_DOORS);
  warn(scene, false);
  peril(player).alert = true;
}

/** Said in the calm, the name calls up the last stalk. It must be said twice more while that lasts. */
export const sayName = action({
  kind: 'say-name',
  when: (scene, player) => aliveOnSite(scene, player) ?? obstacleToSaying(scene, player),
  spends: true,
  urgent: true,
  deed: 'named',
  rule(scene, player): void {
    const { hunt } = scene;
    const own = rite(hunt);
    if (isCalm(hunt)) {
      own.said += 1;
      if (own.said < SAYINGS) callUp(scene, player);
    } else {
      if (isFound(player) && !getsAway(scene, player)) return;
      own.said += 1;
      own.readyAt =
        hunt.now +
        (own.said === SAYINGS - 1
          ? longBreath.apply(hunt.settings.stalkSeconds * SECOND * BREATH, scene)
          : SHORT_BREATH);
      const { threat } = danger(hunt);
      if (threat.status === 'stalk') threat.endsAt = Math.max(threat.endsAt, own.readyAt + TIME_TO_SPEAK);
    }
    makeNoise(scene, player, 'voice', 'loud');
    if (own.said < SAYINGS) return;
    if (ballot(hunt).name !== hunt.ghost.kind) end(scene, 'wrong');
    else if (!goesOn.first(scene)) end(scene, 'solved');
  },
});

function lapse({ hunt }: Scene): void {
  const { said } = rite(hunt);
  if (said === 0) return;
  Object.assign(rite(hunt), { said: hunt.settings.gentle ? said : 0, readyAt: undefined, lapsedAt: hunt.now });
}

function regainBreath({ hunt }: Scene): void {
  rite(hunt).readyAt = undefined;
}

export const sendingRules: Feature = {
  id: 'sending',
  state: [rite],
  actions: [sayName],
  hooks: [
    items.add({ id: 'keepsake', pocketed: (scene, player) => think(scene, player, 'keepsake') }),
    timers.add(({ hunt }) => timer(rite(hunt).readyAt, regainBreath)),
    settled.add(noteTriedRooms),
    // After the spares are put out, so that it is listed below them.
    roundClosed.add(loosenKeepsake, 1),
    stoodDown.add(lapse),
    progress.add(({ hunt }) => isSending(hunt) && { puzzles: 1 + rite(hunt).said }),
  ],
};
