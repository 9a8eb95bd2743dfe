import type { PlayerView } from '../../engine/index.js';
import { type Subject, specOf } from '../../pictures/picture.js';
import type { ArgumentsOf, MessageId, Text } from '../../text/messages.js';
import type { Canvas } from './canvas.js';
import { among, control, show } from './controls.js';
import { type ButtonLook, button, type Control, type Part } from './layout.js';
import { corruption, footerButtons, noticeText, screens } from './slots.js';

export const openControl = control('open', (name) => (wording) => {
  const names = screens.all(wording).map((kind) => kind.name);
  return show(among(names, name));
});

export function isOnSite({ board: { phase }, spirit }: PlayerView): boolean {
  return (phase.status === 'investigation' || phase.status === 'sending') && !spirit;
}

export function picture(canvas: Canvas, subject: Subject, instead?: string): Part {
  const { plainText, motion } = canvas.comfort;
  if (plainText) return instead;
  return { picture: specOf(subject, { motion, corruption: corruption.first(canvas), t: canvas.t }), instead };
}

/** Everyone sees the board, whatever their Comfort settings, so its pictures never move. */
export function stillPicture(t: Text, subject: Subject): Part {
  return { picture: specOf(subject, { t }) };
}

/** With hints on, the message's `.why` follows it. */
export function hint<Id extends MessageId>({ t, board }: Canvas, id: Id, ...values: ArgumentsOf<Id>): string {
  const why = board.settings.hints && t.find(`${id}.why`);
  return `👉 ${t(id, ...values)}${why ? `\n-# ${why}` : ''}`;
}

export function notice(canvas: Canvas): Part {
  const { view, t } = canvas;
  return view.notice && (noticeText.first(canvas) ?? t.find(`notice-${view.notice.kind}`));
}

export function openButton({ id }: Canvas, name: string, label: string, look?: ButtonLook): Control {
  return button(id(openControl, name), label, look);
}

export function litIf(lit: string | undefined, name: string): ButtonLook {
  return { style: lit === name && 'primary' };
}

export function backButton(canvas: Canvas, to = 'room'): Control {
  return openButton(canvas, to, canvas.t('label-back'));
}

/** The last row of a panel. `back` is the screen that its first button leads to. */
export function footer(
  canvas: Canvas,
  { back, ...state }: { back?: string; lit?: string; open?: string } = {},
): Control[] {
  return [back !== undefined && backButton(canvas, back), ...footerButtons.each(canvas, state)];
}

export function inRows(controls: Control[], perRow: number): Control[][] {
  const rows = Math.ceil(controls.length / perRow);
  return Array.from({ length: rows }, (_, row) => controls.slice(row * perRow, (row + 1) * perRow));
}

/** Leaves out what does not apply. */
export function present(texts: (string | false | undefined)[]): string[] {
  return texts.filter((text) => typeof text === 'string');
}
