import type { Canvas } from '../../../discord/panel/canvas.js';
import { act, control } from '../../../discord/panel/controls.js';
import { button } from '../../../discord/panel/layout.js';
import { describeNotice } from '../../../discord/panel/news.js';
import { hint, isOnSite, picture } from '../../../discord/panel/parts.js';
import { CLAIM, type NextStep, offers, roomPicture } from '../../../discord/panel/slots.js';
import type { Handler } from '../../../engine/index.js';
import { degrees } from '../../../text/format.js';
import type { Text } from '../../../text/messages.js';
import { carries } from '../../bag/state.js';
import { type Findings, findings, instrumentStep, markControl } from '../../journal/findings.js';
import { CLOSE, emfOf } from '../emf/rules.js';
import { thermalPicture } from './picture/index.js';
import { measured, readThermal, thermalEvidence } from './rules.js';

const readControl = control('thermal', () => act(readThermal()));

type Reading = { celsius: number; finding?: string };

export function inWords(t: Text, { celsius, finding = '' }: Reading): { degrees: string; finding: string } {
  return { degrees: degrees(celsius), finding: t.nameOf('thermal', finding) };
}

const thermalFindings: Findings = {
  tool: 'thermal',
  kind: thermalEvidence,
  markControl: markControl('cold', thermalEvidence),
  found: ({ temperature }) => temperature !== undefined,
  page: ({ t, board: { journal } }) => [
    journal.temperature ? t('reading-page', inWords(t, journal.temperature)) : t('reading-none'),
  ],
  describe: ({ t, board }, finding) =>
    finding === board.journal.temperature?.finding ? t('reading-marked') : t.find(`thermal-${finding}.range`),
  gist: ({ board: { journal } }) => journal.temperature && degrees(journal.temperature.celsius),
  giveaway: ({ t, board }) => t('reading-giveaway', { degrees: degrees(board.journal.temperature?.celsius ?? 0) }),
  variables: (t, { finding, details }) => inWords(t, { celsius: Number(details.celsius ?? 0), finding }),
};

function nextWithThermal(canvas: Canvas): NextStep | undefined {
  const { view, board } = canvas;
  if (board.journal.temperature || board.journal.veiled === 'thermal' || !carries(view, 'thermal')) return undefined;
  return emfOf(view) >= CLOSE
    ? { hint: hint(canvas, 'hint-try-thermal'), lit: 'thermal' }
    : { hint: hint(canvas, 'hint-follow-for-thermal') };
}

export const thermalDisplay: Handler[] = [
  readControl,
  thermalFindings.markControl,
  findings.add(thermalFindings),
  instrumentStep.add(nextWithThermal),
  offers.add(({ view, board, t, id }) => {
    const wanted = view.mayRead && !board.journal.temperature && board.journal.veiled !== 'thermal';
    const claim = view.wordsToDrawOut === 0 && emfOf(view) >= CLOSE && wanted && CLAIM.tool + 1;
    return (
      isOnSite(view) &&
      carries(view, 'thermal') && { name: 'thermal', button: button(id(readControl), t('item-thermal')), claim }
    );
  }),
  roomPicture.add((canvas) => {
    const reading = measured.on(canvas.view);
    const place = { bed: canvas.board.site.bed, room: canvas.view.room.name };
    return reading && { part: picture(canvas, thermalPicture({ ...reading, ...place })) };
  }),
  describeNotice(measured, ({ view, t }, reading) =>
    t(
      reading.finding ? 'reading-fix' : emfOf(view) >= CLOSE ? 'reading-swamped' : 'reading-no-fix',
      inWords(t, reading),
    ),
  ),
];
