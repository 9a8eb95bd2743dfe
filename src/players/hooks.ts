import type { Action, BoardView, Ghost, Hooked, PlayerView } from '../engine/index.js';
import { Hook, Modifier, oncePer, Query, Reaction } from '../engine/index.js';
import type { Item } from '../features/bag/state.js';
import type { PerilView } from '../features/stalk/view.js';
import type { Named } from '../text/messages.js';

/**
 * Careful: gathers every kind of evidence and takes the best gamble in a stalk.
 * Reckless: the same, but does nothing about a stalk until it is found.
 * One-tool: only asks questions, and reasons as well as can be.
 *
 * The rest play as careful does until only twins are left. Rote then guesses, checklist runs every test in one order
 * until it has proof, darer waits for a stalk to dare the veil, and driver drives away with a guess.
 */
export const STYLES = ['careful', 'reckless', 'one-tool', 'rote', 'checklist', 'darer', 'driver'] as const;
export type Style = (typeof STYLES)[number];

export interface BoardContext extends Hooked {
  board: BoardView;
}

/** Ways of playing one feature worse on purpose, to measure what playing it well is worth. */
// biome-ignore lint/suspicious/noEmptyInterface: features fill it in.
export interface Quirks {}

/** One look at the panel. */
export interface SeatContext extends BoardContext {
  view: PlayerView;
  style: Style;
  quirks: Quirks;
  /** The same object from turn to turn. */
  player: object;
}

/** For what a tactic remembers between one player's turns. */
export function perPlayer<State extends object>(create: () => State): (context: SeatContext) => State {
  const stateOf = oncePer<object, State>(create);
  return ({ player }) => stateOf(player);
}

/** For what several tactics ask in the course of one decision. */
export function perLook<Value>(work: (context: SeatContext) => Value): (context: SeatContext) => Value {
  let last: { context: SeatContext; value: Value } | undefined;
  return (context) => {
    if (last?.context !== context) last = { context, value: work(context) };
    return last.value;
  };
}

/** A tool that shows its finding outright. Its id is that of its item, and of its kind of evidence. */
export interface Instrument {
  id: Item & Named<'wanted'>;
  /** Towards the finding, for whoever carries it. */
  step(context: SeatContext): Action | undefined;
  /** What it uses up. Beside a human, a companion spends that only when asked. */
  supply?: { left(board: BoardView): number; fetch(context: SeatContext): Action | undefined };
}

/** What `simulate` counts presses by. `screen` is for those that only open one, or go back. */
export const PRESS_KINDS = [
  'walk',
  'tune',
  'ask',
  'tool',
  'search',
  'talk',
  'journal',
  'stalk',
  'screen',
  'other',
] as const;
export type PressKind = (typeof PRESS_KINDS)[number];

/** How some actions are pressed. Any other is one press on the room's panel. */
export interface Presses {
  actions: { kind: string }[];
  kind?: PressKind;
  /** The screens to go through from the room, ending with the one that has its control. */
  path?: string[] | ((view: PlayerView, action: Action) => string[]);
  /** That screen is still open afterwards. With `forced`, it is whichever screen was covered. */
  stays?: boolean;
  /** The game puts its screen up unasked. */
  forced?: boolean;
  /** A companion that was told to keep quiet may still do it. */
  silent?: boolean;
}

export const presses = new Hook<Presses>();
/** Before every decision. */
export const looked = new Reaction<SeatContext>();
/** In place of the hunt's usual work, while a feature holds the crew's attention. */
export const interludeStep = new Query<Action, SeatContext>();
/** A post, a radio call or a report, which comes before the hunt's usual work. For scripted players and companions alike. */
export const overridingStep = new Query<Action | 'wait', SeatContext>();
/** Worth doing whenever there is the chance. */
export const chore = new Query<Action | 'wait', SeatContext>();
/** The same, once the ghost has been named. */
export const sendingChore = new Query<Action, SeatContext>();
/** This player's share of a mode's work, which comes before evidence. */
export const modeStep = new Query<Action, SeatContext>();
export const towardsGhost = new Query<Action, SeatContext>();
/** In the order that they are used. */
export const instruments = new Hook<Instrument>();
/** This player need not use the instrument, though the Journal has no finding from it. */
export const isKnown = new Query<true, SeatContext, [Instrument['id']]>();
/** Towards evidence that only makes some ghosts likelier, of which there is always more. */
export const questionStep = new Query<Action, SeatContext>();
/** Towards telling twins apart, once the instruments have shown what they can. */
export const twinStep = new Query<Action | 'wait', SeatContext>();
/** How likely a ghost must be for this player to name it. */
export const sureEnough = new Modifier<number, SeatContext>();
/** In a warning or a stalk, in place of the usual way of living through it. */
export const stalkStep = new Query<Action | 'wait', SeatContext, [PerilView]>();
/** In the calm, what a player does in place of what they meant to. Nothing, either way, is to wait. */
export const secondThoughts = new Modifier<Action | undefined, SeatContext>();
export const askedEnough = new Query<true, SeatContext>();
/** The log of the chance that this ghost would have given what a tool has found. */
export const logLikelihood = new Query<number, SeatContext, [Ghost]>();
/** Though this is the likeliest ghost, a tool has yet to bear it out. */
export const doubts = new Query<true, SeatContext, [Ghost]>();
/** Something must be done before the ghost is named. */
export const tooSoonToName = new Query<true, SeatContext>();

/** The crew cannot get back to the van. */
export const sealed = new Query<true, BoardContext>();
/** The ending counted whoever was still inside as taken, so that says nothing of how they played. */
export const leftInside = new Query<true, BoardContext>();

/** `simulate` counts hunts by each value, under `title`, and in its JSON under `group` and `key`. */
export interface Figure {
  group: string;
  key: string;
  title: string;
  value?: string | number;
}

export const figures = new Query<Figure[], BoardContext>();
/** A transcript gets a line when one of these becomes true. */
export const facts = new Query<(string | false | undefined)[], BoardContext>();

export const unlessWaiting = (step: Action | 'wait' | undefined): Action | undefined =>
  step === 'wait' ? undefined : step;

const pressesByKind = oncePer((all: readonly Presses[]) => {
  const pairs = all.flatMap((each) => each.actions.map(({ kind }): [string, Presses] => [kind, each]));
  return new Map(pairs.reverse());
});

export function pressesOf(context: Hooked, { kind }: Action): Presses | undefined {
  return pressesByKind(presses.all(context)).get(kind);
}

export function reconsider(context: SeatContext, meant: Action | undefined): Action | undefined {
  const { spirit, event, journey } = context.view;
  return context.board.threat !== 'calm' || spirit || event || journey ? meant : secondThoughts.apply(meant, context);
}
