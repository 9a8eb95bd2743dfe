import { z } from 'zod';
import type { Named } from '../text/messages.js';
import { Hook, Query, Reaction } from './hooks.js';
import type { Player, Seat } from './hunt.js';
import { type Scene, type Stage, underWay } from './scene.js';

/** Its text is the message `refusal-<reason>`. */
export type RefusalReason = Named<'refusal'>;
/** What a rule gives back: a reason, or nothing once it has done its work. */
export type Outcome = RefusalReason | undefined;

declare const hasRule: unique symbol;

/** Plain JSON: a kind and its arguments. Only `action()` can make one, so an action with no rule does not compile. */
export interface Action {
  readonly kind: string;
  readonly [hasRule]: true;
}

/** What must hold before a rule runs. A refusal throws the draft away, so a guard or a rule may write first. */
export type Guard = (scene: Scene, player: Player) => Outcome;

interface Definition<Shape extends z.ZodRawShape, Actor> {
  kind: string;
  args?: Shape;
  /** Its button works once, however often it is pressed. */
  spends?: boolean;
  /** It is harmless to do by accident, so it counts even on a screen that has only just changed. */
  quick?: boolean;
  /** The same, but only while the ghost is stalking, since a life may hang on it. */
  urgent?: boolean;
  // biome-ignore lint/suspicious/noConfusingVoidType: a rule that never refuses returns nothing.
  rule(scene: Scene, actor: Actor, args: z.output<z.ZodObject<Shape>>): Outcome | void;
}

interface SeatedDefinition<Shape extends z.ZodRawShape> extends Definition<Shape, Player> {
  when?: Guard;
  /** What it looks like to anything that keeps watch on the player. */
  deed?: Named<'deed'> | ((args: z.output<z.ZodObject<Shape>>) => Named<'deed'> | undefined);
}

export interface ActionRule {
  kind: string;
  spends: boolean;
  quick: boolean;
  urgent: boolean;
  run(scene: Scene, seat: Seat, action: Action): Outcome;
}

export interface ActionKind<Shape extends z.ZodRawShape> extends ActionRule {
  (...args: keyof Shape extends never ? [] : [z.input<z.ZodObject<Shape>>]): Action;
  /** The arguments, if the action is of this kind. */
  read(action: Action | undefined): z.output<z.ZodObject<Shape>> | undefined;
}

type NoArguments = Record<never, never>;

export const actionRules = new Hook<ActionRule>();
/** A player is about to act on the site. */
export const acting = new Reaction<Scene, [Player]>();
export const didDeed = new Reaction<Scene, [Player, Named<'deed'>]>();
/** Why this player may not do this in this hunt, whatever its own rule would say. */
export const forbidden = new Query<RefusalReason, Stage, [Player, Action]>();
/** Why nothing can be done on the site during this interlude. */
export const interludeRefusal = new Query<RefusalReason, Stage>();

/** For someone who may have no seat yet. */
export function openAction<Shape extends z.ZodRawShape = NoArguments>(
  definition: Definition<Shape, Seat>,
): ActionKind<Shape> {
  const { kind, spends = false, quick = false, urgent = false, rule } = definition;
  const schema = z.object(definition.args);
  const read = (action: Action | undefined): z.output<z.ZodObject<Shape>> | undefined =>
    action?.kind === kind ? schema.safeParse(action).data : undefined;
  function run(scene: Scene, seat: Seat, action: Action): Outcome {
    const args = read(action);
    return args ? (rule(scene, seat, args) ?? undefined) : 'not-possible';
  }
  return Object.assign((args?: object) => ({ kind, ...args }) as Action, { kind, spends, quick, urgent, read, run });
}

/** Declares an action and its rule. Calling the result makes the action. */
export function action<Shape extends z.ZodRawShape = NoArguments>(
  definition: SeatedDefinition<Shape>,
): ActionKind<Shape> {
  const { when, deed, spends, rule } = definition;
  return openAction<Shape>({
    ...definition,
    rule(scene, seat, args): Outcome {
      const player = scene.hunt.players[seat];
      if (player?.attendance !== 'present') return 'not-seated';
      if (spends) player.spent += 1;
      const refusal = when?.(scene, player) ?? rule(scene, player, args);
      if (refusal) return refusal;
      const done = typeof deed === 'function' ? deed(args) : deed;
      if (done) didDeed.fire(scene, player, done);
      return undefined;
    },
  });
}

export const byHost: Guard = ({ hunt }, { seat }) => (seat === hunt.host ? undefined : 'host-only');
export const inLobby: Guard = ({ hunt }) => (hunt.phase.status === 'lobby' ? undefined : 'already-begun');

export const onSite: Guard = (scene, player) => {
  const { hunt } = scene;
  if (hunt.phase.status === 'lobby') return 'not-begun';
  if (!underWay(hunt)) return interludeRefusal.first(scene) ?? 'not-possible';
  player.notice = undefined;
  acting.fire(scene, player);
  return undefined;
};

export const aliveOnSite: Guard = (scene, player) => onSite(scene, player) ?? (player.taken ? 'taken' : undefined);
