import { z } from 'zod';
import type { Keepsake, Player, RefusalReason, Scene, Stage } from '../../engine/index.js';
import { field, Hook, huntState, Modifier, oncePer, Query, remembered } from '../../engine/index.js';
import type { Named } from '../../text/messages.js';

export type Verb = Named<'verb'>;

export const furnishings = huntState('things', {
  /** Picks what never changes, such as each room's description. Unrelated to any secret. */
  decor: field.count,
  /** The item that each unsearched thing holds. */
  stash: z.record(z.string(), z.string()).default({}),
  searched: field.ids,
  /** An index into the site's keepsakes. */
  keepsake: field.count,
  /** Where it lay at the start, which is all that the witness knows. */
  keepsakeRoom: z.string(),
});

export const keepsakeBeganIn = furnishings.select(({ keepsakeRoom }) => keepsakeRoom);
export const decorOf = furnishings.select(({ decor }) => decor);
const keepsakeIndex = furnishings.select(({ keepsake }) => keepsake);

/** What each kind of thing shows of itself. A feature that puts things in rooms adds its kind. */
// biome-ignore lint/suspicious/noEmptyInterface: features fill it in.
export interface Things {}

type Sight = { [Kind in keyof Things]: { id: string; kind: Kind } & Things[Kind] }[keyof Things];
export type ThingView = Sight & { verbs: { verb: Verb; obstacle?: RefusalReason }[] };

/** Anything in a room that a player can choose. All of them can also be examined. */
export interface Target {
  sight: Sight;
  /** A verb with nothing to `apply` leads to an action of its own. */
  offers: { verb: Verb; obstacle?: RefusalReason; apply?(scene: Scene): void }[];
}

/** A search of the thing that holds this item does not turn it up, for now. */
export const overlooked = new Query<true, Stage, [Player, string]>();
export const targets = new Query<Target[], Stage, [Player]>();
/** Items to hide about the site, the best first: those go behind locks. */
export const supplies = new Hook<Named<'item'>>();
/** Items that the crew must be able to find, so they go in plain sight before any supply is placed. */
export const essentials = new Hook<Named<'item'>>();

export const keepsakeDrawn = new Modifier<Keepsake, Stage>();

export function keepsakeOf(stage: Stage): Keepsake {
  return keepsakeDrawn.apply(stage.site.keepsakes[keepsakeIndex(stage.hunt)] ?? { name: '', look: '' }, stage);
}

function thingView({ sight, offers }: Target): ThingView {
  return { verbs: [...offers.map(({ verb, obstacle }) => ({ verb, obstacle })), { verb: 'examine' }], ...sight };
}

/** Each handler's things are remembered apart, so a crewmate who walks in does not have the furniture listed again. */
const viewsOf = oncePer((near: ReturnType<typeof targets.all>[number]) =>
  remembered((stage: Stage, player: Player) => (near(stage, player) || []).map(thingView)),
);

export function thingsSeenBy(stage: Stage, player: Player): ThingView[] {
  const things: ThingView[] = [];
  if (!player.taken) for (const near of targets.all(stage)) things.push(...viewsOf(near)(stage, player));
  return things;
}
