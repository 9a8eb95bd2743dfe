import { z } from 'zod';
import type { Outcome, Player, Scene } from '../../../engine/index.js';
import { action, addOnce, field, huntState, notify, seatState } from '../../../engine/index.js';
import type { Item } from '../../bag/state.js';
import { makeNoise } from '../../hearing/rules.js';
import { inCalm } from '../../stalk/state.js';

export const EXITS = ['door', 'vent'] as const;
export type Exit = (typeof EXITS)[number];

export const CAPACITY: Record<Exit, number> = { door: 2, vent: 1 };
export const PARTS: Record<Exit, Item[]> = { door: ['fuse', 'crank'], vent: ['screwdriver', 'rope'] };
export const BREAKERS = 4;
export const VALVES = 3;

/** Who leaves, and how. */
export const planSchema = z.object({ exit: z.enum(EXITS), seats: z.array(z.int()) });
export type Plan = z.output<typeof planSchema>;

export const seal = huntState('lockdown', {
  rooms: z.record(z.enum(EXITS), z.string()),
  /** Parts belong to the whole crew once found. */
  parts: field.ids,
  /** The door's puzzle: every lamp must be lit, and a breaker flips its own lamp and those beside it. */
  lamps: z.array(z.boolean()),
  /** The vent's puzzle: the valves must be closed in a secret order, and a wrong one opens them all. */
  valveOrder: z.array(z.int()),
  valvesClosed: field.count,
  /** Wrong valves tried at each step, which the crew remembers. */
  valvesTried: z.array(z.array(z.int())).default(() => upTo(VALVES).map(() => [])),
  /** Without this, the door never buckles, and the whole crew gets the same points. */
  stakes: field.flag,
  /** How many stalks have strained the door, and the points of chance that it lost by buckling. */
  strain: field.count,
  buckled: field.count,
  /** The escape: the argument and the vote, and then, once there is a plan, the last words. */
  volunteers: z.array(z.int()).default([]),
  votes: z.array(z.object({ seat: z.int(), plan: planSchema })).default([]),
  plan: planSchema.optional(),
  getaway: planSchema.extend({ chance: z.number(), out: z.boolean() }).optional(),
});
export type Seal = ReturnType<typeof seal>;

/** Empty for someone who had nothing to say. */
export const farewell = seatState('lockdown', { lastWords: z.string().optional() });

export function upTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function flip(lamps: boolean[], breaker: number): boolean[] {
  return lamps.map((lit, index) => (Math.abs(index - breaker) <= 1 ? !lit : lit));
}

export function sealSite({ hunt, dice, layout }: Scene): void {
  const { van, entrance, indoors } = layout;
  const depth = Math.max(...indoors.map(({ id }) => layout.doors(van, id)));
  const vent = dice.pick(indoors.filter(({ id }) => layout.doors(van, id) >= depth - 1 && id !== entrance)).id;
  // Scrambled from the solved board, so that it can always be solved.
  const allLit = upTo(BREAKERS).map(() => true);
  const lamps = dice.shuffled(upTo(BREAKERS)).slice(0, dice.between(2, 3)).reduce(flip, allLit);
  seal.start(hunt, { rooms: { door: entrance, vent }, lamps, valveOrder: dice.shuffled(upTo(VALVES)), stakes: true });
}

export function isSolved({ lamps, valvesClosed }: Seal, exit: Exit): boolean {
  return exit === 'door' ? lamps.every(Boolean) : valvesClosed === VALVES;
}

export function missingParts({ parts }: Seal, exit: Exit): Item[] {
  return PARTS[exit].filter((part) => !parts.includes(part));
}

function turnValve(scene: Scene, player: Player, valve: number): void {
  const own = seal(scene.hunt);
  if (own.valveOrder[own.valvesClosed] === valve) {
    own.valvesClosed += 1;
    return;
  }
  addOnce(own.valvesTried[own.valvesClosed] ?? [], valve);
  own.valvesClosed = 0;
  notify(player, 'wrong-valve');
  makeNoise(scene, player, 'knock', 'loud');
}

export const workExit = action({
  kind: 'work-exit',
  args: { exit: z.enum(EXITS), control: z.int().min(0) },
  when: inCalm,
  spends: true,
  rule(scene, player, { exit, control }): Outcome {
    const own = seal(scene.hunt);
    if (isSolved(own, exit) || control >= (exit === 'door' ? BREAKERS : VALVES)) return 'not-possible';
    if (own.rooms[exit] !== player.room) return 'not-here';
    if (exit === 'vent') turnValve(scene, player, control);
    else own.lamps = flip(own.lamps, control);
    makeNoise(scene, player, 'rummaging', 'little');
    return undefined;
  },
});
