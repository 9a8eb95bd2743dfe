import type { Action } from '../../src/engine/action.js';
import { Dice } from '../../src/engine/dice.js';
import type { Hunt } from '../../src/engine/hunt.js';
import type { Opening } from '../../src/engine/lifecycle.js';
import type { Pack } from '../../src/engine/pack.js';
import { type HuntEvent, playerAt } from '../../src/engine/scene.js';
import { type HuntSettings, type Preset, presetSettings } from '../../src/engine/settings.js';
import { type Change, play } from '../../src/engine/step.js';
import { bag, type Item } from '../../src/features/bag/state.js';
import { isInvestigating } from '../../src/features/ballot/state.js';
import { game as rules } from '../../src/features/index.js';
import { isSending, rite } from '../../src/features/sending/rules.js';
import { walker } from '../../src/features/site/state.js';
import { danger, FURY } from '../../src/features/stalk/state.js';
import { furnishings, type Verb } from '../../src/features/things/state.js';
import type { Question } from '../../src/features/tools/spirit-box/content.js';
import { box, ether } from '../../src/features/tools/spirit-box/signal.js';
import { wandering } from '../../src/features/wander/rules.js';
import { rowHouse, rowHousePack } from './row-house.js';

export { builtInPack, caselessPack, noviceGhosts, rowHouse, rowHousePack } from './row-house.js';

const NEVER = 10 ** 9;

export interface Setup extends Partial<Omit<Opening, 'settings'>> {
  players?: number;
  difficulty?: Preset;
  /** With the veil, if the difficulty has it. Otherwise the hunt has only the rules that every hunt has. */
  veiled?: boolean;
  settings?: Partial<HuntSettings>;
  /** The row house's pack, unless given. */
  pack?: Pack;
}

/** One hunt under the real rules, with shortcuts to the states that tests start from. */
export class TestHunt {
  /** Everything that has happened so far. */
  events: HuntEvent[] = [];

  constructor(
    public hunt: Hunt,
    readonly pack: Pack,
  ) {}

  get board() {
    return rules.board(this.hunt, this.pack);
  }

  get stage() {
    return rules.stage(this.hunt, this.pack);
  }

  get layout() {
    return this.stage.layout;
  }

  get threat() {
    return danger(this.hunt).threat.status;
  }

  get ending() {
    return this.hunt.phase.status === 'ended' ? this.hunt.phase.ending : undefined;
  }

  view(seat = 0) {
    return rules.view(this.hunt, seat, this.pack);
  }

  player(seat = 0) {
    return playerAt(this.hunt, seat);
  }

  /** An independent copy. Given a seed, it rolls other dice from here on. */
  fork(seed?: string | number) {
    const dice = seed === undefined ? this.hunt.dice : Dice.seeded(`fork ${seed}`).state;
    return new TestHunt({ ...this.hunt, dice }, this.pack);
  }

  apply({ hunt, events }: Change) {
    this.hunt = hunt;
    this.events.push(...events);
    return events;
  }

  /** Gives the action's events, and throws if it is refused. */
  act(seat: number, action: Action) {
    const outcome = rules.step(this.hunt, seat, action, this.pack);
    if (outcome.kind === 'refused') throw new Error(`Seat ${seat}'s ${action.kind} was refused: ${outcome.reason}`);
    return this.apply(outcome);
  }

  /** Why the action would be refused. The hunt is left as it is either way. */
  refusal(seat: number, action: Action) {
    const outcome = rules.step(this.hunt, seat, action, this.pack);
    return outcome.kind === 'refused' ? outcome.reason : undefined;
  }

  pass(ms: number) {
    return this.apply(rules.advance(this.hunt, this.hunt.now + ms, this.pack));
  }

  /** Goes from one wake-up to the next until the condition holds, and gives the time that it took. */
  passUntil(done: () => boolean) {
    const start = this.hunt.now;
    while (!done()) {
      const wake = rules.nextWake(this.hunt, this.pack);
      if (wake === undefined) throw new Error(`The hunt ended first: ${this.ending}`);
      this.pass(Math.max(0, wake - this.hunt.now));
    }
    return this.hunt.now - start;
  }

  /** Changes the truth directly. A rule that changes nothing then brings meters and signals into line. */
  edit(change: (hunt: Hunt) => unknown) {
    const hunt = structuredClone(this.hunt);
    change(hunt);
    this.hunt = hunt;
    this.apply(play(this.stage, () => undefined));
    return this;
  }

  /** Puts a player in a room, without a sound. */
  place(seat: number, room: string) {
    return this.edit((hunt) => {
      const player = playerAt(hunt, seat);
      player.room = room;
      walker(player).seen = [...new Set([...walker(player).seen, room])];
    });
  }

  /** Puts the ghost in a room, where it stays until it slips away or stalks. */
  placeGhost(room: string) {
    return this.edit((hunt) => {
      hunt.ghost.room = room;
      wandering(hunt).wanderAt = NEVER;
    });
  }

  carry(seat: number, ...items: Item[]) {
    return this.edit((hunt) => bag(playerAt(hunt, seat)).items.push(...items));
  }

  /** Applies a verb to what the player's view lists: a fixture by its id in the pack, an item, or `witness`. */
  verb(seat: number, verb: Verb, what: string) {
    return this.act(seat, { kind: 'verb', verb, thing: this.thing(seat, what).id });
  }

  thing(seat: number, what: string) {
    const { room } = this.view(seat);
    const name = this.layout.room(room.id).things.find(({ id }) => id === what)?.name;
    const found = room.things.find((thing) =>
      thing.kind === 'item' ? thing.item === what : thing.kind === what || thing.name === name,
    );
    if (!found) throw new Error(`Seat ${seat} sees no ${what} in the ${room.name}`);
    return found;
  }

  /** Stands a player in the ghost's room with both knobs on its frequency. */
  lock(seat = 0) {
    this.place(seat, this.hunt.ghost.room);
    return this.edit((hunt) => Object.assign(box(playerAt(hunt, seat)).knobs, ether(hunt).frequency));
  }

  /** Asks until the ghost answers, by way of other dice, so that exactly one question is put. */
  hearWord(seat = 0, question: Question = 'why') {
    return this.luckily(
      (game) => game.act(seat, { kind: 'ask', question }),
      (game) => ether(game.hunt).answered > ether(this.hunt).answered,
    );
  }

  /** As if it had spoken three words. */
  drawOut() {
    return this.edit((hunt) => Object.assign(ether(hunt), { asked: 3, answered: 3 }));
  }

  warn() {
    return this.edit((hunt) => Object.assign(danger(hunt), { agitation: FURY }));
  }

  stalk() {
    this.warn().passUntil(() => this.threat === 'stalk');
    return this;
  }

  /** Has the ghost take a player in the calm, leaving their bag as it is. */
  take(seat: number) {
    return this.edit((hunt) => Object.assign(playerAt(hunt, seat), { taken: true }));
  }

  /** The crew votes for a name, the true one unless given, and the sending begins. */
  name(ghost = this.hunt.ghost.kind) {
    for (const { seat } of this.board.crew) {
      if (isInvestigating(this.hunt) && !this.view(seat).silenced) this.act(seat, { kind: 'vote', ghost });
    }
    return this;
  }

  /** Hands a player the keepsake and stands them in the favourite room. */
  bringKeepsake(seat = 0) {
    this.edit((hunt) => {
      const world = furnishings(hunt);
      world.stash = Object.fromEntries(Object.entries(world.stash).filter(([, item]) => item !== 'keepsake'));
    });
    return this.carry(seat, 'keepsake').place(seat, this.hunt.ghost.favourite);
  }

  /** Plays the whole sending for a name, with seat 0 finishing it before the ghost can take a step. */
  send(ghost = this.hunt.ghost.kind) {
    this.name(ghost).bringKeepsake().act(0, { kind: 'say-name' });
    this.passUntil(() => this.threat === 'stalk');
    while (isSending(this.hunt)) {
      this.edit((hunt) => Object.assign(rite(hunt), { readyAt: undefined })).act(0, { kind: 'say-name' });
    }
    return this;
  }

  /** Plays something with one set of dice after another, and keeps the first that turns out as wanted. */
  luckily(play: (game: TestHunt) => unknown, wanted: (game: TestHunt) => boolean) {
    for (let attempt = 0; attempt < 500; attempt++) {
      const game = this.fork(`${this.hunt.dice} ${attempt}`);
      play(game);
      if (!wanted(game)) continue;
      this.apply({ kind: 'changed', hunt: game.hunt, events: game.events });
      return this;
    }
    throw new Error('No dice gave the wanted outcome');
  }

  /** The percentage of tries, each with other dice, in which a trial comes out true. */
  percentOf(tries: number, trial: (game: TestHunt) => boolean) {
    return (100 * times(tries, (seed) => trial(this.fork(seed))).filter(Boolean).length) / tries;
  }
}

export function times<T>(count: number, make: (index: number) => T) {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function cuesIn(events: HuntEvent[]) {
  return events.flatMap((event) => (event.kind === 'cue' ? [event.cue.kind] : []));
}

export function evidenceIn(events: HuntEvent[]) {
  return events.flatMap((event) => (event.kind === 'evidence' ? [event.evidence] : []));
}

/** A Standard lobby, unveiled unless asked, with its players seated. The ghost is drawn from the seed unless named. */
export function openLobby({ players = 1, difficulty = 'standard', pack = rowHousePack, ...setup }: Setup = {}) {
  const settings = { ...presetSettings(difficulty), ...(!setup.veiled && { veil: false }), ...setup.settings };
  const game = new TestHunt(rules.open({ seed: 'test', ...setup, settings }, pack), pack);
  for (let seat = 1; seat < players; seat++) game.act(seat, { kind: 'join' });
  return game;
}

/** A hunt as the rules begin it, with nothing arranged. */
export function beginHunt(setup: Setup = {}) {
  const game = openLobby(setup);
  game.act(0, { kind: 'begin' });
  return game;
}

/**
 * A hunt in the row house with the crew in the van. The ghost stays put in the kitchen, its favourite room, and is
 * Onyx unless named. The keepsake is in the hall clock, and nothing else is stashed.
 */
export function stagedHunt(setup: Setup = {}) {
  const game = beginHunt({ ghost: 'onyx', site: rowHouse.id, ...setup });
  game.edit((hunt) => {
    Object.assign(hunt.ghost, { favourite: 'kitchen', rumoured: 'attic' });
    Object.assign(furnishings(hunt), { stash: { clock: 'keepsake' }, keepsakeRoom: 'hall' });
  });
  return game.placeGhost('kitchen');
}
