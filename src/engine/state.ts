import { z } from 'zod';
import type { Hunt, Player } from './hunt.js';

/** A feature's part of a hunt or of a seat, as the engine stores and parses it. */
export interface StoredSlice {
  scope: 'hunt' | 'seat';
  id: string;
  schema: z.ZodType;
}

export interface Slice<Owner, Shape extends z.ZodRawShape> extends StoredSlice {
  /** In a hunt that is played without the feature, this gives the defaults. */
  (owner: Owner): z.output<z.ZodObject<Shape>>;
  /** For state with fields that are drawn as the hunt opens, and so have no default. */
  start(owner: Owner, drawn: z.input<z.ZodObject<Shape>>): void;
}

function slice<Owner extends Hunt | Player, Shape extends z.ZodRawShape>(
  scope: StoredSlice['scope'],
  id: string,
  shape: Shape,
): Slice<Owner, Shape> {
  const schema = z.object(shape);
  // Sound, because an entry is only ever put there by this schema.
  const read = ({ features }: Owner): z.output<typeof schema> =>
    (features[id] ?? schema.parse({})) as z.output<typeof schema>;
  const start = ({ features }: Owner, drawn: z.input<typeof schema>): void => {
    features[id] = schema.parse(drawn);
  };
  return Object.assign(read, { scope, id, schema, start });
}

/** Give every field a default where one makes sense: a stored hunt that lacks the field is then still played. */
export function huntState<Shape extends z.ZodRawShape>(id: string, shape: Shape): Slice<Hunt, Shape> {
  return slice('hunt', id, shape);
}

export function seatState<Shape extends z.ZodRawShape>(id: string, shape: Shape): Slice<Player, Shape> {
  return slice('seat', id, shape);
}

/** The commonest fields. */
export const field = {
  flag: z.boolean().default(false),
  count: z.number().default(0),
  /** A time, or any other number that may be absent. */
  time: z.number().optional(),
  id: z.string().optional(),
  ids: z.array(z.string()).default([]),
};
