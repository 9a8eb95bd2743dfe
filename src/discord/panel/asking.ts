import { type Handler, Hook } from '../../engine/index.js';
import type { Canvas } from './canvas.js';
import { among, control, show } from './controls.js';
import { type Sheet, sheet } from './fit.js';
import { button, COLOURS, GAP } from './layout.js';
import { backButton } from './parts.js';
import { screen } from './slots.js';

/** What to ask before something that cannot be undone. */
export interface Question {
  lines: Sheet['parts'];
  /** The id of the button that does it. */
  confirm: string;
  label: string;
  /** In place of the usual line under that button. */
  caution?: string;
}

/** Nothing once there is no longer anything to decide. */
type Asker = (canvas: Canvas, detail: string) => Question | false | undefined;

const questions = new Hook<{ name: string; ask: Asker }>();

const sureControl = control('sure', (name, detail) => (wording) => {
  const names = questions.all(wording).map((question) => question.name);
  return show('sure', among(names, name), detail);
});

export interface Asking extends Handler {
  /** The id of a control that leads to the question. A menu gives no detail: its pick is that. */
  id(canvas: Canvas, detail?: string | number): string;
}

export function askFirst(name: string, ask: Asker): Asking {
  const id: Asking['id'] = (canvas, detail) => canvas.id(sureControl, name, ...(detail === undefined ? [] : [detail]));
  return { ...questions.add({ name, ask }), id };
}

/** Back is where the finger already is, and the confirmation well above it. */
export function questionScreen(canvas: Canvas, { lines, confirm, label, caution }: Question): Sheet {
  const yes = button(confirm, label, { style: 'danger' });
  return sheet(COLOURS.orange, [...lines, [yes], caution ?? canvas.t('asking-final'), GAP, [backButton(canvas)]]);
}

export const askingDisplay: Handler[] = [
  sureControl,
  screen('sure', 'always', (canvas, name, detail = '') => {
    const question = questions
      .all(canvas)
      .find((known) => known.name === name)
      ?.ask(canvas, detail);
    return question && questionScreen(canvas, question);
  }),
];
