import type { Hunt, Player } from './hunt.js';
import type { Stage } from './scene.js';
import { type Cell, Watch, WatchedHunt } from './watched.js';

type Work<Value> = (stage: Stage, player: Player) => Value;

/** The last answer that some work gave, and what it read of the hunt to give it. */
export class Answer<Value> {
  value: Value | undefined;
  /** Zero until it has been given. */
  at = 0;
  cells: Cell[] = [];
  readonly work: Work<Value>;

  constructor(work: Work<Value>) {
    this.work = work;
  }

  get stale(): boolean {
    for (const cell of this.cells) if (cell.changedAt > this.at) return true;
    return this.at === 0;
  }
}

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
  readonly #watch = new Watch();
  #shown: Hunt;
  /** The hunt's own, and then each seat's. */
  readonly #kept: Map<object, unknown>[];

  constructor({ hunt, pack, site, layout, ghost, hooks }: Stage) {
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
    this.#shown = hunt;
    this.#watch.count += 1;
    return hunt.ghost.kind === this.ghost.id && this.hunt.show(hunt);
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

  /** Does the work again. Work for the whole hunt takes no player. */
  renew<Value>(answer: Answer<Value>, player?: Player): Value {
    const watch = this.#watch;
    const outer = watch.reading;
    watch.count += 1;
    answer.at = watch.count;
    answer.cells = [];
    watch.reading = answer;
    try {
      answer.value = answer.work(this, player as Player);
      return answer.value;
    } catch (error) {
      answer.at = 0;
      throw error;
    } finally {
      watch.reading = outer;
    }
  }

  /** Whatever is being worked out has then read all that this answer did. */
  recall<Value>(answer: Answer<Value>, player?: Player): Value {
    if (answer.stale) this.renew(answer, player);
    if (this.#watch.reading) for (const cell of answer.cells) this.#watch.note(cell);
    return answer.value as Value;
  }
}

export const answerTo = <Value>(work: Work<Value>): Answer<Value> => new Answer(work);

/** For a costly piece of a view that changes less often than the rest of it. In a rule, it is simply worked out. */
export function remembered<Value>(work: (stage: Stage) => Value): (stage: Stage) => Value;
export function remembered<Value>(work: Work<Value>): Work<Value>;
export function remembered<Value>(work: Work<Value>): Work<Value> {
  return (stage, player) =>
    stage instanceof Memo ? stage.recall(stage.kept(work, player, answerTo), player) : work(stage, player);
}
