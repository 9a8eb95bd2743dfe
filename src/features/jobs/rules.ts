import { z } from 'zod';
import type { Feature, Hunt, Outcome, Player, RoomId, Scene, Stage, Timer } from '../../engine/index.js';
import {
  action,
  cue,
  field,
  huntState,
  living,
  notify,
  resumed,
  SECOND,
  settled,
  timer,
  timers,
} from '../../engine/index.js';
import { member, staysBehind } from '../crew/state.js';
import { hider } from '../hiding/state.js';
import { carrierOf, isSending, longBreath, rite, SAYINGS } from '../sending/rules.js';
import { tellWay } from '../site/fog.js';
import { doorHolds, stoodDown } from '../stalk/hooks.js';
import { lookFor } from '../stalk/stalking.js';
import { danger, inStalk, isCalm, isFound, peril } from '../stalk/state.js';
import { workTogether } from '../trust/rules.js';
import { underVeil } from '../veil/lineup.js';

export const JOBS = ['door', 'candle'] as const;
export type Job = (typeof JOBS)[number];

/** Added to the wait before the last saying, for each job that the crew has hands for. */
export const LONGER_FOR_EACH = 14 * SECOND;
/** The percent chance that each blow in turn bursts the door. The last stands for any after it. */
export const BURSTS = [0, 0, 0, 35, 60, 85];
export const BETWEEN_BLOWS = 6 * SECOND;
export const CANDLE = { guttersAfter: 4 * SECOND, diesAfter: 8 * SECOND, saves: 6 * SECOND };
/** Neither job leaves a hand free for hiding. Whoever changes posture has let go. */
const POSTURES = { door: 'exposed', candle: 'still' } as const;

export const circle = huntState('jobs', {
  /** The keepsake has been in the favourite room, so the whole crew knows where the sending will be. */
  gathered: field.flag,
  hands: z.partialRecord(z.enum(JOBS), z.int()).default({}),
  blows: field.count,
  burst: field.flag,
  /** When the door was last let go of. */
  openedAt: field.time,
  flame: z.enum(['out', 'steady', 'guttering']).default('out'),
  flameUntil: field.time,
});

/** Those who could take a job: the living in the field, but for whoever has the keepsake. */
export function helpers(stage: Stage): Player[] {
  const speaker = carrierOf(stage.hunt)?.seat;
  return living(stage.hunt).filter((player) => player.seat !== speaker && !staysBehind.first(stage, player));
}

export const burstChance = (blows: number): number => BURSTS[Math.min(blows, BURSTS.length - 1)] ?? 0;
export const jobOf = (hunt: Hunt, { seat }: Player): Job | undefined =>
  JOBS.find((job) => circle(hunt).hands[job] === seat);
export const areJobsOpen = (hunt: Hunt): boolean => isSending(hunt) && rite(hunt).said > 0 && !isCalm(hunt);

/** A companion gives its job up to a member who wants it. */
export function obstacleToJob(stage: Stage, player: Player, job: Job): Outcome {
  const { hunt } = stage;
  if (!areJobsOpen(hunt) || !helpers(stage).some(({ seat }) => seat === player.seat)) return 'not-possible';
  if (player.room !== hunt.ghost.favourite) return 'job-elsewhere';
  if (isFound(player) || hider(player).searched) return 'job-too-late';
  if (job === 'door' && circle(hunt).burst) return 'door-burst';
  const holder = living(hunt).find(({ seat }) => seat === circle(hunt).hands[job]);
  return holder && (member(player).companion || !member(holder).companion) ? 'job-taken' : undefined;
}

function burn(hunt: Hunt, flame: 'out' | 'steady' | 'guttering'): void {
  const lasts = { out: undefined, steady: CANDLE.guttersAfter, guttering: CANDLE.diesAfter }[flame];
  Object.assign(circle(hunt), { flame, flameUntil: lasts && hunt.now + lasts });
}

export const takeJob = action({
  kind: 'take-job',
  args: { job: z.enum(JOBS) },
  when: inStalk,
  urgent: true,
  rule(scene, player, { job }): Outcome {
    const { hunt } = scene;
    const obstacle = obstacleToJob(scene, player, job);
    if (obstacle) return obstacle;
    const [own, speaker] = [circle(hunt), carrierOf(hunt)];
    const relieved = living(hunt).find(({ seat }) => seat === own.hands[job]);
    if (relieved) peril(relieved).posture = { status: 'still' };
    own.hands[job] = player.seat;
    peril(player).posture = { status: POSTURES[job] };
    if (job === 'candle' && own.flame === 'out') burn(hunt, 'steady');
    if (speaker) workTogether(scene, player.seat, speaker.seat, 'stalk');
    return void lookFor(scene, player);
  },
});

/** Shielding a guttering flame brings the last saying nearer. Lighting it again only starts it off. */
export const tendCandle = action({
  kind: 'tend-candle',
  when: inStalk,
  spends: true,
  urgent: true,
  rule({ hunt }, player): Outcome {
    const [{ flame }, own] = [circle(hunt), rite(hunt)];
    if (jobOf(hunt, player) !== 'candle') return 'not-possible';
    if (flame === 'steady') return 'too-soon';
    if (flame === 'guttering' && own.said === SAYINGS - 1 && own.readyAt !== undefined) {
      own.readyAt = Math.max(hunt.now, own.readyAt - CANDLE.saves);
      notify(player, 'flame-shielded');
    }
    return void burn(hunt, 'steady');
  },
});

function takeBlow(scene: Scene, next: RoomId): boolean {
  const { hunt, dice } = scene;
  const [own, { threat }] = [circle(hunt), danger(hunt)];
  if (next !== hunt.ghost.favourite || own.hands.door === undefined) return false;
  own.burst = dice.percent(burstChance(own.blows));
  own.blows += 1;
  cue(scene, { kind: 'knock' });
  if (!own.burst && threat.status === 'stalk') threat.stepAt = hunt.now + BETWEEN_BLOWS;
  return !own.burst;
}

function mindJobs(scene: Scene): void {
  const { hunt } = scene;
  if (!isSending(hunt)) return;
  const [own, lair] = [circle(hunt), hunt.ghost.favourite];
  own.gathered ||= carrierOf(hunt)?.room === lair;
  if (own.gathered && isCalm(hunt)) for (const helper of helpers(scene)) tellWay(scene, helper, lair);
  for (const job of JOBS) {
    if (own.hands[job] === undefined) continue;
    const holder = helpers(scene).find(({ seat }) => seat === own.hands[job]);
    if (holder?.room === lair && peril(holder).posture.status === POSTURES[job]) continue;
    delete own.hands[job];
    if (job === 'door') own.openedAt = hunt.now;
    else burn(hunt, 'out');
  }
}

function flameTimers({ hunt }: Stage): Timer[] {
  const { flame, flameUntil } = circle(hunt);
  return timer(flameUntil, (scene) => burn(scene.hunt, flame === 'steady' ? 'guttering' : 'out'));
}

export const jobRules: Feature = {
  id: 'jobs',
  playsIn: underVeil,
  state: [circle],
  actions: [takeJob, tendCandle],
  hooks: [
    longBreath.add((usual, stage) => usual + Math.min(JOBS.length, helpers(stage).length) * LONGER_FOR_EACH),
    doorHolds.add(takeBlow),
    timers.add(flameTimers),
    settled.add(mindJobs),
    stoodDown.add(({ hunt }) => circle.start(hunt, { gathered: circle(hunt).gathered })),
    resumed.add(({ hunt }) => burn(hunt, circle(hunt).flame)),
  ],
};
