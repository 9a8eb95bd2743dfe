import { z } from 'zod';
import type { Player, Scene, Stage, Timer } from '../../../engine/index.js';
import { cue, field, huntState, living, notify, SECOND, seatState, seatTimers, timer } from '../../../engine/index.js';
import { inToolReach } from '../../journal/evidence.js';
import { isCalm } from '../../stalk/state.js';
import { think } from '../../talk/lines.js';
import { keepGhostFor, withdraw } from '../../wander/rules.js';
import { TRENDS } from '../emf/rules.js';
import { QUESTIONS } from './content.js';
import { type Band, bandOf, KNOBS, type Knob, strength, withinDial } from './tuning.js';

const DRIFT_EVERY = 12 * SECOND;
/** It stays for someone who has just come within range. */
export const TIME_TO_TRY = 20 * SECOND;

const frequency = z.object({ a: z.int().default(50), b: z.int().default(50) }).prefault({});
const answer = z.union([z.object({ word: z.string() }), z.literal('silence')]);
const signal = z.discriminatedUnion('status', [
  z.object({ status: z.literal(['out-of-range', 'lost']) }),
  z.object({ status: z.literal('searching'), band: z.enum(['FAR', 'CLOSE', 'NEAR']) }),
  // A cooldown cannot exist without a lock.
  z.object({ status: z.literal('locked'), readyAt: field.time, answer: answer.optional() }),
]);
export type Answer = z.output<typeof answer>;
export type Signal = z.output<typeof signal>;

/** The ghost's side. Its frequency starts where the knobs do, and is drawn away from there. */
export const ether = huntState('spirit-box', {
  frequency,
  forcedLock: field.flag,
  driftAt: field.count,
  slipAt: field.time,
  asked: field.count,
  answered: field.count,
  /** Words that answered none of the three questions. They draw it out, and show nothing of its personality. */
  otherWords: field.count,
  words: z.array(z.object({ question: z.enum(QUESTIONS), word: z.string(), count: z.int() })).default([]),
  lastWord: field.id,
  lastQuestion: field.id,
});

export const box = seatState('spirit-box', {
  knobs: frequency,
  signal: signal.prefault({ status: 'out-of-range' }),
  lastTurn: z.object({ knob: z.enum(KNOBS), trend: z.enum(TRENDS) }).optional(),
  lastWord: field.id,
  silences: field.count,
  inRange: field.flag,
});

export function changeFrequency({ hunt, dice }: Scene): void {
  const before = ether(hunt).frequency;
  do ether(hunt).frequency = { a: dice.between(0, 100), b: dice.between(0, 100) };
  while (bandOf(before, ether(hunt).frequency) !== 'FAR');
}

/** One knob's frequency jumps well out of tune, and the other stays. */
export function shiftFrequency({ hunt, dice }: Scene): void {
  const [knob, before] = [dice.pick(KNOBS), { ...ether(hunt).frequency }];
  do ether(hunt).frequency[knob] = dice.between(0, 100);
  while (bandOf(before, ether(hunt).frequency) !== 'FAR');
}

function bandFor(stage: Stage, player: Player): Band | undefined {
  if (ether.peek(stage.hunt).forcedLock) return 'LOCKED';
  return inToolReach(stage, player) ? bandOf(box.peek(player).knobs, ether.peek(stage.hunt).frequency) : undefined;
}

export function knobStrength(stage: Stage, player: Player, knob: Knob): number {
  if (ether.peek(stage.hunt).forcedLock) return strength(0, 0);
  return inToolReach(stage, player) ? strength(box(player).knobs[knob], ether.peek(stage.hunt).frequency[knob]) : 0;
}

/** Brings the signal in line with the knobs and the ghost. SIGNAL LOST stays up until the player does something. */
export function retune(scene: Scene, player: Player): void {
  const band = isCalm(scene.hunt) ? bandFor(scene, player) : undefined;
  const { signal: was, inRange } = box.peek(player);
  if (band && !inRange) keepGhostFor(scene, TIME_TO_TRY);
  if (inRange !== (band !== undefined)) box(player).inRange = !inRange;
  if (band === 'LOCKED') {
    if (was.status === 'locked') return;
    box(player).signal = { status: 'locked' };
    cue(scene, { kind: 'lock' });
    think(scene, player, 'locked');
  } else if (was.status === 'locked') {
    Object.assign(box(player), { signal: { status: 'lost' }, lastTurn: undefined });
    if (!isCalm(scene.hunt)) return;
    cue(scene, { kind: 'signal-lost' });
    think(scene, player, 'signal-lost');
  } else if (was.status !== 'lost' && band !== (was.status === 'searching' ? was.band : undefined)) {
    box(player).signal = band ? { status: 'searching', band } : { status: 'out-of-range' };
  }
}

export function planDrift({ hunt }: Scene): void {
  ether(hunt).driftAt = hunt.now + DRIFT_EVERY;
}

function drift(scene: Scene): void {
  const target = ether(scene.hunt).frequency;
  for (const knob of KNOBS) target[knob] = withinDial(target[knob] + scene.dice.between(-3, 3));
  planDrift(scene);
}

function slip(scene: Scene): void {
  const { hunt, dice } = scene;
  ether(hunt).slipAt = undefined;
  shiftFrequency(scene);
  if (!isCalm(hunt)) return;
  withdraw(scene, hunt.ghost.room, dice.between(3, 4));
  for (const player of living(hunt)) {
    if (box(player).signal.status === 'locked' && !ether(hunt).forcedLock) notify(player, 'slipped');
  }
}

function readyAt(player: Player): number | undefined {
  const own = box(player);
  return own.signal.status === 'locked' ? own.signal.readyAt : undefined;
}

export function signalTimers({ hunt }: Stage): Timer[] {
  return [
    ...timer(ether(hunt).slipAt, slip),
    ...timer(hunt.settings.drift ? ether(hunt).driftAt : undefined, drift),
    ...seatTimers(living(hunt), readyAt, (_scene, player) => Object.assign(box(player).signal, { readyAt: undefined })),
  ];
}
