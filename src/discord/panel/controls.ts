import { type Action, type Handler, Hook, type Hooked } from '../../engine/index.js';
import type { AskTopic } from '../../features/asking/content.js';
import type { Destination } from '../../hunts/navigation.js';
import type { Comfort } from '../../hunts/seat.js';
import type { Text } from '../../text/messages.js';

/** What a press asks for. The screen opens unless the action is refused. */
export interface Wish {
  action?: Action;
  screen?: Destination;
  comfort?: Partial<Comfort>;
  muted?: boolean;
  /** To ask aloud. `agreed` also gives their consent to that. */
  speak?: 'now' | 'agreed';
}

/** The features at hand, and the words to speak in. */
export interface Wording extends Hooked {
  t: Text;
}

/** Beside the words, what typed text can be understood by: the topics of the hunt in which it was typed. */
export interface Reading extends Wording {
  topics?: readonly AskTopic[];
}

/** It is given the details in the control's id, then what was picked (joined by commas) or typed. */
type Reader = (...details: string[]) => Wish | ((reading: Reading) => Wish);

/** A button that opens a form with one line to type. The texts are `<message>`, with `.field`, `.about` and `.example`. */
export interface Form {
  message: string;
  longest: number;
  /** Done as the form opens. */
  opening?: Action;
}

export interface HuntControl extends Handler {
  intent: string;
}

export const controls = new Hook<{ intent: string; read: Reader; form?: Form }>();

/** The intent is in the ids of buttons that are already in people's chat, so never rename one. */
export function control(intent: string, read: Reader, form?: Form): HuntControl {
  return { ...controls.add({ intent, read, form }), intent };
}

export class UnknownDetail extends Error {}

export function among<T extends string>(choices: readonly T[], detail: string | undefined): T {
  const choice = choices.find((candidate) => candidate === detail);
  if (choice === undefined) throw new UnknownDetail();
  return choice;
}

export function whole(detail: string | undefined): number {
  if (!detail || !/^\d{1,3}$/.test(detail)) throw new UnknownDetail();
  return Number(detail);
}

export function show(name: string, id?: string, variant?: string): Wish {
  return { screen: { name, id, variant } };
}

/** Acts, and then shows the room or another screen. */
export function act(action: Action, name = 'room', id?: string): Wish {
  return { action, ...show(name, id) };
}
