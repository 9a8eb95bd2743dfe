import { z } from 'zod';
import type { Guard, Player, Scene, Stage } from '../../engine/index.js';
import { aliveOnSite, field, huntState, living, Modifier, onSite, Reaction, seatState } from '../../engine/index.js';
import type { Mood } from '../talk/content.js';

export const FURY = 100;
/** A crew provokes it more than one player does, but not once for each of them. */
const SHARE_BY_CREW = [1, 1, 1, 0.95, 0.9, 0.8, 0.7, 0.6, 0.55];

const threat = z.discriminatedUnion('status', [
  z.object({ status: z.literal('calm'), restsUntil: field.count }),
  z.object({ status: z.literal('warning'), since: z.number(), stalkAt: z.number(), bluff: field.flag }),
  z.object({ status: z.literal('stalk'), since: z.number(), stepAt: z.number(), endsAt: z.number() }),
]);

export const danger = huntState('stalk', {
  agitation: field.count,
  threat: threat.prefault({ status: 'calm' }),
  /** The line that shows its temper. */
  sign: z.int().optional(),
  signAt: field.count,
  /** Where it is heading in a stalk. */
  lastNoise: field.id,
  /** The seat that it has its eye on. Drawn for every ghost, whether or not its tell makes use of it. */
  chosen: z.int().optional(),
  /** Those before the crew chose a name. */
  stalks: field.count,
});

const posture = z.discriminatedUnion('status', [
  z.object({ status: z.literal(['exposed', 'still']) }),
  z.object({ status: z.literal('hidden'), place: z.string(), blown: field.flag }),
  z.object({ status: z.literal('found'), takenAt: z.number() }),
]);
export type Posture = z.output<typeof posture>;

export const peril = seatState('stalk', {
  posture: posture.prefault({ status: 'exposed' }),
  /** Whether they have pressed anything since the warning. */
  alert: field.flag,
  noiseAt: field.time,
  usedPlaces: field.ids,
  escapes: field.count,
  spared: field.flag,
  takenAt: field.time,
  nextKnockAt: field.time,
});

export const threatOf = danger.select(({ threat }) => threat.status);
export const isCalm = danger.select(({ threat }) => threat.status === 'calm');

export const isFound = peril.select(({ posture }) => posture.status === 'found');
export const placesUsedBy = peril.select(({ usedPlaces }) => usedPlaces);

export function expose(player: Player): void {
  if (peril.peek(player).posture.status !== 'exposed') peril(player).posture = { status: 'exposed' };
}

export function endangered({ hunt, layout }: Stage): Player[] {
  return living(hunt).filter(({ room }) => room !== layout.van);
}

export function inDanger({ hunt, layout }: Stage, player: Player): boolean {
  return !isCalm(hunt) && !player.taken && player.room !== layout.van;
}

export const moodOf = danger.select(({ threat, agitation }): Mood => {
  if (threat.status !== 'calm' || agitation >= 75) return 'afraid';
  return agitation >= 40 ? 'uneasy' : 'calm';
});

/** How much of each provocation counts, for a crew of this size. */
export const crewShare = new Modifier<number, Stage>();

/** What a question adds, given whether it was answered. */
export const questionProvokes = new Modifier<number, Stage, [boolean]>();

/** `amount` is what it adds at the usual rate. */
export function agitate(scene: Scene, amount: number): void {
  const { hunt } = scene;
  const own = danger(hunt);
  if (own.threat.status !== 'calm' || hunt.now < own.threat.restsUntil) return;
  const share = crewShare.apply(SHARE_BY_CREW[living(hunt).length] ?? 1, scene);
  const raised = own.agitation + (amount * share * hunt.settings.agitation) / 100;
  own.agitation = Math.min(FURY, Math.round(raised * 100) / 100);
}

export const actingInCalm = new Reaction<Scene, [Player]>();

/** For what needs no body, and so is open to the taken too. */
export const atLeisure: Guard = (scene, player) =>
  onSite(scene, player) ?? (inDanger(scene, player) ? 'stalking' : undefined);

/** Refused, without a sound, from the warning until the stalk is over. */
export const inCalm: Guard = (scene, player) => {
  const refusal = aliveOnSite(scene, player) ?? (inDanger(scene, player) ? 'stalking' : undefined);
  if (!refusal) actingInCalm.fire(scene, player);
  return refusal;
};

export const inStalk: Guard = (scene, player) =>
  aliveOnSite(scene, player) ?? (inDanger(scene, player) ? undefined : 'no-stalk');
