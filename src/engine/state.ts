import { z } from 'zod';
import type { Hunt, Player } from './hunt.js';
import { copyOf } from './json.js';

/** A feature's part of a hunt or of a seat, as the engine stores and parses it. */
export interface StoredSlice {
  scope: 'hunt' | 'seat';
  id: string;
  /** Its place among its scope's slices and selections, in this process. */
  index: number;
  schema: z.ZodType;
  /** A new one, or nothing if it has fields that must be drawn. */
  fresh(): unknown;
}

/** Something worked out from one slice alone. */
export interface Selection {
  slice: StoredSlice;
  index: number;
  /** It is given the slice as stored, which a hunt without the feature lacks. */
  from(stored: unknown): unknown;
}

/** Stands in for the `features` of a hunt or a seat, in a draft or a memo. */
export abstract class SliceSource {
  [id: string]: unknown;

  abstract read(slice: StoredSlice): unknown;
  abstract select(selection: Selection): unknown;

  write(_slice: StoredSlice, _value: unknown): unknown {
    throw new Error('Only a rule may change a hunt');
  }
}

export type Unchanging<Value> = { readonly [Key in keyof Value]: Unchanging<Value[Key]> };

export interface Slice<Owner, Shape extends z.ZodRawShape> extends StoredSlice {
  /** In a hunt that is played without the feature, this gives the defaults. */
  (owner: Owner): z.output<z.ZodObject<Shape>>;
  /**
   * Declares a quicker way to read, for what is read very often. A rule makes no copy of the slice for it, and a view
   * that reads it is made again only when the selected value is another. The value misses any later write.
   */
  select<Value>(pick: (state: Unchanging<z.output<z.ZodObject<Shape>>>) => Value): (owner: Owner) => Value;
  /** The whole slice, selected. */
  peek(owner: Owner): Unchanging<z.output<z.ZodObject<Shape>>>;
  /** For state with fields that are drawn as the hunt opens, and so have no default. */
  start(owner: Owner, drawn: z.input<z.ZodObject<Shape>>): void;
}

/** The indexes below this are for the engine's own fields. */
const FIRST_SLICE = 3;

interface Places {
  index: number;
  selections: Selection[];
}

const declared = {
  hunt: { nextIndex: FIRST_SLICE, byId: new Map<string, Places>() },
  seat: { nextIndex: FIRST_SLICE, byId: new Map<string, Places>() },
};

/** A slice's index, and all that has been selected from it. */
export function placesOf(scope: StoredSlice['scope'], id: string): Places {
  const places = declared[scope].byId.get(id);
  if (places) return places;
  declared[scope].byId.set(id, { index: declared[scope].nextIndex++, selections: [] });
  return placesOf(scope, id);
}

function slice<Owner extends Hunt | Player, Shape extends z.ZodRawShape>(
  scope: StoredSlice['scope'],
  id: string,
  shape: Shape,
): Slice<Owner, Shape> {
  const schema = z.object(shape);
  type State = z.output<typeof schema>;
  let parsed: z.ZodSafeParseResult<State> | undefined;
  const defaults = (): State => {
    parsed ??= schema.safeParse({});
    if (!parsed.success) throw parsed.error;
    return parsed.data;
  };
  const fresh = (): State | undefined => {
    parsed ??= schema.safeParse({});
    return copyOf(parsed.data);
  };
  const stored: StoredSlice = { scope, id, index: placesOf(scope, id).index, schema, fresh };
  // These are sound, because an entry is only ever put there by this schema.
  const read = ({ features }: Owner): State =>
    ((features instanceof SliceSource ? features.read(stored) : features[id]) ?? copyOf(defaults())) as State;
  function select<Value>(pick: (state: Unchanging<State>) => Value, index?: number): (owner: Owner) => Value {
    const from = (state: unknown): Value => pick((state ?? defaults()) as Unchanging<State>);
    const selection: Selection = { slice: stored, index: index ?? declared[scope].nextIndex++, from };
    if (index === undefined) placesOf(scope, id).selections.push(selection);
    return ({ features }) =>
      features instanceof SliceSource ? (features.select(selection) as Value) : from(features[id]);
  }
  const start = ({ features }: Owner, drawn: z.input<typeof schema>): void => {
    if (features instanceof SliceSource) features.write(stored, schema.parse(drawn));
    else features[id] = schema.parse(drawn);
  };
  return Object.assign(read, stored, { select, peek: select((state) => state, stored.index), start });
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
