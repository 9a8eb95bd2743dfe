import type { Action } from '../../src/engine/action.js';
import { Dice } from '../../src/engine/dice.js';
import type { Hunt } from '../../src/engine/hunt.js';
import type { Opening } from '../../src/engine/lifecycle.js';
import type { Pack } from '../../src/engine/pack.js';
import type { HuntEvent } from '../../src/engine/scene.js';
import { playerAt } from '../../src/engine/scene.js';
import { type HuntSettings, type Preset, presetSettings } from '../../src/engine/settings.js';
import { advance, type Change, step } from '../../src/engine/step.js';
import type { Item } from '../../src/features/bag/state.js';
import { FURY } from '../../src/features/stalk/state.js';
import type { Question } from '../../src/features/tools/spirit-box/content.js';
import type { DirectVerb } from '../../src/game/action.js';
import { openHunt } from '../../src/game/opening.js';
import { nextWake } from '../../src/game/rules.js';
import { stageOf } from '../../src/game/scene.js';
import { boardFor } from '../../src/game/view/board.js';
import { viewFor } from '../../src/game/view/player.js';
import { rowHouse, rowHousePack } from './row-house.js';

export { builtInPack, caselessPack, rowHouse, rowHousePack } from './row-house.js';

const NEVER = 10 ** 9;

export interface Setup extends Partial<Omit<Opening, 'settings'>> {
  players?: number;
  difficulty?: Preset;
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
    return boardFor(this.hunt, this.pack);
  }

  get layout() {
    return stageOf(this.hunt, this.pack).layout;
  }

  get threat() {
    return this.hunt.danger.threat.status;
  }

  get ending() {
    return this.hunt.phase.status === 'ended' ? this.hunt.phase.ending : undefined;
  }

  view(seat = 0) {
    return viewFor(this.hunt, seat, this.pack);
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
    const outcome = step(this.hunt, seat, action, this.pack);
    if (outcome.kind === 'refused') throw new Error(`Seat ${seat}'s ${action.kind} was refused: ${outcome.reason}`);
    return this.apply(outcome);
  }

  /** Why the action would be refused. The hunt is left as it is either way. */
  refusal(seat: number, action: Action) {
    const outcome = step(this.hunt, seat, action, this.pack);
    return outcome.kind === 'refused' ? outcome.reason : undefined;
  }

  pass(ms: number) {
    return this.apply(advance(this.hunt, this.hunt.now + ms, this.pack));
  }

  /** Goes from one wake-up to the next until the condition holds, and gives the time that it took. */
  passUntil(done: () => boolean) {
    const start = this.hunt.now;
    while (!done()) {
      const wake = nextWake(this.hunt);
      if (wake === undefined) throw new Error(`The hunt ended first: ${this.ending}`);
      this.pass(Math.max(0, wake - this.hunt.now));
    }
    return this.hunt.now - start;
  }

  /** Changes the truth directly. A press that changes nothing then brings meters and signals into line. */
  edit(change: (hunt: Hunt) => unknown) {
    const hunt = structuredClone(this.hunt);
    change(hunt);
    this.hunt = hunt;
    this.act(hunt.host, { kind: 'close-crew', closed: hunt.crewClosed });
    return this;
  }

  /** Puts a player in a room, without a sound. */
  place(seat: number, room: string) {
    return this.edit((hunt) => {
      const player = playerAt(hunt, seat);
      player.room = room;
      player.seen = [...new Set([...player.seen, room])];
    });
  }

  /** Puts the ghost in a room, where it stays until it slips away or stalks. */
  placeGhost(room: string) {
    return this.edit(({ ghost }) => Object.assign(ghost, { room, wanderAt: NEVER }));
  }

  carry(seat: number, ...items: Item[]) {
    return this.edit((hunt) => playerAt(hunt, seat).bag.push(...items));
  }

  /** Applies a verb to what the player's view lists: a fixture by its id in the pack, an item, or `witness`. */
  verb(seat: number, verb: DirectVerb, what: string) {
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
    return this.edit((hunt) => Object.assign(playerAt(hunt, seat).box.knobs, hunt.ghost.frequency));
  }

  /** Asks until the ghost answers, by way of other dice, so that exactly one question is put. */
  hearWord(seat = 0, question: Question = 'why') {
    return this.luckily(
      (game) => game.act(seat, { kind: 'ask', question }),
      (game) => game.hunt.journal.answered > this.hunt.journal.answered,
    );
  }

  /** As if it had spoken three words. */
  drawOut() {
    return this.edit(({ ghost, journal }) => {
      ghost.words = 3;
      Object.assign(journal, { asked: 3, answered: 3 });
    });
  }

  warn() {
    return this.edit(({ danger }) => Object.assign(danger, { agitation: FURY }));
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
      if (this.hunt.phase.status === 'investigation') this.act(seat, { kind: 'vote', ghost });
    }
    return this;
  }

  /** Hands a player the keepsake and stands them in the favourite room. */
  bringKeepsake(seat = 0) {
    this.edit(({ world }) => {
      world.stash = Object.fromEntries(Object.entries(world.stash).filter(([, item]) => item !== 'keepsake'));
    });
    return this.carry(seat, 'keepsake').place(seat, this.hunt.ghost.favourite);
  }

  /** Plays the whole sending for a name, with seat 0 finishing it before the ghost can take a step. */
  send(ghost = this.hunt.ghost.kind) {
    this.name(ghost).bringKeepsake().act(0, { kind: 'say-name' });
    this.passUntil(() => this.threat === 'stalk');
    while (this.hunt.phase.status === 'sending') {
      this.edit(({ phase }) => Object.assign(phase, { readyAt: undefined })).act(0, { kind: 'say-name' });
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

/** A Standard lobby with its players seated. The ghost is drawn from the seed unless named. */
export function openLobby({ players = 1, difficulty = 'standard', pack = rowHousePack, ...setup }: Setup = {}) {
  const settings = { ...presetSettings(difficulty), ...setup.settings };
  const game = new TestHunt(openHunt({ seed: 'test', ...setup, settings }, pack), pack);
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
  game.edit(({ ghost, world }) => {
    Object.assign(ghost, { favourite: 'kitchen', rumoured: 'attic' });
    Object.assign(world, { stash: { clock: 'keepsake' }, keepsakeRoom: 'hall' });
  });
  return game.placeGhost('kitchen');
}
