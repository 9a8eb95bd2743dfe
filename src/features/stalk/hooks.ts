import {
  type HuntTime,
  Modifier,
  type Player,
  Query,
  Reaction,
  type RoomId,
  type Scene,
  type Stage,
} from '../../engine/index.js';
import type { Noise } from '../hearing/rules.js';

/** After every change in the calm, while it is short of fury. */
export const simmers = new Reaction<Scene>();
/** It is furious, but does not give the warning yet. */
export const holdsBack = new Query<true, Stage>();
/** For each of the living. */
export const warned = new Reaction<Scene, [Player]>();
export const stalkBegins = new Reaction<Scene>();
/** These four are in milliseconds. For the rest after a stalk, nothing angers it. */
export const restTime = new Modifier<number, Stage>();
export const warningTime = new Modifier<number, Stage>();
export const stalkTime = new Modifier<number, Stage>();
export const stepTime = new Modifier<number, Stage>();
/** The room that it makes for. With none, it prowls. */
export const quarry = new Modifier<RoomId | undefined, Scene>();
/** Its next room on the way to another, if not by a door. */
export const shortCut = new Query<RoomId, Stage, [RoomId]>();
/** It tries the door to this room, and the door holds. */
export const doorHolds = new Query<true, Scene, [RoomId]>();
export const ghostEnters = new Reaction<Scene, [RoomId]>();
export const stepNoise = new Modifier<Noise | undefined, Scene>();
/** It has come into the player's room, and whether it finds them will be settled later. */
export const searches = new Query<true, Scene, [Player]>();
/** The player is about to run. */
export const breaksCover = new Reaction<Scene, [Player]>();
/** By how many points it searches harder and grips tighter than usual. */
export const keenness = new Modifier<number, Stage>();
export const found = new Reaction<Scene, [Player]>();
/** They are still in the room where it had them. */
export const gotAway = new Reaction<Scene, [Player]>();
export const taken = new Reaction<Scene, [Player]>();
/** The percent chance of getting away once found. */
export const escapeOdds = new Modifier<number, Stage, [Player]>();
/** Something other than luck has got the player away. It says so to them itself. */
export const rescued = new Query<true, Scene, [Player]>();
/** Before it goes to ground. A false warning has no such end. */
export const stalkEnds = new Reaction<Scene>();
/** All is calm again, after a stalk or a false warning. */
export const stoodDown = new Reaction<Scene>();
/** The player's notice matters more than the news that the stalk is over. */
export const keepsNotice = new Query<true, Stage, [Player]>();
/** In place of the line that shows its temper. */
export const signShown = new Query<{ text: string; at: HuntTime }, Stage>();
