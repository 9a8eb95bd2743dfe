import { Dice, type Ghost, oncePer } from '../../engine/index.js';
import { PERSONALITIES } from '../../features/tools/spirit-box/content.js';
import type { Lineup } from '../../features/veil/lineup.js';
import { prepared } from '../prepared.js';
import type { Placed } from '../problems.js';
import { INSTRUMENTS } from '../schema.js';
import { type Hand, handsOf, type Veiling } from './hands.js';
import { clashAmong, giveawayIn, MOST_SINGLES } from './promises.js';

const LISTS = 480;
/** How many hands one search may try. */
const PATIENCE = 3000;
/** Of this many hands, the one whose ghosts have come up least is tried first. */
const SHORTLIST = 6;

export const VEILINGS: Veiling[] = INSTRUMENTS.flatMap((veiled) =>
  INSTRUMENTS.flatMap((open) => (open === veiled || INSTRUMENTS.length !== 2 ? [] : { veiled, open })),
);

/** The lists that hunts draw from, each as likely as any other. */
export interface Deck {
  lineups: Lineup[];
  /** By ghost: how many of the deck's hunts it haunts. */
  haunts: Map<Ghost, number>;
  /** For each ghost in no list, what most often stood in its way. */
  obstacles: Map<Ghost, string>;
}

/** Deals lists under one veil. */
class Dealer {
  readonly #hands: Map<string, Hand[]>;
  readonly #handsWith = oncePer((ghost: Ghost) =>
    (this.#hands.get(ghost.personality) ?? []).filter(({ ghosts }) => ghosts.includes(ghost)),
  );
  /** What went wrong in the last search, once for each hand tried. */
  setbacks: string[] = [];

  constructor(
    readonly veiling: Veiling,
    ghosts: Ghost[],
    readonly dice: Dice,
    readonly haunts: Deck['haunts'],
  ) {
    const kinOf = (personality: string): Ghost[] => ghosts.filter((ghost) => ghost.personality === personality);
    this.#hands = new Map(PERSONALITIES.map((personality) => [personality, handsOf(kinOf(personality), veiling)]));
  }

  listWith(ghost: Ghost): Ghost[] | undefined {
    this.setbacks = [];
    // The liars rule out the most, so they come next.
    const others = this.dice
      .shuffled(PERSONALITIES.filter((personality) => personality !== ghost.personality))
      .sort((one, other) => Number(other === 'contradictory') - Number(one === 'contradictory'));
    const choices = [this.#handsWith(ghost), ...others.map((personality) => this.#hands.get(personality) ?? [])];
    // Few singles at first, or nearly every list would have as many as it may.
    for (const singles of new Set([this.dice.between(0, MOST_SINGLES), MOST_SINGLES])) {
      const list = this.#complete([], singles, choices, this.setbacks.length + PATIENCE);
      if (list) return list;
    }
    return undefined;
  }

  #complete(dealt: Ghost[], singles: number, [hands, ...later]: Hand[][], giveUpAt: number): Ghost[] | undefined {
    if (!hands) return dealt;
    // Each hand gets a share of the patience, so that one hopeless start cannot use it all.
    const share = Math.ceil((giveUpAt - this.setbacks.length) / 3);
    for (const hand of this.#neediestFirst(hands.filter((one) => one.singles <= singles))) {
      if (this.setbacks.length >= giveUpAt) break;
      const ghosts = [...dealt, ...hand.ghosts];
      const setback = clashAmong(ghosts, this.veiling) ?? (later.length === 0 && giveawayIn(ghosts, this.veiling));
      const limit = Math.min(giveUpAt, this.setbacks.length + share);
      const list = !setback && this.#complete(ghosts, singles - hand.singles, later, limit);
      if (list) return list;
      this.setbacks.push(setback || '');
    }
    return undefined;
  }

  *#neediestFirst(hands: Hand[]): Generator<Hand> {
    const usual = ({ ghosts }: Hand): number =>
      ghosts.reduce((sum, ghost) => sum + (this.haunts.get(ghost) ?? 0), 0) / ghosts.length;
    while (hands.length > 0) {
      const shortlist = Array.from({ length: SHORTLIST }, () => this.dice.pick(hands));
      const hand = shortlist.reduce((neediest, next) => (usual(next) < usual(neediest) ? next : neediest));
      hands.splice(hands.indexOf(hand), 1);
      yield hand;
    }
  }
}

function commonest(setbacks: string[]): string {
  const counts = new Map<string, number>();
  for (const setback of setbacks) if (setback) counts.set(setback, (counts.get(setback) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0] ?? 'too few of the other ghosts have twins';
}

/** Each list is dealt round the ghost that has come up least so far, with the veils in turn. The dice are fixed. */
function deal(ghosts: Ghost[]): Deck {
  const dice = Dice.seeded('lineups');
  const deck: Deck = { lineups: [], haunts: new Map(ghosts.map((ghost) => [ghost, 0])), obstacles: new Map() };
  const dealers = VEILINGS.map((veiling) => new Dealer(veiling, ghosts, dice, deck.haunts));
  const hopes = new Map(ghosts.map((ghost) => [ghost, dealers]));
  const hauntsOf = (ghost: Ghost): number => deck.haunts.get(ghost) ?? 0;
  while (deck.lineups.length < LISTS && hopes.size > 0 && dealers.length > 0) {
    const [ghost, able] = [...hopes].reduce((least, next) => (hauntsOf(next[0]) < hauntsOf(least[0]) ? next : least));
    const dealer = able[deck.lineups.length % able.length];
    const list = dealer?.listWith(ghost);
    if (dealer && list) {
      for (const suspect of list) deck.haunts.set(suspect, hauntsOf(suspect) + 1 / list.length);
      const ids = ghosts.filter((one) => list.includes(one)).map(({ id }) => id);
      deck.lineups.push({ veil: dealer.veiling.veiled.id, ghosts: ids });
    } else if (able.length > 1) {
      hopes.set(ghost, able.toSpliced(deck.lineups.length % able.length, 1));
    } else {
      hopes.delete(ghost);
      deck.obstacles.set(ghost, commonest(dealer?.setbacks ?? []));
    }
  }
  for (const ghost of ghosts) if (hauntsOf(ghost) > 0) deck.obstacles.delete(ghost);
  return deck;
}

/** A deck that names each ghost by its place in the roster. */
interface Dealt {
  lineups: Lineup[];
  haunts: number[];
  obstacles: (string | undefined)[];
}

function dealOnce(ghosts: Ghost[]): Dealt {
  const roster = JSON.stringify(ghosts);
  const known = prepared().get<Dealt>('deal', roster);
  if (known) return known;
  const { lineups, haunts, obstacles } = deal(ghosts);
  const dealt = { lineups, haunts: [...haunts.values()], obstacles: ghosts.map((ghost) => obstacles.get(ghost)) };
  prepared().set('deal', roster, dealt);
  return dealt;
}

export const deckOf: (roster: Placed<Ghost>[]) => Deck = oncePer((roster) => {
  const ghosts = roster.map(({ value }) => value);
  const byGhost = <Value>(values: (Value | undefined)[]): Map<Ghost, Value> =>
    new Map(ghosts.flatMap((ghost, index) => (values[index] === undefined ? [] : [[ghost, values[index]]])));
  const { lineups, haunts, obstacles } = dealOnce(ghosts);
  return { lineups, haunts: byGhost(haunts), obstacles: byGhost(obstacles) };
});
