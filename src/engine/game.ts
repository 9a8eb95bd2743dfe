import { type Action, type ActionRule, actionRules } from './action.js';
import type { Ambience } from './cues.js';
import { huntAt } from './draft.js';
import { type Feature, handlersOf } from './feature.js';
import { type Hooked, Hooks } from './hooks.js';
import { type Ending, type Hunt, huntSchema, type Seat } from './hunt.js';
import { layoutOf } from './layout.js';
import { addPlayer, end, forgotten, type Opening, opened, openingOf, reopened, resumed, slices } from './lifecycle.js';
import { Memo } from './memo.js';
import { oncePer } from './once.js';
import { drawHunt } from './opening.js';
import type { Pack } from './pack.js';
import { type HuntEvent, playerAt, type Stage } from './scene.js';
import { type Change, nextTimer, play, type Refusal, step } from './step.js';
import type { HuntTime } from './time.js';
import type { BoardView, Guide, PhaseView, PlayerView } from './view.js';
import { ambienceOf, boardOf, guideOf, phaseOf, viewOf } from './view.js';

interface FeatureSet extends Hooked {
  publicIds: string[];
}

/** The engine with a list of features plugged in. Every method is pure. */
export class Game implements Hooked {
  /** Every feature's, whether or not a hunt plays with it. */
  readonly hooks: Hooks;
  readonly #features: readonly Feature[];
  readonly #sets = new Map<string, FeatureSet>();
  /** A hunt keeps the same array of ids from change to change, so this seldom has to join them. */
  readonly #setOf = oncePer((ids: readonly string[]): FeatureSet => {
    const set = this.#sets.get(ids.join()) ?? this.#newSet(ids);
    this.#sets.set(ids.join(), set);
    return set;
  });

  /** By the array of ids, which is one hunt's own from its opening to its end. */
  readonly #memos = new WeakMap<readonly string[], Memo>();

  constructor(features: readonly Feature[]) {
    this.#features = features;
    this.hooks = new Hooks(features.flatMap(handlersOf));
  }

  /** A lobby with its host seated, and the whole truth drawn. */
  open(opening: Opening, pack: Pack): Hunt {
    return play(this.stage(drawHunt(opening, pack, this.#features, this.hooks), pack), (scene) => {
      addPlayer(scene);
      opened.fire(scene, opening);
    }).hunt;
  }

  /** A missing field gets its default. It throws for anything else that the hunt's features cannot play. */
  parse(stored: unknown, pack: Pack): Hunt {
    const hunt = huntSchema.parse(stored);
    const own = slices.all(this.stage(hunt, pack));
    const parsed = (scope: string, features: Hunt['features']): Hunt['features'] => {
      const inScope = own.filter((slice) => slice.scope === scope);
      return Object.fromEntries(inScope.map(({ id, schema }) => [id, schema.parse(features[id] ?? {})]));
    };
    const players = hunt.players.map((player) => ({ ...player, features: parsed('seat', player.features) }));
    const whole = { ...hunt, players, features: parsed('hunt', hunt.features) };
    // A hunt can be well formed and still name a room or a seat that does not exist.
    const board = this.board(whole, pack);
    for (const { seat } of players) this.view(whole, seat, pack, board);
    return whole;
  }

  stage(hunt: Hunt, pack: Pack): Stage {
    const site = pack.sites.find(({ id }) => id === hunt.site);
    const ghost = pack.ghosts.find(({ id }) => id === hunt.ghost.kind);
    if (!site || !ghost) throw new Error("The hunt's site or ghost is not in its pack");
    return { hunt, pack, site, layout: layoutOf(site), ghost, hooks: this.#setOf(hunt.featureIds).hooks };
  }

  step(hunt: Hunt, seat: Seat, action: Action, pack: Pack): Change | Refusal {
    const outcome = step(this.stage(hunt, pack), seat, action);
    return outcome.kind === 'refused' ? outcome : this.#redrawn(hunt, outcome, pack);
  }

  /** Plays out whatever fell due by itself, in order. */
  advance(from: Hunt, now: HuntTime, pack: Pack): Change {
    const events: HuntEvent[] = [];
    let hunt = from;
    for (;;) {
      const due = nextTimer(this.#memo(hunt, pack));
      if (!due || due.at > now) return { kind: 'changed', hunt: huntAt(hunt, Math.max(hunt.now, now)), events };
      const change = play(this.stage(hunt, pack), due.fire, Math.max(hunt.now, due.at));
      events.push(...change.events);
      hunt = change.hunt;
    }
  }

  nextWake(hunt: Hunt, pack: Pack): HuntTime | undefined {
    return nextTimer(this.#memo(hunt, pack))?.at;
  }

  /** Ends a hunt from outside. It runs no other rule, so it works on a hunt whose rules have just thrown. */
  halt(hunt: Hunt, ending: Extract<Ending, 'stopped' | 'error'>, pack: Pack): Change {
    if (hunt.phase.status === 'ended') return { kind: 'changed', hunt, events: [] };
    return play(this.stage(hunt, pack), (scene) => end(scene, ending));
  }

  resume(hunt: Hunt, pack: Pack): Change {
    return play(this.stage(hunt, pack), (scene) => resumed.fire(scene));
  }

  forget(hunt: Hunt, seat: Seat, pack: Pack): Change {
    const change = play(this.stage(hunt, pack), (scene) => forgotten.fire(scene, playerAt(scene.hunt, seat)));
    return this.#redrawn(hunt, change, pack);
  }

  ruleFor({ kind }: Action): ActionRule | undefined {
    return actionRules.all(this).find((rule) => rule.kind === kind);
  }

  board(hunt: Hunt, pack: Pack): BoardView {
    return boardOf(this.#memo(hunt, pack), this.#setOf(hunt.featureIds).publicIds);
  }

  view(hunt: Hunt, seat: Seat, pack: Pack, board: BoardView = this.board(hunt, pack)): PlayerView {
    const memo = this.#memo(hunt, pack);
    return viewOf(memo, playerAt(memo.hunt, seat), board);
  }

  /** Cheaper than the whole board. */
  phase(hunt: Hunt, pack: Pack): PhaseView {
    return phaseOf(this.#memo(hunt, pack));
  }

  guide(pack: Pack): Guide {
    return guideOf({ hooks: this.hooks, pack });
  }

  ambience(hunt: Hunt, pack: Pack): Omit<Ambience, 'muted'> {
    return ambienceOf(this.#memo(hunt, pack));
  }

  /** For screens and scripted players, which see a view and no secret feature. */
  hooksFor({ features }: BoardView): Hooks {
    return this.#setOf(features).hooks;
  }

  #memo(hunt: Hunt, pack: Pack): Memo {
    const known = this.#memos.get(hunt.featureIds);
    if (known?.pack === pack && known.show(hunt)) return known;
    const memo = new Memo(this.stage(hunt, pack));
    // An ended hunt is kept for a quarter of an hour, and seldom looked at.
    if (hunt.phase.status === 'ended') this.#memos.delete(hunt.featureIds);
    else this.#memos.set(hunt.featureIds, memo);
    return memo;
  }

  /** Draws a lobby again if the change has amended its opening. */
  #redrawn({ phase: was }: Hunt, change: Change, pack: Pack): Change {
    const { hunt: earlier } = change;
    const { now, host, phase } = earlier;
    const amended = was.status === 'lobby' && phase.status === 'lobby' && phase.opening !== was.opening;
    const opening = amended && openingOf(earlier);
    if (!opening) return change;
    const drawn = { ...drawHunt(opening, pack, this.#features, this.hooks), now, host, phase };
    const { hunt } = play(this.stage(drawn, pack), (scene) => {
      for (const { features, room: _elsewhere, ...rest } of structuredClone(earlier.players)) {
        const player = Object.assign(addPlayer(scene), rest);
        for (const id of Object.keys(player.features)) player.features[id] = features[id] ?? player.features[id];
      }
      opened.fire(scene, opening);
      reopened.fire(scene, earlier);
    });
    return { ...change, hunt };
  }

  #newSet(ids: readonly string[]): FeatureSet {
    const unknown = ids.find((id) => !this.#features.some((feature) => feature.id === id));
    if (unknown) throw new Error(`The hunt is played with "${unknown}", which this version does not have`);
    const features = this.#features.filter(({ id }) => ids.includes(id));
    const publicIds = features.flatMap(({ id, secret }) => (secret ? [] : [id]));
    return { hooks: new Hooks(features.flatMap(handlersOf)), publicIds };
  }
}
