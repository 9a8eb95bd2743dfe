import type { PlayerView } from '../../engine/index.js';
import { type Subject, specOf } from '../../pictures/picture.js';
import type { Arguments, ArgumentsOf, MessageId, Text } from '../../text/messages.js';
import type { Canvas } from './canvas.js';
import { among, control, show, whole } from './controls.js';
import { type ButtonLook, button, type Control, type Part, type PicturePart } from './layout.js';
import { corruption, type Offer, screens } from './slots.js';

export const HINT_MARK = '👉';

export const openControl = control('open', (name) => (wording) => {
  const names = screens.all(wording).map((kind) => kind.name);
  return show(among(names, name));
});
/** It names its place on the trail, so that a second tap goes no further back. */
export const backControl = control('back', (depth) => ({ screen: { back: whole(depth) - 1 } }));
export const pageControl = control('page', (page) => ({ screen: { page: whole(page) } }));

export function isOnSite({ board: { phase }, spirit }: PlayerView): boolean {
  return (phase.status === 'investigation' || phase.status === 'sending') && !spirit;
}

export function picture(canvas: Canvas, subject: Subject, instead?: string): Part {
  const { plainText, motion } = canvas.comfort;
  if (plainText) return instead;
  return { picture: specOf(subject, { motion, corruption: corruption.first(canvas), t: canvas.t }), instead };
}

/** Everyone sees the board, whatever their Comfort settings, so its pictures never move. */
export function stillPicture(t: Text, subject: Subject): PicturePart {
  return { picture: specOf(subject, { t }) };
}

/** A 👉 line for every difficulty. Whatever it puts in bold must be a control on the same screen. */
export function pointer(text: string): string {
  return `${HINT_MARK} ${text}`;
}

/** With hints on, the message and then its `.why`. With hints off, only its `.goal`, if it has one. */
export function hint<Id extends MessageId>(
  { t, board }: Canvas,
  id: Id,
  ...values: ArgumentsOf<Id>
): string | undefined {
  const [named]: (Arguments | undefined)[] = values;
  const text = board.settings.hints ? t(id, ...values) : t.find(`${id}.goal`, named);
  const why = board.settings.hints && t.find(`${id}.why`, named);
  return text && `${pointer(text)}${why ? `\n-# ${why}` : ''}`;
}

export function openButton({ id }: Canvas, name: string, label: string, look?: ButtonLook): Control {
  return button(id(openControl, name), label, look);
}

/** An offer to open a screen. */
export function opens(canvas: Canvas, name: string, label: string, claim?: Offer['claim']): Offer {
  return { name, button: openButton(canvas, name, label), claim };
}

export function backButton({ id, seated, t }: Canvas): Control {
  return button(id(backControl, seated.trail.length), t('label-back'));
}

export function moreButton(canvas: Canvas): Control {
  return openButton(canvas, 'more', canvas.t('label-more'));
}

/** The last row of a screen that was opened from another. */
export function footer(canvas: Canvas, ...others: Control[]): Control[] {
  return [backButton(canvas), ...others, moreButton(canvas)];
}

export function inRows(controls: Control[], perRow: number): Control[][] {
  const rows = Math.ceil(controls.length / perRow);
  return Array.from({ length: rows }, (_, row) => controls.slice(row * perRow, (row + 1) * perRow));
}

/** Leaves out what does not apply. */
export function present(texts: (string | false | undefined)[]): string[] {
  return texts.filter((text) => typeof text === 'string');
}
