import type { Canvas } from '../../discord/panel/canvas.js';
import { act } from '../../discord/panel/controls.js';
import { button, type Part } from '../../discord/panel/layout.js';
import { corruption, leadButtons, menuButtons, screen } from '../../discord/panel/slots.js';
import type { Handler } from '../../engine/index.js';
import { md } from '../../text/format.js';
import { privateDebrief, verdictNotes } from '../debrief/display.js';
import { reportFacts, reportGaps } from '../debrief/report.js';
import { guidePages } from '../guide/display.js';
import { doorNotes } from '../site/display.js';
import { spiritButtons } from '../stalk/display.js';
import { describeThing, verbWish } from '../things/display.js';
import { read } from './rules.js';
import { caseButton, caseControls, caseScreens } from './screens.js';
import type { CaseView } from './view.js';

function withFile<Args extends unknown[], Drawn>(
  draw: (canvas: Canvas, file: CaseView, ...args: Args) => Drawn,
): (canvas: Canvas, ...args: Args) => Drawn | undefined {
  return (canvas, ...args) => canvas.view.case && draw(canvas, canvas.view.case, ...args);
}

function decayShown({ comfort }: Canvas, { stage }: CaseView): CaseView['stage'] {
  if (comfort.corruption === 'off' || stage === 0) return 0;
  return comfort.corruption === 'low' ? 1 : stage;
}

/** Only ever on a private panel: the board stays in the channel, and a treatment must not outlast the hunt there. */
function treatmentLines({ t }: Canvas, { subject, debrief, gate }: CaseView): Part[] {
  if (!debrief) return [];
  const taken = gate?.custody;
  const custody = taken ? [{ callSign: taken.callSign, did: t(`custody-${taken.choice}.done`) }] : [];
  return [
    md`### ${subject}: ${t(`treatment-${debrief.treatment}`)}\n${debrief.text}`,
    ...[...debrief.cited, ...custody].map(({ callSign, did }) => md`- ${callSign} ${did.replace(/\.$/, '')}.`),
  ];
}

export const caseDisplay: Handler[] = [
  ...Object.values(caseControls),
  ...Object.entries(caseScreens).map(([name, draw]) => screen(name, 'begun', withFile(draw))),
  menuButtons.add(withFile(caseButton), 40),
  spiritButtons.add(withFile(caseButton)),
  leadButtons.add(({ view, t, id }) =>
    view.room.things.map(
      (thing) =>
        thing.kind === 'artifact' &&
        button(id(caseControls.read, thing.artifact), t.plain('label-read', { name: thing.name }), { emoji: '📄' }),
    ),
  ),
  describeThing.add(({ view, t }, thing) => {
    const closer = t('case-examined', { subject: view.case?.subject ?? '' });
    return thing.kind === 'artifact' && { emoji: '📄', name: thing.name, state: t('case-lying'), closer };
  }),
  verbWish.add(
    (_wording, verb, thing) => verb === 'read' && act(read({ artifact: thing.slice(1) }), 'artifact', thing.slice(1)),
  ),
  doorNotes.add(({ view, t }, { id }) => view.case?.leads.some(({ roomId }) => roomId === id) && t('door-papers')),
  corruption.add(withFile(decayShown)),
  privateDebrief.add(
    withFile((canvas, file) => ({ lines: treatmentLines(canvas, file), button: caseButton(canvas, file) })),
  ),
  verdictNotes.add(
    ({ t }, { case: file }) => file && t(file.truth ? 'case-solved' : 'case-unsolved', { truth: '', ...file }),
  ),
  reportFacts.add(
    ({ t }, { case: file }) => file?.truth && t('case-reported', { subject: file.subject, truth: file.truth }),
  ),
  reportGaps.add(({ t }, { case: file }) => file && !file.truth && t('case-missed', { subject: file.subject })),
  guidePages.add({ topic: 'case' }, 60),
];
