import { type Handler, Hook, type NoticeKind, Query } from '../../engine/index.js';
import type { Screen } from '../../hunts/seat.js';
import type { PictureSpec } from '../../pictures/picture.js';
import type { BoardCanvas, Canvas } from './canvas.js';
import type { Control, Layout, Part } from './layout.js';

// The places on screen that any feature can fill. A slot on one feature's own screen is declared beside that screen.

interface ScreenKind {
  name: string;
  /** When it can be open: `on-site` is for the living during play. Otherwise the panel shows its home. */
  when: 'always' | 'begun' | 'on-site';
  draw(canvas: Canvas, id?: string, variant?: string): Layout | false | undefined;
}

export const screens = new Hook<ScreenKind>();
/** In front of whatever the player has open, which it is told of with the time that they opened it. */
export const urgentScreen = new Query<Layout, Canvas, [Screen, number]>();
/** What a panel shows when nothing else is open. The room is last. */
export const homeScreen = new Query<Layout, Canvas>();
export const boardLayout = new Query<Layout, BoardCanvas>();

export const noticeText = new Query<string, Canvas>();
/** What the crew must not miss, on the board and on whichever screen they have open. */
export const alerts = new Query<string, BoardCanvas>();
/** Lines on the board while the hunt is under way. */
export const boardLines = new Query<string, BoardCanvas>();
/** How far a player's text and pictures have decayed. */
export const corruption = new Query<PictureSpec['corruption'], Canvas>();
/** Drawn ahead of need, while the bot is idle after starting. */
export const warmPictures = new Hook<PictureSpec>();

/** What to try next. `lit` names the button that does it. */
export interface NextStep {
  hint: string;
  lit?: string;
}

/** The room's 👉 line. */
export const nextStep = new Query<NextStep, Canvas>();
/** In place of the room's description and map. */
export const roomPicture = new Query<{ part: Part }, Canvas>();

/** A row of buttons. Each handler is told which one is lit. */
type Row = Query<Control, Canvas, [lit?: string]>;
/** Above the room's menus: what can be done here and now. */
export const leadButtons = new Query<Control[], Canvas>();
export const toolButtons: Row = new Query();
export const menuButtons: Row = new Query();
/** The last row of a panel. It is also told which screen is open, to leave that button out. */
export const footerButtons = new Query<Control, Canvas, [{ lit?: string; open?: string }]>();

export function screen(name: string, when: ScreenKind['when'], draw: ScreenKind['draw']): Handler {
  return screens.add({ name, when, draw });
}

export function describeNotice<Details>(
  kind: NoticeKind<Details>,
  write: (canvas: Canvas, details: Details) => string,
): Handler {
  return noticeText.add((canvas) => {
    const details = kind.on(canvas.view);
    return details !== undefined && write(canvas, details);
  });
}
