import { z } from 'zod';
import type { Feature, Player, Scene, Stage } from '../../engine/index.js';
import {
  crew,
  hashText,
  huntState,
  living,
  Query,
  redraws,
  SECOND,
  seatSettled,
  seatState,
  timers,
} from '../../engine/index.js';
import { staysBehind } from '../crew/state.js';
import { emit } from '../hearing/rules.js';
import { evidenceLogged } from '../journal/evidence.js';
import { entering } from '../site/state.js';
import { found, gotAway, taken } from '../stalk/hooks.js';
import { furnishings } from '../things/state.js';
import { PARTS } from '../tools/camera/look.js';
import { FORMS, photographed } from '../tools/camera/rules.js';

export const CAPTURE_LASTS = 10 * SECOND;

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

const entry = z.object({
  tool: z.string(),
  finding: z.string().optional(),
  details: z.record(z.string(), z.union([z.string(), z.number()])),
});

export const onlooker = seatState('scenes', {
  /** Their own, until the tool has finished its work and given them its notice. */
  taking: entry.optional(),
  /** The last that they saw someone else take. Its `notice` is the taker's own, which holds any picture. */
  reading: entry
    .extend({
      seat: z.int(),
      at: z.number(),
      aloud: z.boolean(),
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

function noteReading(scene: Scene, taker: Player, { tool, finding, details }: z.output<typeof entry>): void {
  const open = WATCHED[tool]?.details;
  if (!open || crew(scene.hunt).length < 2 || keptFromRoom.first(scene, taker, tool)) return;
  onlooker(taker).taking = {
    tool,
    finding,
    details: Object.fromEntries(Object.entries(details).filter(([name]) => open.includes(name))),
  };
}

/** The box's words also come over the radio to whoever stayed behind. */
function shareReading(scene: Scene, taker: Player): void {
  const { taking } = onlooker.peek(taker);
  if (!taking) return;
  const [{ tool, finding }, details] = [taking, { ...taking.details }];
  onlooker(taker).taking = undefined;
  const shot = tool === 'camera' && photographed.on(taker);
  if (shot) onlooker(taker).lastPhoto = { ...shot, room: taker.room };
  const aloud = WATCHED[tool]?.aloud ?? false;
  if (aloud && finding === undefined) return;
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
    timers.add(({ hunt }) =>
      redraws(
        hunt,
        living(hunt)
          .map((player) => onlooker(player).capture?.at)
          .filter((at) => at !== undefined)
          .map((at) => at + CAPTURE_LASTS),
      ),
    ),
    evidenceLogged.add(noteReading),
    seatSettled.add(shareReading),
    entering.add((_scene, player) => Object.assign(onlooker(player), { reading: undefined, capture: undefined })),
    found.add((scene, player) => shareCapture(scene, player, 'found')),
    found.add(scream),
    gotAway.add((scene, player) => shareCapture(scene, player, 'escaped')),
    taken.add((scene, player) => shareCapture(scene, player, 'taken')),
    taken.add(recordTaking),
  ],
};
