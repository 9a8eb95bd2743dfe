import type { Hunt, Player } from './hunt.js';
import type { Stage } from './scene.js';
import { type Source, Watch } from './watch.js';
import { WatchedHunt } from './watched.js';

type Work<Value> = (stage: Stage, player: Player) => Value;

/** The last answer that some work gave, and what it read of the hunt to give it. */
export interface Answer<Value> {
  readonly work: Work<Value>;
  value: Value | undefined;
  /** Nothing until it has been given. */
  read: readonly Source[] | undefined;
  at: number;
}

export const answerTo = <Value>(work: Work<Value>): Answer<Value> => ({
  work,
  value: undefined,
  read: undefined,
  at: 0,
});

/**
 * One hunt's views and timers. A change leaves most of a hunt alone, so a handler is asked again only if something that
 * it read last time has changed. It holds one answer for each handler and seat, and goes when the hunt does.
 */
export class Memo implements Stage {
  readonly hunt: WatchedHunt;
  readonly pack: Stage['pack'];
  readonly site: Stage['site'];
  readonly layout: Stage['layout'];
  readonly ghost: Stage['ghost'];
  readonly hooks: Stage['hooks'];
  readonly #watch: Watch;
  /** Nothing once it has failed to move, which leaves it half way. */
  #shown: Hunt | undefined;
  /** The hunt's own, and then each seat's. */
  readonly #kept: Map<object, unknown>[];

  constructor({ hunt, pack, site, layout, ghost, hooks }: Stage) {
    this.#watch = new Watch(hunt.players.length);
    this.hunt = new WatchedHunt(this.#watch, hunt);
    this.pack = pack;
    this.site = site;
    this.layout = layout;
    this.ghost = ghost;
    this.hooks = hooks;
    this.#shown = hunt;
    this.#kept = [hunt, ...hunt.players].map(() => new Map());
  }

  /** Moves to another moment of the hunt, earlier or later. False if that is too different, and needs a new memo. */
  show(hunt: Hunt): boolean {
    if (hunt === this.#shown) return true;
    if (!this.#shown) return false;
    this.#shown = undefined;
    this.#watch.count += 1;
    if (this.hunt.show(hunt)) this.#shown = hunt;
    return this.#shown === hunt;
  }

  /** What is kept under this key for a seat, or for the whole hunt. */
  kept<Key extends object, Kept>(key: Key, player: Player | undefined, create: (key: Key, memo: Memo) => Kept): Kept {
    const kept = this.#kept[player ? player.seat + 1 : 0];
    let value = kept?.get(key) as Kept | undefined;
    if (value === undefined) {
      value = create(key, this);
      kept?.set(key, value);
    }
    return value;
  }

  isStale({ read, at }: Answer<unknown>): boolean {
    return !read || this.#watch.anyChanged(read, at);
  }

  /** Does the work again. Work for the whole hunt takes no player. */
  renew<Value>(answer: Answer<Value>, player?: Player): Value {
    answer.read = this.#watch.readBy(() => {
      answer.value = answer.work(this, player as Player);
    });
    answer.at = this.#watch.count;
    return answer.value as Value;
  }

  latest<Value>(answer: Answer<Value>, player?: Player): Value {
    return this.isStale(answer) ? this.renew(answer, player) : (answer.value as Value);
  }

  /** From within other work, which has then read all that this did. */
  recall<Value>(work: Work<Value>, player?: Player): Value {
    const answer = this.kept(work, player, answerTo<Value>);
    const value = this.latest(answer, player);
    for (const source of answer.read ?? []) this.#watch.note(source);
    return value;
  }
}

/** For a costly piece of a view that changes less often than the rest of it. In a rule, it is simply worked out. */
export function remembered<Value>(work: (stage: Stage) => Value): (stage: Stage) => Value;
export function remembered<Value>(work: Work<Value>): Work<Value>;
export function remembered<Value>(work: Work<Value>): Work<Value> {
  return (stage, player) => (stage instanceof Memo ? stage.recall(work, player) : work(stage, player));
}
