// How scripted players and companions allow for each twist. Mostly they have second thoughts about a step.
import { type Action, type Handler, type PlayerView, SECOND } from '../../engine/index.js';
import { humanSeated } from '../../players/crewmates.js';
import type { SeatContext } from '../../players/hooks.js';
import { perPlayer, presses, secondThoughts, stalkStep, towardsGhost } from '../../players/hooks.js';
import { best } from '../../players/player.js';
import { carries } from '../bag/state.js';
import { vote } from '../ballot/rules.js';
import { KIT, type Test } from '../habits/content.js';
import { setTest } from '../habits/kit.js';
import { nextTest } from '../habits/tactics.js';
import { mark } from '../journal/rules.js';
import { sayName } from '../sending/rules.js';
import { move } from '../site/rules.js';
import { nearest, walkTowards } from '../site/tactics.js';
import { keepStill, run } from '../stalk/peril.js';
import { breakAway, survive } from '../stalk/tactics.js';
import { photo } from '../tools/camera/rules.js';
import { ask } from '../tools/spirit-box/rules.js';
import { NOWHERE } from './dead-radio.js';
import { meddle } from './rules.js';

const WORTH_A_FUSE_DOORS = 3;
const WAITS_FOR_A_MEETING = 30 * SECOND;
/** Two presses. */
const TIME_TO_STEP_AWAY = 6 * SECOND;

const isAmong = (action: Action | undefined, kinds: { kind: string }[]): boolean =>
  kinds.some(({ kind }) => kind === action?.kind);

function followBearing({ twist, room }: PlayerView): Action | undefined {
  const { room: goal, door } = twist?.bearing ?? {};
  return door ? move({ room: room.ways.find(({ id }) => id === goal)?.id ?? door }) : undefined;
}

export const shared: Handler[] = [presses.add({ actions: [meddle], kind: 'tool' })];

/** One of the crew sees to the lights, if the fuse box is near. */
export const blackout: Handler[] = [
  secondThoughts.add((meant, context) => {
    const { view, board } = context;
    const doors = view.twist?.bearing?.doors;
    if (doors === undefined) return meant;
    if (doors === 0) return meddle();
    const electrician = board.crew.findLast(({ taken }) => !taken)?.seat === view.seat;
    if (electrician && doors <= WORTH_A_FUSE_DOORS && view.stance !== 'walk') return followBearing(view);
    return setTest.read(meant)?.test === 'switch' ? followBearing(view) : meant;
  }),
];

export const storm: Handler[] = [
  secondThoughts.add((meant, { view }) =>
    view.twist?.line === 'twist-storm.lull' && isAmong(meant, [ask, photo]) ? undefined : meant,
  ),
];

const dryTest = perPlayer((): { test?: Test; until: number } => ({ until: 0 }));

/** Kit is set on the nearest dry floor, and left a while for the ghost to come by. */
function testOnDryLand(meant: Action | undefined, context: SeatContext): Action | undefined {
  const { view, board } = context;
  const plan = dryTest(context);
  const isWet = (id: string): boolean => view.twist?.notes?.some(({ room }) => room === id) ?? false;
  const piece = KIT.find((one) => one === setTest.read(meant)?.test);
  if (piece && isWet(view.room.id)) Object.assign(plan, { test: piece, until: board.now + WAITS_FOR_A_MEETING });
  const test = board.kit?.tests.find(({ id }) => id === plan.test);
  if (!test || board.now >= plan.until || view.sending || nextTest(context)?.id !== test.id) return meant;
  if (!isWet(view.room.id)) return test.setIn === view.room.name ? undefined : setTest({ test: test.id });
  const dry = nearest(view, ({ id, van }) => !van && !isWet(id));
  return dry && walkTowards(view, dry.id);
}

export const flood: Handler[] = [
  secondThoughts.add(testOnDryLand),
  towardsGhost.add(({ view }) => followBearing(view), -1),
];

export const dog: Handler[] = [
  towardsGhost.add(({ view }) => view.twist?.line === 'twist-dog.heel' && followBearing(view), -1),
  stalkStep.add(
    ({ view }, peril) => view.twist?.line === 'twist-dog.beside' && !peril.escape && breakAway(view, peril),
    -1,
  ),
  // The hiding place next door is no use with him in it.
  stalkStep.add(({ view }, peril) => {
    const his = view.twist?.line === 'twist-dog.barking' && !peril.escape && view.twist.bearing?.room;
    if (!his || view.hiding?.search || run.read(survive(view, peril))?.room !== his) return undefined;
    return peril.posture.status === 'still' ? 'wait' : keepStill();
  }, -1),
  // Whoever has him keeps him away from the one who must say the name.
  secondThoughts.add((meant, { view, board: { phase, crew } }) => {
    const carrier = phase.status === 'sending' && crew.find(({ seat }) => seat === phase.carrier && seat !== view.seat);
    const crowding = carrier && carrier.room === view.room.name && view.twist?.button === 'label-stay';
    const out = crowding && view.room.doors.find(({ van }) => !van);
    return out ? move({ room: out.id }) : meant;
  }),
  // He is left a room short of the sending, where he would give it away.
  secondThoughts.add((meant, { view }) => {
    if (view.twist?.button === 'label-heel' && isAmong(meant, [sayName])) return meddle();
    if (view.twist?.button !== 'label-stay' || !carries(view, 'keepsake')) return meant;
    const towards = view.sending?.towards;
    if (towards) return towards.id === view.sending?.door?.id ? meddle() : meant;
    const out = view.room.doors.find(({ van }) => !van);
    return isAmong(meant, [sayName]) && out ? move({ room: out.id }) : meant;
  }),
];

export const deadRadio: Handler[] = [
  secondThoughts.add((meant, { view, board }) => {
    if (isAmong(meant, [mark, vote])) return followBearing(view) ?? meant;
    // Told to follow someone who cannot be placed, a companion goes by ear.
    const { order } = board.crew.find(({ seat }) => seat === view.seat) ?? {};
    const leader = order?.kind === 'follow' && board.crew.find(({ seat }) => seat === order.from);
    if (!leader || leader.room !== NOWHERE) return meant;
    const place = view.heard.find(({ who }) => who === leader.callSign)?.place;
    return place && place.kind !== 'here' ? walkTowards(view, place.id) : meant;
  }),
];

/** Where it would have gone back to the van for a piece, it goes to where that lies. */
export const lastCrew: Handler[] = [
  secondThoughts.add((meant, context) => {
    const { view, board } = context;
    const headsForVan = move.read(meant)?.room === board.base || (!meant && view.room.van);
    const wanted = headsForVan && !(view.companion && humanSeated(view)) && nextTest(context);
    const lying = wanted && view.twist?.notes?.find(({ note }) => note === `test-${wanted.id}`);
    return lying ? walkTowards(view, lying.room) : meant;
  }),
];

export const follower: Handler[] = [
  secondThoughts.add((meant, { view, board }) => {
    const pressed = (view.twist?.until ?? Number.POSITIVE_INFINITY) - board.now < TIME_TO_STEP_AWAY;
    if (!pressed || isAmong(meant, [move, photo, sayName, vote])) return meant;
    const doors = view.room.doors.filter(({ van }) => !van);
    const door = best(doors, ({ hiding, deadEnd }) => Number(hiding) - Number(deadEnd));
    return door ? move({ room: door.id }) : meant;
  }),
];
