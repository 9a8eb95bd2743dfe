import { z } from 'zod';
import type { Feature, Hunt, Player, RoomId, Scene, Stage } from '../../engine/index.js';
import {
  cue,
  living,
  Modifier,
  playerAt,
  Query,
  Reaction,
  SECOND,
  seatSettled,
  seatState,
  seatTimers,
  timers,
} from '../../engine/index.js';
import type { Named } from '../../text/messages.js';
import { leaving } from '../crew/state.js';
import { interrupt, walker } from '../site/state.js';
import { agitate, isCalm } from '../stalk/state.js';
import { think } from '../talk/lines.js';
import { acquaintance, characterFor } from '../talk/state.js';

export type Loudness = 'loud' | 'some' | 'little';

/** In doors, before a still listener's extra room. */
const CARRIES: Record<Loudness, number> = { loud: 2, some: 1, little: 0 };
export const PROVOKES: Record<Loudness, number> = { loud: 8, some: 2, little: 1 };
const RECOGNITION_MS = { usual: 600, urgent: 300 };
export const TILE_METRES = 2;
/** How long a sound stays on a panel. */
export const SOUND_LASTS = 10 * SECOND;

/** The latest sound that a player has heard from one source. */
const heardSchema = z.object({
  /** A seat, a witness's `speaker`, or `ghost`. */
  source: z.union([z.int(), z.string()]),
  room: z.string(),
  sound: z.string(),
  at: z.number(),
  /** Where it seemed to be, in metres from the room's centre. */
  offset: z.tuple([z.number(), z.number()]).default([0, 0]),
  recognition: z.discriminatedUnion('status', [
    z.object({ status: z.literal('pending'), dueAt: z.number() }),
    z.object({ status: z.literal('recognised'), at: z.number() }),
    z.object({ status: z.literal('stranger') }),
  ]),
});
export type Heard = z.output<typeof heardSchema>;
export type Noise = Pick<Heard, 'source' | 'room' | 'sound'> & { loudness: Loudness };

const WONDER_EVERY = 180 * SECOND;

export const hearer = seatState('hearing', {
  wonderedAt: z.number().optional(),
  heard: z.array(heardSchema).default([]),
});
/** A player indoors has made more than a little noise. */
export const noiseReachesGhost = new Reaction<Scene, [Player, Named<'sound'>]>();
/** Somebody has heard it, and their panel says so. */
export const overheard = new Reaction<Scene, [Noise]>();

/** How many doors a sound carries through. */
export const carrying = new Modifier<number, Stage>();
/** Whatever noise the crew makes now, nothing hears it. */
export const drowned = new Query<true, Stage>();

export function inEarshot(stage: Stage, listener: Player, room: RoomId, loudness: Loudness): boolean {
  const { stance, listening } = walker.peek(listener);
  if (stance === 'sprint' && !listening && loudness !== 'loud') return false;
  return stage.layout.doors(listener.room, room) <= carrying.apply(CARRIES[loudness], stage) + (listening ? 1 : 0);
}

function isVisible(hunt: Hunt, source: Heard['source']): boolean {
  return typeof source === 'number' ? !playerAt(hunt, source).taken : source !== 'ghost';
}

/** A crew is heard all the time, and thinking so each time would drown every other thought. */
function wonderWho(scene: Scene, listener: Player): void {
  const own = hearer(listener);
  if (own.wonderedAt !== undefined && scene.hunt.now - own.wonderedAt < WONDER_EVERY) return;
  own.wonderedAt = scene.hunt.now;
  think(scene, listener, 'hear-someone');
}

export function hear(scene: Scene, listener: Player, { source, room, sound, loudness }: Noise): boolean {
  const { hunt, dice, layout } = scene;
  const inPlainSight = isVisible(hunt, source) && listener.room === room;
  if (source === listener.seat || inPlainSight || !inEarshot(scene, listener, room, loudness)) return false;

  const own = hearer(listener);
  const earlier = own.heard.find((heard) => heard.source === source && hunt.now - heard.at < SOUND_LASTS);
  const msLeft = isCalm(hunt) ? RECOGNITION_MS.usual : RECOGNITION_MS.urgent;
  const stray = (): number => (dice.between(-5, 5) * TILE_METRES) / 10;
  const recognition: Heard['recognition'] = earlier
    ? { ...earlier.recognition }
    : { status: 'pending', dueAt: hunt.now + msLeft };
  const heard: Heard = { source, room, sound, at: hunt.now, offset: [stray(), stray()], recognition };
  own.heard = [heard, ...own.heard.filter((other) => other.source !== source)];
  if (earlier) return true;
  if (isCalm(hunt)) wonderWho(scene, listener);
  const details = { seat: listener.seat, room: layout.room(room).name, msLeft, trigger: sound };
  scene.events.push({ kind: 'debug', message: 'Recognising', details });
  return true;
}

export function emit(scene: Scene, noise: Noise): void {
  const listeners = living(scene.hunt).filter((listener) => hear(scene, listener, noise));
  if (listeners.length > 0) overheard.fire(scene, noise);
}

/** A player's noise: the crew may hear it, and the ghost does. */
export function makeNoise(scene: Scene, player: Player, sound: Named<'sound'>, loudness: Loudness): void {
  if (drowned.first(scene)) return;
  emit(scene, { source: player.seat, room: player.room, sound, loudness });
  if (player.room === scene.layout.van) return;
  agitate(scene, PROVOKES[loudness]);
  if (loudness !== 'little') noiseReachesGhost.fire(scene, player, sound);
}

/** Leaving earshot, or coming into sight, drops the blob and any recognition under way. */
function forgetOutOfEarshot(scene: Scene, listener: Player): void {
  const { hunt } = scene;
  const { heard } = hearer.peek(listener);
  const kept = heard.filter(({ source, room, at }) => {
    const person = typeof source === 'number' ? playerAt(hunt, source) : undefined;
    const now = person && !person.taken ? person.room : room;
    const inPlainSight = isVisible(hunt, source) && now === listener.room;
    return hunt.now - at < SOUND_LASTS && !inPlainSight && inEarshot(scene, listener, now, 'loud');
  });
  if (kept.length !== heard.length)
    hearer(listener).heard = hearer(listener).heard.filter(({ source }) => kept.some((one) => one.source === source));
}

function recognise(scene: Scene, listener: Player): void {
  const { hunt } = scene;
  for (const heard of hearer(listener).heard) {
    if (heard.recognition.status !== 'pending' || heard.recognition.dueAt > hunt.now) continue;
    const known =
      typeof heard.source === 'number' ||
      (heard.source !== 'ghost' && acquaintance(listener, characterFor(scene, heard.source).id).state !== 'unmet');
    heard.recognition = known ? { status: 'recognised', at: hunt.now } : { status: 'stranger' };
    if (known) cue(scene, { kind: 'recognition' });
    else interrupt(scene, listener, 'sound');
  }
}

const nextRecognition = hearer.select(({ heard }) => {
  const due = heard.flatMap(({ recognition }) => (recognition.status === 'pending' ? recognition.dueAt : []));
  return due.length > 0 ? Math.min(...due) : undefined;
});

export const hearingRules: Feature = {
  id: 'hearing',
  state: [hearer],
  hooks: [
    timers.add(({ hunt }) => seatTimers(living(hunt), nextRecognition, recognise)),
    seatSettled.add(forgetOutOfEarshot),
    leaving.add((_scene, player) => Object.assign(hearer(player), { heard: [] })),
  ],
};
