import type { Canvas } from '../../discord/panel/canvas.js';
import { act, among, control, show } from '../../discord/panel/controls.js';
import type { Sheet } from '../../discord/panel/fit.js';
import { md } from '../../text/format.js';
import { CUSTODIES } from './content.js';
import { answer, consent, read, reconstruct, takeCustody } from './rules.js';
import type { CaseView } from './view.js';

/** The file darkens from manila as it turns its attention to the player. */
export const STAGE_COLOURS = [0xd9c38c, 0xb8935a, 0x8f5a3c, 0x6e1f2a] as const;

export type CaseScreen = (canvas: Canvas, file: CaseView, id?: string, variant?: string) => Sheet | undefined;

export const isOver = ({ board: { phase } }: Canvas): boolean =>
  phase.status !== 'investigation' && phase.status !== 'sending';
export const aside = (text: string): string => md`-# ${text}`;

export function leadLines(canvas: Canvas, { leads, gate }: CaseView): string[] {
  return gate || isOver(canvas) ? [] : leads.map(({ name, room }) => canvas.t('case-lead', { name, room }));
}

export const caseControls = {
  read: control('read', (artifact) => act(read({ artifact }), 'artifact', artifact)),
  first: control('first', (artifact) => show('artifact', artifact, 'first')),
  consent: control('consent', (id, accept) => act(consent({ consent: id, accept: accept === '1' }), 'outcome', id)),
  outcome: control('outcome', (id) => show('outcome', id)),
  answer: control('answer', (question, option) => act(answer({ question, option }), 'story')),
  submit: control('submit', () => act(reconstruct(), 'story')),
  custody: control('custody', (choice) => act(takeCustody({ choice: among(CUSTODIES, choice) }), 'story')),
};
