/** What a feature adds to a hook. */
export interface Handler {
  hook: { readonly index: number };
  value: unknown;
  order: number;
}

const NONE: readonly unknown[] = [];
let hooksDeclared = 0;

/** The handlers of some features, by hook: the lowest `order` first, and otherwise in the order of the features. */
export class Hooks {
  /** By the hook's index, since no look-up is made more often. */
  readonly #byHook: (unknown[] | undefined)[] = Array.from({ length: hooksDeclared });

  constructor(handlers: Handler[]) {
    for (const { hook, value } of handlers.toSorted((one, other) => one.order - other.order))
      this.#byHook[hook.index] = [...this.of(hook), value];
  }

  of(hook: Handler['hook']): readonly unknown[] {
    return this.#byHook[hook.index] ?? NONE;
  }
}

export interface Hooked {
  hooks: Hooks;
}

/** A list that any feature can add to. Whoever reads a hook declares it. */
export class Hook<Value> {
  readonly index = hooksDeclared++;

  add(value: Value, order = 0): Handler {
    return { hook: this, value, order };
  }

  all({ hooks }: Hooked): readonly Value[] {
    // Sound, because only `add` files anything under this hook.
    return hooks.of(this) as readonly Value[];
  }
}

type Call<Context, Args extends unknown[], Result> = (context: Context, ...args: Args) => Result;

/** Something has happened. */
export class Reaction<Context extends Hooked, Args extends unknown[] = []> extends Hook<Call<Context, Args, void>> {
  fire(context: Context, ...args: Args): void {
    for (const react of this.all(context)) react(context, ...args);
  }
}

/** A value that each handler may change in turn. */
export class Modifier<Value, Context extends Hooked, Args extends unknown[] = []> extends Hook<
  Call<Value, [Context, ...Args], Value>
> {
  apply(usual: Value, context: Context, ...args: Args): Value {
    let value = usual;
    for (const modify of this.all(context)) value = modify(value, context, ...args);
    return value;
  }
}

/** A question that each handler may answer. */
export class Query<Result, Context extends Hooked, Args extends unknown[] = []> extends Hook<
  Call<Context, Args, Result | false | undefined>
> {
  /** Handlers after the one that answers are not asked. */
  first(context: Context, ...args: Args): Result | undefined {
    for (const ask of this.all(context)) {
      const answer = ask(context, ...args);
      if (answer !== false && answer !== undefined) return answer;
    }
    return undefined;
  }

  each(context: Context, ...args: Args): Result[] {
    const answers: Result[] = [];
    for (const ask of this.all(context)) {
      const answer = ask(context, ...args);
      if (answer !== false && answer !== undefined) answers.push(answer);
    }
    return answers;
  }
}
