import { z } from 'zod';
import type { Hunt, Player } from './hunt.js';
import { copyOf } from './json.js';

/** A feature's part of a hunt or of a seat, as the engine stores and parses it. */
export interface StoredSlice {
  scope: 'hunt' | 'seat';
  id: string;
  /** Its place among the slices of its scope, in this process. */
  index: number;
  schema: z.ZodType;
}

/** Stands in for the `features` of a hunt or a seat, in a draft or a memo. */
export abstract class SliceSource {
  [id: string]: unknown;

  abstract read(slice: StoredSlice): unknown;
  abstract peek(slice: StoredSlice): unknown;

  write(_slice: StoredSlice, _value: unknown): unknown {
    throw new Error('Only a rule may change a hunt');
  }
}

export type Unchanging<Value> = { readonly [Key in keyof Value]: Unchanging<Value[Key]> };

export interface Slice<Owner, Shape extends z.ZodRawShape> extends StoredSlice {
  /** In a hunt that is played without the feature, this gives the defaults. */
  (owner: Owner): z.output<z.ZodObject<Shape>>;
  /** Spares a rule the copy that it would need to write. Use the result at once: it misses any later write. */
  peek(owner: Owner): Unchanging<z.output<z.ZodObject<Shape>>>;
  /** For state with fields that are drawn as the hunt opens, and so have no default. */
  start(owner: Owner, drawn: z.input<z.ZodObject<Shape>>): void;
}

const declared = { hunt: 0, seat: 0 };

function slice<Owner extends Hunt | Player, Shape extends z.ZodRawShape>(
  scope: StoredSlice['scope'],
  id: string,
  shape: Shape,
): Slice<Owner, Shape> {
  const schema = z.object(shape);
  type State = z.output<typeof schema>;
  const stored: StoredSlice = { scope, id, index: declared[scope]++, schema };
  let parsed: State | undefined;
  const defaults = (): State => {
    parsed ??= schema.parse({});
    return parsed;
  };
  // These are sound, because an entry is only ever put there by this schema.
  const read = ({ features }: Owner): State =>
    ((features instanceof SliceSource ? features.read(stored) : features[id]) ?? copyOf(defaults())) as State;
  const peek = ({ features }: Owner): Unchanging<State> =>
    ((features instanceof SliceSource ? features.peek(stored) : features[id]) ?? defaults()) as Unchanging<State>;
  const start = ({ features }: Owner, drawn: z.input<typeof schema>): void => {
    if (features instanceof SliceSource) features.write(stored, schema.parse(drawn));
    else features[id] = schema.parse(drawn);
  };
  return Object.assign(read, stored, { peek, start });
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
