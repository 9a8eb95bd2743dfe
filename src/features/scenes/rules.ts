import { z } from 'zod';
import type { Evidence, Feature, Player, Scene, Stage } from '../../engine/index.js';
import { crew, hashText, huntState, living, Query, seatState } from '../../engine/index.js';
import { staysBehind } from '../crew/state.js';
import { emit } from '../hearing/rules.js';
import { evidenceLogged } from '../journal/evidence.js';
import { found, gotAway, taken } from '../stalk/hooks.js';
import { furnishings } from '../things/state.js';
import { PARTS } from '../tools/camera/look.js';
import { FORMS, photographed } from '../tools/camera/rules.js';

/** The tools whose use can be watched, with the details that an onlooker gets. Any other detail may be a secret. */
const WATCHED: Record<string, { details: string[]; aloud?: true }> = {
  'spirit-box': { details: ['question'], aloud: true },
  asking: { details: ['question', 'about'], aloud: true },
  camera: { details: [] },
  thermal: { details: ['celsius'] },
};

const photo = z.object({
  room: z.string(),
  seed: z.number(),
  form: z.enum(FORMS).optional(),
  look: z.array(z.enum(PARTS)).optional(),
});

export const onlooker = seatState('scenes', {
  /** The last that they saw someone else take. Its `notice` is the taker's own, which holds any picture. */
  reading: z
    .object({
      seat: z.int(),
      at: z.number(),
      aloud: z.boolean(),
      tool: z.string(),
      finding: z.string().optional(),
      details: z.record(z.string(), z.union([z.string(), z.number()])),
      notice: z.looseObject({ kind: z.string() }).optional(),
    })
    .optional(),
  capture: z.object({ seat: z.int(), at: z.number(), how: z.enum(['found', 'escaped', 'taken']) }).optional(),
  lastPhoto: photo.optional(),
});

/** `own` is false for someone who had taken no photograph: theirs is of the empty room, as they fell. */
export const losses = huntState('scenes', {
  takings: z.array(z.object({ seat: z.int(), room: z.string(), at: z.number(), photo, own: z.boolean() })).default([]),
});

/** This use of a tool is seen by its taker alone, and no photograph from it is ever posted. */
export const keptFromRoom = new Query<true, Stage, [Player, string]>();

function others({ hunt }: Stage, { seat }: Player): Player[] {
  return living(hunt).filter((other) => other.seat !== seat);
}

/** The box's words also come over the radio to whoever stayed behind. */
function shareReading(scene: Scene, taker: Player, entry: Pick<Evidence, 'tool' | 'finding' | 'details'>): void {
  const { tool, finding } = entry;
  const watched = WATCHED[tool];
  if (!watched || keptFromRoom.first(scene, taker, tool)) return;
  const shot = tool === 'camera' && photographed.on(taker);
  if (shot && crew(scene.hunt).length > 1) onlooker(taker).lastPhoto = { ...shot, room: taker.room };
  const aloud = watched.aloud ?? false;
  if (aloud && finding === undefined) return;
  const details = Object.fromEntries(Object.entries(entry.details).filter(([name]) => watched.details.includes(name)));
  const notice = aloud ? undefined : taker.notice && { ...taker.notice };
  for (const other of others(scene, taker))
    if (other.room === taker.room || (aloud && staysBehind.first(scene, other)))
      onlooker(other).reading = { seat: taker.seat, at: scene.hunt.now, aloud, tool, finding, details, notice };
}

function shareCapture(scene: Scene, { seat, room }: Player, how: 'found' | 'escaped' | 'taken'): void {
  for (const other of living(scene.hunt))
    if (other.room === room && other.seat !== seat) onlooker(other).capture = { seat, at: scene.hunt.now, how };
}

/** The crew hears it. The ghost is there already. */
function scream(scene: Scene, { seat, room }: Player): void {
  emit(scene, { source: seat, room, sound: 'scream', loudness: 'loud' });
}

function recordTaking({ hunt }: Scene, player: Player): void {
  if (crew(hunt).length < 2) return;
  const [{ seat, room }, { lastPhoto }] = [player, onlooker(player)];
  const fallen = { room, seed: hashText(`${furnishings(hunt).decor}:${seat}`) % 2 ** 30 };
  losses(hunt).takings.push({
    seat,
    room,
    at: hunt.now,
    photo: { ...(lastPhoto ?? fallen) },
    own: lastPhoto !== undefined,
  });
}

export const sceneRules: Feature = {
  id: 'scenes',
  state: [onlooker, losses],
  hooks: [
    evidenceLogged.add(shareReading),
    found.add((scene, player) => shareCapture(scene, player, 'found')),
    found.add(scream),
    gotAway.add((scene, player) => shareCapture(scene, player, 'escaped')),
    taken.add((scene, player) => shareCapture(scene, player, 'taken')),
    taken.add(recordTaking),
  ],
};
