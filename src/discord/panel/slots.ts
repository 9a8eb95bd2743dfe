import { type Handler, Hook, Query } from '../../engine/index.js';
import type { Screen } from '../../hunts/seat.js';
import type { PictureSpec } from '../../pictures/picture.js';
import type { BoardCanvas, Canvas } from './canvas.js';
import type { Sheet, Spare } from './fit.js';
import type { Control, Layout, Part } from './layout.js';

// The places on screen that any feature can fill. A slot on one feature's own screen is declared beside that screen.

interface ScreenKind {
  name: string;
  /** When it can be open: `on-site` is for the living during play. Otherwise the panel shows its home. */
  when: 'always' | 'begun' | 'on-site';
  /** The news is added above its hint. */
  draw(canvas: Canvas, id?: string, variant?: string): Sheet | false | undefined;
}

export const screens = new Hook<ScreenKind>();
/** In front of whatever the player has open, which it is told of with the time that they opened it. */
export const urgentScreen = new Query<Sheet, Canvas, [Screen, number]>();
/** What a panel shows when nothing else is open. The room is last. */
export const homeScreen = new Query<Sheet, Canvas>();
export const boardLayout = new Query<Layout, BoardCanvas>();

/** A message of its own in the channel, posted once. Its name is short, and unique in the hunt. */
export interface Announcement {
  name: string;
  layout: Layout;
}

export const announcements = new Query<Announcement[], BoardCanvas>();

/** What the crew must not miss, on the board and on whichever screen they have open. */
export const alerts = new Query<string, BoardCanvas>();
/** Lines on the board while the hunt is under way. */
export const boardLines = new Query<string, BoardCanvas>();
/** How far a player's text and pictures have decayed. */
export const corruption = new Query<PictureSpec['corruption'], Canvas>();
/** Drawn ahead of need, while the bot is idle after starting. */
export const warmPictures = new Hook<PictureSpec>();

/** What to try next. `lit` names the offer that does it, which the room then always has. */
export interface NextStep {
  hint: string | undefined;
  lit?: string;
}

/** The room's 👉 line, with hints on. */
export const nextStep = new Query<NextStep, Canvas>();
/** The same line with hints off: what the crew is trying to do, and never how. */
export const goal = new Query<string, Canvas>();
/** In place of the room's description and map. */
export const roomPicture = new Query<{ part: Part | Spare }, Canvas>();

/** A button that the room or More… may show. */
export interface Offer {
  /** The screen that it opens, if it opens one. */
  name: string;
  button: Control;
  /** How much it deserves a place in the room now. With none, it is only under More…. */
  claim?: number | false;
  /** It has another way in, so More… leaves it out. */
  roomOnly?: boolean;
}

/** The room is short of space, and gives it to the highest claims. */
export const CLAIM = { climax: 100, tool: 60, thing: 40, notebook: 20 } as const;
export const offers = new Query<Offer | Offer[], Canvas>();

export function screen(name: string, when: ScreenKind['when'], draw: ScreenKind['draw']): Handler {
  return screens.add({ name, when, draw });
}
